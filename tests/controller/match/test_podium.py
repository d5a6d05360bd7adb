import time

import pytest

from dropcard_tk.controller.match.near_miss import nearest_miss
from dropcard_tk.controller.match.podium import Podium
from dropcard_tk.engine.rules import Rules
from dropcard_tk.people.directory import Directory
from dropcard_tk.people.person import People
from dropcard_tk.storage.catalogue import summarise
from dropcard_tk.storage.savegame import Save
from dropcard_tk.text.names import without_isolates
from tests.support import NAMES, random_match, setup_for, stacked


@pytest.mark.parametrize(
    ("row", "actions", "words"),
    [
        ("AS 2S", [], "Bo's 2 of spades lay right beside the last card."),
        ("AS 9C 8C 2S", [], None),
        ("3D 2S 9C AS", ["down"], None),
        (
            "3D 2S 9C 2C 8C AS",
            ["down", "down"],
            "Counting the other way would have found Bo's 2 of spades.",
        ),
        ("AS", [], None),
    ],
)
def test_the_near_miss_is_a_true_one(row, actions, words):
    miss = nearest_miss(stacked(row, "draw", *actions))
    assert (miss and without_isolates(miss.words)) == words


@pytest.mark.parametrize("seed", range(20))
def test_the_podium_and_the_rounds_agree_with_the_score(seed):
    match = random_match(seed, setup_for(NAMES[: 2 + seed % 9], wins=1 + seed % 3))
    podium = Podium(Save(match), {})
    for seat, placing in podium.placings.items():
        assert placing == 1 + sum(wins > match.wins[seat] for wins in match.wins)
    winners = [seat for seat, _card in podium.rounds]
    assert tuple(map(winners.count, range(len(match.wins)))) == match.wins
    if miss := podium.near_miss:
        assert winners[miss.round_number - 1] == match.winner
        assert match.wins[miss.seat] == match.setup.wins_needed - 1


def test_the_tally_counts_todays_matches_once_and_keeps_robots_apart():
    def saved(top, match_id, days_ago=0, **setup):
        save = Save(stacked(top, "draw", **setup), match_id)
        return summarise(save, match_id, time.time() - days_ago * 86_400)

    podium = Podium(Save(stacked("AS", "draw"), "this", played=time.time()), {})
    others = [
        *(saved("AS", "this"), saved("2S", "a"), saved("2S", "b"), saved("5D", "unfinished")),
        *(saved("AS", "old", days_ago=1.5), saved("AS", "robot", robots=[0])),
    ]
    assert podium.tally(others, Directory(People()), time.time()) == [(1, 2), (0, 1)]


@pytest.mark.parametrize("seed", range(20))
def test_hide_and_seek_places_everyone_by_wins_and_then_by_the_last_round(seed):
    match = random_match(seed, setup_for(NAMES[: 2 + seed % 9], Rules.HIDE, wins=1 + seed % 3))
    podium, last_round = Podium(Save(match), {}), [match.winner, *match.round.seen.found[::-1]]
    assert list(podium.placings) == sorted(last_round, key=lambda seat: -match.wins[seat])
    assert list(podium.placings.values()) == list(range(1, len(last_round) + 1))
    assert podium.near_miss is None


def test_the_best_seeker_found_most_rivals_and_their_own_card_does_not_count():
    match = stacked("AS 2D 9C 3S", "draw", "down", "down", lost="AS 2D 3S 4S", rules=Rules.HIDE)
    podium = Podium(Save(match), {})
    assert podium.best_seekers == [0]
    assert podium.most_found == 2


def test_few_podiums_have_a_near_miss():
    matches = (random_match(seed, setup_for(NAMES[:4], wins=2)) for seed in range(60))
    assert 0 < sum(nearest_miss(match) is not None for match in matches) <= 15
