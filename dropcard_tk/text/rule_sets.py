"""Each rule set's words. mypy refuses a rule set that has none."""

from typing import NamedTuple, assert_never

from dropcard_tk.engine.rules import Rules
from dropcard_tk.text import _
from dropcard_tk.text.pages import FACE_DOWN, Example, Page


class RuleWords(NamedTuple):
    name: str
    invitation: str  # for choosing among the rule sets
    goal: str  # for the badge on the table
    icon: str
    page: Page  # of How to play
    picture: tuple[Example, ...]  # for set-up: three cards, each perhaps with a face or a glyph


def words_for(rules: Rules) -> RuleWords:
    match rules:
        case Rules.CLASSIC:
            return _classic()
        case Rules.MEMORY:
            return _memory()
        case Rules.HIDE:
            return _hide_and_seek()
        case Rules.HUNT:
            return _hunt()
    assert_never(rules)


def rules_name(rules: Rules) -> str:
    return words_for(rules).name


def _classic() -> RuleWords:
    paragraphs = (
        _("Everyone chooses a different card. That is their lost card."),
        _("All 42 cards are shuffled and spread face down in one long row."),
        _("When anyone turns up your lost card, you win the round!"),
    )
    three_face_down = (Example(),) * 3
    found = Example("7H", "fox", _("Found it!"), is_lit=True)
    examples = (*three_face_down, found, *three_face_down)
    return RuleWords(
        name=_("Classic"),
        invitation=_("Will your card turn up first?"),
        goal=_("First card found wins"),
        icon="magnifier",
        page=Page("lost", _("Your lost card"), paragraphs, examples),
        picture=(Example(), Example(), Example("7H", "trophy")),
    )


def _memory() -> RuleWords:
    paragraphs = (
        _("Cards you count past are shown for a moment, then go back face down."),
        _("A card that is only shown wins nothing. Remember it, and land on it later!"),
        _("You may start your turn from the top card or the bottom card."),
    )
    examples = (
        Example("4C", below=_("Top card")),
        Example("9D", "1", _("Shown")),
        Example("7H", "2", _("Shown")),
        Example("5S", "3", _("Shown")),
        Example(FACE_DOWN, "4", _("Turn it up"), is_lit=True),
        Example(),
        Example(),
    )
    return RuleWords(
        name=_("Memory"),
        invitation=_("Glimpse your card, and find it again."),
        goal=_("First card found wins"),
        icon="eye",
        page=Page("memory", _("Memory rules"), paragraphs, examples),
        picture=(Example(), Example("5S"), Example(FACE_DOWN, "eye")),
    )


def _hide_and_seek() -> RuleWords:
    paragraphs = (
        _("Here you hope that your card stays lost: the last one still hidden wins."),
        _("Once your card turns up you are found, but you still take your turns."),
        _("Rounds last longer, so in a big group more people get a turn."),
    )
    examples = (
        Example("7H", "fox", _("Found")),
        Example(),
        Example("AS", "owl", _("Found")),
        Example(),
        Example(FACE_DOWN, "frog", _("Hidden!"), is_lit=True),
    )
    return RuleWords(
        name=_("Hide and Seek"),
        invitation=_("Be the last one still hidden."),
        goal=_("Last card hidden wins"),
        icon="sparkle",
        page=Page("hide", _("Hide and Seek"), paragraphs, examples),
        picture=(Example(), Example(), Example(FACE_DOWN, "frog")),
    )


def _hunt() -> RuleWords:
    paragraphs = (
        _("As in Hide and Seek, the last card still hidden wins, and whoever is found plays on."),
        _("Cards that you count past stay face up. To find a rival, land on their card."),
        _("You may start your turn from the top card or the bottom card."),
    )
    examples = (
        Example("3D", below=_("Top card")),
        Example("9C", "1"),
        Example(FACE_DOWN, "2"),
        Example("8S", "owl", _("Found"), is_lit=True, mood="disappointed"),
        Example("6H"),
        Example("AS", "frog", _("Not found yet"), mood="worried"),
        Example(),
    )
    return RuleWords(
        name=_("Hunt"),
        invitation=_("Spot a rival's card, and count your way to it."),
        goal=_("Last card hidden wins"),
        icon="magnifier",
        page=Page("hunt", _("Hunt"), paragraphs, examples),
        picture=(Example("3D"), Example("9C"), Example("8S", "owl", mood="worried")),
    )
