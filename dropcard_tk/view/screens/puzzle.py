"""The table, for solving a puzzle."""

from functools import partial

from dropcard_tk.controller.alone.hints import SOLVER
from dropcard_tk.controller.table.offers import Offer, Offers, Tools
from dropcard_tk.controller.table.puzzle import PuzzleTable
from dropcard_tk.controller.table.puzzle_offers import position_offers, puzzle_offers, puzzle_tools
from dropcard_tk.controller.table.steps import Kind, Step
from dropcard_tk.controller.table.summary import TableView
from dropcard_tk.puzzles.ids import PuzzleId
from dropcard_tk.storage.person import MOST_STARS
from dropcard_tk.text import _
from dropcard_tk.text.puzzle_words import count_stars, puzzle_name, win_in
from dropcard_tk.view.controls.screen import App
from dropcard_tk.view.controls.widgets import tool_button
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.controls import draw_badge, draw_corners
from dropcard_tk.view.table.screen import TableScreen

_NOTICE_WIDTH = 290


class PuzzleScreen(TableScreen):
    table: PuzzleTable
    is_scored = False
    may_fold_row = False

    def __init__(self, app: App, puzzle_id: PuzzleId) -> None:
        super().__init__(app, PuzzleTable(puzzle_id, app.session))

    @property
    def caption(self) -> str:
        return _("Puzzle")

    def offers(self) -> Offers:
        return puzzle_offers(self.table, self.app, self.app.documents)

    def position_offers(self) -> Offers:
        return position_offers(self.table, self.app, self.app.documents)

    def tools(self, view: TableView) -> Tools:
        return puzzle_tools(self.table, view, self.app)

    def default_focus(self) -> str | None:
        return str(self.table.hinted) if self.table.hinted else super().default_focus()

    def escape(self) -> None:
        if self.table.is_teaching:
            self.table.end_lesson()
        else:
            super().escape()

    def compose_controls(self, scene: Scene, view: TableView, is_resting: bool) -> None:
        super().compose_controls(scene, view, is_resting)
        tools = self.tools(view)
        side = self.layout.side.inset(0, 4)
        for offer, box in zip(tools.bar, side.grid(1, len(tools.bar)), strict=True):
            press = partial(self._use_tool, offer)
            tool_button(scene, offer._replace(press=press), box.inset(0, 6))
        if tools.badge:
            draw_badge(scene, self.layout.rules_badge, tools.badge)
        draw_corners(scene, self.layout, tools)
        self._compose_goal(scene)

    def _sounds_of(self, step: Step) -> list[str]:
        """A puzzle's end sounds its stars or its loss, and not a winner."""
        if step.kind is not Kind.WIN:
            return super()._sounds_of(step)
        has_won = step.view.position.seen.winner == SOLVER
        return ["star"] * self.table.stars if has_won else ["puzzle-lost"]

    def _sounds_at_rest(self) -> list[str]:
        is_out_of_turns = self.table.attempt.has_failed and self.table.position.seen.winner is None
        return ["puzzle-lost"] if is_out_of_turns else super()._sounds_at_rest()

    def _compose_goal(self, scene: Scene) -> None:
        """In the room's dark corners, beside the two buttons."""
        table = self.table
        turns = self.table.puzzle.turns
        left = Box(self.layout.left_corner(0).right + 16, 8, _NOTICE_WIDTH, 76)
        right = left._replace(x=self.layout.right_corner(0).x - 16 - _NOTICE_WIDTH)
        scene.text(puzzle_name(table.puzzle_id), left.strip(2, 30), 21, bold=True)
        scene.text(win_in(turns), left.strip(32, 44), 32, theme.BRIGHT_GOLD, bold=True)
        scene.spoken.insert(0, puzzle_name(table.puzzle_id))
        words = _("Turn {turn} of {turns}").format(turn=table.turn, turns=turns)
        scene.text(words, right.strip(2, 30), 21, bold=True, anchor="e")
        scene.stars(table.stars, MOST_STARS, right.right - 57, right.y + 54, 38)
        if table.stars < MOST_STARS:
            scene.spoken.append(count_stars(table.stars))

    def _use_tool(self, offer: Offer) -> None:
        self.focus = None  # The highlight goes back to the moves, or to the one that is hinted.
        offer.press()
