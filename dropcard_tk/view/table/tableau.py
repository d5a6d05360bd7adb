"""What the table has told the players so far. During an animation it lags behind the match."""

from itertools import takewhile
from typing import NamedTuple

from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import Event, PicksGiven, Stuck, TurnedUp
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import MOVES_A_TURN, PICKS_A_JOKER, Phase
from dropcard_tk.text import _
from dropcard_tk.text.names import fenced
from dropcard_tk.text.prompts import Prompt


class Slot(NamedTuple):
    """A place for one of this turn's cards."""

    label: str
    card: Card | None = None
    is_next: bool = False


class Tableau(NamedTuple):
    position: Position
    slots: tuple[Slot, ...]
    prompt: Prompt
    is_bare: bool = False  # only the players show, while the deck is first gathered


def this_turn(events: tuple[Event, ...]) -> tuple[Event, ...]:
    """The events since the last draw. A turn stays on show until the next one starts."""
    since = len(list(takewhile(lambda event: not _is_draw(event), reversed(events))))
    return events[-since - 1 :] if since < len(events) else ()


def _is_draw(event: Event) -> bool:
    return isinstance(event, TurnedUp) and isinstance(event.by, Draw)


def empty_slots() -> tuple[Slot, ...]:
    return Slot(_("Draw"), is_next=True), Slot(_("Move 1")), Slot(_("Move 2"))


def slots_for(position: Position) -> tuple[Slot, ...]:
    events = this_turn(position.events)
    slots = list(empty_slots())
    filled = 0
    for event in events:
        if isinstance(event, TurnedUp):
            slots[filled] = Slot(_label(event, position), event.card)
            filled += 1
        elif isinstance(event, PicksGiven):
            slots[filled:] = [Slot(_("Pick {}").format(n + 1)) for n in range(PICKS_A_JOKER)]
        elif isinstance(event, Stuck):
            slots[filled:] = [Slot(_("No move"))] * (1 + MOVES_A_TURN - filled)
    if position.seen.phase in (Phase.MOVE, Phase.PICK):
        slots[filled] = slots[filled]._replace(is_next=True)
    return tuple(slots)


def _label(event: TurnedUp, position: Position) -> str:
    labels: dict[object, str] = {
        Draw.TOP: _("{name} drew"),
        Draw.BOTTOM: _("{name} drew"),
        Move.DOWN: _("Down {distance}"),
        Move.UP: _("Up {distance}"),
    }
    label = labels.get(event.by, _("Picked"))
    return label.format(name=fenced(position.setup.names[event.seat]), distance=event.distance)
