"""The controller's description of the table, as the JSON that phones are sent."""

from functools import cached_property

from dropcard_tk.controller.big_screen import Subject
from dropcard_tk.controller.phone_play import REACTIONS, SECONDS_BETWEEN_REACTIONS, PhonePlay
from dropcard_tk.controller.seating import Seating
from dropcard_tk.controller.setup_form import is_unnamed
from dropcard_tk.controller.table.offers import Offer, Offers
from dropcard_tk.controller.table.play import LiveTable
from dropcard_tk.controller.table.play_offers import same_card_offer
from dropcard_tk.controller.table.summary import (
    TableView,
    describe_seat,
    match_placings,
    places_of,
    round_placings,
    turns_until,
)
from dropcard_tk.engine.actions import Choose, Draw, Pick
from dropcard_tk.engine.cards import DECK, Card
from dropcard_tk.engine.cast import ANIMALS, hat_of, seating
from dropcard_tk.engine.match import Position, Setup
from dropcard_tk.engine.players import Player
from dropcard_tk.phones.page_words import for_page
from dropcard_tk.phones.roster import Snapshot
from dropcard_tk.text import _, language, ngettext
from dropcard_tk.text.default_names import as_shown
from dropcard_tk.text.figures import ordinal
from dropcard_tk.text.names import about_card, animal_name, card_name, listed
from dropcard_tk.text.narration import describe_goal
from dropcard_tk.text.phone_states import describe_phone, explain_state
from dropcard_tk.text.prompts import describe_hidden
from dropcard_tk.text.rule_sets import rules_name, words_for


def seats_to_join(seats: Seating) -> Snapshot:
    """What a phone that has the code, but no seat yet, is sent."""
    table, form = seats.table, seats.session.setup_form
    people = [
        seats.players[seat] for seat in seating(seats.players) if not seats.players[seat].is_robot
    ]
    people = people if table else [player for player in people if not is_unnamed(player)]
    free = [player for player in people if not seats.session.phones.is_online(player)]
    if seats.is_locked:
        words = explain_state("locked")
    elif table and not free:
        words = _("Every seat has a phone. If yours has just gone offline, wait a moment.")
    else:
        words = _("Tap your name to take your seat.") if free else ""
    return {
        "lang": language().tag,
        "state": "locked" if seats.is_locked else "welcome",
        "match": describe_goal(
            table.position.setup if table else Setup((), form.rules, form.wins_needed)
        ),
        "words": words,
        "may_type": not table and not seats.is_locked,
        "seats": [_player(seats, p) | {"free": p in free and not seats.is_locked} for p in people],
    }


class Snapshots:
    """One moment in one language. What all phones share is worked out once."""

    def __init__(self, play: PhonePlay) -> None:
        self._play, self._seats, self._session = play, play.seating, play.seating.session
        self._on_show = play.on_show()

    def for_phone(self, key: str) -> Snapshot:
        seat, table, state = self._seats.seat_of(key), self._seats.table, self._play.state
        buttons, cards = offers = self._play.offers_for(seat, self._on_show)
        legal = [offer.key for offer in (*buttons, *cards) if offer.action and offer.is_enabled]
        snapshot = self._shared | {
            "seat": seat,
            "state": "no_seat" if seat is None else state,
            "legal": legal,
            "buttons": list(map(_offer, buttons)),
        }
        if seat is not None:
            snapshot |= self._at_table(table, seat, offers) if table else self._in_set_up(seat)
        if state != "playing":
            snapshot |= {"words": explain_state(state), "reason": ""}
        return snapshot

    @cached_property
    def _shared(self) -> Snapshot:
        settings, table = self._session.settings, self._seats.table
        rules = table.position.setup.rules if table else self._session.setup_form.rules
        return {
            "lang": language().tag,
            "back": settings.back.value,
            "felt": settings.felt.value,
            "four_colours": settings.four_colours,
            "rules": rules_name(rules),
            "goal": words_for(rules).goal,
            "words": "",
            "notes": [],
            "cards": [],
            "players": [_player(self._seats, player) for player in self._seats.players],
            "order": seating(self._seats.players)
            if table
            else list(range(len(self._seats.players))),
        } | (self._shared_table(table) if table else {})

    def _shared_table(self, table: LiveTable) -> Snapshot:
        view, is_podium = table.view_for(None), self._session.big_screen.subject is Subject.PODIUM
        position, seen = view.position, view.position.seen
        placings = match_placings(position) if is_podium else round_placings(seen)
        is_held = self._session.guard.result_progress < 1 and self._on_show.buttons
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
                _player(self._seats, player)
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

    def _in_set_up(self, seat: int) -> Snapshot:
        free, missing = self._seats.free_animals(seat), self._seats.without_a_phone
        note = _("Everyone is here!")
        if missing:
            note = _("No phone yet: {names}. The host can start without their phones.")
            note = for_page(note.format(names=listed(player.name for player in missing)))
        return {
            "words": _("Choose your character."),
            "notes": [note],
            "characters": [
                _looks(self._seats.players[seat]._replace(character=animal))
                | {"label": animal_name(animal), "free": animal in free}
                for animal in ANIMALS
            ],
        }

    def _at_table(self, table: LiveTable, seat: int, offers: Offers) -> Snapshot:
        view = table.view_for(seat)
        seen, is_playing = view.position.seen, self._play.state == "playing"
        is_drawing = any(isinstance(offer.action, Draw) for offer in offers.buttons)
        snapshot = {
            "words": for_page(view.prompt.words),
            "picture": _picture(view, is_drawing),
            "status": _status(view.position, seat),
            "notes": _notes(view.position, seat),
        }
        if table.may_mark(seat) and is_playing:
            return snapshot | _choosing(table, view, seat, offers)
        if offers.cards and seen.row:
            notes = [_("The numbers count from the top of the row.")]
            return snapshot | {"cards": _row(view.position, offers), "grid": "pick", "notes": notes}
        return snapshot


def _choosing(table: LiveTable, view: TableView, seat: int, offers: Offers) -> Snapshot:
    """On its turn a phone chooses its card. Until then, the same cards set a mark."""
    lost, marked = view.position.seen.lost, table.marks.get(seat)
    if marked in lost and marked:
        note = about_card(_("The {card} was taken first. Choose another."), marked)
    elif marked:
        note = about_card(_("On your turn you will choose {the_card}."), marked)
    else:
        note = "" if view.position.seen.to_play == seat else _("You can mark your card now.")

    def tile(card: Card) -> Snapshot:
        tap = (
            {"action": str(Choose(card))}
            if offers.cards
            else {"mark": "" if card == marked else card}
        )
        owner, is_free = lost.index(card) if card in lost else None, card not in lost
        return tap | {
            "code": card,
            "label": card_name(card),
            "enabled": is_free,
            "owner": owner,
            "marked": is_free and card == marked,
        }

    same = None
    if (offer := same_card_offer(table, seat)) and isinstance(offer.action, Choose):
        same = tile(offer.action.card) | {"label": offer.label}
    return {
        "cards": list(map(tile, DECK)),
        "grid": "choose",
        "notes": [note] if note else [],
        "same_card": same,
    }


def _row(position: Position, offers: Offers) -> list[Snapshot]:
    """Every place as it was dealt, the empty ones too."""
    places, row = places_of(position), position.seen.row
    picks = {
        places.numbers[o.action.index]: _offer(o) | {"code": row[o.action.index]}
        for o in offers.cards
        if isinstance(o.action, Pick)
    }
    return [
        picks.get(n, {"enabled": False, "empty": True}) | {"number": n, "shown": n in places.shown}
        for n in range(1, places.dealt + 1)
    ]


def _notes(position: Position, seat: int) -> list[str]:
    seen, notes = position.seen, []
    if (turns := turns_until(seen, seat)) == 1:
        notes.append(_("Then it is your turn."))
    elif turns:
        notes.append(ngettext("You play in {} turn.", "You play in {} turns.", turns).format(turns))
    if seen.rules.last_hidden_wins and seen.row and seen.winner is None:
        notes.append(describe_hidden(seen))
    return notes


def _status(position: Position, seat: int) -> str:
    seen = position.seen
    parts = [_("Your turn")] if seen.to_play == seat else []
    if seen.rules.last_hidden_wins and seen.row:
        parts.append(_("You have been found") if seat in seen.found else _("You are still hidden"))
    return " · ".join(parts)


def _picture(view: TableView, is_drawing: bool) -> str:
    if view.spotlight:
        return "spotlight"
    return (
        "deck"
        if is_drawing or not (view.turned or view.position.seen.to_play is not None)
        else "turn"
    )


def _player(seats: Seating, player: Player) -> Snapshot:
    is_online = seats.session.phones.is_online(player)
    phone = _("Robot") if player.is_robot else describe_phone(is_online)
    return {"name": as_shown(player.name), "phone": phone, "online": is_online} | _looks(player)


def _looks(player: Player) -> Snapshot:
    return {"character": player.character, "hat": hat_of(player)}


def _offer(offer: Offer) -> Snapshot:
    tap = {"action" if offer.action else "press": offer.key}
    return tap | {
        "label": offer.label,
        "icon": offer.icon,
        "main": offer.is_main,
        "enabled": offer.is_enabled,
    }


def _card(card: Card | None) -> dict[str, str] | None:
    return {"code": card.code, "label": card_name(card)} if card else None
