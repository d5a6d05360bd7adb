"""Results by name, with one player's luck and rivals beside them."""

from functools import partial
from math import ceil

from dropcard_tk.controller.library import Library
from dropcard_tk.controller.routes import Routes
from dropcard_tk.storage.scoreboard import Standing
from dropcard_tk.text import _
from dropcard_tk.text.names import fenced
from dropcard_tk.view.controls.screen import PagedScreen
from dropcard_tk.view.controls.widgets import empty_note, heading, pager
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Control, State
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene

_ROWS, _PITCH, _RIVALS = 10, 57, 9


class ScoreboardScreen(PagedScreen):
    caption = _("Scoreboard")
    focus_follows_clicks = True

    def __init__(self, routes: Routes, library: Library) -> None:
        super().__init__(routes)
        self.library = library
        self._selected = 0  # on this page

    @property
    def pages(self) -> int:
        return ceil(len(self.library.scoreboard.standings()) / _ROWS)

    def resume(self) -> None:
        self.library.refresh(with_scores=True)

    def suspend(self) -> None:
        self.library.stop()

    def compose(self, scene: Scene) -> None:
        body = heading(scene, self.caption, self.escape)
        if not self.library.is_complete:
            counted = len(self.library.entries)
            empty_note(scene, body, _("Counting {:,} matches…").format(counted))
            return
        standings = self.on_page(self.library.scoreboard.standings(), _ROWS)
        if not standings:
            empty_note(scene, body, _("Finish a round, and its winner appears here."))
            return
        table, selected = body.part(0, 780), min(self._selected, len(standings) - 1)
        titles = _("Matches won"), _("Rounds won"), _("Streak"), _("Best streak")
        for title, box in zip(titles, _cells(table.strip(0, 32)), strict=True):
            scene.text(title, box, 16, theme.MUTED, bold=True, anchor="center")
        for index, standing in enumerate(standings):
            row = table.strip(38 + _PITCH * index, _PITCH - 8)
            self._compose_row(scene, row, index, standing, index == selected)
        pager(scene, table.strip(-48, 48), self.page, self.pages, self.turn_page)
        self._compose_details(scene, body.part(804), standings[selected])

    def _compose_row(self, scene: Scene, row: Box, index: int, s: Standing, is_lit: bool) -> None:
        key, ink = f"player {index}", theme.DARK if is_lit else theme.CREAM
        state = State.SELECTED if is_lit else State.READY
        scene.add(Control(key, row, partial(self._select, index), s.name, state=state))
        scene.focus_ring(key, row.inset(2, 2), 10)
        line = theme.MUTED if scene.hover == key else None
        scene.panel(row, theme.GOLD if is_lit else theme.PANEL, 12, line)
        scene.text(fenced(s.name), row.part(18, 232), 21, ink, bold=True)
        share = _("{:,} of {:,}").format
        figures = (
            share(s.matches_won, s.matches),
            share(s.rounds_won, s.rounds),
            s.streak,
            s.best_streak,
        )
        for figure, box in zip(figures, _cells(row), strict=True):
            scene.text(str(figure), box, 19, ink, anchor="center")

    def _compose_details(self, scene: Scene, column: Box, player: Standing) -> None:
        scene.panel(column)
        inside = column.inset(22)
        scene.text(fenced(player.name), inside.strip(14, 42), 27, theme.GOLD, bold=True)
        scene.text(_("Classic rounds and luck"), inside.strip(66, 30), 19, bold=True)
        won, expected = player.classic_rounds_won, player.classic_rounds_by_chance
        bars = (
            (_("Won: {:,}").format(won), won, theme.GOLD),
            (_("Chance alone would give: {:,.1f}").format(expected), expected, theme.MUTED),
        )
        for index, (label, value, colour) in enumerate(bars):
            scene.text(label, inside.strip(102 + 58 * index, 26), 17, theme.MUTED)
            bar = inside.strip(130 + 58 * index, 20)
            scene.panel(bar, theme.PANEL, 6)
            if value:
                length = max(6, bar.width * value / max(won, expected))
                scene.panel(bar.part(0, length), colour, 6)

        scene.text(_("Head to head"), inside.strip(238, 30), 19, bold=True)
        scene.text(_("won – lost"), inside.strip(238, 30), 16, theme.MUTED, anchor="e")
        rivals = self.library.scoreboard.head_to_head(player)[:_RIVALS]
        if not rivals:
            scene.text(_("No finished match yet."), inside.strip(276, 34), 17, theme.MUTED)
        for index, (name, beat, lost_to) in enumerate(rivals):
            line = inside.strip(276 + 42 * index, 34)
            scene.text(fenced(name), line.part(0, line.width - 130), 19)
            scene.text(f"{beat:,} – {lost_to:,}", line.part(-126), 19, bold=True, anchor="e")

    def _select(self, index: int) -> None:
        self._selected = index


def _cells(row: Box) -> list[Box]:
    return [row.part(x, width) for x, width in ((256, 150), (412, 160), (578, 84), (664, 110))]
