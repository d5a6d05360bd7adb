"""What a phone is sent that has the code, but no seat yet."""

from dropcard_tk.controller.guests.seating import Seating
from dropcard_tk.controller.setup_form import is_unnamed
from dropcard_tk.engine.cast import seating
from dropcard_tk.engine.match import Setup
from dropcard_tk.engine.players import Player
from dropcard_tk.people.casting import as_player
from dropcard_tk.people.names import seat_key
from dropcard_tk.phones.players import player_json
from dropcard_tk.phones.roster import Snapshot
from dropcard_tk.text import _, language
from dropcard_tk.text.narration import describe_goal
from dropcard_tk.text.phone_states import explain_state


def seats_to_join(seats: Seating) -> Snapshot:
    table = seats.table
    form = seats.session.setup_form
    in_screen_order = [seats.players[seat] for seat in seating(seats.players)]
    seated = [player for player in in_screen_order if not player.is_robot]
    if table:
        setup = table.position.setup
    else:
        setup = Setup((), form.rules, form.wins_needed)
        seated = [player for player in seated if not is_unnamed(player)]
    may_type = not table and not seats.is_locked and form.has_room
    others = _known_but_not_seated(seats) if may_type else []

    def entry(player: Player) -> Snapshot:
        is_free = not seats.is_locked and not seats.session.phones.is_online(player)
        return player_json(seats, player) | {"free": is_free}

    listed_seats = list(map(entry, seated))
    listed_others = list(map(entry, others))
    has_free = any(listed["free"] for listed in listed_seats + listed_others)
    return {
        "lang": language().tag,
        "state": "locked" if seats.is_locked else "welcome",
        "match": describe_goal(setup),
        "words": _advice(seats, has_free),
        "may_type": may_type,
        "seats": listed_seats,
        "people": listed_others,
    }


def _known_but_not_seated(seats: Seating) -> list[Player]:
    people = seats.session.setup_form.not_seated(seats.session.people.known)
    players = map(as_player, people)
    named = [player for player in players if not is_unnamed(player)]
    return sorted(named, key=lambda player: seat_key(player.name))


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
    elif not seats.session.setup_form.has_room:
        sentences.append(_("The table is full."))
    return " ".join(sentences)
