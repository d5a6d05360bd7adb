"""Picking one person from many, with one press."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from dropcard_tk.controller.routes import PersonQuestion
from dropcard_tk.people.casting import as_player
from dropcard_tk.people.person import Person
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.view.controls.screen import App, PagedScreen
from dropcard_tk.view.controls.widgets import dialog_with_title, face_button, pager
from dropcard_tk.view.drawing.geometry import around
from dropcard_tk.view.drawing.portraits import outfit_of
from dropcard_tk.view.drawing.scene import Scene

_ACROSS = 6
_DOWN = 3
_CELL = 176
_FACE = 108
_PAGER = 52


class PeopleDialog(PagedScreen):
    is_dialog = True

    def __init__(self, app: App, question: PersonQuestion, people: Sequence[Person]) -> None:
        super().__init__(app)
        self._question = question
        self._people = sorted(people, key=lambda person: person.name.casefold())

    @property
    def caption(self) -> str:
        return self._question.title

    @property
    def pages(self) -> int:
        return ceil(len(self._people) / (_ACROSS * _DOWN))

    def default_focus(self) -> str:
        return "person 0"

    def compose(self, scene: Scene) -> None:
        across = min(len(self._people), _ACROSS)
        down = min(ceil(len(self._people) / _ACROSS), _DOWN)
        width = max(4, across) * _CELL
        height = down * _CELL
        pager_height = _PAGER if self.pages > 1 else 0
        body = dialog_with_title(scene, width, height + pager_height, self.caption, self.escape)
        faces = body.strip(0, height).middle(across * _CELL, height)
        cells = faces.grid(across, down)
        people = self.on_page(self._people, _ACROSS * _DOWN)
        scene.names = tuple(person.name for person in people)
        for index, (person, cell) in enumerate(zip(people, cells, strict=False)):
            face = around(cell.centre[0], cell.y + 12 + _FACE / 2, _FACE, _FACE)
            label = bidi_isolated(person.name)
            outfit = outfit_of(as_player(person))
            face_button(scene, f"person {index}", face, label, partial(self._pick, person), outfit)
            scene.name(person.name, cell.strip(_FACE + 18, 46).inset(6), 21)
        pager(scene, body.strip(-44, 44), self.page, self.pages, self.turn_page)

    def _pick(self, person: Person) -> None:
        self.app.go_back()
        self._question.answer(person)
