"""What the players can read from a position: this turn's cards, place numbers and moods."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import Burnt, Counted, PicksGiven, Shuffled, TurnedUp
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import MOVES_A_TURN, PICKS_A_JOKER, Observation, Phase
from dropcard_tk.text import _
from dropcard_tk.text.names import about_card, bidi_isolated, card_name
from dropcard_tk.text.prompts import (
    Prompt,
    describe_match_point,
    describe_placing,
    describe_search,
    latest_find,
)


class Slot(NamedTuple):
    """Where one of this turn's cards goes."""

    card: Card | None = None
    seat: int | None = None  # on the turn's first card: whose turn it is
    came_by: Move | None = None
    is_next: bool = False


class Spotlight(NamedTuple):
    """A lost card, large beside its owner, who has won or has just been found."""

    owner: int
    card: Card
    finder: int  # who turned up the last card


class TableView(NamedTuple):
    """The table as it is shown. During an animation, it lags behind the match."""

    position: Position
    prompt: Prompt
    slots: tuple[Slot, ...]
    moods: tuple[Mood, ...]  # by seat
    spotlight: Spotlight | None = None
    is_match_won: bool = False  # known before the position's score shows it
    is_round_over: bool = False  # known as soon as its last card has turned up
    holders: Mapping[Card, int] = MappingProxyType({})  # of the coming round's lost cards
    changing: Sequence[int] = ()  # the seats whose phones are looking for another card
    loser: int | None = None  # the seat that has just lost a puzzle

    @property
    def turned(self) -> list[Card]:
        return [slot.card for slot in self.slots if slot.card]

    @property
    def pile(self) -> list[Card]:
        """A burnt card stays in its slot until the next turn starts."""
        return [card for card in self.position.seen.burnt if card not in self.turned]

    def saying(self, words: str) -> "TableView":
        return self._replace(prompt=Prompt(words))


class Places(NamedTuple):
    """The row's places, numbered from 1 at the top."""

    dealt: int
    numbers: list[int]  # of each card that is still in the row
    last_burnt: int
    shown: set[int]  # the numbers that a count has gone past, and so has shown, since the shuffle


def view_of(position: Position, prompt: Prompt) -> TableView:
    seen = position.seen
    spotlight = None
    if seen.winner is not None:
        card = seen.lost[seen.winner]
        assert card
        spotlight = Spotlight(seen.winner, card, latest_find(position).finder)
    slots = slots_of(position) if seen.row else ()
    is_match_won = position.match_winner is not None
    is_round_over = seen.winner is not None
    moods = resting_moods(seen)
    return TableView(position, prompt, slots, moods, spotlight, is_match_won, is_round_over)


def round_placings(seen: Observation) -> dict[int, int]:
    """By seat, for those who have been found. The first to be found is last."""
    return {seat: len(seen.lost) - index for index, seat in enumerate(seen.found)}


def turns_until(seen: Observation, seat: int) -> int:
    """How many turns come before that seat's. It is 0 on its own, and when no turn is coming."""
    if not seen.row or seen.winner is not None:
        return 0
    return (seat - seen.seat) % len(seen.lost)


def match_placings(position: Position) -> dict[int, int]:
    """By seat, best first. Equal wins share a placing, unless the last round ranked them."""
    in_round = round_placings(position.seen)
    ranks = {seat: (-wins, in_round.get(seat, 0)) for seat, wins in enumerate(position.wins)}
    in_order = sorted(ranks.values())
    best_first = sorted(ranks, key=lambda seat: ranks[seat])
    return {seat: in_order.index(ranks[seat]) + 1 for seat in best_first}


def places_of(position: Position) -> Places:
    """Where cards are to be remembered, each keeps the number that it was dealt with."""
    if position.seen.rules.shows_counted:
        return places_as_dealt(position)
    cards = len(position.seen.row)
    return Places(cards, list(range(1, cards + 1)), last_burnt=0, shown=set())


def places_as_dealt(position: Position) -> Places:
    dealt = len(position.seen.row)
    numbers = list(range(1, dealt + 1))
    last_burnt = 0
    shown: set[int] = set()
    for event in position.events:
        if isinstance(event, Shuffled):
            dealt = event.cards
            numbers = list(range(1, dealt + 1))
            shown = set()
        elif isinstance(event, Counted):
            shown.update(numbers[index] for index in event.path[:-1])
        elif isinstance(event, Burnt):
            last_burnt = numbers.pop(event.index)
    return Places(dealt, numbers, last_burnt, shown)


def describe_cards(position: Position, cards: Mapping[int, Card]) -> str:
    """`cards` is keyed by index in the row."""
    numbers = places_of(position).numbers
    sentence = _("Place {place}: {card}.")
    sentences = [about_card(sentence, card, place=numbers[index]) for index, card in cards.items()]
    return " ".join(sentences)


def describe_spotlight(view: TableView) -> list[str]:
    if view.spotlight is None:
        return []
    owner = view.spotlight.owner
    sentences = [view.prompt.reason, view.prompt.words]
    if placing := round_placings(view.position.seen).get(owner):
        sentences.append(describe_placing(view.position.setup.names[owner], placing))
    return sentences


def describe_seat(position: Position, seat: int) -> str:
    name = position.setup.names[seat]
    sentences = [describe_search(position, seat)]
    if seat in position.seen.exposed:
        sentences.append(_describe_distances(position.seen, seat))
    if seat in position.at_match_point:
        sentences.append(describe_match_point(name))
    if placing := round_placings(position.seen).get(seat):
        sentences.append(describe_placing(name, placing))
    return " ".join(sentences)


def describe_row_card(position: Position, index: int) -> str:
    """For someone who cannot see the row, in which a card may lie face up."""
    seen = position.seen
    card = seen.row[index]
    if card is None:
        return _("face down")
    for seat in seen.hidden:
        if seen.lost[seat] == card:
            owner = bidi_isolated(position.setup.names[seat])
            return _("{name}'s {card}").format(name=owner, card=card_name(card))
    return card_name(card)


def _describe_distances(seen: Observation, seat: int) -> str:
    index = seen.row.index(seen.lost[seat])
    sentence = _("It lies face up: card {top} from the top, and {bottom} from the bottom.")
    words = sentence.format(top=index + 1, bottom=len(seen.row) - index)
    if seen.phase is not Phase.MOVE:
        return words
    if index < seen.gap:
        from_gap = _("From the gap it is {} up.").format(seen.gap - index)
    else:
        from_gap = _("From the gap it is {} down.").format(index - seen.gap + 1)
    return f"{words} {from_gap}"


def empty_slots(seat: int) -> tuple[Slot, ...]:
    for_the_draw = Slot(seat=seat, is_next=True)
    for_the_counts = [Slot()] * MOVES_A_TURN
    return for_the_draw, *for_the_counts


def slots_of(position: Position) -> tuple[Slot, ...]:
    """A turn stays on show until the next one's draw."""
    slots = list(empty_slots(position.seen.seat))
    filled = 0
    for event in position.events:
        if isinstance(event, TurnedUp) and isinstance(event.by, Draw):
            slots = [Slot(event.card, event.seat)] + [Slot()] * MOVES_A_TURN
            filled = 1
        elif isinstance(event, TurnedUp):
            came_by = event.by if isinstance(event.by, Move) else None
            slots[filled] = Slot(event.card, came_by=came_by)
            filled += 1
        elif isinstance(event, PicksGiven):
            slots[filled:] = [Slot()] * PICKS_A_JOKER
    if position.seen.phase in (Phase.MOVE, Phase.PICK):
        slots[filled] = Slot(is_next=True)
    return tuple(slots)


def resting_moods(seen: Observation) -> tuple[Mood, ...]:
    seats = range(len(seen.lost))
    if seen.winner is not None:
        moods = [Mood.DISAPPOINTED for _seat in seats]
        moods[seen.winner] = Mood.DELIGHTED
        return tuple(moods)
    still_hidden = Mood.HOPEFUL if is_duel(seen) else Mood.CALM
    moods = [Mood.DISAPPOINTED if seat in seen.found else still_hidden for seat in seats]
    if seen.to_play is not None:
        moods[seen.to_play] = Mood.HOPEFUL
    return with_worries(seen, moods)


def with_worries(seen: Observation, moods: Sequence[Mood]) -> tuple[Mood, ...]:
    """Whoever's card lies face up has no room for another feeling."""
    exposed = seen.exposed
    return tuple(Mood.WORRIED if seat in exposed else mood for seat, mood in enumerate(moods))


def moods_on_turning_up(seen: Observation, turned: TurnedUp) -> tuple[Mood, ...]:
    def mood(seat: int, own: Card | None) -> Mood:
        if seat in seen.found:
            return Mood.DISAPPOINTED
        if any(seen.lost[hider] == turned.card for hider in seen.hidden):
            is_theirs = own == turned.card
            is_good_news = not is_theirs if seen.rules.last_hidden_wins else is_theirs
            return Mood.DELIGHTED if is_good_news else Mood.DISAPPOINTED
        if seat in seen.exposed:
            return Mood.WORRIED
        if turned.card.is_joker and seat == turned.seat:
            return Mood.DELIGHTED
        if own is not None and own.number == turned.card.number:  # a near miss
            return Mood.DELIGHTED if seen.rules.last_hidden_wins else Mood.DISAPPOINTED
        return Mood.CALM

    return tuple(mood(seat, own) for seat, own in enumerate(seen.lost))


def robot_beat_lone_person(position: Position) -> bool:
    """Then nobody is there to celebrate."""
    players = position.setup.players
    winner = position.seen.winner
    people = [player for player in players if not player.is_robot]
    return len(people) == 1 and winner is not None and players[winner].is_robot


def is_duel(seen: Observation) -> bool:
    return bool(seen.found) and len(seen.hidden) == 2
