"""What a phone is sent that has the code, but no seat yet."""

from dropcard_tk.controller.guests.seating import Seating
from dropcard_tk.controller.setup_form import is_unnamed
from dropcard_tk.engine.cast import in_screen_order
from dropcard_tk.engine.players import Player
from dropcard_tk.phones.players import player_json
from dropcard_tk.phones.roster import Snapshot
from dropcard_tk.text import _, language
from dropcard_tk.text.narration import describe_goal
from dropcard_tk.text.phone_states import describe_phone, explain_state


def seats_to_join(seats: Seating) -> Snapshot:
    table = seats.table
    from_the_left = [seats.players[seat] for seat in in_screen_order(seats.players)]
    seated = [player for player in from_the_left if not player.is_robot]
    if not table:
        seated = [player for player in seated if not is_unnamed(player)]
    may_type = seats.has_room and not seats.is_locked
    others = seats.known_but_not_seated if may_type else []

    def entry(player: Player) -> Snapshot:
        is_free = not seats.is_locked and not seats.is_online(player)
        return player_json(seats, player) | {"free": is_free}

    listed_seats = list(map(entry, seated))
    # A phone may still be known by the name of someone whom the host has taken out.
    unseated = {"free": True, "online": None, "phone": describe_phone(None)}
    listed_others = [player_json(seats, player) | unseated for player in others]
    has_free = any(listed["free"] for listed in listed_seats + listed_others)
    return {
        "lang": language().tag,
        "state": "locked" if seats.is_locked else "welcome",
        "match": describe_goal(seats.setup),
        "words": _advice(seats, has_free),
        "may_type": may_type,
        "seats": listed_seats,
        "people": listed_others,
    }


def _advice(seats: Seating, has_free: bool) -> str:
    if seats.is_locked:
        return explain_state("locked")
    sentences = []
    if has_free:
        sentences.append(_("Tap your name to take your seat."))
    elif seats.table:
        sentences.append(
            _("Every seat has a phone. If yours has just gone offline, wait a moment.")
        )
    if seats.table:
        sentences.append(_("Not in this match? You can join the next one that the host sets up."))
    elif not seats.has_room:
        sentences.append(_("The table is full."))
    return " ".join(sentences)
