"""The closest that a round came to ending another way."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from dropcard_tk.engine.actions import Move
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import Counted, TurnedUp
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.match import Match
from dropcard_tk.engine.observation import Observation
from dropcard_tk.text import _, ngettext
from dropcard_tk.text.names import about_card, bidi_isolated

# How close each kind of miss is. A card that merely lay near scores minus its distance.
_OTHER_WAY = 5
_EACH_PASS = 2
_FURTHEST_NEAR = 3


class NearMiss(NamedTuple):
    closeness: float
    round_number: int
    seat: int
    card: Card
    words: str


def near_miss_of_round(match: Match) -> NearMiss | None:
    """The latest round's. It tells where cards lay, so there is none until that round is over."""
    if match.round.seen.winner is None:
        return None
    moments = [moment for moment in match.history() if len(moment.record) == len(match.record)]
    return max(_misses(moments), default=None)


def nearest_miss(match: Match) -> NearMiss | None:
    """The closest that anyone but the match's winner came to winning a round that they lost."""
    if match.setup.rules.last_hidden_wins:  # there, a near miss is good luck
        return None
    rounds: defaultdict[int, list[Match]] = defaultdict(list)
    for moment in match.history():
        rounds[len(moment.record)].append(moment)
    misses: list[NearMiss] = []
    for moments in rounds.values():
        misses += [miss for miss in _misses(moments) if miss.seat != match.winner]
    return max(misses, default=None)


def _misses(moments: list[Match]) -> Iterator[NearMiss]:
    """`moments` is the match at each point of one round."""
    last = moments[-1]
    ending = last.round.seen
    unfound = {
        card: seat for seat, card in enumerate(ending.lost) if card and _stayed_lost(ending, seat)
    }
    passes: Counter[Card] = Counter()

    def miss(closeness: float, card: Card, sentence: str, count: int = 0) -> NearMiss:
        seat = unfound[card]
        name = bidi_isolated(last.setup.names[seat])
        words = about_card(sentence, card, name=name, count=count)
        return NearMiss(closeness, len(last.record), seat, card, words)

    for before, after in pairwise(moments):
        seen = before.round.seen
        row = before.round.order
        for event in after.events[len(before.events) :]:
            if isinstance(event, Counted):
                passes.update(row[index] for index in event.path[:-1] if row[index] in unfound)
            if not isinstance(event, TurnedUp):
                continue
            still_lost = [card for card in unfound if card in row and card != event.card]
            for card in still_lost:
                away = abs(row.index(card) - event.index)
                if away <= _FURTHEST_NEAR:
                    yield miss(-away, card, _lay_near(away), away)
            other_ways = [move for move in Move if move in legal_actions(seen) and move != event.by]
            for move in other_ways:
                card = row[seen.target(move)]
                if card in unfound:
                    yield miss(_OTHER_WAY, card, _the_other_way(move))
    for card, times in passes.items():
        yield miss(_EACH_PASS * times, card, _counted_past(times), times)


def _stayed_lost(ending: Observation, seat: int) -> bool:
    has_won = seat == ending.winner
    return has_won if ending.rules.last_hidden_wins else not has_won


def _counted_past(times: int) -> str:
    if times == 1:
        return _("A count went right past {name}'s {card}.")
    if times == 2:
        return _("{name}'s {card} was counted past twice.")
    return ngettext(
        "{name}'s {card} was counted past {count} time.",
        "{name}'s {card} was counted past {count} times.",
        times,
    )


def _lay_near(away: int) -> str:
    if away == 1:
        return _("{name}'s {card} lay right beside a card that was turned up.")
    return ngettext(
        "{name}'s {card} lay {count} place from a card that was turned up.",
        "{name}'s {card} lay {count} places from a card that was turned up.",
        away,
    )


def _the_other_way(move: Move) -> str:
    if move is Move.UP:
        return _("Counting up instead would have found {name}'s {card}.")
    return _("Counting down instead would have found {name}'s {card}.")
