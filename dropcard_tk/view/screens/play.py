"""The table, for playing."""

from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.routes import Routes
from dropcard_tk.controller.table import Table
from dropcard_tk.controller.transition import Transition
from dropcard_tk.engine.observation import Phase
from dropcard_tk.text import _
from dropcard_tk.view.controls.focus import next_in_order, next_towards
from dropcard_tk.view.controls.screen import Surface
from dropcard_tk.view.drawing.control import Role
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.offers import offers_at
from dropcard_tk.view.table.pieces import Piece
from dropcard_tk.view.table.play_controls import PlayControls, pointed_at
from dropcard_tk.view.table.screen import TableScreen
from dropcard_tk.view.table.still import still
from dropcard_tk.view.table.tableau import Tableau


class PlayScreen(TableScreen):
    caption = _("Table")

    def __init__(
        self, routes: Routes, table: Table, documents: Documents, surface: Surface, clock: Clock
    ) -> None:
        super().__init__(routes, table, surface, clock)
        self.table = table
        self._documents = documents

    def compose_controls(self, scene: Scene, tableau: Tableau, is_still: bool) -> None:
        controls = PlayControls(scene, self.layout, self.table, self._documents, self.routes)
        controls.draw(tableau, is_still)

    def still_pieces(self, scene: Scene) -> list[Piece]:
        seen = self.table.position.seen
        return still(self.layout, seen, pointed_at(seen, scene.find(scene.focus)))

    def default_focus(self) -> str | None:
        if self.playback:
            return None if self.table.has_people else "pause"
        return self.resting_focus()

    def resting_focus(self) -> str | None:
        if offer := offers_at(self.table).default:
            return offer.key
        return "pause" if self.table.is_paused or not self.table.has_people else None

    def steer(self, scene: Scene, arrow: str) -> str | None:
        """The arrows stay in the game, and Up is towards the top card. Tab reaches the rest."""
        phase, is_upwards = self.table.position.seen.phase, arrow in ("Up", "Left")
        moves = [control for control in scene.controls if control.role is Role.COMMIT]
        if moves and phase is Phase.CHOOSE:
            return next_towards(moves, scene.focus, arrow)
        if moves and phase is Phase.PICK:
            return next_in_order(moves, scene.focus, -1 if is_upwards else 1)
        left, right = offers_at(self.table)
        offer = (left or right) if is_upwards else (right or left)
        return offer.key if offer else self.focus

    def admits_press(self) -> bool:
        return self.table.guard.admits_press()

    def skip_animation(self) -> bool:
        if playback := self.playback:
            playback.hurry()
        return playback is not None

    def escape(self) -> None:
        self.focus = None
        if self.table.remark:
            self.table.say(None)
        else:
            self.routes.show_table_menu()

    def resume(self) -> None:
        self.focus = None
        super().resume()

    def tell(self, transition: Transition) -> None:
        self.focus = None
        super().tell(transition)
