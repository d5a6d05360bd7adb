"""The table, for solving a puzzle."""

from functools import partial

from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.routes import Routes
from dropcard_tk.controller.table.offers import Offers, puzzle_offers
from dropcard_tk.controller.table.puzzle import PuzzleTable
from dropcard_tk.controller.table.summary import TableView
from dropcard_tk.storage.person import MOST_STARS
from dropcard_tk.text import _
from dropcard_tk.text.puzzle_words import count_stars, puzzle_name, win_in
from dropcard_tk.view.controls.screen import Surface
from dropcard_tk.view.controls.widgets import Look, button, icon_button
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Role
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.controls import draw_rules_badge
from dropcard_tk.view.table.screen import TableScreen

_NOTICE_WIDTH, _TOOL_HEIGHT, _TOOL_PITCH = 290, 62, 74


class PuzzleScreen(TableScreen):
    table: PuzzleTable
    is_scored = False
    may_fold_row = False

    def __init__(
        self, routes: Routes, table: PuzzleTable, documents: Documents, surface: Surface
    ) -> None:
        super().__init__(routes, table, surface)
        self._documents = documents

    @property
    def caption(self) -> str:
        return _("Puzzle")

    def offers(self, at_rest: bool = False) -> Offers:
        return puzzle_offers(self.table, self.routes, self._documents, at_rest)

    def default_focus(self, at_rest: bool = False) -> str | None:
        return str(self.table.hinted) if self.table.hinted else super().default_focus(at_rest)

    def escape(self) -> None:
        if self.table.is_teaching:
            self.table.end_lesson()
        else:
            super().escape()

    def compose_controls(self, scene: Scene, view: TableView, is_resting: bool) -> None:
        layout = self.layout
        super().compose_controls(scene, view, is_resting)
        self._compose_tools(scene, is_resting)
        explain, rules = partial(self.routes.show_rules, "puzzles"), view.position.setup.rules
        draw_rules_badge(scene, layout.rules_badge, self.caption, rules, explain)
        corner = partial(icon_button, scene, role=Role.INTERRUPT)
        corner("back", layout.left_corner[0], _("Back"), self.routes.go_back, "back")
        corner("rules", layout.right_corner[0], _("How to play"), explain, "question")
        self._compose_goal(scene)

    def _compose_tools(self, scene: Scene, is_resting: bool) -> None:
        table = self.table
        may_hint = table.attempt.is_solvers and is_resting
        tools = (
            ("hint", _("Hint"), self._hint, "bulb", may_hint),
            ("undo", _("Undo"), table.undo, "back", table.can_undo),
            ("restart", _("Restart"), table.restart, "rematch", table.attempt.turns_taken > 0),
        )
        for index, (key, label, press, icon, is_useful) in enumerate(tools):
            box = self.layout.side.strip(14 + _TOOL_PITCH * index, _TOOL_HEIGHT)
            button(scene, key, box, label, press, Look.GLASS if is_useful else Look.DISABLED, icon)

    def _compose_goal(self, scene: Scene) -> None:
        """In the room's dark corners, beside the two buttons."""
        table, turns = self.table, self.table.puzzle.turns
        left = Box(self.layout.left_corner[0].right + 16, 8, _NOTICE_WIDTH, 76)
        right = left._replace(x=self.layout.right_corner[0].x - 16 - _NOTICE_WIDTH)
        scene.text(puzzle_name(table.puzzle_id), left.strip(2, 30), 21, bold=True)
        scene.text(win_in(turns), left.strip(32, 44), 32, theme.BRIGHT_GOLD, bold=True)
        scene.spoken.insert(0, puzzle_name(table.puzzle_id))
        words = _("Turn {turn} of {turns}").format(turn=table.turn, turns=turns)
        scene.text(words, right.strip(2, 30), 21, bold=True, anchor="e")
        scene.stars(table.stars, MOST_STARS, right.right - 57, right.y + 54, 38)
        if table.stars < MOST_STARS:
            scene.spoken.append(count_stars(table.stars))

    def _hint(self) -> None:
        self.focus = None  # so that the highlight goes to the hinted move
        self.table.hint()
