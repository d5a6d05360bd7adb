"""The table, for solving a puzzle."""

from functools import partial

from dropcard_tk.controller.table.offers import Offers, puzzle_offers
from dropcard_tk.controller.table.puzzle import PuzzleTable
from dropcard_tk.controller.table.summary import TableView
from dropcard_tk.storage.puzzle_stars import MOST_STARS
from dropcard_tk.text import _
from dropcard_tk.view.controls.widgets import Look, button, icon_button
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Role
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.screens.puzzles import puzzle_name
from dropcard_tk.view.table.controls import draw_rules_badge
from dropcard_tk.view.table.screen import TableScreen


class PuzzleScreen(TableScreen):
    table: PuzzleTable
    is_scored = False

    @property
    def caption(self) -> str:
        return _("Puzzle")

    def offers(self, at_rest: bool = False) -> Offers:
        return puzzle_offers(self.table, self.routes, at_rest)

    def default_focus(self, at_rest: bool = False) -> str | None:
        return str(self.table.hinted) if self.table.hinted else super().default_focus(at_rest)

    def compose_controls(self, scene: Scene, view: TableView, is_resting: bool) -> None:
        table, layout = self.table, self.layout
        super().compose_controls(scene, view, is_resting)
        explain, rules = partial(self.routes.show_rules, "puzzles"), view.position.setup.rules
        draw_rules_badge(scene, layout.rules_badge, self.caption, rules, explain)
        corner = partial(icon_button, scene, role=Role.INTERRUPT)
        corner("back", layout.left_corner[0], _("Back"), self.escape, "back")
        corner(
            "rules",
            layout.right_corner[0],
            _("How to play"),
            explain,
            "question",
        )
        tools = (
            ("undo", _("Undo"), table.undo, "back", table.can_undo),
            ("restart", _("Restart"), table.restart, "rematch", table.turns_taken > 0),
            ("hint", _("Hint"), self._hint, "bulb", table.needs_a_person and is_resting),
        )
        boxes = layout.under_row.strip(2, 34).middle(470, 34).columns(len(tools), 16)
        for box, (key, label, press, icon, is_useful) in zip(boxes, tools, strict=True):
            button(scene, key, box, label, press, Look.GLASS if is_useful else Look.DISABLED, icon)
        self._compose_goal(scene, is_resting)

    def _compose_goal(self, scene: Scene, is_resting: bool) -> None:
        table, box = self.table, self.layout.side.middle(self.layout.side.width, 160)
        puzzle_id, turns = table.puzzle_id, table.puzzle.turns
        scene.text(puzzle_name(puzzle_id), box.strip(0, 30), 20, bold=True, anchor="center")
        goal = _("Win in {}").format(turns)
        scene.text(
            goal, box.strip(30, 52), 40, theme.BRIGHT_GOLD, bold=True, anchor="center", shadow=2
        )
        is_about_to_draw = table.needs_a_person and not table.position.seen.steps_left
        turn = table.turns_taken + (is_resting and is_about_to_draw)
        words = _("Turn {turn} of {turns}").format(turn=turn, turns=turns)
        scene.text(words, box.strip(84, 28), 17, anchor="center")
        scene.stars(table.stars, MOST_STARS, box.centre[0], box.y + 136, 36)

    def _hint(self) -> None:
        self.focus = None  # so that the highlight goes to the hinted move
        self.table.hint()
