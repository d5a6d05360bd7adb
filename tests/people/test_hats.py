from datetime import date, timedelta

import pytest

from dropcard_tk.engine.players import Level
from dropcard_tk.engine.rules import Rules
from dropcard_tk.people.goals import all_goals, next_goal, with_hats_earned
from dropcard_tk.people.hats import CROWN, HATS
from dropcard_tk.people.person import Person
from dropcard_tk.people.streaks import streak
from dropcard_tk.storage.savegame import load
from dropcard_tk.text.names import hat_name
from tests.support import (
    NAMES,
    FakeRoutes,
    Family,
    new_session,
    standings,
    start_from_form,
    won_by,
    write_matches,
)

TODAY = date(2028, 3, 1)
NEWCOMER = Person("1", "Ana")


def days(*days_ago):
    return frozenset(TODAY - timedelta(ago) for ago in days_ago)


@pytest.mark.parametrize(
    ("days_ago", "length"), [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 2, 4), 3), ((2, 3, 4), 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, length):
    assert streak(days(*days_ago), TODAY) == length


def test_every_hat_has_a_goal_and_a_name_and_a_broken_streak_takes_none_away():
    assert sorted(goal.hat for goal in all_goals(NEWCOMER, None)) == sorted(HATS)
    assert len(set(map(hat_name, HATS))) == len(HATS)
    assert with_hats_earned(NEWCOMER).hats == set()
    assert with_hats_earned(NEWCOMER._replace(days=days(10, 11, 12))).hats == {"straw"}


def test_the_next_hat_is_the_one_that_is_furthest_along():
    person = NEWCOMER._replace(stars={"1": 3, "2": 2})
    assert next_goal(person, all_goals(person, None)) == ("propeller", "Earn 9 stars", 5, 9)


def test_past_matches_count_and_a_child_who_never_wins_earns_four_hats(home):
    crowd = [won_by(0, NAMES[:4]), won_by(0, rules=Rules.MEMORY), won_by(1, rules=Rules.HIDE)]
    write_matches(home, *crowd, *[won_by(0)] * 12)
    everyone = standings(new_session(home))
    assert everyone["Bo"].matches_won == 0
    assert everyone["Bo"].person.hats == {"beret", "flowers", "detective", "firefighter"}
    assert everyone["Ana"].person.hats - everyone["Bo"].person.hats == {"laurel", "captain"}
    assert everyone["Chidi"].person.hats == {"flowers"}


def test_only_what_this_match_earned_is_announced(home):
    write_matches(home, won_by(0), won_by(0))
    family = Family(home)
    family.play(("Ana", "Bo"), winner=0)
    assert family.session.matches.table.new_hats == {"beret": [0, 1]}
    assert family["Ana"].hats == {"laurel", "beret"}


def test_a_hat_must_be_earned_and_outlasts_the_match_that_earned_it(home):
    write_matches(home, won_by(0))
    family = Family(home)
    library, routes = family.session.library(), FakeRoutes()
    family.session.documents(routes).delete(library, family.files[0])
    routes.answer("Delete")
    for name in ("Ana", "Bo"):
        family.people.wear(family[name], "laurel")
    hats = {person.name: person.hat for person in new_session(home).people.known}
    assert (hats, family.files) == ({"Ana": "laurel", "Bo": ""}, [])


def test_the_last_winner_wears_the_crown_until_the_rematch_is_over(home):
    family = Family(home)
    session = family.session
    family.play(("Ana", "Bo"), winner=0)
    for winner in ("Ana", "Bo"):
        session.matches.start(session.matches.current.rematch)
        players = load(session.matches.current.saver.autosave_path).match.setup.players
        assert [player.name for player in players if player.hat == CROWN] == [winner]
        family.finish(winner=session.matches.current.position.setup.names.index("Bo"))
        assert CROWN not in [
            player.hat for player in session.matches.current.position.setup.players
        ]
    assert family["Bo"].hats == {"laurel", "beret"}


def test_beating_pip_counts_before_play_alone_was_ever_opened(home):
    family = Family(home)
    family.session.setup_form.rules = Rules.MEMORY
    family.session.setup_form.make_robot(1, Level.EASY)
    start_from_form(family.session)
    family.finish(winner=0)
    (person,) = new_session(home).people.known
    assert (person.name, person.beaten) == ("Player 1", {"easy"})
    assert person.hats == {"cowboy", "laurel"}
