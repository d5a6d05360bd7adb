"""The table on screen, for matches, puzzles and replays alike."""

from math import inf

from dropcard_tk.controller.clock import Timer
from dropcard_tk.controller.match.transition import Transition
from dropcard_tk.controller.routes import Navigation
from dropcard_tk.controller.table.base import Table
from dropcard_tk.controller.table.description import TableView, describe_spotlight
from dropcard_tk.controller.table.offers import Offers, Tools
from dropcard_tk.controller.table.steps import Kind, Step, opening_steps
from dropcard_tk.controller.table.timing import Countdown, Timeline
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.observation import Phase
from dropcard_tk.text.prompts import describe_exposed
from dropcard_tk.view.controls.focus import next_in_order, next_towards
from dropcard_tk.view.controls.screen import App
from dropcard_tk.view.controls.widgets import offer_control
from dropcard_tk.view.drawing import backdrops
from dropcard_tk.view.drawing.control import Role
from dropcard_tk.view.drawing.scene import Scene, Sprite
from dropcard_tk.view.sound import soundtrack
from dropcard_tk.view.table.animation import AnimatedScreen, Clip, Stage, motionless
from dropcard_tk.view.table.controls import add_cards, draw_bar, next_in_line, pointed_at
from dropcard_tk.view.table.dealing import choosing_clip, shuffling_clips
from dropcard_tk.view.table.layout import RAIL, RAIL_DROP, Layout, row_style_for
from dropcard_tk.view.table.middle import draw_countdown, draw_middle
from dropcard_tk.view.table.pieces import Piece
from dropcard_tk.view.table.resting import resting_pieces
from dropcard_tk.view.table.seats import draw_seats, reaction_sprite
from dropcard_tk.view.table.turning_up import TurnClips, sweep_clip

_NO_CLIP = motionless([])
_CACHE_SHARE = 0.5  # Most of a table is bare felt, and its animations need the memory.


def clips_for(
    transition: Transition, steps: list[Step], layout: Layout, puzzle_stars: int = 0
) -> list[Clip]:
    if steps[0].kind is Kind.CHOOSE:
        return [choosing_clip(transition, steps[0], layout)]
    if steps[0].kind is Kind.GATHER:
        return shuffling_clips(transition, layout)
    return list(map(TurnClips(transition, layout, puzzle_stars).clip, steps))


class TableScreen(AnimatedScreen):
    table: Table
    keeps_focus = False  # otherwise each action sends the highlight to the next thing to do

    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app)
        self.table = table
        self._position = table.position
        self.layout = self._layout_for(self.scene)
        self._countdown_timer = Timer(app.session.clock)
        self._seconds_left = 0

    @property
    def navigation(self) -> Navigation:
        return self.app

    def is_speaking(self) -> bool:
        return self.surface.is_speaking()

    def menu_is_open(self) -> bool:
        return self.surface.menu_is_open()

    def offers(self) -> Offers:
        return Offers()

    def position_offers(self) -> Offers:
        """Those that the table will have once it rests."""
        return Offers()

    def tools(self, view: TableView) -> Tools:
        raise NotImplementedError

    def compose_controls(self, scene: Scene, view: TableView, is_resting: bool) -> None:
        offers = self.position_offers() if is_resting else self.offers()
        add_cards(scene, self.layout, view.position, offers, self.table.refuse)
        role = Role.INTERRUPT if self.table.is_busy and not is_resting else Role.COMMIT
        is_result = view.spotlight or view.loser is not None
        is_held = is_result or (self.table.is_showing and not is_resting)
        draw_bar(scene, self.layout, offers, view.prompt, role, self.gauge if is_held else 1)

    def default_focus(self) -> str | None:
        return _first_key(self.offers())

    def focus_after_arrow(self, scene: Scene, arrow: str) -> str | None:
        """The arrows stay in the match, and Up is towards the top card. Tab reaches the rest."""
        offers = self.offers()
        step = -1 if arrow in ("Up", "Left") else 1
        tools = [offer.key for offer in self.tools(self.table.view).bar]
        moves = [control for control in scene.controls if control.role is Role.COMMIT]
        if scene.focus in tools:
            return next_in_line(tools, scene.focus, step)
        if offers.cards and self.table.position.seen.row:
            return next_in_order(moves, scene.focus, step)
        if offers.cards:
            return next_towards(moves, scene.focus, arrow)
        left_to_right = [offer.key for offer in reversed(offers.buttons)]
        return next_in_line(left_to_right, scene.focus, step) or self.focus

    def resume(self) -> None:
        if not self.keeps_focus:
            self.focus = None
        self.table.resume(self)
        self.layout = self._layout_for(self.scene)  # Someone may have changed their looks.
        if self.gauge < 1:
            self.show_change()

    def skip_animation(self) -> bool:
        """Once a result shows, a press is not spent on skipping: the guard's hold decides."""
        is_busy = self.table.is_busy
        return super().skip_animation() and is_busy

    @property
    def must_be_heard(self) -> bool:
        step = self.table.step
        return step.kind is Kind.CARD if step else self.table.is_between_counts

    def suspend(self) -> None:
        self.table.suspend()
        self._countdown_timer.stop()
        super().suspend()

    def follow_language(self) -> None:
        self.table.remark = None

    def show_change(self) -> None:
        if self._position != self.table.position and not self.keeps_focus:
            self.focus = None
            self._position = self.table.position
        super().show_change()
        self._countdown_timer.stop()
        countdown = self.table.countdown
        if countdown:
            self._countdown_timer.start(countdown.next_change, self.show_change)
        self._sound_each_second(countdown)

    def show_reactions(self) -> None:
        self.surface.painter.paint_reactions(self._reactions())

    def compose(self, scene: Scene) -> None:
        table = self.table
        timeline = table.timeline
        if scene.size != self.scene.size:
            self.layout = self._layout_for(scene)
        self.fit(scene)
        scene.reactions = self._reactions() if table.display else []
        if timeline is None or timeline.is_done:
            self._compose_resting(scene)
            return
        # Under a dialog the animation is drawn at its start, so a showing cannot be studied.
        index = timeline.index if table.display else 0
        progress = timeline.progress if table.display else 0
        step = table.steps[index]
        self.stage(index).compose(scene)
        if countdown := table.countdown:
            draw_countdown(scene, self.layout.side, countdown)
        if table.is_showing and step.least_seconds == inf:
            scene.spoken.append(step.view.prompt.words)
        scene.moving = self.sprites(self.clips[index].frame(progress))

    @property
    def timeline(self) -> Timeline | None:
        return self.table.timeline

    def make_clips(self) -> list[Clip]:
        assert self.table.transition
        return clips_for(self.table.transition, self.table.steps, self.layout)

    def stage(self, step: int) -> Stage:
        return self._stage_of(self.table.steps[step], self.clips[step])

    def sounds_of(self, step: int) -> list[str]:
        return self._sounds_of(self.table.steps[step])

    def closing_sounds(self, skipped: range) -> list[str]:
        step = soundtrack.most_telling([self.table.steps[index] for index in skipped])
        unheard = self._sounds_of(step) if step else []
        return unheard + self._sounds_at_rest()

    def stages_after(self) -> list[Stage]:
        def compose_ending(scene: Scene) -> None:
            scene.focus = _first_key(self.position_offers())
            self._compose_resting(scene)

        stages = [Stage(compose_ending, _NO_CLIP)]
        position = self.table.position
        if position.seen.phase in (Phase.DRAW, Phase.PICK):
            for step in opening_steps(position):
                is_sweep = step.kind is Kind.SWEEP
                clip = sweep_clip(step.view, self.layout) if is_sweep else _NO_CLIP
                stages.append(self._stage_of(step, clip))
        return stages

    def _sounds_of(self, step: Step) -> list[str]:
        return soundtrack.sounds_of_step(step)

    def _sounds_at_rest(self) -> list[str]:
        return soundtrack.sounds_at_rest(self.table.position)

    def _sound_each_second(self, countdown: Countdown | None) -> None:
        """A showing would otherwise be a long silence between a count and its flip."""
        seconds_left = countdown.left if countdown else 0
        if 0 < seconds_left < self._seconds_left:
            self.app.play_sounds("wait")
        self._seconds_left = seconds_left

    def _stage_of(self, step: Step, clip: Clip) -> Stage:
        def compose(scene: Scene) -> None:
            self._draw_static(scene, step.view, clip)
            self.compose_controls(scene, step.view, is_resting=False)

        return Stage(compose, clip, step.seconds)

    def _layout_for(self, scene: Scene) -> Layout:
        setup = self.table.position.setup
        return Layout(scene.bounds, setup.players, row_style_for(setup.rules))

    def resting_pieces(self, pointed: Card | int | None) -> list[Piece]:
        view = self.table.resting_view
        return resting_pieces(self.layout, view.position, pointed, view.holders)

    def _reactions(self) -> list[Sprite]:
        return [
            reaction_sprite(self.scene, self.layout.seats[seat], self.layout.outfits[seat], mood)
            for seat, mood in self.table.reactions.items()
        ]

    def _compose_resting(self, scene: Scene) -> None:
        view = self.table.resting_view
        self._draw_static(scene, view, _NO_CLIP)
        if not view.spotlight:
            scene.spoken.append(view.prompt.words)
        self.compose_controls(scene, view, is_resting=True)
        pointed = pointed_at(self.position_offers(), scene.focus)
        scene.moving = self.sprites(self.resting_pieces(pointed))
        if pile := self.tools(view).pile:
            scene.add(offer_control(pile, self.layout.burnt, Role.BUTTON))

    def _draw_static(self, scene: Scene, view: TableView, clip: Clip) -> None:
        rail_top = scene.px(self.layout.rail_top)
        edge = backdrops.table_edge(scene.size[0], rail_top, scene.px(RAIL), scene.px(RAIL_DROP))
        scene.backdrop = [backdrops.felt(scene.cloth, scene.size), edge]
        scene.cache_share = _CACHE_SHARE
        scene.names = view.position.setup.names
        draw_seats(scene, self.layout, view)
        if not clip.hides_middle:
            draw_middle(scene, self.layout, view, clip.lifted)
        scene.spoken += describe_spotlight(view)
        scene.spoken += [describe_exposed(scene.names[seat]) for seat in view.position.seen.exposed]


def _first_key(offers: Offers) -> str | None:
    return offers.buttons[0].key if offers.buttons else None
