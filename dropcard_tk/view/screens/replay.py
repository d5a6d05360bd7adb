"""The table, for watching a saved match. Nothing here can change it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from dropcard_tk.controller.pacing import pause_before_acting
from dropcard_tk.controller.replay import Replay
from dropcard_tk.controller.transition import Transition
from dropcard_tk.engine.match import Match, Position
from dropcard_tk.text import _
from dropcard_tk.text.prompts import Prompt, prompt_for
from dropcard_tk.view import theme
from dropcard_tk.view.scene import Scene
from dropcard_tk.view.table.screen import TableScreen
from dropcard_tk.view.table.tableau import Tableau
from dropcard_tk.view.widgets import Look, button

if TYPE_CHECKING:
    from dropcard_tk.view.navigator import Navigator


class ReplayScreen(TableScreen):
    caption = _("Replay")
    focus_follows_clicks = True

    def __init__(self, navigator: Navigator, match: Match) -> None:
        self.replay = Replay(match)
        self.is_playing = True
        self._shows_row = False
        self._was_refused = False
        super().__init__(navigator)

    @property
    def position(self) -> Position:
        position, row = self.replay.position, self.replay.row_face_up
        if self._shows_row and row:
            return position._replace(seen=position.seen._replace(row=row))
        return position

    def prompt(self) -> Prompt:
        prompt = prompt_for(self.position, watching=True)
        if self._was_refused:
            return prompt._replace(detail=_("The row stays hidden until this round is finished."))
        return prompt

    def default_focus(self) -> str:
        return "play"

    def at_rest(self) -> None:
        self.is_playing = self.is_playing and self.replay.step < self.replay.last_step
        if self.is_playing:
            pause = pause_before_acting(self.position, self.session.settings.speed)
            self.pause_timer.start(pause * 0.7, self._play_on)

    def toggle_pause(self) -> None:
        self.stop_animation()
        self.is_playing = not self.is_playing
        if self.is_playing:
            if self.replay.step == self.replay.last_step:
                self.replay.step = 0
            self._step_forward()

    def compose_controls(self, scene: Scene, tableau: Tableau) -> None:
        header, bar, replay = self.layout.header, self.layout.bar_content, self.replay
        button(scene, "back", header.part(0, 104), _("Back"), self.escape, icon="back")
        self.draw_round(scene, header.middle(440, header.height))
        progress = _("Replay · step {step} of {last}").format(
            step=replay.step, last=replay.last_step
        )
        scene.text(progress, header.part(-300), 16, theme.MUTED, anchor="e")

        transport = bar.part(-350).inset(0, 20).columns(5, 10)
        steps = {
            "first": replay.previous_round,
            "back": replay.back,
            "forward": self._step_forward,
            "last": replay.next_round,
        }
        play_box = transport.pop(2)
        for index, (box, (icon, step)) in enumerate(zip(transport, steps.items(), strict=True)):
            if index == 2:
                symbol = "pause" if self.is_playing else "right"
                button(scene, "play", play_box, "", self.toggle_pause, Look.GOLD, symbol)
            button(scene, f"step {icon}", box, "", partial(self._by_hand, step), icon=icon)

        is_shown = self._shows_row and replay.can_show_row
        look = Look.GLASS if replay.can_show_row else Look.BARRED
        label, box = _("Hide row") if is_shown else _("Show row"), bar.part(-500, 130).inset(0, 26)
        button(scene, "row", box, label, self._toggle_row, look)
        self.draw_prompt(scene, tableau.prompt, bar.width - 516, self._was_refused)

    def _toggle_row(self) -> None:
        self.stop_animation()
        self._was_refused = not self.replay.can_show_row
        self._shows_row = self.replay.can_show_row and not self._shows_row
        self.at_rest()

    def _by_hand(self, step: Callable[[], None]) -> None:
        self.stop_animation()
        self.is_playing = self._was_refused = False
        step()

    def _play_on(self) -> None:
        if self.navigator.menus.is_open:
            self.at_rest()
        else:
            self._step_forward()

    def _step_forward(self) -> None:
        before, self._was_refused = self.position, False
        if self.replay.forward():
            self.animate(Transition(before, self.position))
        else:
            self.at_rest()
            self.window.repaint()
