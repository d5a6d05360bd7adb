from itertools import islice
from random import Random

import pytest

from dropcard_tk.engine.actions import Move, Pick, Shuffle
from dropcard_tk.engine.cards import CARDS
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.players import Level
from dropcard_tk.engine.rules import Rules
from dropcard_tk.robots.player import decide
from dropcard_tk.robots.recall import recall
from dropcard_tk.robots.simulation import play_rounds
from tests.support import NAMES, played, random_match, setup_for, stacked


def choices(match, level=Level.HARD):
    return {decide(match.round.seen, match.events, level, "s", Random(n)) for n in range(12)}


def memory(row, *actions):
    return stacked(row, *actions, rules=Rules.MEMORY)


def test_hard_lands_on_its_own_card_and_avoids_the_others():
    assert choices(memory("4D 9C AS 8C 2C", "draw", "down")) == {Move.UP}
    assert choices(memory("4D 9C 2S 8C 2C", "draw", "down")) == {Move.DOWN}
    assert choices(memory("4D 9C AS 8C JR", "draw", "down")) == {Pick(1)}


def test_easy_remembers_nothing_and_classic_has_no_best_move():
    assert choices(memory("4D 9C AS 8C 2C", "draw", "down"), Level.EASY) == set(Move)
    assert choices(stacked("4D 9C AS 8C 2C", "draw", "down")) == set(Move)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("seats", [2, 10])
def test_remembered_cards_are_followed_as_the_row_closes(level, seats):
    for seed in range(15):
        for moment in random_match(seed, setup_for(NAMES[:seats], Rules.MEMORY)).history():
            known = recall(moment.events, level, "s")
            assert all(k in (None, card) for k, card in zip(known, moment.round.order, strict=True))
            if legal := legal_actions(moment.round.seen):
                assert decide(moment.round.seen, moment.events, level, "s", Random(0)) in legal


def test_medium_keeps_half_and_never_loses_one_later():
    match = memory("10D", "draw", "down")
    kept = [sum(map(bool, recall(match.events, Level.MEDIUM, str(n)))) for n in range(400)]
    assert sum(kept) / (9 * 400) == pytest.approx(0.5, abs=0.03)
    later = played(match, "down")
    assert (
        recall(later.events, Level.MEDIUM, "s")[:9] == recall(match.events, Level.MEDIUM, "s")[:9]
    )


def test_a_reshuffle_is_forgotten():
    match = memory("4D 9C AS 8C JR", "draw", "down", "pick 1", "pick 2")
    assert CARDS["AS"] in recall(match.events, Level.HARD, "s")
    match = match.play(Shuffle(tuple(match.round.seen.unburnt)))
    assert not any(recall(match.events, Level.HARD, "s"))


@pytest.mark.long
@pytest.mark.parametrize(("stronger", "weaker"), [("hard", "medium"), ("medium", "easy")])
def test_each_level_beats_the_one_below(stronger, weaker):
    """A quick sample. docs/fairness.md has 10,000 rounds of each pairing."""
    endings = islice(play_rounds(Rules.MEMORY, [Level(stronger), Level(weaker)], "1"), 600)
    assert sum(ending.winner == 0 for ending in endings) / 600 > 0.55
