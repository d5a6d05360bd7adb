"""The table, for playing."""

from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.routes import Routes
from dropcard_tk.controller.table import Table
from dropcard_tk.engine.observation import Phase
from dropcard_tk.text import _
from dropcard_tk.view.controls.focus import next_in_order, next_towards
from dropcard_tk.view.controls.screen import Surface
from dropcard_tk.view.controls.widgets import Look, button
from dropcard_tk.view.drawing.control import Role
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.offers import offers_at
from dropcard_tk.view.table.pieces import Piece
from dropcard_tk.view.table.play_controls import PlayControls
from dropcard_tk.view.table.resting import resting_pieces
from dropcard_tk.view.table.row_controls import pointed_at
from dropcard_tk.view.table.screen import TableScreen
from dropcard_tk.view.table.tableau import Tableau


class PlayScreen(TableScreen):
    def __init__(
        self, routes: Routes, table: Table, documents: Documents, surface: Surface, clock: Clock
    ) -> None:
        super().__init__(routes, table, surface, clock)
        self.table = table
        self._documents = documents

    @property
    def caption(self) -> str:
        return _("Table")

    def compose_controls(self, scene: Scene, tableau: Tableau, is_resting: bool) -> None:
        controls = PlayControls(scene, self.layout, self.table, self._documents, self.routes)
        controls.draw(tableau, is_resting)
        if not is_resting and self._offers_ready and self.playback:
            box, ready = self.layout.right_button, self.playback.end_showing
            button(scene, "ready", box, _("Ready"), ready, Look.GOLD, "check", Role.INTERRUPT)

    def still_pieces(self, scene: Scene) -> list[Piece]:
        position = self.table.position
        return resting_pieces(
            self.layout, position, pointed_at(position.seen, scene.find(scene.focus))
        )

    def default_focus(self) -> str | None:
        if not self.playback:
            return self.resting_focus()
        if not self.table.has_people:
            return "pause"
        return "ready" if self._offers_ready else None

    def resting_focus(self) -> str | None:
        is_watched = self.table.is_paused or not self.table.has_people
        return offers_at(self.table).default or ("pause" if is_watched else None)

    def focus_after_arrow(self, scene: Scene, arrow: str) -> str | None:
        """The arrows stay in the game, and Up is towards the top card. Tab reaches the rest."""
        phase = self.table.position.seen.phase
        moves = [control for control in scene.controls if control.role is Role.COMMIT]
        if moves and phase is Phase.CHOOSE:
            return next_towards(moves, scene.focus, arrow)
        if moves and phase is Phase.PICK:
            return next_in_order(moves, scene.focus, -1 if arrow in ("Up", "Left") else 1)
        return offers_at(self.table).towards(arrow) or self.focus

    def admits_press(self) -> bool:
        return self.table.guard.admits_press()

    def escape(self) -> None:
        self.focus = None
        if self.table.remark:
            self.table.say(None)
        else:
            self.routes.show_table_menu()

    def resume(self) -> None:
        self.focus = None
        super().resume()

    @property
    def _offers_ready(self) -> bool:
        is_showing = self.playback is not None and self.playback.beat.is_rule
        return is_showing and self.table.may_cut_showing_short
