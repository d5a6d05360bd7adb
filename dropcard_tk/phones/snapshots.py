"""What a phone is sent. It is made from what has been told, and holds no row and no showing."""

from collections.abc import Sequence

from dropcard_tk.controller.setup_form import SetupForm
from dropcard_tk.engine.actions import Action, Choose, Draw, Move, Pick
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.cast import ANIMALS, seating
from dropcard_tk.engine.events import TurnedUp
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Observation
from dropcard_tk.engine.players import Player
from dropcard_tk.phones.page_words import for_page
from dropcard_tk.phones.roster import Snapshot
from dropcard_tk.text import _
from dropcard_tk.text.names import animal_name, card_name
from dropcard_tk.text.prompts import describe_search, prompt_for


def seat_of(name: str, players: Sequence[Player]) -> int | None:
    people = (seat for seat, player in enumerate(players) if not player.computer)
    return next((seat for seat in people if players[seat].name.strip().casefold() == name), None)


def in_set_up(form: SetupForm, seat: int | None, free: Sequence[str]) -> Snapshot:
    return {
        "seat": seat,
        "legal": [],
        "words": _("Choose your character while the others join."),
        "players": [{"name": p.name, "character": p.character} for p in form.players],
        "characters": [
            {"character": animal, "label": animal_name(animal), "free": animal in free}
            for animal in ANIMALS
        ],
    }


def at_table(
    told: Position, seat: int | None, legal: Sequence[Action], is_waiting: bool
) -> Snapshot:
    seen, players = told.seen, told.setup.players
    words = prompt_for(told, watching=not legal).words
    return {
        "seat": seat,
        "legal": list(map(str, legal)),
        "labels": {str(action): _label(action, seen) for action in legal},
        "words": _("Waiting for the big screen.") if is_waiting else for_page(words),
        "turned": list(map(_card, _latest_turn(told))),
        "to_play": seen.to_play,
        "winner": seen.winner,
        "match_winner": told.match_winner,
        "wins_needed": told.setup.wins_needed,
        "order": seating(players),
        "players": [
            {
                "name": player.name,
                "character": player.character,
                "wins": told.wins[index],
                "card": _card(seen.lost[index]),
                "found": index in seen.found,
                "search": for_page(describe_search(told, index)),
            }
            for index, player in enumerate(players)
        ],
    }


def _latest_turn(told: Position) -> list[Card]:
    """The cards turned up since the last draw, which starts every turn."""
    cards: list[Card] = []
    for event in told.events:
        if isinstance(event, TurnedUp):
            cards = [event.card] if isinstance(event.by, Draw) else [*cards, event.card]
    return cards


def _card(card: Card | None) -> dict[str, str] | None:
    return {"code": card.code, "label": card_name(card)} if card else None


def _label(action: Action, seen: Observation) -> str:
    match action:
        case Choose(card):
            return card_name(card)
        case Pick(place):
            return _("Card {}").format(place + 1)
        case Move():
            return (_("Up {}") if action is Move.UP else _("Down {}")).format(seen.number)
    if seen.rules.either_end:
        return _("Top") if action is Draw.TOP else _("Bottom")
    return _("Draw")
