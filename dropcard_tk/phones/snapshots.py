"""The controller's description of the table, as the JSON that one phone is sent."""

from dropcard_tk.controller.seating import Seating
from dropcard_tk.controller.session import Subject
from dropcard_tk.controller.table.offers import Offer
from dropcard_tk.controller.table.summary import (
    TableView,
    describe_seat,
    match_placings,
    places_of,
    round_placings,
)
from dropcard_tk.engine.actions import Choose, Draw, Pick
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.cast import ANIMALS, seating
from dropcard_tk.phones.page_words import for_page
from dropcard_tk.phones.roster import Phone, Snapshot
from dropcard_tk.text import _, in_language
from dropcard_tk.text.figures import ordinal
from dropcard_tk.text.names import animal_name, card_name, rules_name
from dropcard_tk.text.prompts import describe_hidden
from dropcard_tk.text.rulebook import goal_of


def snapshot_for(seats: Seating, phone: Phone) -> Snapshot:
    with in_language(phone.language):
        seat, settings = seats.seat_of(phone.key), seats.session.settings
        buttons, cards = seats.offers_for(phone.key)
        labels = {o.key: o.label for o in (*buttons, *cards) if o.action and o.is_enabled}
        snapshot = {
            "seat": seat,
            "legal": list(labels),
            "labels": labels,
            "shared": {offer.key: offer.label for offer in buttons if offer.seat is None},
            "buttons": list(map(_offer, buttons)),
            "back": settings.back.value,
            "felt": settings.felt.value,
            "four_colours": settings.four_colours,
        }
        if seats.table is None:
            return snapshot | _in_set_up(seats, seat)
        view = seats.table.view_for(seat)
        view = view if seats.table_is_on_show else view.saying(_("Waiting for the big screen."))
        is_drawing = any(isinstance(offer.action, Draw) for offer in buttons)
        return (
            snapshot
            | _at_table(view, is_drawing, seats.session.on_show is Subject.PODIUM)
            | {"cards": [_card_offer(o, view) for o in cards]}
        )


def _in_set_up(seats: Seating, seat: int | None) -> Snapshot:
    free = [] if seat is None else seats.free_animals(seat)
    return {
        "words": _("Choose your character while the others join."),
        "players": [{"name": p.name, "character": p.character} for p in seats.players],
        "characters": [
            {"character": animal, "label": animal_name(animal), "free": animal in free}
            for animal in ANIMALS
        ],
    }


def _at_table(view: TableView, is_drawing: bool, is_podium: bool) -> Snapshot:
    position, seen = view.position, view.position.seen
    placings = match_placings(position) if is_podium else round_placings(seen)
    return {
        "words": for_page(view.prompt.words),
        "reason": for_page(view.prompt.reason),
        "rules": rules_name(seen.rules),
        "goal": goal_of(seen.rules),
        "hidden": describe_hidden(seen) if seen.rules.last_hidden_wins and seen.row else "",
        "turned": list(map(_card, view.turned)),
        "picture": _picture(view, is_drawing),
        "spotlight": view.spotlight and view.spotlight._asdict(),
        "to_play": seen.to_play,
        "winner": seen.winner,
        "match_winner": position.match_winner,
        "wins_needed": position.setup.wins_needed,
        "order": seating(position.setup.players),
        "players": [
            {
                "name": player.name,
                "character": player.character,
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


def _picture(view: TableView, is_drawing: bool) -> str:
    if view.spotlight:
        return "spotlight"
    if is_drawing or not (view.turned or view.position.seen.to_play is not None):
        return "deck"
    return "turned" if view.turned else "player"


def _offer(offer: Offer) -> Snapshot:
    key = {"action" if offer.action else "press": offer.key}
    return key | {
        "label": offer.label,
        "icon": offer.icon,
        "main": offer.is_main,
        "enabled": offer.is_enabled,
    }


def _card_offer(offer: Offer, view: TableView) -> Snapshot:
    seen = view.position.seen
    if isinstance(offer.action, Pick):
        index = offer.action.place
        return _offer(offer) | {
            "code": seen.row[index],
            "number": places_of(view.position).numbers[index],
        }
    assert isinstance(offer.action, Choose)
    card = offer.action.card
    return _offer(offer) | {
        "code": card,
        "owner": seen.lost.index(card) if card in seen.lost else None,
    }


def _card(card: Card | None) -> dict[str, str] | None:
    return {"code": card.code, "label": card_name(card)} if card else None
