"""Picking one person from many, with one press."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from dropcard_tk.controller import routes
from dropcard_tk.controller.routes import PersonQuestion, telling_if_outdated
from dropcard_tk.people.casting import as_player
from dropcard_tk.people.person import Person
from dropcard_tk.text import _
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.view.controls.screen import App, PagedScreen
from dropcard_tk.view.controls.widgets import add_button, dialog_with_title, face_button, pager
from dropcard_tk.view.drawing.geometry import around
from dropcard_tk.view.drawing.portraits import outfit_of
from dropcard_tk.view.drawing.scene import Scene

_ACROSS = 6
_DOWN = 3
_CELL = 186
_FACE = 132
_PAGER = 52


class PeopleDialog(PagedScreen):
    is_dialog = True

    def __init__(self, app: App, question: PersonQuestion, people: Sequence[Person]) -> None:
        super().__init__(app)
        self._question = question
        self._people = people

    @property
    def caption(self) -> str:
        return self._question.title

    @property
    def choices(self) -> list[Person | None]:
        """None stands for someone new."""
        return [*_by_name(self._people)]

    @property
    def pages(self) -> int:
        return ceil(len(self.choices) / (_ACROSS * _DOWN))

    def default_focus(self) -> str:
        first = self.on_page(self.choices, _ACROSS * _DOWN)[0]
        return "person 0" if first else "add"

    def compose(self, scene: Scene) -> None:
        choices = self.choices
        across = min(len(choices), _ACROSS)
        down = min(ceil(len(choices) / _ACROSS), _DOWN)
        width = max(4, across) * _CELL
        height = down * _CELL
        pager_height = _PAGER if self.pages > 1 else 0
        body = dialog_with_title(scene, width, height + pager_height, self.caption, self.escape)
        cells = body.strip(0, height).middle(across * _CELL, height).grid(across, down)
        shown = self.on_page(choices, _ACROSS * _DOWN)
        scene.names = tuple(person.name for person in shown if person)
        for index, (person, cell) in enumerate(zip(shown, cells, strict=False)):
            face = around(cell.centre[0], cell.y + 8 + _FACE / 2, _FACE, _FACE)
            name = cell.strip(_FACE + 10, 44).inset(6)
            if person is None:
                add_button(scene, face, name, _("Someone new"), self._add)
                continue
            label = bidi_isolated(person.name)
            outfit = outfit_of(as_player(person))
            face_button(scene, f"person {index}", face, label, partial(self._pick, person), outfit)
            scene.name(person.name, name, 22)
        pager(scene, body.strip(-44, 44), self.page, self.pages, self.turn_page)

    def _pick(self, person: Person) -> None:
        self.app.go_back()
        self._answer(person)

    def _answer(self, person: Person) -> None:
        with telling_if_outdated(self.app):
            self._question.answer(person)

    def _add(self) -> None:
        """The name's dialog takes the place of this one."""
        people = self.app.session.people
        self.app.show(routes.NAME, None, lambda name: self._answer(people.add(name)))


class WhoPlaysDialog(PeopleDialog):
    """Everyone who is known, and a place for someone who is not."""

    def __init__(self, app: App, question: PersonQuestion) -> None:
        super().__init__(app, question, [])
        self._library = app.session.library(app.window.repaint)

    @property
    def shows_people(self) -> bool:
        return True

    @property
    def choices(self) -> list[Person | None]:
        session = self.app.session
        known = session.people.known or [session.journey.person]
        if len(known) >= _ACROSS * _DOWN:  # The last place would be on a later page.
            return [None, *_by_name(known)]
        return [*_by_name(known), None]

    def default_focus(self) -> str:
        playing = self.app.session.journey.person.id
        for index, person in enumerate(self.on_page(self.choices, _ACROSS * _DOWN)):
            if person and person.id == playing:
                return f"person {index}"
        return super().default_focus()

    def resume(self) -> None:
        self.app.session.people.catch_up_with(self._library)

    def suspend(self) -> None:
        self._library.stop()


def _by_name(people: Sequence[Person]) -> list[Person]:
    return sorted(people, key=lambda person: person.name.casefold())
