"""Choosing a character and a hat, for a person or for a seat that is being set up."""

from dropcard_tk.controller.people.editor import PeopleEditor
from dropcard_tk.controller.setup_form import SetupForm
from dropcard_tk.engine.cast import new_robot
from dropcard_tk.engine.players import Level, Player
from dropcard_tk.people.casting import as_player
from dropcard_tk.people.person import Person


class Wardrobe:
    def __init__(self, people: PeopleEditor, person: Person) -> None:
        self._people = people
        self._person = person

    @property
    def person(self) -> Person:
        return self._people.current(self._person)

    @property
    def player(self) -> Player:
        return as_player(self.person)

    def choose_animal(self, animal: str) -> None:
        self._people.set_character(self._person, animal)

    def wear(self, hat: str) -> None:
        self._people.wear(self._person, hat)


class SeatWardrobe(Wardrobe):
    """A seat can also become a robot. Until it has a known person, it has no hats."""

    def __init__(self, people: PeopleEditor, form: SetupForm, seat: int) -> None:
        super().__init__(people, form.person_at(seat) or Person("", ""))
        self.form = form
        self._seat = seat

    @property
    def player(self) -> Player:
        return self.form.players_in_hats[self._seat]

    def robot(self, level: Level) -> Player:
        return new_robot(level, self.form.others(self._seat))

    def choose_animal(self, animal: str) -> None:
        self.form.make_animal(self._seat, animal)

    def choose_robot(self, level: Level) -> None:
        self.form.make_robot(self._seat, level)

    def wear(self, hat: str) -> None:
        if self.person.id:
            super().wear(hat)
