"""Every sentence and label that the page holds itself. It fetches them as /words.json."""

from dropcard_tk.text import _, language
from dropcard_tk.text.names import without_isolates


def page_words() -> dict[str, str]:
    return {
        "lang": language().tag,
        "dir": "rtl" if language().is_right_to_left else "ltr",
        "title": "Drop Card",
        "code": _("The code on the big screen, after the #"),
        "name": _("Your name"),
        "join": _("Join"),
        "others": _("The other players"),
        "you": _("You"),
        "choices": _("Your choices"),
        "your_turn": _("Your turn"),
        "row_order": _("Card 1 is the top of the row."),
        "turned_up": _("Turned up: {card}"),
        "wins": _("Wins: {wins} of {needed}"),
        "no_seat": _("You have no seat in this game yet."),
        "too_long": _("That is too long."),
        "out_of_reach": _(
            "The game is out of reach. This phone keeps trying. "
            "If the game was closed, scan its new code."
        ),
    }


def for_page(sentence: str) -> str:
    """A browser needs bidi isolates only to keep Latin names in order in right-to-left text."""
    return sentence if language().is_right_to_left else without_isolates(sentence)
