"""Two copies of the people join without loss."""

from contextlib import suppress
from datetime import date
from functools import partial, reduce
from itertools import permutations
from random import Random

import pytest

from dropcard_tk.engine.actions import Draw
from dropcard_tk.people.directory import Directory
from dropcard_tk.people.editing import added, edited, merged, removed, renamed
from dropcard_tk.people.joining import joined
from dropcard_tk.people.person import OutdatedError, People, Person, Unfinished, best_stars
from dropcard_tk.people.puzzles import with_position, with_solved

TODAY = date(2027, 3, 10)
NO_MATCHES = frozenset()
HALF_DONE = Unfinished((Draw.TOP,), 3)
ANA, BO, CY = (
    Person("a", "Ana", stars={"1": 3}),
    Person("b", "Bo", stars={"2": 1}),
    Person("c", "Cy"),
)
START = People((ANA, BO, CY))
either_order = pytest.mark.parametrize("step", [1, -1])


def living(people):
    return {person.name: person for person in people.people if not person.is_removed}


def half_done(puzzle, position=HALF_DONE):
    return lambda person: with_position(person, puzzle, position, TODAY)


@either_order
def test_an_older_copy_undoes_no_rename_merge_or_removal(step):
    newer = renamed(START, ANA, "Anna", NO_MATCHES)
    newer = merged(newer, BO, living(newer)["Anna"], NO_MATCHES)
    newer = removed(newer, CY, NO_MATCHES)
    both = living(joined(*(START, newer)[::step]))
    assert {name: person.stars for name, person in both.items()} == {"Anna": {"1": 3, "2": 1}}


@either_order
def test_a_name_that_was_changed_and_changed_back_stays(step):
    older = renamed(START, ANA, "Anna", NO_MATCHES)
    newer = renamed(older, ANA, "Ana", NO_MATCHES)
    assert "Ana" in living(joined(*(older, newer)[::step]))


@either_order
def test_half_done_puzzles_of_both_stay_and_ended_ones_stay_ended(step):
    older = START
    for puzzle in "156":
        older = edited(older, ANA, half_done(puzzle))
    newer = edited(older, ANA, half_done("7"))
    newer = edited(newer, ANA, half_done("6", Unfinished((), 2)))
    for puzzle in (1, 5):
        newer = edited(newer, ANA, partial(with_solved, puzzle_id=puzzle, stars=1, today=TODAY))
    older = edited(older, ANA, half_done("8"))
    assert living(joined(*(older, newer)[::step]))["Ana"].unfinished.keys() == {"7", "8"}


@either_order
def test_removing_someone_does_not_remove_whoever_was_merged_with_them_elsewhere(step):
    copies = removed(START, BO, NO_MATCHES), merged(START, ANA, BO, NO_MATCHES)
    assert living(joined(*copies[::step]))["Bo"].stars == {"1": 3, "2": 1}


def test_two_people_who_were_given_one_name_stay_two():
    copies = renamed(START, ANA, "Zed", NO_MATCHES), renamed(START, BO, "Zed", NO_MATCHES)
    both = joined(*copies)
    assert list(living(both)) == ["Zed", "Zed (2)", "Cy"]
    assert joined(both, copies[1]) == both


def at_random(people, chance, steps):
    for _step in range(steps):
        everyone = list(living(people).values())
        name = chance.choice(["Ana", "Bo", "Cy", "Di", "Ed", "Flo"])
        if len(everyone) < 2 or chance.random() < 0.15:
            people = added(people, [Person(f"{chance.random():.9f}"[2:], name)])
            continue
        person, other = chance.sample(everyone, 2)
        solve = partial(
            with_solved, puzzle_id=chance.randint(1, 9), stars=chance.randint(1, 3), today=TODAY
        )
        changes = [
            *[partial(edited, edit=solve)] * 5,
            partial(edited, edit=half_done(str(chance.randint(1, 9)))),
            partial(renamed, name=name, match_ids=NO_MATCHES),
            partial(merged, into=other, match_ids=NO_MATCHES),
            partial(removed, match_ids=NO_MATCHES),
        ]
        with suppress(OutdatedError):
            people = chance.choice(changes)(people, person)
    return people


@pytest.mark.parametrize("seed", range(150))
def test_no_star_or_hat_of_a_living_person_is_lost_whatever_the_order(seed):
    chance = Random(seed)
    start = at_random(START, chance, 6)
    copies = [start, *(at_random(start, chance, 12) for _copy in range(3))]
    entries = [person for copy in copies for person in copy.people]
    removed_ids = {one for person in entries if person.is_removed for one in person.ids}
    for order in permutations(copies):
        result = reduce(joined, order)
        directory = Directory(result)
        for person in entries:
            if not person.is_removed and not person.ids & removed_ids:
                now = directory.living(person.id)
                assert best_stars(now.stars, person.stars) == now.stars
                assert now.hats >= person.hats
        assert len(living(result)) == sum(not person.is_removed for person in result.people)
