"""What a phone says in each state in which it cannot play. `states.js` works out the state."""

from dropcard_tk.text import _


def state_words() -> dict[str, str]:
    return {
        "code": _("Scan the code on the big screen, or type it here."),
        "wrong_code": _("That code is wrong. Scan the one on the big screen."),
        "old_code": _("That code is no longer in use. Scan the new one on the big screen."),
        "locked_out": _("Too many wrong codes. Wait a minute, and this phone will try again."),
        "locked": _("The table is locked. Ask the host to unlock it."),
        "freed": _("The host has freed your seat. You can join again."),
        "freed_locked": _("The host has freed your seat."),
        "taken": _(
            "Another phone has taken your seat. If that is a mistake, ask the host to free it."
        ),
        "no_seat": _("You have no seat at this table. Join again to get one."),
        "offline": _(
            "The game is out of reach. This phone keeps trying. "
            "If the game was closed, scan its new code."
        ),
        "stopped": _("The host has stopped. When they start again, scan the new code."),
        "paused": _("Paused. The host can press Play on the big screen."),
        "away": _("The host is on another screen. Wait here until they come back."),
    }


def explain_state(state: str) -> str:
    return state_words()[state]


def describe_phone(is_online: bool | None) -> str:
    if is_online is None:
        return _("No phone")
    return _("On a phone") if is_online else _("Phone offline")
