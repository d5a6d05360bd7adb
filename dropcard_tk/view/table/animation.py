"""Draws a timeline's steps at 60 frames a second. A frame depends only on its step and the time."""

from collections.abc import Callable, Collection, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from dropcard_tk.controller.clock import Timer
from dropcard_tk.controller.table.timing import Timeline
from dropcard_tk.view.controls.screen import App, Screen
from dropcard_tk.view.drawing.scene import GAUGE_STEPS, Scene
from dropcard_tk.view.table.pieces import CardPiece, Piece
from dropcard_tk.view.table.sprites import SpriteMaker

Frames = Callable[[float], Sequence[Piece]]  # the pieces at each time from 0 to 1
FRAME_SECONDS = 1 / 60
_PREFETCH_SECONDS = 0.007  # a frame that is done this soon works on later ones
_SAMPLE_SECONDS = 0.015
_FULL_SAMPLE_EVERY = 3


class Clip(NamedTuple):
    """The animation of one step."""

    frame: Frames
    moves: bool = True
    lifted: Collection[int] | None = ()  # the slots whose cards it draws itself. None hides them
    hides_middle: bool = False


def motionless(pieces: Sequence[Piece]) -> Clip:
    return Clip(lambda _time: pieces, moves=False)


def in_sequence(*parts: tuple[float, Frames]) -> Frames:
    """Each part has its share of the time, and the shares add up to 1."""

    def frame(time: float) -> Sequence[Piece]:
        for share, part in parts:
            if time <= share:
                return part(time / share)
            time -= share
        return part(1)

    return frame


class Stage(NamedTuple):
    """A stretch of time on the screen."""

    compose: Callable[[Scene], None]  # draws all that stays still meanwhile
    clip: Clip
    seconds: float = 0


class AnimatedScreen(Screen):
    is_mirrored = False  # A table or a podium is the same way round in every language.

    def __init__(self, app: App) -> None:
        super().__init__(app)
        surface = app.window
        self.surface = surface
        self.scene = surface.blank_scene()  # of the size that the clips are made for
        self.sprites = SpriteMaker(self.scene).sprites
        self._frame_timer = Timer(surface.clock)
        self._gauge_timer = Timer(surface.clock)
        self._clips: list[Clip] = []
        self._clips_timeline: Timeline | None = None  # the one that the clips were made for
        self._followed_timeline: Timeline | None = None
        self._followed_step = -1
        self._next_frame_at = 0.0
        surface.painter.prefetcher.clear()

    @property
    def timeline(self) -> Timeline | None:
        raise NotImplementedError

    def make_clips(self) -> list[Clip]:
        """One for each of the timeline's steps."""
        raise NotImplementedError

    def stage(self, step: int) -> Stage:
        raise NotImplementedError

    def sounds_of(self, step: int) -> list[str]:
        raise NotImplementedError

    def closing_sounds(self, skipped: range) -> list[str]:
        """For the timeline's end, which may have come with these steps unheard."""
        raise NotImplementedError

    def stages_after(self) -> list[Stage]:
        """What is likely to be seen once the timeline has ended."""
        return []

    @property
    def is_animating(self) -> bool:
        return self.timeline is not None and not self.timeline.is_done

    @property
    def clips(self) -> list[Clip]:
        timeline = self.timeline
        if self._clips_timeline is not timeline:
            self._clips = self.make_clips()
            self._clips_timeline = timeline
        return self._clips

    @property
    def gauge(self) -> float:
        """How full the main button is while a result holds. Each of its steps is a repaint."""
        return int(self.surface.result_hold.progress * GAUGE_STEPS) / GAUGE_STEPS

    def skip_animation(self) -> bool:
        was_animating = self.is_animating
        if was_animating:
            assert self.timeline
            if self.timeline.stretch:  # A second press skips nothing, so it cuts nothing.
                self.app.cut_sounds()
            self.timeline.skip()
        return was_animating

    def suspend(self) -> None:
        self._frame_timer.stop()
        self._gauge_timer.stop()
        self.app.desktop.use_fine_timers(False)
        self.surface.painter.prefetcher.stop()

    def fit(self, scene: Scene) -> None:
        """Call before composing, since the window's size or the settings may have changed."""
        if (self.scene.size, self.scene.settings) != (scene.size, scene.settings):
            self.sprites = SpriteMaker(scene).sprites
            self._clips = []
            self._clips_timeline = None
        self.scene = scene

    def show_change(self) -> None:
        timeline = self.timeline
        if timeline is None:
            # No animation led here, so none of its images will be used.
            self.surface.painter.prefetcher.clear()
        else:
            self._follow(timeline)
        started = self.surface.clock.now()
        self.surface.repaint()
        # A frame that was already due keeps its time, or each repaint would leave a gap.
        if not self._frame_timer.is_running:
            self._next_frame_at = started + FRAME_SECONDS
        self._frame_timer.stop()
        if timeline and timeline.stretch and not timeline.is_done:
            self._schedule_frame(timeline, self._next_frame_at)
        self.app.desktop.use_fine_timers(self._frame_timer.is_running)
        if self.gauge < 1:
            next_step = self.gauge + 1 / GAUGE_STEPS - self.surface.result_hold.progress
            self._gauge_timer.start(next_step * self.surface.result_hold.seconds, self.show_change)

    def _scenes_to_prefetch(self, step: int) -> Iterator[Scene]:
        if step < len(self.clips):
            yield from self._samples_of(self.stage(step))
        elif step == len(self.clips):
            # The next action may start at once, which would leave no time to make its images.
            for stage in self.stages_after():
                yield from self._samples_of(stage)

    def _samples_of(self, stage: Stage) -> Iterator[Scene]:
        """Enough frames to meet most of its images, and every size of a card that flies flat."""
        still = self.surface.blank_scene()
        stage.compose(still)
        yield still
        samples = ceil(stage.seconds / _SAMPLE_SECONDS) if stage.clip.moves else 1
        for index in range(samples):
            pieces = stage.clip.frame(index / samples)
            if index % _FULL_SAMPLE_EVERY:
                pieces = list(filter(_flies_flat, pieces))
            scene = self.surface.blank_scene()
            scene.moving = self.sprites(pieces)
            yield scene

    def _follow(self, timeline: Timeline) -> None:
        """Play the sounds of the new step, or of the end."""
        last = self._followed_step if self._followed_timeline is timeline else -1
        self._followed_timeline = timeline
        self._followed_step = timeline.index
        if last == timeline.index:
            return
        if last < 0 or timeline.is_done:
            self.surface.painter.prefetcher.stop()
        if timeline.is_done:
            self.sprites = SpriteMaker(self.scene).sprites  # forget the sizes of past flights
            sounds = self.closing_sounds(range(last + 1, timeline.index))
        else:
            sounds = self.sounds_of(timeline.index)
        self.app.play_sounds(*sounds)

    def _schedule_frame(self, timeline: Timeline, deadline: float) -> None:
        painter = self.surface.painter
        now = self.surface.clock.now

        def draw() -> None:
            started = now()
            clip = self.clips[timeline.index]
            painter.paint_moving(self.sprites(clip.frame(timeline.progress)))
            until = started + _PREFETCH_SECONDS
            is_ready = painter.prefetcher.work(
                timeline.index, self._scenes_to_prefetch, lambda: now() < until
            )
            if clip.moves or not is_ready:
                # Deadlines hold the rate, where a fixed delay would add each frame's cost to it.
                self._schedule_frame(timeline, max(deadline + FRAME_SECONDS, started))

        self._next_frame_at = deadline
        self._frame_timer.start(deadline - now(), draw)


def _flies_flat(piece: Piece) -> bool:
    return isinstance(piece, CardPiece) and bool(piece.source_width) and piece.turn == 1
