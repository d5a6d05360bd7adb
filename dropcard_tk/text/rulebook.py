"""The pages of How to play."""

from typing import NamedTuple

from dropcard_tk.engine.observation import Rules
from dropcard_tk.text import _


class Page(NamedTuple):
    topic: str
    title: str
    paragraphs: tuple[str, ...]


def describe_rules(rules: Rules) -> str:
    return {
        Rules.CLASSIC: _("Pure luck: everyone has the same chance to win."),
        Rules.MEMORY: _("Cards you count past are shown, so a good memory wins."),
        Rules.HIDE: _("Pure luck again, but the last card still hidden wins."),
    }[rules]


def goal_of(rules: Rules) -> str:
    return _("Last card hidden wins") if rules.last_hidden_wins else _("First card found wins")


def topic_of(rules: Rules) -> str:
    """The page of How to play that explains these rules."""
    return {Rules.CLASSIC: "lost", Rules.MEMORY: "memory", Rules.HIDE: "hide"}[rules]


def pages() -> list[Page]:
    return [
        Page(
            "lost",
            _("Lose a card"),
            (
                _("Everyone chooses a different card. That is their lost card."),
                _("All 42 cards are shuffled and spread face down in one long row."),
                _("When anyone turns up your lost card, you win the round!"),
            ),
        ),
        Page(
            "count",
            _("Draw and count"),
            (
                _("On your turn, draw the top card. An ace is worth 1."),
                _("Count that many cards along the row, and turn up the last one."),
                _("A number card that was turned up is burnt: it leaves a gap in the row."),
            ),
        ),
        Page(
            "move",
            _("Count once more"),
            (
                _("Count the new number from the gap. If it fits both ways, you choose."),
                _("After two counts, it is the next player's turn."),
                _("If a number fits neither way, your turn ends early."),
            ),
        ),
        Page(
            "joker",
            _("Jokers"),
            (
                _("A joker stops the counting. Pick any two face-down cards instead."),
                _("Picking the other joker uses up a pick, and gives no more."),
                _("Jokers never burn. After both picks, the row is shuffled again."),
            ),
        ),
        Page(
            "luck",
            _("Winning"),
            (
                _("A match can be one round, or go on until someone has enough wins."),
                _("Classic is all luck, so the youngest player is as good as anyone."),
                _("That is why its computers have no levels: they just cross their fingers too."),
            ),
        ),
        Page(
            "memory",
            _("Memory rules"),
            (
                _("Cards you count past are shown for a moment, then go back face down."),
                _("A card that is only shown wins nothing. Remember it, and land on it later!"),
                _("You may start your turn from the top card or the bottom card."),
            ),
        ),
        Page(
            "hide",
            _("Hide and Seek"),
            (
                _("Here you hope that your card stays lost: the last one still hidden wins."),
                _("Once your card turns up you are found, but you still take your turns."),
                _("Rounds last longer, so in a big group more people get a turn."),
            ),
        ),
        Page(
            "puzzles",
            _("Puzzles"),
            (
                _("The row lies face up, and you may start from either end."),
                _("Turn up your card in time, however your rival plays. One first turn does it."),
                _("A second try leaves two stars to win, and a hint one, until the next day."),
            ),
        ),
        Page(
            "speech",
            _("Out loud"),
            (
                _("The game can read everything aloud, for a player who cannot see or read it."),
                _("Under Memory rules, each place keeps its number until the next shuffle."),
                _("Settings has a brief level, and the speaking rate."),
            ),
        ),
        Page("keys", _("Keys"), ()),
    ]


def keys(command: str, full_screen: str = "F11") -> list[tuple[str, str]]:
    return [
        (_("Enter or Space"), _("Do the highlighted thing")),
        (_("Arrows or Tab"), _("Move the highlight")),
        (_("Any key or click"), _("Finish an animation")),
        (_("Esc"), _("Go back, or the menu")),
        (_("Page Up, Down"), _("Turn the page")),
        ("F1", _("How to play")),
        ("F2", _("Speech on or off")),
        (full_screen, _("Full screen")),
        (f"{command}+N", _("New game")),
        (f"{command}+O", _("Open a game")),
        (f"{command}+S", _("Save to a file")),
        (f"{command}+P", _("Pause the computers")),
        (f"{command}+L", _("Language")),
        ("Ctrl+M", _("Sound on or off")),
        (f"{command}+W", _("Title screen")),
        (f"{command}+Q", _("Quit")),
    ]


def speech_keys() -> list[tuple[str, str]]:
    return [
        (_("Any key or click"), _("Stop talking")),
        ("F2", _("Speech on or off")),
        ("F3", _("Say it again")),
        ("F4", _("Whose turn it is")),
        ("F5", _("The lost cards")),
        ("F6", _("The score")),
        ("F7", _("The row")),
        ("F8", _("Burnt cards")),
    ]
