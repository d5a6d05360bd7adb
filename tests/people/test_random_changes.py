"""Two windows and a phone do things at random, each from what it last saw."""

from contextlib import suppress
from random import Random

import pytest

from dropcard_tk.controller.alone.solver import Solver
from dropcard_tk.engine.cast import ANIMALS
from dropcard_tk.people.directory import Directory
from dropcard_tk.people.file import PeopleFile
from dropcard_tk.people.person import OutdatedError, People, best_stars
from tests.support import Family, setup_for, standings

NAMES = "Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"


class House:
    def __init__(self, home, room, seed):
        self.home, self.room, self.chance = home, room, Random(seed)
        self.windows = [Family(home), Family(home)]
        self.begun = []  # each with the ids of its people, and the call that finishes it

    def stored(self):
        return Directory(PeopleFile(self.home).read().value or People())

    def step(self):
        """Returns the ids of the people whom the step may change."""
        window = self.chance.choice(self.windows)
        if len(window.people.known) < 3:
            return self.play(window)
        steps = self.play, self.begin, self.begin, self.finish, self.finish, self.use_phone
        return self.chance.choice(steps)(window)

    def play(self, window):
        names = self.chance.sample(NAMES, 2)
        window.session.matches.start(setup_for(names))
        window.finish(winner=0)
        return {window[name].id for name in names}

    def begin(self, window):
        people, chance = window.people, self.chance
        person, other = chance.sample(people.known, 2)
        solver = Solver(person, people, window.session.clock)
        name, puzzle = chance.choice(NAMES), chance.randint(1, 60)
        self.begun.append(
            chance.choice(
                [
                    *[({person.id}, lambda: solver.award(puzzle, 3))] * 3,
                    ({person.id}, lambda: people.rename(person, name, window.files)),
                    ({person.id}, lambda: people.remove(person, window.files)),
                    ({person.id, other.id}, lambda: people.merge(person, other, window.files)),
                ]
            )
        )
        return set()

    def finish(self, _window):
        if not self.begun:
            return set()
        ids, finish = self.begun.pop(self.chance.randrange(len(self.begun)))
        with suppress(OutdatedError):
            finish()
        standings(self.windows[0].session)  # A merge may earn a hat from the saves.
        return ids

    def use_phone(self, _window):
        session = self.room.session
        session.people_store.reload()
        session.setup_form.load(None)
        phone = self.room.phone(self.chance.choice(NAMES))
        phone.post("character", character=self.chance.choice(ANIMALS))
        assert phone.post("leave")[0] == 200
        return set()


@pytest.mark.parametrize("seed", range(3))
def test_only_the_people_who_were_named_change(home, room, seed):
    house = House(home, room, seed)
    changes = 0
    for _step in range(150):
        before = house.stored()
        named = house.step()
        after = house.stored()
        for person in before.people.people:
            now = after.with_id(person.id)
            assert now == person or person.ids & named
            changes += now != person
            if not now.is_removed:
                assert best_stars(now.stars, person.stars) == now.stars
            elif not person.is_removed:
                assert named == {person.id}
        for person in after.people.people:
            assert before.with_id(person.id) or person.id in named
    assert changes > 20
