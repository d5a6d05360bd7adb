"""The table on screen, for matches, puzzles and replays alike."""

from collections.abc import Iterator
from math import inf

from dropcard_tk.controller.clock import Timer
from dropcard_tk.controller.routes import Routes
from dropcard_tk.controller.table.base import Table
from dropcard_tk.controller.table.offers import Offers
from dropcard_tk.controller.table.steps import Kind, Step, opening_steps
from dropcard_tk.controller.table.summary import TableView, describe_spotlight, view_of
from dropcard_tk.controller.table.timing import Timeline
from dropcard_tk.controller.transition import Transition
from dropcard_tk.engine.observation import Phase
from dropcard_tk.text import _
from dropcard_tk.view.controls.focus import next_in_order, next_towards
from dropcard_tk.view.controls.screen import Surface
from dropcard_tk.view.drawing import backdrops
from dropcard_tk.view.drawing.control import Control, Role
from dropcard_tk.view.drawing.scene import Scene, Sprite
from dropcard_tk.view.table.animation import AnimatedScreen, Clip, motionless
from dropcard_tk.view.table.controls import add_cards, draw_bar, pointed_at
from dropcard_tk.view.table.dealing import choosing_clip, shuffling_clips
from dropcard_tk.view.table.layout import RAIL, RAIL_DROP, Layout
from dropcard_tk.view.table.middle import BURNT_KEY, draw_countdown, draw_middle
from dropcard_tk.view.table.resting import resting_pieces
from dropcard_tk.view.table.seats import draw_seats, reaction_sprite
from dropcard_tk.view.table.turning_up import TurnClips, sweep_clip

_NO_CLIP = motionless([])


def clips_for(transition: Transition, steps: list[Step], layout: Layout) -> list[Clip]:
    if steps[0].kind is Kind.CHOOSE:
        return [choosing_clip(transition, layout)]
    if steps[0].kind is Kind.GATHER:
        return shuffling_clips(transition, layout)
    return list(map(TurnClips(transition, layout).clip, steps))


class TableScreen(AnimatedScreen):
    table: Table
    is_scored = True  # whether a win earns a star towards a match
    may_fold_row = True  # into two lines, under rules that reward memory
    keeps_focus = False  # otherwise each action sends the highlight to the next thing to do

    def __init__(self, routes: Routes, table: Table, surface: Surface) -> None:
        super().__init__(routes, surface)
        self.table = table
        self._position = table.position
        self.layout = self._layout_for(self.scene)
        self._countdown_timer = Timer(surface.clock)
        self.is_speaking, self.menu_is_open = surface.is_speaking, surface.menu_is_open

    def offers(self, at_rest: bool = False) -> Offers:
        """`at_rest` asks for those that will follow the animation."""
        return Offers()

    def compose_controls(self, scene: Scene, view: TableView, is_resting: bool) -> None:
        offers = self.offers(is_resting)
        add_cards(scene, self.layout, view.position, offers, self.table.refuse)
        role = Role.INTERRUPT if self.table.is_busy and not is_resting else Role.COMMIT
        is_held = view.spotlight or (self.table.is_showing and not is_resting)
        draw_bar(scene, self.layout, offers, view.prompt, role, self.gauge if is_held else 1)

    def default_focus(self, at_rest: bool = False) -> str | None:
        return next((offer.key for offer in self.offers(at_rest).buttons), None)

    def focus_after_arrow(self, scene: Scene, arrow: str) -> str | None:
        """The arrows stay in the game, and Up is towards the top card. Tab reaches the rest."""
        offers, step = self.offers(), -1 if arrow in ("Up", "Left") else 1
        moves = [control for control in scene.controls if control.role is Role.COMMIT]
        if offers.cards and self.table.position.seen.row:
            return next_in_order(moves, scene.focus, step)
        if offers.cards:
            return next_towards(moves, scene.focus, arrow)
        return offers.buttons[min(step, 0)].key if offers.buttons else self.focus

    def resume(self) -> None:
        self.focus = self.focus if self.keeps_focus else None
        self.table.resume(self)
        self.layout = self._layout_for(self.scene)  # Someone may have changed their looks.
        if self.gauge < 1:
            self.show_change()

    def skip_animation(self) -> bool:
        """Once a result shows, a press is not spent on skipping: the guard's hold decides."""
        is_busy = self.table.is_busy
        return super().skip_animation() and is_busy

    def suspend(self) -> None:
        self.table.suspend()
        self._countdown_timer.stop()
        super().suspend()

    def follow_language(self) -> None:
        self.table.remark = None

    def show_change(self) -> None:
        if self._position != self.table.position and not self.keeps_focus:
            self.focus, self._position = None, self.table.position
        super().show_change()
        self._countdown_timer.stop()
        if countdown := self.table.countdown:
            self._countdown_timer.start(countdown.next_change, self.show_change)

    def show_reactions(self) -> None:
        self.surface.painter.paint_reactions(self._reactions())

    def compose(self, scene: Scene) -> None:
        table, timeline = self.table, self.table.timeline
        if scene.size != self.scene.size:
            self.layout = self._layout_for(scene)
        self.fit(scene)
        scene.reactions = self._reactions() if table.display else []
        if timeline is None or timeline.is_done:
            self._compose_resting(scene)
            return
        # Under a dialog the animation is drawn at its start, so a showing cannot be studied.
        index, progress = (timeline.index, timeline.progress) if table.display else (0, 0)
        self._draw_static(scene, table.steps[index].view, self.clips[index])
        self.compose_controls(scene, table.steps[index].view, is_resting=False)
        if countdown := table.countdown:
            draw_countdown(scene, self.layout.side, countdown)
        if table.is_showing and table.steps[index].least_seconds == inf:
            scene.spoken.append(table.steps[index].view.prompt.words)
        scene.moving = self.sprites(self.clips[index].frame(progress))

    @property
    def timeline(self) -> Timeline | None:
        return self.table.timeline

    def make_clips(self) -> list[Clip]:
        assert self.table.transition
        return clips_for(self.table.transition, self.table.steps, self.layout)

    def scenes_of(self, step: int) -> Iterator[Scene]:
        steps, position = self.table.steps, self.table.position
        if step < len(steps):
            yield self._static_scene(steps[step].view, self.clips[step])
            yield from self.sample_scenes(self.clips[step], steps[step].seconds)
        elif step == len(steps):
            ending = self.surface.blank_scene()
            ending.focus = self.default_focus(at_rest=True)
            self._compose_resting(ending)
            yield ending
            # The next action starts at once, which would leave no time to make its images.
            for first in (
                opening_steps(position) if position.seen.phase in (Phase.DRAW, Phase.PICK) else ()
            ):
                clip = sweep_clip(first.view, self.layout) if first.kind is Kind.SWEEP else _NO_CLIP
                yield self._static_scene(first.view, clip)
                yield from self.sample_scenes(clip, first.seconds)

    def _layout_for(self, scene: Scene) -> Layout:
        setup = self.table.position.setup
        return Layout(scene.bounds, setup.players, self.may_fold_row and setup.rules.shows_counted)

    def _reactions(self) -> list[Sprite]:
        return [
            reaction_sprite(self.scene, self.layout.seats[seat], self.layout.outfits[seat], mood)
            for seat, mood in self.table.reactions.items()
        ]

    def _compose_resting(self, scene: Scene) -> None:
        view = view_of(position := self.table.position, self.table.prompt)
        self._draw_static(scene, view, _NO_CLIP)
        scene.spoken += () if view.spotlight else [view.prompt.words]
        self.compose_controls(scene, view, is_resting=True)
        pointed = pointed_at(position.seen, scene.find(scene.focus))
        scene.moving = self.sprites(resting_pieces(self.layout, position, pointed))
        if burnt := tuple(view.pile):
            box, label = self.layout.burnt, _("Burnt cards")
            scene.add(Control(BURNT_KEY, box, lambda: self.routes.show_burnt(burnt), label))

    def _static_scene(self, view: TableView, clip: Clip) -> Scene:
        self._draw_static(scene := self.surface.blank_scene(), view, clip)
        self.compose_controls(scene, view, is_resting=False)  # some are blended with the seats
        return scene

    def _draw_static(self, scene: Scene, view: TableView, clip: Clip) -> None:
        rail = map(scene.px, (self.layout.rail_top, RAIL, RAIL_DROP))
        edge = backdrops.table_edge(scene.size[0], *rail)
        scene.backdrop = [backdrops.felt(scene.cloth, scene.size), edge]
        scene.names = view.position.setup.names
        draw_seats(scene, self.layout, view)
        if not clip.hides_middle:
            draw_middle(scene, self.layout, view, clip.lifted, self.is_scored)
        scene.spoken += describe_spotlight(view)
