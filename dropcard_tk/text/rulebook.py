"""The pages of How to play."""

from dropcard_tk.engine.rules import Rules
from dropcard_tk.text import _
from dropcard_tk.text.pages import FACE_DOWN, GAP, Example, Page
from dropcard_tk.text.rule_sets import words_for


def pages() -> list[Page]:
    """Classic's page opens the book. The other rule sets follow the rules that all share."""
    classic, *others = (words_for(rules).page for rules in Rules)
    return [classic, *_shared_rules(), *others, *_ways_to_play()]


def _shared_rules() -> list[Page]:
    return [
        Page(
            "count",
            _("Draw and count"),
            (
                _("On your turn, draw the top card: turn it face up. An ace is worth 1."),
                _("Count that many cards along the row, and turn up the last one."),
                _("A number card that was turned up is burnt: it leaves a gap in the row."),
            ),
            (
                Example("3S", below=_("Top card")),
                Example(FACE_DOWN, "1"),
                Example(FACE_DOWN, "2"),
                Example("2D", "3", _("Turn it up"), is_lit=True),
                Example(),
                Example(),
                Example(),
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
            (
                Example(FACE_DOWN, "2", _("Up 2"), is_lit=True, arrow="left"),
                Example(FACE_DOWN, "1"),
                Example(GAP, below=_("The gap")),
                Example(FACE_DOWN, "1"),
                Example(FACE_DOWN, "2", _("Down 2"), is_lit=True, arrow="right"),
                Example(),
                Example(),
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
            (
                Example("JR", below=_("Joker!")),
                Example(),
                Example(FACE_DOWN, "down", _("Pick 1"), is_lit=True),
                Example(),
                Example(),
                Example(FACE_DOWN, "down", _("Pick 2"), is_lit=True),
                Example(),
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
            (
                Example("7H", "fox", _("1 in 3")),
                Example("AS", "owl", _("1 in 3")),
                Example("JB", "robot-medium-0", _("1 in 3")),
            ),
        ),
    ]


def _ways_to_play() -> list[Page]:
    return [
        Page(
            "puzzles",
            _("Puzzles"),
            (
                _("The row lies face up, and you may start from either end."),
                _("Turn up your card in time, whatever your rival does. Only one start works."),
                _("You can win 3 stars. Each hint, loss, Undo or Restart costs one."),
            ),
            (
                Example("2C", below=_("Top card")),
                Example("9D", "1"),
                Example("3S", "2"),
                Example("5S", "1"),
                Example("8C", "2"),
                Example("7H", "fox", _("Yours!"), is_lit=True),
                Example("4D"),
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
