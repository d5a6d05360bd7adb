"""The closest that anyone but the match's winner came to winning a round that they lost."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from dropcard_tk.engine.actions import Move
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import Counted, TurnedUp
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.match import Match
from dropcard_tk.text import _, ngettext
from dropcard_tk.text.names import about_card, bidi_isolated

# How close each kind of miss is. A card that merely lay near scores minus its distance.
_OTHER_WAY, _EACH_PASS = 5, 2
_FURTHEST_NEAR = 3


class NearMiss(NamedTuple):
    closeness: float
    round_number: int
    seat: int
    card: Card
    words: str


def nearest_miss(match: Match) -> NearMiss | None:
    if match.setup.rules.last_hidden_wins:  # there, a near miss is good luck
        return None
    moments = list(match.history())
    rounds = ([m for m in moments if len(m.record) == n + 1] for n in range(len(match.record)))
    misses = (miss for moments in rounds for miss in _misses(moments))
    return max((miss for miss in misses if miss.seat != match.winner), default=None)


def _misses(moments: list[Match]) -> Iterator[NearMiss]:
    ending, names = moments[-1].round.seen, moments[-1].setup.names
    rivals = {card: seat for seat, card in enumerate(ending.lost) if card and seat != ending.winner}
    passes: Counter[Card] = Counter()

    def miss(closeness: float, card: Card, sentence: str, count: int = 0) -> NearMiss:
        seat, number = rivals[card], len(moments[-1].record)
        words = about_card(sentence, card, name=bidi_isolated(names[seat]), count=count)
        return NearMiss(closeness, number, seat, card, words)

    for before, after in pairwise(moments):
        seen, row = before.round
        for event in after.events[len(before.events) :]:
            if isinstance(event, Counted):
                passes.update(row[index] for index in event.path[:-1] if row[index] in rivals)
            if not isinstance(event, TurnedUp):
                continue
            for card in rivals.keys() & set(row) - {event.card}:
                if (away := abs(row.index(card) - event.index)) <= _FURTHEST_NEAR:
                    yield miss(-away, card, _lay_near(away), away)
            for move in set(legal_actions(seen)) & set(Move) - {event.by}:
                assert isinstance(move, Move)
                if (card := row[seen.target(move)]) in rivals:
                    yield miss(_OTHER_WAY, card, _the_other_way(move))
    for card, times in passes.items():
        yield miss(_EACH_PASS * times, card, _counted_past(times), times)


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
