import shutil
from datetime import timedelta

import pytest

from dropcard_tk.engine.players import Level
from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.savegame import load
from tests.support import FIXTURES, FakeRoutes, Family, new_session, setup_for, start_from_form


def playing_as(home, name):
    session = new_session(home)
    session.journey.choose(session.people.add(name))
    return session.journey


@pytest.fixture
def journey(home):
    return playing_as(home, "Ana")


def test_two_windows_keep_their_own_player_and_each_others_stars(home, journey):
    other = playing_as(home, "Bo")
    for number, window in enumerate((journey, other, journey), 1):
        window.begin().award(number, 3)
    stars = {person.name: person.stars for person in new_session(home).people.known}
    assert stars == {"Ana": {"1": 3, "3": 3}, "Bo": {"2": 3}}
    assert (journey.next_puzzle, other.next_puzzle) == (2, 1)


def test_a_newcomer_is_asked_nothing_and_is_known_only_once_they_earn_a_star(home):
    session = new_session(home)
    assert not session.journey.must_ask_who_plays
    session.journey.begin().keep(1, (), 2)
    later = new_session(home)
    assert (later.people.known, later.journey.begin().limit_on(1)) == ([], 2)
    later.journey.begin().award(1, 2)
    assert [person.name for person in later.people.known] == ["Player 1"]


def test_who_plays_is_asked_once_and_a_win_over_a_robot_does_not_change_it(home):
    family = Family(home)
    family.play(("Bo", "Ana"), winner=0)
    assert family.session.journey.must_ask_who_plays
    family.session.journey.choose(family["Ana"])
    form = family.session.setup_form
    form.rules = Rules.MEMORY
    form.make_robot(1, Level.EASY)
    start_from_form(family.session)
    family.finish(winner=0)
    assert family["Bo"].beaten == {"easy"}
    for journey in (family.session.journey, new_session(home).journey):
        assert (journey.person.name, journey.must_ask_who_plays) == ("Ana", False)


def test_a_daily_puzzle_counts_for_the_streak_on_its_own_day_or_the_next(journey):
    today = journey.today
    for days_ago in (2, 1, 0, -1):
        journey.begin().award(today - timedelta(days_ago), 2)
    assert (len(journey.person.stars), journey.person.days) == (4, {today - timedelta(1), today})
    assert journey.result_line(today) == "Drop Card · 2027-03-10 · ★★☆ · Streak: 2 days"


@pytest.mark.parametrize(("days_later", "days_ago_on_offer"), [(0, 0), (1, 0), (2, 1), (3, 0)])
def test_yesterdays_puzzle_is_offered_only_if_it_saves_a_streak(
    home, journey, days_later, days_ago_on_offer
):
    journey.begin().award(journey.today, 3)
    later = new_session(home)
    later.clock.date += timedelta(days_later)
    assert (later.journey.today - later.journey.daily_puzzle).days == days_ago_on_offer


@pytest.mark.parametrize("is_damaged", [False, True])
def test_release_2_0s_stars_are_given_once_and_their_files_stay(home, journey, is_damaged):
    name = "puzzles.json.bak" if is_damaged else "puzzles.json"
    shutil.copy(FIXTURES / "puzzles-v1.json", home / name)
    if is_damaged:
        (home / "puzzles.json").write_text('{"stars": {"1"')
    before = {file: file.read_bytes() for file in home.glob("puzzles*")}
    assert bool(journey.unclaimed_stars.damage) == is_damaged
    journey.claim_old_stars(journey.person)
    assert journey.person.stars == {"1": 3, "17": 2, "2027-01-31": 1}
    assert not any(new_session(home).journey.unclaimed_stars)
    assert {file: file.read_bytes() for file in home.glob("puzzles*")} == before


def test_a_new_hat_is_put_on_and_is_then_worn_at_every_table(home, journey):
    for number in (1, 2, 3):
        journey.begin().award(number, 3)
    assert journey.new_hat == journey.person.hat == "propeller"
    session = new_session(home)
    session.matches.start(setup_for(("Bo", "ANA")))
    saved = load(session.matches.current.saver.autosave_path).match.setup.players
    assert [player.hat for player in saved] == ["", "propeller"]
    session.setup_form.rename(1, "Cy")
    start_from_form(session)
    assert [player.hat for player in session.matches.current.position.setup.players] == ["", ""]


def test_a_robot_plays_memory_and_the_familys_set_up_stays(home):
    session = new_session(home)
    start_from_form(session, setup_for(("Ana", "Bo")))
    session.journey.choose(session.people.directory.named("Ana"))
    session.documents(FakeRoutes()).start(session.journey.match_against("all"))
    setup = session.matches.current.position.setup
    assert (setup.names, setup.rules) == (("Ana", "Pip", "Bolt", "Vector"), Rules.MEMORY)
    assert new_session(home).setup_form.setup.names == ("Ana", "Bo")
