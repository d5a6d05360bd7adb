"""Every sentence and label that the page holds itself. It fetches them as /words.json."""

from html import escape

from dropcard_tk.text import _, language
from dropcard_tk.text.names import without_isolates
from dropcard_tk.text.phone_states import state_words


def page_words() -> dict[str, object]:
    return {
        "lang": language().tag,
        "dir": "rtl" if language().is_right_to_left else "ltr",
        "title": "Drop Card",
        "who": _("Who are you?"),
        "code": _("The code on the big screen, after the #"),
        "next": _("Next"),
        "name": _("Your name"),
        "join": _("Join"),
        "rename": _("Change name"),
        "leave": _("Leave the table"),
        "leaving": _("Leave the table?"),
        "stay": _("Stay"),
        "is_it_you": _("Is this you?"),
        "sleeping": _("Their phone is offline. If you take the seat, that phone loses it."),
        "is_back": _("{name} is back on their own phone."),
        "is_me": _("That's me"),
        "not_me": _("That's not me"),
        "players": _("Players"),
        "you": _("You"),
        "choices": _("Your choices"),
        "react": _("Show the table how you feel"),
        "delighted": _("Happy"),
        "hopeful": _("Hopeful"),
        "disappointed": _("Sad"),
        "more": _("More below"),
        "turned_up": _("Turned up: {card}"),
        "wins": _("Wins: {wins} of {needed}"),
        "too_long": _("That is too long."),
        "states": state_words(),
    }


def with_old_browser_notice(page: bytes) -> bytes:
    """This sentence is in the page itself, since an old browser cannot run the script."""
    sentence = _("This browser is too old for Drop Card: update it, or play at the big screen.")
    return page.replace(b"{too_old}", escape(sentence).encode())


def for_page(sentence: str) -> str:
    """A browser needs bidi isolates only to keep Latin names in order in right-to-left text."""
    return sentence if language().is_right_to_left else without_isolates(sentence)
