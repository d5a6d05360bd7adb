"""The table, for watching a saved match."""

from dropcard_tk.controller.table.description import TableView
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.controller.table.offers import Tools
from dropcard_tk.controller.table.replay import ReplayTable
from dropcard_tk.controller.table.replay_offers import replay_tools
from dropcard_tk.engine.match import Match
from dropcard_tk.text import _
from dropcard_tk.view.controls.focus import next_towards
from dropcard_tk.view.controls.screen import App
from dropcard_tk.view.controls.widgets import offer_icon_button
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Control, Role
from dropcard_tk.view.drawing.geometry import Box, around
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.controls import draw_corners, draw_sentence
from dropcard_tk.view.table.screen import TableScreen

_SCRUBBER = "scrubber"
_MOST_FACES = 16  # beyond that, the ends of rounds are mere ticks


class ReplayScreen(TableScreen):
    keeps_focus = True
    table: ReplayTable

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, ReplayTable(match, app.session.pacing))

    @property
    def caption(self) -> str:
        return _("Replay")

    def tools(self, view: TableView) -> Tools:
        return replay_tools(self.table, view, self.app)

    def default_focus(self) -> str:
        return "play"

    def skip_animation(self) -> bool:
        """A replay's buttons act during an animation too, so no press is spent on skipping."""
        return False

    def focus_after_arrow(self, scene: Scene, arrow: str) -> str | None:
        if scene.focus == _SCRUBBER and arrow in ("Left", "Right"):
            step = 1 if arrow == "Right" else -1
            self.table.go_to(self.table.moment + step)
            return _SCRUBBER
        return next_towards(scene.controls, scene.focus, arrow)

    def compose_controls(self, scene: Scene, view: TableView, is_resting: bool) -> None:
        layout = self.layout
        tools = self.tools(view)
        draw_corners(scene, layout, tools, Role.BUTTON)
        boxes = layout.bar.part(0, 330).inset(0, 8).columns(len(tools.bar), 8)
        for offer, box in zip(tools.bar, boxes, strict=True):
            offer_icon_button(scene, offer, box)
        rest = layout.bar.part(366)
        self._compose_scrubber(scene, rest.strip(-30, 32).inset(16))
        draw_sentence(scene, rest.strip(-104, 72), view.prompt)

    def _compose_scrubber(self, scene: Scene, box: Box) -> None:
        replay = self.table
        y = box.centre[1]

        def x_of(step: int) -> float:
            return box.x + box.width * step / max(1, replay.last_moment)

        def slide(share: float) -> None:
            step = round(share * replay.last_moment)
            if step != replay.moment or replay.is_playing:
                replay.go_to(step)

        label = _("Step {step} of {last}").format(step=replay.moment, last=replay.last_moment)
        scene.add(Control(_SCRUBBER, box, replay.toggle_pause, label, Role.SLIDER, slide=slide))
        track = box.middle(box.width, 8)
        scene.panel(track, theme.FAINT_LINE, 4)
        scene.panel(track.part(0, x_of(replay.moment) - box.x), theme.GOLD, 4)
        endings = replay.round_endings
        for step, winner in endings:
            if len(endings) <= _MOST_FACES:
                scene.face(self.layout.outfits[winner], x_of(step), y, 28, Mood.DELIGHTED)
            else:
                scene.panel(around(x_of(step), y, 3, 16), theme.CREAM, 1)
        thumb = around(x_of(replay.moment), y, 14, 30)
        scene.focus_ring(_SCRUBBER, thumb, 7)
        scene.panel(thumb, theme.CREAM, 7, theme.DARK, 1)
