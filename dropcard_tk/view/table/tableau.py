"""What the table has told the players so far. During an animation it lags behind the match."""

from itertools import takewhile
from typing import NamedTuple

from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import Event, PicksGiven, Stuck, TurnedUp
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import MOVES_A_TURN, PICKS_A_JOKER, Observation, Phase
from dropcard_tk.text.prompts import Prompt
from dropcard_tk.view.drawing.portraits import Mood


class Slot(NamedTuple):
    """A place for one of this turn's cards."""

    card: Card | None = None
    seat: int | None = None  # on the turn's first card: whose turn it is
    came_by: Move | None = None
    is_next: bool = False
    is_aloft: bool = False  # its card is moving, so the stage draws it


class Tableau(NamedTuple):
    position: Position
    slots: tuple[Slot, ...]
    prompt: Prompt
    moods: tuple[Mood, ...]  # by seat
    is_bare: bool = False  # only the players show, while the deck is first gathered

    @property
    def pile(self) -> list[Card]:
        """A burnt card stays in this turn's place until the next turn starts."""
        on_show = {slot.card for slot in self.slots}
        return [card for card in self.position.seen.burnt if card not in on_show]

    def saying(self, words: str) -> "Tableau":
        return self._replace(prompt=Prompt(words))

    def lifting(self, *indices: int) -> "Tableau":
        slots = (slot._replace(is_aloft=index in indices) for index, slot in enumerate(self.slots))
        return self._replace(slots=tuple(slots))


def tableau_of(position: Position, prompt: Prompt) -> Tableau:
    slots = slots_for(position) if position.seen.row else ()
    return Tableau(position, slots, prompt, resting_moods(position.seen))


def resting_moods(seen: Observation) -> tuple[Mood, ...]:
    seats = range(len(seen.lost))
    if seen.winner is not None:
        return tuple(Mood.DELIGHTED if s == seen.winner else Mood.DISAPPOINTED for s in seats)
    moods = {seat: Mood.HOPEFUL for seat in seen.hidden if is_duel(seen)}
    moods |= dict.fromkeys(seen.found, Mood.DISAPPOINTED)
    if seen.to_play is not None:
        moods[seen.to_play] = Mood.HOPEFUL
    return tuple(moods.get(seat, Mood.CALM) for seat in seats)


def is_duel(seen: Observation) -> bool:
    return bool(seen.found) and len(seen.hidden) == 2


def reactions(seen: Observation, turned: TurnedUp) -> tuple[Mood, ...]:
    """The faces at the moment when a card shows."""

    def reaction(seat: int, own: Card | None) -> Mood:
        if seat in seen.found:
            return Mood.DISAPPOINTED
        if any(seen.lost[hider] == turned.card for hider in seen.hidden):
            is_good_news = (own == turned.card) != seen.rules.last_hidden_wins
            return Mood.DELIGHTED if is_good_news else Mood.DISAPPOINTED
        if turned.card.is_joker and seat == turned.seat:
            return Mood.DELIGHTED
        is_so_close = own is not None and own.number == turned.card.number
        if is_so_close:
            return Mood.DELIGHTED if seen.rules.last_hidden_wins else Mood.DISAPPOINTED
        return Mood.CALM

    return tuple(reaction(seat, own) for seat, own in enumerate(seen.lost))


def this_turn(events: tuple[Event, ...]) -> tuple[Event, ...]:
    """The events since the last draw. A turn stays on show until the next one starts."""
    since = len(list(takewhile(lambda event: not _is_draw(event), reversed(events))))
    return events[-since - 1 :] if since < len(events) else ()


def _is_draw(event: Event) -> bool:
    return isinstance(event, TurnedUp) and isinstance(event.by, Draw)


def empty_slots(seat: int) -> tuple[Slot, ...]:
    return Slot(seat=seat, is_next=True), *[Slot()] * MOVES_A_TURN


def slots_for(position: Position) -> tuple[Slot, ...]:
    slots, filled = list(empty_slots(position.seen.seat)), 0
    for event in this_turn(position.events):
        if isinstance(event, TurnedUp):
            came_by = event.by if isinstance(event.by, Move) else None
            slots[filled] = Slot(event.card, None if filled else event.seat, came_by)
            filled += 1
        elif isinstance(event, PicksGiven):
            slots[filled:] = [Slot()] * PICKS_A_JOKER
        elif isinstance(event, Stuck):
            slots[filled:] = [Slot()] * (1 + MOVES_A_TURN - filled)
    if position.seen.phase in (Phase.MOVE, Phase.PICK):
        slots[filled] = slots[filled]._replace(is_next=True)
    return tuple(slots)
