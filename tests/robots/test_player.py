from itertools import islice
from random import Random

import pytest

from dropcard_tk.controller.match.live_match import LiveMatch
from dropcard_tk.controller.match.saver import Saver
from dropcard_tk.engine.actions import Move, Pick, Shuffle
from dropcard_tk.engine.cards import CARDS
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.players import Level
from dropcard_tk.engine.round import Round
from dropcard_tk.engine.rules import Rules
from dropcard_tk.robots.player import decide
from dropcard_tk.robots.recall import recall
from dropcard_tk.robots.simulation import play_rounds
from dropcard_tk.storage.autosave import Autosave
from dropcard_tk.storage.play_order import PlayOrder
from dropcard_tk.storage.savegame import Save
from tests.support import NAMES, played, random_match, setup_for, stacked


def choices(match, level=Level.HARD):
    return {
        decide(match.round.seen, match.events, match.wins, level, "s", Random(n)) for n in range(12)
    }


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
                assert (
                    decide(moment.round.seen, moment.events, moment.wins, level, "s", Random(0))
                    in legal
                )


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


def hunt(row, *actions, lost="AS 2S 3S", **setup):
    return stacked(row, *actions, lost=lost, rules=Rules.HUNT, **setup)


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_a_hunter_lands_on_a_rival_and_keeps_off_its_own_card(level):
    assert choices(hunt("4D 9C 2S 8C 2C", "draw", "down"), level) == {Move.UP}
    assert choices(hunt("4D 9C AS 8C 2C", "draw", "down"), level) == {Move.DOWN}
    assert choices(hunt("4D AS 2S 8C JR", "draw", "down"), level) == {Pick(1)}
    assert choices(hunt("4D 9C 2S 8C 2C", "draw", "down"), Level.EASY) == set(Move)


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
@pytest.mark.parametrize(
    ("wins", "picks"), [((0, 1, 2, 0), {1}), ((0, 2, 1, 0), {0}), ((0, 1, 1, 0), {0, 1})]
)
def test_between_rivals_a_hunter_goes_for_the_leader(level, wins, picks):
    match = hunt("4D 2S 3S 8C JR", "draw", "down", "pick 3", lost="AS 2S 3S 4S", wins=3)
    assert choices(match._replace(wins=wins), level) == set(map(Pick, picks))


def test_only_hard_minds_what_it_leaves_to_the_next_player():
    """Going down would leave a 2 on top, whose count lands on the robot's card."""
    match = hunt("5D 2H 9H 5S 8C 3C", "draw", "down", lost="5S 2S")
    assert choices(match, Level.MEDIUM) == {Move.DOWN}
    assert choices(match, Level.HARD) == {Move.UP}


@pytest.mark.parametrize("level", Level)
def test_a_hunters_choice_does_not_depend_on_the_order_of_the_face_down_cards(home, level):
    def choice(match):
        players = [player._replace(is_robot=True, level=level) for player in match.setup.players]
        saver = Saver(Autosave(home), PlayOrder(home))
        live = LiveMatch(Save(match, "0" * 16, "seed"), players, saver)
        return live.act_by_itself().turned_up.by

    chance, compared = Random(1), 0
    for seed in range(4):
        for match in random_match(seed, setup_for(NAMES[:4], Rules.HUNT)).history():
            seen, order = match.round
            if seen.row and len(legal_actions(seen)) > 1:
                face_down = [card for card in order if card not in seen.row]
                chance.shuffle(face_down)
                other = Round(seen, tuple(card or face_down.pop() for card in seen.row))
                assert choice(match._replace(round=other)) == choice(match)
                compared += 1
    assert compared > 20


@pytest.mark.parametrize(
    ("levels", "least", "most"), [("medium easy", 0.63, 0.71), ("hard medium", 0.52, 0.6)]
)
def test_each_hunter_beats_the_level_below(levels, least, most):
    rounds = islice(play_rounds(Rules.HUNT, list(map(Level, levels.split())), "1"), 2000)
    assert least < sum(ending.winner == 0 for ending in rounds) / 2000 < most
