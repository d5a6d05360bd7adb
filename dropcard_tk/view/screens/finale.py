"""A match's win: the podium, and the story of how it came."""

from collections.abc import Iterator
from functools import partial
from math import pi, sin

from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.finale import Finale
from dropcard_tk.controller.library import Library
from dropcard_tk.controller.routes import Routes
from dropcard_tk.controller.session import Subject
from dropcard_tk.controller.table.offers import podium_offers
from dropcard_tk.controller.table.timing import Timeline
from dropcard_tk.text import _
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.view.controls.screen import Surface
from dropcard_tk.view.controls.widgets import button, offer_button
from dropcard_tk.view.drawing import backdrops, theme
from dropcard_tk.view.drawing.control import Press, Role
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.screens.parts.match_story import draw_story
from dropcard_tk.view.screens.parts.podium import (
    Step,
    draw_player,
    draw_step,
    standing_on,
    steps_of,
)
from dropcard_tk.view.table import effects
from dropcard_tk.view.table.animation import AnimatedScreen, Clip
from dropcard_tk.view.table.pieces import Confetto, Piece, ease_out
from dropcard_tk.view.table.sprites import confetto_picture

_STORY_WIDTH, _CONFETTI, _SHORT_HEADLINE = 390, 54, 22


class FinaleScreen(AnimatedScreen):
    """The podium fills from its lowest step up, and then the confetti falls."""

    subject = Subject.PODIUM

    def __init__(
        self,
        routes: Routes,
        finale: Finale,
        library: Library,
        documents: Documents,
        surface: Surface,
    ) -> None:
        super().__init__(routes, surface)
        self._finale = finale
        self._library = library
        self._documents = documents
        times = [*[(0.55, 0)] * len(self._steps), (2.6, 0)]
        self._timeline = Timeline(surface.clock, times, self.scene.settings.speed, self.show_change)

    @property
    def caption(self) -> str:
        return _("Results")

    def default_focus(self) -> str:
        return "rematch"

    def resume(self) -> None:
        self._library.refresh()
        self._timeline.run()

    def suspend(self) -> None:
        self._library.stop()
        self._timeline.pause()
        super().suspend()

    def follow_language(self) -> None:
        self._finale.follow_language()

    def compose(self, scene: Scene) -> None:
        self.fit(scene)
        self._compose_static(scene, step := self._timeline.index)
        if self.is_animating:
            scene.moving = self.sprites(self.clips[step].frame(self._timeline.progress))
        else:
            for confetto in self._confetti(1):
                scene.put(confetto_picture(scene, confetto), confetto.x, confetto.y)

    @property
    def timeline(self) -> Timeline:
        return self._timeline

    def scenes_of(self, step: int) -> Iterator[Scene]:
        if step < len(self.clips):
            self._compose_static(scene := self.surface.blank_scene(), step)
            scene.moving = self.sprites(self.clips[step].frame(0.7))
            yield scene

    @property
    def _arena(self) -> Box:
        page = self.scene.page.inset(36)
        return page.part(0, page.width - _STORY_WIDTH - 30)

    @property
    def _steps(self) -> list[Step]:
        return steps_of(self._finale, self._arena.inset(30).strip(0, 682))[::-1]

    def make_clips(self) -> list[Clip]:
        def leap_onto(step: Step, t: float) -> list[Piece]:
            fall = 260 * (1 - ease_out(t)) + 26 * abs(sin(2 * pi * t)) * (t > 0.5) * (1 - t)
            return [token._replace(y=token.y - fall) for token in standing_on(step, self._finale)]

        arrivals = [Clip(partial(leap_onto, step), "count") for step in self._steps]
        return [*arrivals, Clip(self._confetti, "win")]

    def _confetti(self, t: float) -> list[Confetto]:
        """It bursts from behind the winner, and comes to rest in the air on either side."""
        arena, (winner,) = self._arena, standing_on(self._steps[-1], self._finale)
        pieces = []
        for index, (across, down, spin) in enumerate(effects.scatter(_CONFETTI)):
            x = arena.x + arena.width * (index + across) / _CONFETTI - winner.x
            depth = max(44.0, min(abs(x) - 90, 190))  # it keeps clear of the crown
            y = arena.y + 142 + depth * down - winner.y
            out, lift = ease_out(min(1.0, 1.8 * t)), (260 * spin - 70) * sin(pi * ease_out(t))
            sway = 14 * (1 - t) * sin(12 * t + index)
            turns = (8 + 14 * spin) * ease_out(t)
            pieces.append(
                effects.confetto(index, winner.x + x * out + sway, winner.y + y * out - lift, turns)
            )
        return pieces

    def _compose_static(self, scene: Scene, steps_filled: int) -> None:
        finale, arena, steps = self._finale, self._arena, self._steps
        (winner,), setup = standing_on(steps[-1], finale), finale.match.setup
        scene.backdrop = backdrops.sunburst(
            scene.cloth, scene.size, (scene.px(winner.x), scene.px(winner.y))
        )
        scene.names = setup.names
        is_crowned = steps_filled >= len(steps)
        if is_crowned:
            scene.glow(winner.x, winner.y, winner.size * 2.1)
            scene.card(finale.rounds[-1][1], winner.x + winner.size * 0.62, winner.y - 6, 100, -14)
        for index, step in enumerate(steps):
            draw_step(scene, step, finale)
            for token in standing_on(step, finale) if index < steps_filled else ():
                draw_player(scene, token, step.rank)
        if is_crowned:
            scene.crown(winner.x, winner.y, winner.size)
        words = _("{name} wins!").format(name=bidi_isolated(setup.names[finale.winner]))
        title = arena.strip(22, 104)
        size = 76 if len(words) <= _SHORT_HEADLINE else 48
        scene.text(
            words, title, size, theme.BRIGHT_GOLD, bold=True, anchor="center", shadow=6, spoken=True
        )

        side = scene.page.inset(36).part(-_STORY_WIDTH)
        with scene.mirrored(side):
            draw_story(scene, side.strip(26, 656), finale, finale.tally(self._library.matches))
        offer_button(scene, podium_offers(self._documents).buttons[0], side.strip(704, 74))
        others: tuple[tuple[str, str, Press, str], ...] = (
            ("back", _("The table"), self.escape, "back"),
            ("watch", _("Watch again"), partial(self.routes.show_replay, finale.match), "eye"),
            ("new", _("New game"), self.routes.show_setup, "plus"),
        )
        boxes = arena.inset(30).strip(712, 58).columns(len(others), 14)
        with scene.mirrored(arena):
            for box, (key, label, press, icon) in zip(boxes, others, strict=True):
                button(scene, key, box, label, press, icon=icon, role=Role.COMMIT)
