"""Choosing who plays alone, or whose release 2.0's stars are."""

from functools import partial

from dropcard_tk.controller.alone.rewards import total_stars
from dropcard_tk.controller.routes import Routes
from dropcard_tk.controller.session import Session
from dropcard_tk.controller.setup_form import is_unnamed
from dropcard_tk.engine.players import MOST_PLAYERS
from dropcard_tk.text import _
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.text.puzzle_words import count_stars
from dropcard_tk.view.controls.screen import Screen
from dropcard_tk.view.controls.widgets import (
    add_button,
    dialog_with_title,
    face_button,
    icon_button,
)
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.geometry import Box, around
from dropcard_tk.view.drawing.portraits import outfit_of
from dropcard_tk.view.drawing.scene import Scene

_ACROSS, _CELL, _FACE, _LINE = 5, 200, 124, 268


class PeopleDialog(Screen):
    is_dialog = True

    def __init__(self, routes: Routes, session: Session, is_claiming: bool) -> None:
        super().__init__(routes)
        self._session, self._journey = session, session.journey
        self._is_claiming = is_claiming
        self._names = [person.name for person in self._journey.people][:MOST_PLAYERS]
        self._stars = sum((self._journey.unclaimed_stars.value or {}).values())
        if is_claiming and not self._journey.store.progress.people:
            last = (p for p in session.setup_form.players if not p.computer and not is_unnamed(p))
            self._names = [player.name for player in last] or self._names

    @property
    def caption(self) -> str:
        if self._is_claiming:
            return _("Whose are the stars from before? There are {}.").format(self._stars)
        return _("Who is playing?")

    def default_focus(self) -> str:
        name = self._journey.person.name
        return f"person {self._names.index(name) if name in self._names else 0}"

    def compose(self, scene: Scene) -> None:
        count = len(self._names) + (len(self._names) < MOST_PLAYERS)
        across, lines = min(count, _ACROSS), -(-count // _ACROSS)
        width = max(4, across) * _CELL
        body = dialog_with_title(scene, width, lines * _LINE, self.caption, self.escape)
        scene.names = tuple(self._names)
        for index in range(count):
            line = body.strip(_LINE * (index // across), _LINE).middle(across * _CELL, _LINE)
            cell = line.columns(across, 0)[index % across]
            face = around(cell.centre[0], cell.y + 16 + _FACE / 2, _FACE, _FACE)
            if index < len(self._names):
                self._compose_person(scene, cell, face, index)
            else:
                add = partial(self.routes.show_person, None, self._is_claiming)
                add_button(scene, face, cell.strip(_FACE + 24, 44), _("Someone else"), add)

    def _compose_person(self, scene: Scene, cell: Box, face: Box, index: int) -> None:
        name, journey = self._names[index], self._journey
        outfit, choose = outfit_of(self._session.player_named(name)), partial(self._choose, name)
        face_button(scene, f"person {index}", face, bidi_isolated(name), choose, outfit)
        scene.name(name, cell.strip(_FACE + 24, 44).inset(6), 23)
        if self._is_claiming:
            return
        person = journey.store.progress.find(name)
        stars = count_stars(total_stars(person) if person else 0)
        scene.text(stars, cell.strip(_FACE + 66, 26), 18, theme.GOLD, bold=True, anchor="center")
        change, remove = cell.strip(-44, 40).middle(116, 40).columns(2, 8)
        with scene.about(bidi_isolated(name)):
            edit = partial(self.routes.show_person, name)
            icon_button(scene, f"change {index}", change, _("Change name"), edit, "gear")
            ask = partial(self._ask_to_remove, name, stars)
            icon_button(scene, f"remove {index}", remove, _("Remove"), ask, "bin")

    def _choose(self, name: str) -> None:
        self._journey.choose(name)
        if self._is_claiming:
            self._journey.claim_old_stars()
        self.routes.go_back()

    def _ask_to_remove(self, name: str, stars: str) -> None:
        message = _("Their hats, streak and stars will be gone for good ({stars}).")
        self.routes.ask(
            _("Remove {name}?").format(name=bidi_isolated(name)),
            message.format(stars=stars),
            {_("Cancel"): None, _("Remove"): partial(self._journey.remove, name)},
        )
