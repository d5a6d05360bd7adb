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
            _("Your lost card"),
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
                _("On your turn, draw the top card: turn it face up. An ace is worth 1."),
                _("Count that many cards along the row, and turn up the last one."),
                _("A number card that was turned up is burnt: it leaves a gap in the row."),
            ),
        ),
        Page(
            "move",
            _("Count once more"),
            (
                _("Count the new number from the gap. If both sides have the cards, you choose."),
                _("After two counts, it is the next player's turn."),
                _("If neither side has enough cards, the number does not fit and your turn ends."),
            ),
        ),
        Page(
            "joker",
            _("Jokers"),
            (
                _("A joker stops the counting. Pick any two face-down cards instead."),
                _("If you pick the other joker, it counts as one of your two cards."),
                _("Jokers never burn. After both picks, the row is shuffled again."),
            ),
        ),
        Page(
            "luck",
            _("Winning"),
            (
                _("A match can be one round, or go on until someone has enough wins."),
                _("Classic is all luck, so the youngest player is as good as anyone."),
                _("So robots have no Easy or Hard here: they just cross their fingers too."),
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
                _("Turn up your card in time, whatever your rival does. Only one start works."),
                _("You can win 3 stars. Until tomorrow, a second try leaves 2, and a hint 1."),
            ),
        ),
        Page(
            "phones",
            _("Phones"),
            (
                _("Press Play with phones, and scan the code with each phone's camera."),
                _("The phones need the same Wi-Fi as this computer, and no app."),
                _("Watch the big screen, and tap on your phone when it is your turn."),
            ),
        ),
        Page(
            "speech",
            _("Out loud"),
            (
                _("The game can read everything aloud, for a player who cannot see or read it."),
                _("Under Memory rules, each place keeps its number until the next shuffle."),
                _("In Settings you can make the voice say less, or speak faster or slower."),
            ),
        ),
        Page("keys", _("Keys"), ()),
    ]


def keys(command: str, full_screen: str = "F11") -> list[tuple[str, str]]:
    return [
        (_("Enter or Space"), _("Do the highlighted thing")),
        (_("Arrows or Tab"), _("Move the highlight")),
        (_("Any key or click"), _("Skip an animation")),
        (_("Esc"), _("Go back, or the menu")),
        (_("Page Up, Down"), _("Turn the page")),
        ("F1", _("How to play")),
        ("F2", _("Speech on or off")),
        (full_screen, _("Full screen")),
        (f"{command}+N", _("New match")),
        (f"{command}+O", _("Open a match")),
        (f"{command}+S", _("Save to a file")),
        (f"{command}+P", _("Pause the robots")),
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
