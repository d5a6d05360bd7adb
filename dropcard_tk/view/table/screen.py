"""What playing and watching share: the table, and the animation of one action at a time."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil
from typing import TYPE_CHECKING

from dropcard_tk.controller.clock import Timer
from dropcard_tk.controller.pacing import animation_stretch
from dropcard_tk.controller.transition import Transition
from dropcard_tk.engine.match import Position
from dropcard_tk.text import _
from dropcard_tk.text.narration import describe_goal
from dropcard_tk.text.prompts import Prompt
from dropcard_tk.view import theme
from dropcard_tk.view.geometry import Box
from dropcard_tk.view.scene import Scene
from dropcard_tk.view.screen import Screen
from dropcard_tk.view.screens.burnt import BurntDialog
from dropcard_tk.view.table.beat import Beat
from dropcard_tk.view.table.layout import Layout
from dropcard_tk.view.table.pieces import Piece
from dropcard_tk.view.table.playback import Playback
from dropcard_tk.view.table.sprites import SpriteMaker
from dropcard_tk.view.table.still import still
from dropcard_tk.view.table.surround import BURNT_KEY, draw_surround
from dropcard_tk.view.table.tableau import Tableau, slots_for
from dropcard_tk.view.table.timeline import beats_for

if TYPE_CHECKING:
    from dropcard_tk.view.navigator import Navigator

_REHEARSAL_GAP = 0.05  # seconds between the frames whose images are made ahead


class TableScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.playback: Playback | None = None
        self.pause_timer = Timer(self.window.clock)
        self._transition: Transition | None = None
        self._scene = self.window.blank_scene()
        self._sprite_maker = SpriteMaker(self._scene)
        self.layout = Layout(self._scene.bounds, len(self.position.setup.players))

    @property
    def position(self) -> Position:
        raise NotImplementedError

    def prompt(self) -> Prompt:
        raise NotImplementedError

    def compose_controls(self, scene: Scene, tableau: Tableau) -> None:
        raise NotImplementedError

    def at_rest(self) -> None:
        """Nothing is moving any more."""

    def still_pieces(self, scene: Scene) -> list[Piece]:
        return still(self.layout, self.position.seen)

    def animate(self, transition: Transition) -> None:
        self.stop_animation()
        self._transition = transition
        stretch = animation_stretch(self.session.settings.speed)
        self.playback = Playback(self.window.clock, self._beats(transition), stretch, self)
        self.playback.run()

    def stop_animation(self) -> None:
        self.suspend()
        self.playback = self._transition = None

    def resume(self) -> None:
        if self.playback:
            self.playback.run()
        else:
            self.at_rest()

    def suspend(self) -> None:
        self.pause_timer.stop()
        if self.playback:
            self.playback.pause()

    def compose(self, scene: Scene) -> None:
        self._fit(scene)
        if self.playback:
            # Under a dialog, cards that Memory is showing must not stay up for study.
            is_covered = self.window.top is not self or self.window.is_held
            beat = self.playback.beats[0] if is_covered else self.playback.beat
            tableau, pieces = beat.tableau, beat.frame(0) if is_covered else self.playback.pieces
        else:
            tableau = Tableau(self.position, slots_for(self.position), self.prompt())
            pieces = self.still_pieces(scene)
        draw_surround(scene, self.layout, tableau)
        scene.stage = self._sprite_maker.sprites(pieces)
        self.compose_controls(scene, tableau)
        if burnt := tableau.position.seen.burnt:
            show_all = BurntDialog(self.navigator, burnt)
            scene.control(BURNT_KEY, self.layout.burnt, lambda: self.window.push(show_all))

    def draw_round(self, scene: Scene, box: Box) -> None:
        words = _("Round {number} · {goal}").format(
            number=self.position.round_number, goal=describe_goal(self.position.setup)
        )
        scene.text(words, box, 17, theme.MUTED, anchor="center")

    def draw_prompt(self, scene: Scene, prompt: Prompt, width: float, warns: bool = False) -> None:
        box = self.layout.bar_content.part(0, width)
        scene.text(prompt.headline, box.strip(12 if prompt.detail else 28, 42), 28, bold=True)
        scene.text(prompt.detail, box.strip(56, 30), 19, theme.WARNING if warns else theme.MUTED)

    def show_frame(self, is_new_beat: bool) -> None:
        assert self.playback
        if is_new_beat:
            self.window.repaint()
        else:
            self.window.painter.paint_stage(self._sprite_maker.sprites(self.playback.pieces))

    def play_sound(self, name: str) -> None:
        self.navigator.play_sound(name)

    def rehearse(self) -> Iterator[None]:
        playback, painter = self.playback, self.window.painter
        assert playback
        for index, beat in enumerate(playback.beats):
            if index > playback.index and beat.tableau is not playback.beats[index - 1].tableau:
                scene = self.window.blank_scene()
                draw_surround(scene, self.layout, beat.tableau)
                yield
                yield from painter.prepare(scene)
            frames = ceil(beat.seconds / _REHEARSAL_GAP) if beat.moves else 1
            for frame in range(frames if index > playback.index else 0):
                scene = self.window.blank_scene()
                scene.stage = self._sprite_maker.sprites(beat.frame(frame / frames))
                yield
                yield from painter.prepare(scene)
        try:
            self.playback = None
            ending = self.window.compose(hover=None)
        finally:
            self.playback = playback
        yield
        yield from painter.prepare(ending)

    def finish_animation(self) -> None:
        self.playback = self._transition = None
        self._sprite_maker = SpriteMaker(self._scene)  # forget the sizes of past flights
        self.at_rest()
        self.window.repaint()

    def _fit(self, scene: Scene) -> None:
        old, self._scene = self._scene, scene
        if (old.size, old.settings) != (scene.size, scene.settings):
            self._sprite_maker = SpriteMaker(scene)
        if old.size != scene.size:
            self.layout = Layout(scene.bounds, len(self.position.setup.players))
            if self.playback and self._transition:
                self.playback.beats = self._beats(self._transition)

    def _beats(self, transition: Transition) -> list[Beat]:
        return beats_for(transition, self.layout, self.session.settings.showing_seconds)
