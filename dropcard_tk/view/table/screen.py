"""The table on screen, for playing and watching alike. It tells each action as an animation."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from dropcard_tk.controller.clock import Clock, Timer
from dropcard_tk.controller.paced_match import PacedMatch
from dropcard_tk.controller.pacing import animation_stretch
from dropcard_tk.controller.routes import Routes
from dropcard_tk.controller.transition import Transition
from dropcard_tk.text import _
from dropcard_tk.view.controls.screen import Question, Screen, Surface
from dropcard_tk.view.drawing.control import Control
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table import spoken
from dropcard_tk.view.table.beat import Beat
from dropcard_tk.view.table.layout import Layout
from dropcard_tk.view.table.opening import foreseen_beats
from dropcard_tk.view.table.pieces import Piece
from dropcard_tk.view.table.playback import Playback
from dropcard_tk.view.table.resting import resting_pieces
from dropcard_tk.view.table.sprites import SpriteMaker
from dropcard_tk.view.table.surround import BURNT_KEY, draw_surround
from dropcard_tk.view.table.tableau import Tableau, tableau_of
from dropcard_tk.view.table.timeline import beats_for

_REPAINTING_SECONDS = 0.004  # after this, the rest of a repaint waits for the next frame
_CATCHING_UP_SECONDS = 0.02  # or this long, if no frame comes


class TableScreen(Screen):
    is_mirrored = False  # the row's top is on the left in every language
    keeps_focus = False  # otherwise each action sends the highlight to the next thing to do

    def __init__(self, routes: Routes, match: PacedMatch, surface: Surface, clock: Clock) -> None:
        super().__init__(routes)
        self.playback: Playback | None = None
        self._match = match
        self._surface = surface
        self._clock = clock
        self._flush_timer = Timer(clock)
        self._is_in_view = False
        self._scene = surface.blank_scene()
        self._sprite_maker = SpriteMaker(self._scene)
        self.layout = Layout(self._scene.bounds, match.position.setup.players)
        match.teller = self
        match.listeners.append(surface.repaint)

    def compose_controls(self, scene: Scene, tableau: Tableau, is_resting: bool) -> None:
        raise NotImplementedError

    def resting_focus(self) -> str | None:
        """What Enter will press once nothing moves."""
        raise NotImplementedError

    def still_pieces(self, scene: Scene) -> list[Piece]:
        return resting_pieces(self.layout, self._match.position)

    def resume(self) -> None:
        self._is_in_view = True
        self._match.resume()
        if self.playback:
            self.playback.run()

    def suspend(self) -> None:
        self._is_in_view = False
        self._match.suspend()
        self._flush_timer.stop()
        self._surface.painter.redraw_queue.flush()
        if self.playback:
            self.playback.pause()

    def skip_animation(self) -> bool:
        if playback := self.playback:
            playback.hurry()
        return playback is not None

    def toggle_pause(self) -> None:
        self._match.toggle_pause()

    def follow_language(self) -> None:
        self._match.remark = None
        self._remake_beats()

    def answer(self, question: Question) -> str:
        return spoken.answer(question, self._match.told)

    def compose(self, scene: Scene) -> None:
        self._fit(scene)
        if self.playback is None:
            if not any(self._match.position.seen.lost):  # make room for a new round's grid
                self._surface.painter.photos.forget_prepared()
            self._compose_still(scene)
        elif self._is_in_view:
            self._compose_moving(scene, self.playback.beat, self.playback.pieces)
            if (beat := self.playback.beat).shown:
                scene.glimpse = spoken.cards_at(beat.tableau.position, beat.shown)
        else:  # cards that Memory is showing must not stay up for study
            first = self.playback.beats[0]
            self._compose_moving(scene, first, first.frame(0))

    # What the match asks of its teller.

    def tell(self, transition: Transition) -> None:
        self.break_off()
        self.focus = self.focus if self.keeps_focus else None
        stretch = animation_stretch(self._surface.blank_scene().settings.speed)
        self.playback = Playback(self._clock, self.beats_of(transition), stretch, self)
        if self._is_in_view:
            self.playback.run()

    def break_off(self) -> None:
        if self.playback:
            self.playback.pause()
        self.playback = None

    def is_distracted(self) -> bool:
        return self._surface.menu_is_open() or self.is_speaking()

    # What a playback asks of its display.

    def show_beat(self, beat: Beat) -> None:
        with self._within_a_frame():
            self._match.note_told(beat.tableau.position)

    def show_frame(self, pieces: Sequence[Piece]) -> None:
        self._flush_timer.stop()
        self._surface.painter.paint_moving(self._sprite_maker.sprites(pieces))

    def is_speaking(self) -> bool:
        return self._surface.is_speaking()

    def play_sound(self, name: str) -> None:
        self.routes.play_sound(name)

    def prepare(self, playback: Playback, index: int) -> Iterator[None]:
        if index == len(playback.beats):
            return self._surface.painter.photos.prepare(self._scenes_after())
        beat = playback.beats[index]
        is_new = index > playback.index and beat.tableau is not playback.beats[index - 1].tableau
        return self._surface.painter.photos.prepare(self._scenes_of(beat, with_surround=is_new))

    def finish(self) -> None:
        self.playback = None
        self._sprite_maker = SpriteMaker(self._scene)  # forget the sizes of past flights
        with self._within_a_frame():
            self._match.finish_telling()

    @contextmanager
    def _within_a_frame(self) -> Iterator[None]:
        redraw_queue = self._surface.painter.redraw_queue
        deadline = self._clock.now() + _REPAINTING_SECONDS
        with redraw_queue.stopping_when(lambda: self._clock.now() > deadline):
            yield
        if redraw_queue.is_behind:
            self._flush_timer.start(_CATCHING_UP_SECONDS, redraw_queue.flush)

    def _scenes_of(self, beat: Beat, with_surround: bool) -> Iterator[Scene]:
        if with_surround:
            draw_surround(scene := self._surface.blank_scene(), self.layout, beat.tableau)
            yield scene
        for pieces in beat.samples():
            scene = self._surface.blank_scene()
            scene.moving = self._sprite_maker.sprites(pieces)
            yield scene

    def _scenes_after(self) -> Iterator[Scene]:
        ending = self._surface.blank_scene()
        ending.focus = self.resting_focus()
        self._compose_still(ending)
        yield ending
        for beat in foreseen_beats(self._match.position, self.layout):
            yield from self._scenes_of(beat, with_surround=True)

    def _compose_still(self, scene: Scene) -> None:
        position = self._match.position
        self._compose(scene, tableau_of(position, self._match.prompt), True)
        scene.moving = self._sprite_maker.sprites(self.still_pieces(scene))

    def _compose_moving(self, scene: Scene, beat: Beat, pieces: Sequence[Piece]) -> None:
        self._compose(scene, beat.tableau, is_resting=False)
        scene.moving = self._sprite_maker.sprites(pieces)

    def _compose(self, scene: Scene, tableau: Tableau, is_resting: bool) -> None:
        draw_surround(scene, self.layout, tableau)
        scene.told = tableau.position
        if is_resting:
            scene.spoken.append(tableau.prompt.words)
        self.compose_controls(scene, tableau, is_resting)
        if scene.settings.speak:
            scene.controls = [
                control._replace(detail=spoken.landing(tableau.position, control.action))
                for control in scene.controls
            ]
        if burnt := tuple(tableau.pile):
            box, label = self.layout.burnt, _("Burnt cards")
            scene.add(Control(BURNT_KEY, box, lambda: self.routes.show_burnt(burnt), label))

    def _fit(self, scene: Scene) -> None:
        old, self._scene = self._scene, scene
        if (old.size, old.settings) != (scene.size, scene.settings):
            self._sprite_maker = SpriteMaker(scene)
        if old.size != scene.size:
            self.layout = Layout(scene.bounds, self._match.position.setup.players)
            self._remake_beats()

    def _remake_beats(self) -> None:
        if self.playback and self._match.telling:
            self.playback.beats = self.beats_of(self._match.telling)

    def beats_of(self, transition: Transition) -> list[Beat]:
        return beats_for(transition, self.layout, self._scene.settings.showing_seconds)
