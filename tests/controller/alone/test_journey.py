import shutil
from datetime import timedelta

import pytest

from dropcard_tk.controller.documents import Documents
from dropcard_tk.engine.match import Setup
from dropcard_tk.engine.observation import Rules
from dropcard_tk.engine.players import Level, NameProblem, Player
from dropcard_tk.storage.savegame import load
from tests.support import ROOT, FakeRoutes, new_session, random_match, setup_for


@pytest.fixture
def journey(home):
    journey = new_session(home).journey
    journey.choose("Ana")
    return journey


def test_each_person_has_their_own_stars_and_keeps_them_under_a_new_name(home, journey):
    journey.award(1, 3)
    journey.choose("Bo")
    assert (journey.person.stars, journey.next_puzzle) == ({}, 1)
    assert journey.name_problem("A\u200bNA", "Bo") is NameProblem.REPEATED
    assert journey.name_problem("ANA", "Ana") is None
    journey.rename("Ana", "Anna")
    journey.remove("Bo")
    later = new_session(home).journey
    assert [(p.name, p.stars) for p in later.people] == [("Anna", {"1": 3})]
    assert later.next_puzzle == 2


def test_two_windows_keep_their_own_player_and_each_others_stars(home, journey):
    other = new_session(home).journey
    other.choose("Bo")
    for number, window in enumerate((journey, other, journey), 1):
        window.award(number, 3)
    stars = {p.name: p.stars for p in new_session(home).journey.people}
    assert stars == {"Ana": {"1": 3, "3": 3}, "Bo": {"2": 3}}


def test_only_a_puzzle_solved_on_its_own_day_counts_for_the_streak(journey):
    today = journey.today
    for day in (today - timedelta(1), today, today + timedelta(1)):
        journey.award(day, 2)
    assert (len(journey.person.stars), journey.person.days) == (3, {today})
    assert journey.result_line(today) == "Drop Card · 2027-03-10 · ★★☆ · Streak: 1 day"


@pytest.mark.parametrize("is_damaged", [False, True])
def test_the_last_releases_stars_are_given_once_and_their_files_stay(home, journey, is_damaged):
    name = "puzzles.json.bak" if is_damaged else "puzzles.json"
    shutil.copy(ROOT / "tests" / "fixtures" / "puzzles-v1.json", home / name)
    if is_damaged:
        (home / "puzzles.json").write_text('{"stars": {"1"')
    before = {file: file.read_bytes() for file in home.glob("puzzles*")}
    assert bool(journey.unclaimed_stars.damage) == is_damaged
    journey.claim_old_stars()
    assert journey.person.stars == {"1": 3, "17": 2, "2027-01-31": 1}
    assert not any(new_session(home).journey.unclaimed_stars)
    assert {file: file.read_bytes() for file in home.glob("puzzles*")} == before


def test_a_hat_must_be_earned_and_is_then_worn_at_every_table(home, journey):
    journey.wear("propeller")
    assert journey.person.hat == ""
    for number in (1, 2, 3):
        journey.award(number, 3)
    assert journey.new_hat == "propeller"
    journey.wear("propeller")
    session = new_session(home)
    session.start(setup_for(("Bo", "ANA")))
    saved = load(session.game.save_status.autosave_path).match.setup.players
    assert [player.hat for player in saved] == ["", "propeller"]
    session.setup_form.rename(1, "Cy")
    session.start(session.setup_form.setup)
    assert [player.hat for player in session.game.position.setup.players] == ["", ""]


@pytest.mark.parametrize(
    ("rules", "rivals", "winner", "beaten"),
    [
        (Rules.MEMORY, [Level.EASY], 0, {"easy"}),
        (Rules.MEMORY, [Level.HARD, Level.EASY, Level.MEDIUM], 0, {"all"}),
        (Rules.MEMORY, [Level.EASY], 1, set()),
        (Rules.CLASSIC, [Level.MEDIUM], 0, set()),
    ],
)
def test_a_robot_is_beaten_only_at_memory(journey, rules, rivals, winner, beaten):
    setup = Setup((Player("Ana"), *(Player(r.value, True, r) for r in rivals)), rules, 1)
    matches = (random_match(seed, setup) for seed in range(99))
    journey.note_result(next(match for match in matches if match.winner == winner).position)
    assert journey.person.beaten == beaten


def test_a_robot_plays_memory_and_the_familys_set_up_stays(home):
    session = new_session(home)
    session.start(setup_for(("Ana", "Bo")))
    Documents(session, FakeRoutes()).play_robots("all")
    setup = session.game.position.setup
    assert (setup.names, setup.rules) == (("Ana", "Pip", "Bolt", "Vector"), Rules.MEMORY)
    assert new_session(home).setup_form.setup.names == ("Ana", "Bo")
