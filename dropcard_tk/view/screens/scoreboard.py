"""The people's page: everyone in order, and the card of whoever is selected."""

from functools import partial
from math import ceil

from dropcard_tk.controller import routes
from dropcard_tk.controller.people.scoreboard_page import ScoreboardPage
from dropcard_tk.controller.people.wardrobe import Wardrobe
from dropcard_tk.controller.routes import Route
from dropcard_tk.people.scoreboard import Standing
from dropcard_tk.text import _
from dropcard_tk.text.figures import figure
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.view.controls.screen import App, PagedScreen
from dropcard_tk.view.controls.widgets import button, empty_note, heading, pager
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Control, State
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.portraits import outfit_of
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.screens.parts import person_card

_LIST_WIDTH = 390
_ROWS = 10
_TALLEST_ROW = 303
_TALLEST_SINGLE_LINE = 130
_EDIT_WIDTH = 170


class ScoreboardScreen(PagedScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        session = app.session
        self._people = session.people
        self._clock = session.clock
        self.library = session.library(app.window.repaint)
        self._board = ScoreboardPage(self.library, session.people, app)
        self._follows_selection = True  # until a page is turned

    @property
    def shows_people(self) -> bool:
        return True

    @property
    def caption(self) -> str:
        return _("Scoreboard")

    @property
    def pages(self) -> int:
        return ceil(len(self._standings) / _ROWS)

    @property
    def page(self) -> int:
        selected = self._board.selected
        if selected and self._follows_selection:
            return self._standings.index(selected) // _ROWS
        return super().page

    def turn_page(self, step: int) -> None:
        super().turn_page(step)
        self._follows_selection = False

    def default_focus(self) -> str:
        return "back"

    def resume(self) -> None:
        self._follows_selection = True
        self._people.catch_up_with(self.library)

    def suspend(self) -> None:
        self.library.stop()

    def compose(self, scene: Scene) -> None:
        body = heading(scene, self.caption, self.escape)
        if not self.library.is_complete:
            empty_note(scene, body, _("Counting the matches…"))
            return
        corner = scene.page.inset(48).strip(32, 44).part(-230)
        button(scene, "add", corner, _("Someone new"), self._board.add, icon="plus")
        selected = self._board.selected
        if selected is None:
            empty_note(scene, body, _("Finish a round, and its winner appears here."))
            return
        scene.names = tuple(standing.player.name for standing in self._standings)
        self._compose_list(scene, body.part(0, _LIST_WIDTH), selected)
        self._compose_card(scene, body.part(_LIST_WIDTH + 18), selected)

    @property
    def _standings(self) -> list[Standing]:
        return self._board.standings

    def _compose_list(self, scene: Scene, column: Box, selected: Standing) -> None:
        height = column.height
        if self.pages > 1:
            height -= 52  # The pager needs the room.
        pitch = min(_TALLEST_ROW, (height + 6) / min(_ROWS, len(self._standings)))
        for index, standing in enumerate(self.on_page(self._standings, _ROWS)):
            row = column.strip(pitch * index, pitch - 6)
            self._compose_row(scene, f"player {index}", row, standing, standing is selected)
        pager(scene, column.strip(-44, 44), self.page, self.pages, self.turn_page)

    def _compose_row(
        self, scene: Scene, key: str, row: Box, standing: Standing, is_selected: bool
    ) -> None:
        player = standing.player
        won = figure(standing.matches_won)
        state = State.SELECTED if is_selected else State.READY
        select = partial(self._select, standing)
        detail = f"{_('Matches won')}: {won}"
        scene.add(Control(key, row, select, bidi_isolated(player.name), state=state, detail=detail))
        scene.focus_ring(key, row.inset(3, 3), 12)
        scene.panel(row, theme.GOLD if is_selected else theme.PANEL, 16)
        is_tall = row.height > _TALLEST_SINGLE_LINE
        size = min(row.height - 36, 160) if is_tall else min(row.height - 10, 84)
        scene.face(outfit_of(player), row.x + 14 + size / 2, row.centre[1] + 1, size)
        beside = row.inset(0, 4).part(size + 28, row.width - size - 40)
        if is_tall:
            name, score = beside.middle(beside.width, 120).grid(1, 2)
        else:
            name = beside.part(0, beside.width - 76)
            score = beside.part(-72)
        text_size = 32 if is_tall else 24
        ink = theme.DARK if is_selected else theme.CREAM
        scene.name(player.name, name, text_size, ink, anchor="w")
        trophy = theme.DARK if is_selected else theme.GOLD
        scene.glyph("trophy", score.x + 12, score.centre[1], 24, trophy)
        scene.text(won, score.part(30), text_size, ink, bold=True)

    def _compose_card(self, scene: Scene, card: Box, standing: Standing) -> None:
        scene.panel(card, radius=18)
        inside = card.inset(22, 10)
        top = inside.strip(0, 146)
        rest = inside.strip(152, inside.height - 152)
        today = self._clock.today()
        change = partial(self._dress, standing, routes.CHARACTERS)
        person_card.draw_heading(scene, top, standing, today, change, _EDIT_WIDTH)
        if not standing.is_robot:
            edit = partial(self._board.edit, standing.person)
            with scene.about(bidi_isolated(standing.person.name)):
                button(scene, "edit", top.strip(16, 48).part(-_EDIT_WIDTH), _("Edit"), edit)
            choose_hat = partial(self._dress, standing, routes.HATS)
            person_card.draw_shelf(scene, rest.strip(0, 256), standing, choose_hat)
            rest = rest.strip(266, rest.height - 266)
        person_card.draw_results(scene, rest.strip(0, 90), standing)
        rivals = self._board.scoreboard.head_to_head(standing)
        person_card.draw_rivals(scene, rest.strip(98, 134), rivals)

    def _select(self, standing: Standing) -> None:
        self._board.select(standing)
        self._follows_selection = True

    def _dress(self, standing: Standing, route: "Route[Wardrobe]") -> None:
        self._board.select(standing)
        wardrobe = Wardrobe(self._people, standing.person)
        self.app.show(route, wardrobe)
