"""A round's very last card, when it only just missed someone's lost card."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from dropcard_tk.engine.actions import Move
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.events import TurnedUp
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.match import Match
from dropcard_tk.engine.observation import Observation
from dropcard_tk.text import _
from dropcard_tk.text.names import about_card, bidi_isolated


class NearMiss(NamedTuple):
    round_number: int
    seat: int
    card: Card
    words: str


def near_miss_of_round(match: Match) -> NearMiss | None:
    """The latest round's. It tells where cards lay, so there is none until that round is over."""
    if match.round.seen.winner is None:
        return None
    *_earlier, (before, after) = _last_actions(match)
    return next(_misses(before, after), None)


def nearest_miss(match: Match) -> NearMiss | None:
    """The latest miss that cost someone the match: with that round, they would have won it."""
    if match.setup.rules.last_hidden_wins:  # There, a near miss is good luck.
        return None
    decisive = [
        miss
        for before, after in _last_actions(match)
        if after.round.seen.winner == match.winner
        for miss in _misses(before, after)
        if match.wins[miss.seat] + 1 == match.setup.wins_needed
    ]
    return decisive[-1] if decisive else None


def _last_actions(match: Match) -> Iterator[tuple[Match, Match]]:
    """The match before and after the action that ended each round."""
    for before, after in pairwise(match.history()):
        if after.round.seen.winner is not None:
            yield before, after


def _misses(before: Match, after: Match) -> Iterator[NearMiss]:
    seen = before.round.seen
    row = before.round.order
    turned = next(event for event in reversed(after.events) if isinstance(event, TurnedUp))
    other_ways = [move for move in Move if move in legal_actions(seen) and move != turned.by]
    other_way = _("Counting the other way would have found {name}'s {card}.")
    sentences = {seen.target(move): other_way for move in other_ways}
    for index in (turned.index - 1, turned.index + 1):
        if 0 <= index < len(row):
            sentences.setdefault(index, _("{name}'s {card} lay right beside the last card."))
    for index, sentence in sentences.items():
        card = row[index]
        if card in seen.lost and _stayed_lost(after.round.seen, seen.lost.index(card)):
            seat = seen.lost.index(card)
            words = about_card(sentence, card, name=bidi_isolated(after.setup.names[seat]))
            yield NearMiss(len(after.record), seat, card, words)


def _stayed_lost(ending: Observation, seat: int) -> bool:
    has_won = seat == ending.winner
    return has_won if ending.rules.last_hidden_wins else not has_won
