"""The table, for watching a saved match."""

from dropcard_tk.controller.clock import Clock
from dropcard_tk.controller.replay import Replay
from dropcard_tk.controller.routes import Routes
from dropcard_tk.text import _
from dropcard_tk.view.controls.screen import Surface
from dropcard_tk.view.controls.widgets import Look, button, icon_button
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.screen import TableScreen
from dropcard_tk.view.table.surround import draw_prompt, draw_round
from dropcard_tk.view.table.tableau import Tableau


class ReplayScreen(TableScreen):
    caption = _("Replay")
    focus_follows_clicks = True

    def __init__(self, routes: Routes, replay: Replay, surface: Surface, clock: Clock) -> None:
        super().__init__(routes, replay, surface, clock)
        self.replay = replay

    def default_focus(self) -> str:
        return "play"

    def resting_focus(self) -> str:
        return "play"

    def compose_controls(self, scene: Scene, tableau: Tableau, is_still: bool) -> None:
        header, bar, replay = self.layout.header, self.layout.bar_content, self.replay
        button(scene, "back", header.part(0, 104), _("Back"), self.escape, icon="back")
        draw_round(scene, self.layout, tableau.position)
        progress = _("Replay · step {step} of {last}").format(
            step=replay.step, last=replay.last_step
        )
        scene.text(progress, header.part(-300), 16, theme.MUTED, anchor="e")

        icon, label = ("pause", _("Pause")) if replay.is_playing else ("right", _("Play"))
        transport = (
            ("step first", _("Round back"), replay.previous_round, Look.GLASS, "first"),
            ("step back", _("Step back"), replay.back, Look.GLASS, "back"),
            ("play", label, replay.toggle_pause, Look.GOLD, icon),
            ("step forward", _("Step on"), replay.forward, Look.GLASS, "forward"),
            ("step last", _("Round on"), replay.next_round, Look.GLASS, "last"),
        )
        boxes = bar.part(-350).inset(0, 20).columns(len(transport), 10)
        for box, (key, label, press, look, icon) in zip(boxes, transport, strict=True):
            icon_button(scene, key, box, label, press, icon, look)

        look = Look.GLASS if replay.can_show_row else Look.BARRED
        label = _("Hide row") if replay.shows_row else _("Show row")
        button(scene, "row", bar.part(-500, 130).inset(0, 26), label, replay.toggle_row, look)
        draw_prompt(scene, self.layout, tableau.prompt, bar.width - 516, replay.was_refused)
