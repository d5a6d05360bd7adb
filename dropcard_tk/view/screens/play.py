"""The table, for playing."""

from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.routes import Routes
from dropcard_tk.controller.table import Table
from dropcard_tk.controller.transition import Transition
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.observation import Phase
from dropcard_tk.text import _
from dropcard_tk.view.controls.screen import Surface
from dropcard_tk.view.drawing.scene import Scene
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
        hovered, focused = (pointed_at(seen, scene.find(key)) for key in (scene.hover, scene.focus))
        return still(self.layout, seen, hovered, focused)

    def default_focus(self) -> str | None:
        if self.playback:
            return None if self.table.has_people else "pause"
        return self.resting_focus()

    def resting_focus(self) -> str | None:
        table, seen = self.table, self.table.position.seen
        if not table.needs_a_person:
            return "pause" if table.is_paused or not table.has_people else None
        if seen.phase in (Phase.CHOOSE, Phase.PICK):
            return str(table.game.whim().choice(legal_actions(seen)))
        return str(actions[0]) if (actions := legal_actions(seen)) else "go on"

    def admits_press(self) -> bool:
        return self.table.guard.admits_press()

    def skip_animation(self) -> bool:
        if playback := self.playback:
            playback.hurry()
        return playback is not None

    def escape(self) -> None:
        self.focus = None
        self.table.refuse(None)

    def tell(self, transition: Transition) -> None:
        self.focus = None
        super().tell(transition)
