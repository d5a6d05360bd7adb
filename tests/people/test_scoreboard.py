import shutil
import time

import pytest

from dropcard_tk.engine.players import Level, Player
from dropcard_tk.engine.rules import Rules
from dropcard_tk.people.person import People
from dropcard_tk.people.scoreboard import Scoreboard
from dropcard_tk.storage.catalogue import Summary
from tests.support import (
    Family,
    new_session,
    open_file,
    read_scoreboard,
    scores,
    setup_for,
    standings,
    won_by,
    write_matches,
)


def scoreboard_of(*matches, rules=Rules.CLASSIC):
    summaries = []
    for number, (players, wins) in enumerate(matches):
        players = tuple(p if isinstance(p, Player) else Player(p) for p in players)
        summaries.append(Summary("", number, str(number), rules, 2, players, wins, sum(wins)))
    return Scoreboard(People(), summaries)


def test_the_results_by_hand():
    board = scoreboard_of(
        (("Ana", "Bo"), (2, 1)),
        (("Bo", "Ana", "Cy"), (0, 2, 1)),
        (("ANA", "Bo"), (0, 2)),
        (("Ana", "Bo"), (1, 0)),
    )
    ana, bo, _cy = board.standings
    assert vars(ana.results[Rules.CLASSIC]) == {
        **{"matches": 3, "matches_won": 2, "rounds": 9, "rounds_won": 5},
        **{"streak": 0, "best_streak": 2},
    }
    assert bo.results[Rules.CLASSIC].streak == 1
    rivals = [(rival.player.name, won, lost) for rival, won, lost in board.head_to_head(ana)]
    assert rivals == [("Bo", 2, 1), ("Cy", 1, 0)]


def test_a_robot_with_a_persons_name_is_no_person_and_has_its_own_results(home):
    write_matches(home, won_by(0, ("Cy", "Di")), won_by(0, ("Cy", "Ed"), robots=[0]))
    for _reading in ("fresh", "cached"):
        rows = [s for s in read_scoreboard(new_session(home)).standings if s.player.name == "Cy"]
        assert [(row.is_robot, row.matches_won) for row in rows] == [(False, 1), (True, 1)]
    assert len(new_session(home).people.known) == 3


@pytest.mark.parametrize(
    ("rules", "levels", "wins", "beaten"),
    [
        (Rules.MEMORY, [Level.EASY], (2, 0), {"easy"}),
        (Rules.MEMORY, [Level.HARD, Level.EASY, Level.MEDIUM], (2, 0, 0, 0), {"all"}),
        (Rules.MEMORY, [Level.EASY, Level.EASY], (2, 0, 0), set()),
        (Rules.MEMORY, [Level.EASY], (0, 2), set()),
        (Rules.HUNT, [Level.HARD], (2, 0), {"hard"}),
        (Rules.CLASSIC, [Level.MEDIUM], (2, 0), set()),
    ],
)
def test_a_robot_is_beaten_only_where_skill_counts(rules, levels, wins, beaten):
    robots = [Player(str(seat), True, level) for seat, level in enumerate(levels)]
    board = scoreboard_of((("Ana", *robots), wins), rules=rules)
    assert board.standings[0].beaten == beaten


@pytest.fixture(params=["this release", "an earlier release"])
def old_copy(request, home, tmp_path):
    """Ana has won, lost and won. This is the second match, from before it began."""
    family = Family(home)
    for number, winner in enumerate((0, 1, 0)):
        family.session.matches.start(setup_for())
        if number == 1:
            shutil.copy(family.session.matches.current.saver.autosave_path, tmp_path / "copy.json")
        family.finish(winner)
    if request.param == "an earlier release":
        (home / "endings.txt").unlink()
    return tmp_path / "copy.json"


def anas_results(home):
    return vars(standings(new_session(home))["Ana"].results[Rules.CLASSIC])


def test_opening_an_unfinished_copy_of_a_finished_match_changes_no_result(home, old_copy):
    before = anas_results(home)
    assert (before["streak"], before["best_streak"]) == (1, 1)
    open_file(new_session(home), old_copy)
    assert anas_results(home) == before


def test_the_first_ending_stands_when_the_clock_is_set_back(home, old_copy, monkeypatch):
    before = anas_results(home)
    monkeypatch.setattr(time, "time", lambda: 1e9)
    family = Family(home)
    open_file(family.session, old_copy)
    family.finish(winner=0)
    assert anas_results(home) == before
    assert family.session.matches.table.new_hats == {}


def test_the_first_ending_stands_when_two_windows_have_the_match_open(home):
    one, other = Family(home), Family(home)
    one.session.matches.start(setup_for())
    other.session.matches.resume(one.session.matches.current.saver.autosave_path.name, [])
    other.finish(winner=1)
    other.play(("Ana", "Bo"), winner=0)
    one.finish(winner=0)
    assert (anas_results(home)["matches_won"], anas_results(home)["streak"]) == (1, 1)


def test_a_deleted_match_can_be_played_again_from_a_copy(home, old_copy):
    for file in home.glob("games/*.json*"):
        file.unlink()
    family = Family(home)
    open_file(family.session, old_copy)
    family.finish(winner=0)
    assert scores(family.session)["Ana"] == (1, 1)
