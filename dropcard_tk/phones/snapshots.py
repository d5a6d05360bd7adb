"""The controller's description of the table, as the JSON that phones are sent."""

from functools import cached_property

from dropcard_tk.controller.guests.phone_play import REACTIONS, SECONDS_BETWEEN_REACTIONS, PhonePlay
from dropcard_tk.controller.guests.seating import Seating
from dropcard_tk.controller.table.description import (
    TableView,
    describe_row_card,
    describe_seat,
    match_placings,
    places_of,
    round_placings,
    turns_until,
)
from dropcard_tk.controller.table.offers import Offer, Offers
from dropcard_tk.controller.table.play import LiveTable
from dropcard_tk.controller.table.reach import reaches
from dropcard_tk.engine.actions import Choose, Draw, Pick
from dropcard_tk.engine.cards import DECK, Card
from dropcard_tk.engine.cast import ANIMALS, in_screen_order
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Observation, Phase
from dropcard_tk.phones.page_words import for_page
from dropcard_tk.phones.players import looks_json, player_json
from dropcard_tk.phones.roster import Snapshot
from dropcard_tk.storage.settings import Settings
from dropcard_tk.text import _, language, ngettext
from dropcard_tk.text.figures import ordinal
from dropcard_tk.text.names import about_card, animal_name, card_name, listed
from dropcard_tk.text.phone_states import explain_state
from dropcard_tk.text.prompts import describe_hidden
from dropcard_tk.text.rule_sets import rules_name, words_for


class Snapshots:
    """One moment in one language. What all phones share is worked out once."""

    def __init__(self, play: PhonePlay, seats: Seating, settings: Settings) -> None:
        self._play = play
        self._seats = seats
        self._settings = settings
        self._on_show = play.on_show()

    def for_phone(self, key: str) -> Snapshot:
        seat = self._seats.seat_of(key)
        table = self._seats.table
        state = self._play.state
        offers = self._play.offers_for(seat, self._on_show)
        buttons, cards = offers
        legal = [offer.key for offer in (*buttons, *cards) if offer.action and offer.is_enabled]
        snapshot = self._shared | {
            "seat": seat,
            "state": "no_seat" if seat is None else state,
            "legal": legal,
            "buttons": list(map(_offer, buttons)),
        }
        if seat is not None:
            snapshot |= self._at_table(table, seat, offers) if table else self._in_set_up(seat, key)
        if state != "playing":
            snapshot |= {"words": explain_state(state), "reason": ""}
        return snapshot

    @cached_property
    def _shared(self) -> Snapshot:
        settings = self._settings
        table = self._seats.table
        players = self._seats.players
        rules = self._seats.setup.rules
        shared: Snapshot = {
            "lang": language().tag,
            "back": settings.back.value,
            "felt": settings.felt.value,
            "four_colours": settings.four_colours,
            "rules": rules_name(rules),
            "goal": words_for(rules).goal,
            "words": "",
            "notes": [],
            "cards": [],
            "players": [player_json(self._seats, player) for player in players],
            "order": in_screen_order(players) if table else list(range(len(players))),
        }
        if table:
            shared |= self._shared_table(table)
        return shared

    def _shared_table(self, table: LiveTable) -> Snapshot:
        view = table.view_for(None)
        position = view.position
        seen = position.seen
        is_podium = self._play.is_at_podium
        placings = match_placings(position) if is_podium else round_placings(seen)
        is_held = self._play.is_holding_result and self._on_show.buttons
        return {
            "reason": for_page(view.prompt.reason),
            "turned": list(map(_card, view.turned)),
            "spotlight": view.spotlight and view.spotlight._asdict(),
            "to_play": seen.to_play,
            "winner": seen.winner,
            "match_winner": position.match_winner,
            "wins_needed": position.setup.wins_needed,
            "held": self._on_show.buttons[0].label if is_held else "",
            "reactions": list(REACTIONS) if self._play.takes_reactions else [],
            "seconds_between_reactions": SECONDS_BETWEEN_REACTIONS,
            "players": [
                player_json(self._seats, player)
                | {
                    "mood": view.moods[seat].name.lower(),
                    "wins": position.wins[seat],
                    "card": _card(seen.lost[seat]),
                    "found": seat in seen.found,
                    "placing": ordinal(placings[seat]) if seat in placings else "",
                    "search": for_page(describe_seat(position, seat)),
                }
                for seat, player in enumerate(position.setup.players)
            ],
        }

    def _in_set_up(self, seat: int, key: str) -> Snapshot:
        free = self._seats.free_animals(seat)
        return {
            "words": _("Choose your character."),
            "notes": _who_is_missing(self._seats),
            "may_rename": self._seats.may_rename(key),
            "characters": [
                looks_json(self._seats.players[seat]._replace(character=animal))
                | {"label": animal_name(animal), "free": animal in free}
                for animal in ANIMALS
            ],
        }

    def _at_table(self, table: LiveTable, seat: int, offers: Offers) -> Snapshot:
        view = table.view_for(seat)
        seen = view.position.seen
        is_playing = self._play.state == "playing"
        is_drawing = any(isinstance(offer.action, Draw) for offer in offers.buttons)
        snapshot: Snapshot = {
            "words": for_page(view.prompt.words),
            "picture": _picture(view, is_drawing),
            "status": _status(view, seat),
            "notes": [] if view.is_round_over else _notes(view.position, seat),
        }
        if seen.winner is not None and (afterword := table.afterword):
            snapshot["notes"] = [for_page(afterword.words)]
        if table.holds.may_mark(seat) and is_playing:
            return snapshot | _choosing(table, view, seat, offers)
        if offers.cards and seen.row:
            is_open = seen.rules.leaves_counted_up
            notes = _found_note(seen, seat)
            if not is_open:
                notes.append(_("The numbers count from the top of the row."))
            snapshot["is_row_open"] = is_open
            return snapshot | {"cards": _row(view.position, offers), "grid": "pick", "notes": notes}
        if (
            seen.rules.leaves_counted_up
            and seen.to_play == seat
            and seen.row
            and not view.spotlight
        ):
            return snapshot | {
                "row": _open_row(view.position),
                "grid": "hunt",
                "notes": _found_note(seen, seat),
            }
        return snapshot


def _who_is_missing(seats: Seating) -> list[str]:
    notes = []
    for players, note in (
        (
            seats.without_a_phone,
            _("No phone yet: {names}. The host can start without their phones."),
        ),
        (seats.offline, _("Phone offline: {names}.")),
    ):
        if players:
            names = listed(player.name for player in players)
            notes.append(for_page(note.format(names=names)))
    return notes or [_("Everyone is here!")]


def _choosing(table: LiveTable, view: TableView, seat: int, offers: Offers) -> Snapshot:
    """On its turn a phone chooses its card. Until then, the same cards set a mark."""
    owners = {card: holder for card, holder in table.holds.holders.items() if holder != seat}
    marked = table.holds.mark_of(seat)
    if marked:
        note = about_card(_("On your turn you will choose {the_card}."), marked)
    else:
        note = "" if view.position.seen.to_play == seat else _("You can mark your card now.")

    def tile(card: Card) -> Snapshot:
        tap: Snapshot
        if offers.cards:
            tap = {"action": str(Choose(card))}
        else:
            tap = {"mark": "" if card == marked else card}
        is_free = card not in owners
        return tap | {
            "code": card,
            "label": card_name(card),
            "enabled": is_free,
            "owner": owners.get(card),
            "marked": card == marked,
        }

    return {
        "cards": list(map(tile, DECK)),
        "grid": "choose",
        "notes": [note] if note else [],
    }


def _row(position: Position, offers: Offers) -> list[Snapshot]:
    """Every place as it was dealt, the empty ones too."""
    places = places_of(position)
    picks = {}
    for offer in offers.cards:
        if isinstance(offer.action, Pick):
            index = offer.action.index
            picks[places.numbers[index]] = _offer(offer) | _row_card(position, index)
    tiles = []
    for place in range(1, places.dealt + 1):
        tile = picks.get(place, {"enabled": False, "empty": True})
        tiles.append(tile | {"number": place, "shown": place in places.shown})
    return tiles


def _open_row(position: Position) -> list[Snapshot]:
    """The row to count along, with the gap and with the card that each button turns up."""
    seen = position.seen
    targets = {reach.target: str(reach.action) for reach in reaches(seen)}
    tiles = []
    for index in range(len(seen.row)):
        label = describe_row_card(position, index)
        tiles.append(
            _row_card(position, index) | {"label": label, "reached_by": targets.get(index)}
        )
    if seen.phase is Phase.MOVE:
        tiles.insert(seen.gap, {"gap": True, "label": _("The gap")})
    return tiles


def _row_card(position: Position, index: int) -> Snapshot:
    seen = position.seen
    card = seen.row[index]
    owners = [seat for seat in seen.exposed if seen.lost[seat] == card]
    return {"code": card, "owner": owners[0] if owners else None}


def _notes(position: Position, seat: int) -> list[str]:
    seen = position.seen
    notes = _found_note(seen, seat)
    turns = turns_until(seen, seat)
    if turns == 1:
        notes.append(_("Then it is your turn."))
    elif turns:
        notes.append(ngettext("You play in {} turn.", "You play in {} turns.", turns).format(turns))
    if seen.rules.last_hidden_wins and seen.row and seen.winner is None:
        notes.append(describe_hidden(seen))
    return notes


def _found_note(seen: Observation, seat: int) -> list[str]:
    """The plate says so too, but large text pushes that to the end of the page."""
    return [_("You have been found, but you play on.")] if seat in seen.found else []


def _status(view: TableView, seat: int) -> str:
    seen = view.position.seen
    parts = [_("Your turn")] if seen.to_play == seat and not view.is_round_over else []
    if seen.rules.last_hidden_wins and seen.row:
        parts.append(_("You have been found") if seat in seen.found else _("You are still hidden"))
    return " · ".join(parts)


def _picture(view: TableView, is_drawing: bool) -> str:
    if view.spotlight:
        return "spotlight"
    is_idle = not view.turned and view.position.seen.to_play is None
    return "deck" if is_drawing or is_idle else "turn"


def _offer(offer: Offer) -> Snapshot:
    tap = {"action" if offer.action else "press": offer.key}
    return tap | {
        "label": offer.label,
        "icon": offer.icon,
        "main": offer.is_main,
        "enabled": offer.is_enabled,
        "card": offer.card,
        "count": offer.caption._asdict() if offer.caption else None,
    }


def _card(card: Card | None) -> dict[str, str] | None:
    return {"code": card.code, "label": card_name(card)} if card else None
