"""The table, for solving a puzzle."""

from functools import partial

from dropcard_tk.controller.alone.hints import SOLVER
from dropcard_tk.controller.table.description import TableView, describe_cards
from dropcard_tk.controller.table.offers import Offer, Offers, Tools
from dropcard_tk.controller.table.puzzle import PuzzleTable
from dropcard_tk.controller.table.puzzle_offers import position_offers, puzzle_offers, puzzle_tools
from dropcard_tk.controller.table.steps import Kind, Step
from dropcard_tk.engine.cards import Card
from dropcard_tk.people.person import MOST_STARS
from dropcard_tk.puzzles.ids import PuzzleId
from dropcard_tk.text import _
from dropcard_tk.text.prompts import action_label, describe_search
from dropcard_tk.text.puzzle_words import count_stars, describe_turn, puzzle_name
from dropcard_tk.view.controls.screen import App
from dropcard_tk.view.controls.widgets import priced_button, tool_button
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.sound.names import count_sound
from dropcard_tk.view.table.animation import Clip
from dropcard_tk.view.table.controls import draw_badge, draw_corners
from dropcard_tk.view.table.layout import Layout, RowStyle
from dropcard_tk.view.table.pieces import Piece
from dropcard_tk.view.table.pointing import hint_pieces, pointing_out
from dropcard_tk.view.table.screen import TableScreen, clips_for

_NOTICE_WIDTH = 290


class PuzzleScreen(TableScreen):
    table: PuzzleTable

    def __init__(self, app: App, puzzle_id: PuzzleId) -> None:
        super().__init__(app, PuzzleTable(puzzle_id, app.session.journey, app.session.pacing))
        self._hint_counted = 0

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
        hint = self.table.hint
        return str(hint.action) if hint else super().default_focus()

    def show_change(self) -> None:
        super().show_change()
        counted = self.table.hint.counted if self.table.hint else 0
        if counted == self._hint_counted + 1:
            self.app.play_sounds(count_sound(counted))
        self._hint_counted = counted

    def escape(self) -> None:
        if self.table.hint:
            self.table.dismiss_hint()
        else:
            super().escape()

    def make_clips(self) -> list[Clip]:
        table = self.table
        assert table.transition
        stars = table.stars if table.attempt.is_solved else 0
        return clips_for(table.transition, table.steps, self.layout, stars)

    def compose_controls(self, scene: Scene, view: TableView, is_resting: bool) -> None:
        super().compose_controls(scene, view, is_resting)
        tools = self.tools(view)
        for offer, box in zip(tools.bar, self.layout.puzzle_tools, strict=False):
            draw = tool_button if offer.price is None else priced_button
            draw(scene, offer._replace(press=partial(self._use_tool, offer)), box)
        if tools.badge:
            draw_badge(scene, self.layout.rules_badge, tools.badge)
        draw_corners(scene, self.layout, tools)
        self._compose_name(scene)
        self._compose_progress(scene, view)
        if is_resting:
            self._speak_of_row(scene, view)

    def _layout_for(self, scene: Scene) -> Layout:
        return Layout(scene.bounds, self.table.position.setup.players, RowStyle.PUZZLE)

    def resting_pieces(self, pointed: Card | int | None) -> list[Piece]:
        hint = self.table.hint
        if hint and pointed in (None, hint.target):
            return hint_pieces(self.layout, self.table.position, hint)
        pieces = super().resting_pieces(pointed)
        indexes = self.table.pointed_out
        return pointing_out(pieces, indexes) if indexes else pieces

    def _sounds_of(self, step: Step) -> list[str]:
        """A puzzle's end sounds its stars or its loss, and not a winner."""
        if step.kind is not Kind.WIN:
            return super()._sounds_of(step)
        has_won = step.view.position.seen.winner == SOLVER
        return ["star"] * self.table.stars if has_won else ["puzzle-lost"]

    def _sounds_at_rest(self) -> list[str]:
        return ["puzzle-lost"] if self.table.attempt.is_out_of_turns else super()._sounds_at_rest()

    def _compose_name(self, scene: Scene) -> None:
        """In the room's dark corner, beside Back."""
        name = puzzle_name(self.table.puzzle_id)
        back = self.layout.left_corner(0)
        box = back._replace(x=back.right + 16, width=_NOTICE_WIDTH)
        scene.text(name, box, 30, theme.BRIGHT_GOLD, bold=True)
        scene.spoken.insert(0, name)

    def _compose_progress(self, scene: Scene, view: TableView) -> None:
        table = self.table
        boxes = self.layout.puzzle_stars
        # A win's stars are in flight until the score that is shown has caught up.
        are_flying = view.position.seen.winner == SOLVER and view.position.match_winner is None
        lit = 0 if are_flying else table.stars_on_show
        for index, box in enumerate(boxes):
            colour = theme.GOLD if index < lit else theme.FAINT_LINE
            scene.glyph("star", *box.centre, box.width, colour)
        if table.stars_on_show < MOST_STARS:
            scene.spoken.append(count_stars(table.stars_on_show))
        if table.puzzle.turns > 1:
            last = boxes[-1]
            line = Box(last.right - _NOTICE_WIDTH, last.bottom + 4, _NOTICE_WIDTH, 30)
            words = describe_turn(table.turn, table.puzzle.turns)
            scene.text(words, line, 21, bold=True, anchor="e")

    def _speak_of_row(self, scene: Scene, view: TableView) -> None:
        """For a player who cannot see the guide's arrows, or the row."""
        table = self.table
        step = table.guide.step
        if table.hint:
            scene.spoken.append(action_label(view.position.seen, table.hint.action))
        elif step is None and not table.history.has_begun:
            scene.spoken.append(describe_search(view.position, SOLVER))
            scene.spoken.append(_("F7 reads the row."))
        elif step and step.action is None:  # An action's button names its own card.
            row = table.attempt.match.round.order
            cards = {index: row[index] for index in table.pointed_out}
            scene.spoken.append(describe_cards(view.position, cards))

    def _use_tool(self, offer: Offer) -> None:
        self.focus = None  # The highlight goes back to the moves, or to the one that is hinted.
        offer.press()
