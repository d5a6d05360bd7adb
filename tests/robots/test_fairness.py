"""The simulation against the exact laws. Every limit is a chi-square's 99.99th percentile."""

from collections import Counter
from functools import cache
from itertools import islice
from math import comb, sqrt
from random import Random

import pytest

from dropcard_tk.engine.actions import Shuffle
from dropcard_tk.engine.players import Level
from dropcard_tk.engine.round import new_round
from dropcard_tk.engine.rules import Rules
from dropcard_tk.robots.shuffler import shuffle
from dropcard_tk.robots.simulation import Tally, play_rounds

pytestmark = pytest.mark.long
ROUNDS = 6000


def fits(observed, expected):
    statistic = sum((o - e) ** 2 / e for o, e in zip(observed, expected, strict=True))
    freedom = len(observed) - 1
    spread = 2 / (9 * freedom)  # Wilson and Hilferty's approximation
    return statistic < freedom * (1 - spread + 3.72 * sqrt(spread)) ** 3


def lazy_shuffle(seen, *position):
    """Too few swaps, so that many cards stay where a new deck has them."""
    cards, chance = seen.unburnt, Random(str(position))
    for _ in range(30):
        one, other = chance.randrange(len(cards)), chance.randrange(len(cards))
        cards[one], cards[other] = cards[other], cards[one]
    return Shuffle(tuple(cards))


def naive_shuffle(seen, *position):
    """The classic subtle mistake: each card is swapped with any card at all."""
    cards, chance = seen.unburnt, Random(str(position))
    for one in range(len(cards)):
        other = chance.randrange(len(cards))
        cards[one], cards[other] = cards[other], cards[one]
    return Shuffle(tuple(cards))


@cache
def tally(seats, shuffler, rules=Rules.CLASSIC):
    result = Tally([0] * seats)
    for ending in islice(play_rounds(rules, [Level.EASY] * seats, "1", shuffler), ROUNDS):
        result.add(ending)
    return result


def seats_are_equal(seats, shuffler):
    return fits(tally(seats, shuffler).wins, [ROUNDS / seats] * seats)


def burnt_cards_follow_the_law(seats, shuffler):
    at_least = [ROUNDS * comb(40 - t, seats) / comb(40, seats) for t in range(41)]
    last = next(t for t in range(40) if at_least[t + 1] < 30)  # rare counts are pooled
    expected = [at_least[t] - at_least[t + 1] for t in range(last)] + [at_least[last]]
    burnt = tally(seats, shuffler).burnt
    return fits([*burnt[:last], sum(burnt[last:])], expected)


def places_are_equally_likely(shuffler, deals=20_000):
    seen, counts = new_round(Rules.CLASSIC, 2, 0).seen, Counter()
    for deal in range(deals):
        counts.update(enumerate(shuffler(seen, "1", deal, 0).order))
    return len(counts) == 42 * 42 and fits(list(counts.values()), [deals / 42] * len(counts))


@pytest.mark.parametrize("seats", [2, 4, 10])
def test_the_real_shuffle_obeys_both_laws(seats):
    assert seats_are_equal(seats, shuffle)
    assert burnt_cards_follow_the_law(seats, shuffle)


@pytest.mark.parametrize("seats", [3, 6])
def test_hide_and_seek_obeys_its_two_laws(seats):
    result = tally(seats, shuffle, Rules.HIDE)
    assert fits(result.wins, [ROUNDS / seats] * seats)
    exact = [ROUNDS * comb(t, seats - 2) * (39 - t) / comb(40, seats) for t in range(39)]
    first = next(t for t in range(39) if sum(exact[: t + 1]) > 30)  # rare counts are pooled
    observed, expected = ([sum(c[: first + 1]), *c[first + 1 : 39]] for c in (result.burnt, exact))
    assert fits(observed, expected)


def test_each_card_is_equally_likely_in_each_place():
    assert places_are_equally_likely(shuffle)


def test_every_check_catches_a_biased_shuffle():
    assert not seats_are_equal(2, lazy_shuffle)
    assert not burnt_cards_follow_the_law(2, lazy_shuffle)
    assert not places_are_equally_likely(lazy_shuffle)
    assert not places_are_equally_likely(naive_shuffle)
