"""The table, for solving a puzzle."""

from functools import partial

from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.puzzle_table import PuzzleTable
from dropcard_tk.controller.routes import Routes
from dropcard_tk.controller.transition import Transition
from dropcard_tk.puzzles.book import NUMBERS
from dropcard_tk.storage.puzzle_stars import MOST_STARS
from dropcard_tk.text import _
from dropcard_tk.view.controls.screen import Question, Surface
from dropcard_tk.view.controls.widgets import Look, button, icon_button
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Role
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.screens.puzzles import puzzle_name
from dropcard_tk.view.table.beat import Beat
from dropcard_tk.view.table.offers import Offer, Offers, turn_offers
from dropcard_tk.view.table.pieces import Piece
from dropcard_tk.view.table.resting import resting_pieces
from dropcard_tk.view.table.row_controls import add_cards, pointed_at
from dropcard_tk.view.table.screen import TableScreen
from dropcard_tk.view.table.surround import draw_sentence
from dropcard_tk.view.table.tableau import Tableau


class PuzzleScreen(TableScreen):
    def __init__(self, routes: Routes, table: PuzzleTable, surface: Surface, clock: Clock) -> None:
        super().__init__(routes, table, surface, clock)
        self.table = table

    @property
    def caption(self) -> str:
        return _("Puzzle")

    def default_focus(self) -> str | None:
        return None if self.playback else self.resting_focus()

    def resting_focus(self) -> str | None:
        return str(self.table.hinted) if self.table.hinted else self._offers.default

    def answer(self, question: Question) -> str:
        is_at_rest = question is Question.TURN and not self.playback
        return self.table.prompt.words if is_at_rest else super().answer(question)

    def focus_after_arrow(self, scene: Scene, arrow: str) -> str | None:
        return self._offers.towards(arrow)

    def admits_press(self) -> bool:
        return self.table.guard.admits_press()

    def still_pieces(self, scene: Scene) -> list[Piece]:
        position = self.table.position
        return resting_pieces(
            self.layout, position, pointed_at(position.seen, scene.find(scene.focus))
        )

    def beats_of(self, transition: Transition) -> list[Beat]:
        """A puzzle has its own words for its end."""
        return [
            beat._replace(tableau=beat.tableau._replace(prompt=self.table.prompt))
            if beat.tableau.position.seen.winner is not None
            else beat
            for beat in super().beats_of(transition)
        ]

    def compose_controls(self, scene: Scene, tableau: Tableau, is_resting: bool) -> None:
        table, layout = self.table, self.layout
        if is_resting:
            if table.needs_a_person:
                add_cards(scene, layout, table.position, table.act, table.refuse)
            self._offers.draw(scene, layout)
        corner = partial(icon_button, scene, role=Role.INTERRUPT)
        corner("back", layout.left_corner[0], _("Back"), self.escape, "back")
        corner(
            "rules", layout.right_corner[0], _("How to play"), self.routes.show_rules, "question"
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
        draw_sentence(scene, layout.sentence, tableau.prompt)

    def _compose_goal(self, scene: Scene, is_resting: bool) -> None:
        table, box = self.table, self.layout.odds.middle(self.layout.odds.width, 160)
        puzzle_id, turns = table.puzzle_id, table.puzzle.turns
        scene.text(puzzle_name(puzzle_id), box.strip(0, 30), 20, bold=True, anchor="center")
        goal = _("Win in {}").format(turns)
        scene.text(
            goal, box.strip(30, 52), 40, theme.BRIGHT_GOLD, bold=True, anchor="center", shadow=2
        )
        turn = table.turns_taken + (is_resting and self._is_about_to_draw)
        words = _("Turn {turn} of {turns}").format(turn=turn, turns=turns)
        scene.text(words, box.strip(84, 28), 17, anchor="center")
        scene.stars(table.stars, MOST_STARS, box.centre[0], box.y + 136, 36)

    @property
    def _is_about_to_draw(self) -> bool:
        return self.table.needs_a_person and not self.table.position.seen.steps_left

    @property
    def _offers(self) -> Offers:
        table, puzzle_id = self.table, self.table.puzzle_id
        if table.needs_a_person:
            return turn_offers(table.position.seen, table.act)
        if table.has_failed:
            return Offers(right=Offer("go on", _("Try again"), table.restart, "rematch"))
        if not table.is_solved:
            return Offers()
        if isinstance(puzzle_id, int) and puzzle_id + 1 in NUMBERS:
            show_next = partial(self.routes.show_puzzle, puzzle_id + 1)
            return Offers(right=Offer("go on", _("Next puzzle"), show_next, "right"))
        return Offers(right=Offer("go on", _("Done"), self.escape, "check"))

    def _hint(self) -> None:
        self.focus = None  # so that the highlight goes to the hinted move
        self.table.hint()
