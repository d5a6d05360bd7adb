"""A match's win: the podium, and the story of how it came."""

from functools import partial
from math import pi, sin

from dropcard_tk.controller.big_screen import Subject
from dropcard_tk.controller.podium import Podium
from dropcard_tk.controller.table.play_offers import podium_offers, podium_tools
from dropcard_tk.controller.table.timing import Timeline
from dropcard_tk.text import _
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.text.prompts import describe_placing
from dropcard_tk.view.controls.screen import App
from dropcard_tk.view.controls.widgets import offer_button, tool_button
from dropcard_tk.view.drawing import backdrops, theme
from dropcard_tk.view.drawing.control import Role
from dropcard_tk.view.drawing.geometry import Box, action_bar, main_button
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.screens.parts.match_story import draw_story
from dropcard_tk.view.screens.parts.plinths import Plinths
from dropcard_tk.view.table import effects
from dropcard_tk.view.table.animation import AnimatedScreen, Clip, Stage
from dropcard_tk.view.table.pieces import Piece, Token, ease_out

_STORY_WIDTH, _SHORT_HEADLINE = 370, 22
_CONFETTI_SECONDS = 3.2


class PodiumScreen(AnimatedScreen):
    """The podium fills from its lowest plinth up, and then the confetti falls."""

    subject = Subject.PODIUM

    def __init__(self, app: App) -> None:
        super().__init__(app)
        table = app.session.matches.table
        assert table
        assert table.match.finished
        self._podium = Podium(table.match.finished, table.new_hats)
        self._people = app.session.people
        self._library = app.session.library(app.window.repaint)
        self._is_running = False
        arrivals = len(self._plinths.best_first)
        self._seconds = [min(0.55, 1.5 / arrivals)] * arrivals + [_CONFETTI_SECONDS]
        times = [(seconds, 0.0) for seconds in self._seconds]
        speed = app.session.settings.speed
        self._timeline = Timeline(app.session.clock, times, speed, self.show_change)

    @property
    def caption(self) -> str:
        return _("Results")

    @property
    def timeline(self) -> Timeline:
        return self._timeline

    def default_focus(self) -> str:
        return "rematch"

    def resume(self) -> None:
        self._is_running = True
        self._library.refresh()
        self._timeline.run()

    def suspend(self) -> None:
        self._is_running = False
        self._library.stop()
        self._timeline.pause()
        super().suspend()

    def follow_language(self) -> None:
        self._podium.follow_language()

    def skip_animation(self) -> bool:
        """A press is not spent on skipping: the guard's hold decides whether it acts."""
        super().skip_animation()
        return False

    def escape(self) -> None:
        if self.gauge == 1:
            super().escape()

    def compose(self, scene: Scene) -> None:
        self.fit(scene)
        self._compose_static(scene, step := self._timeline.index)
        if self.is_animating and self._is_running:  # under a dialog, confetti would hang in the air
            scene.moving = self.sprites(self.clips[step].frame(self._timeline.progress))

    def make_clips(self) -> list[Clip]:
        def leap(player: Token, t: float) -> list[Piece]:
            fall = 260 * (1 - ease_out(t)) + 26 * abs(sin(2 * pi * t)) * (t > 0.5) * (1 - t)
            return [player._replace(y=player.y - fall)]

        players = [plinth.player for plinth in reversed(self._plinths.best_first)]
        x, y, floor = players[-1].x, players[-1].y, self.scene.bounds.bottom
        arrivals = [Clip(partial(leap, player), "count") for player in players]
        return [*arrivals, Clip(lambda t: effects.confetti(x, y, floor, t, 54), "win")]

    def stage(self, step: int) -> Stage:
        compose = partial(self._compose_static, arrived=step)
        return Stage(compose, self.clips[step], self._seconds[step])

    @property
    def _area(self) -> Box:
        """All that lies above the buttons."""
        bar = action_bar(self.scene.bounds)
        return bar._replace(y=bar.y - 686, height=670)

    @property
    def _arena(self) -> Box:
        return self._area.part(0, self._area.width - _STORY_WIDTH - 20)

    @property
    def _plinths(self) -> Plinths:
        return Plinths(self._podium, self._arena)

    def _compose_static(self, scene: Scene, arrived: int) -> None:
        podium, plinths, names = self._podium, self._plinths, self._podium.match.setup.names
        x, y, outfit, size, _mood = plinths.best_first[0].player
        scene.backdrop = [backdrops.sunburst(scene.cloth, scene.size, (scene.px(x), scene.px(y)))]
        scene.names = names
        if is_crowned := arrived >= len(plinths.best_first):
            scene.glow(x, y, size * 2.1)
            scene.card(podium.rounds[-1][1], x + size * 0.6, y - 72, 76, -14)
        plinths.draw(scene, arrived)
        if is_crowned:
            scene.crown(outfit, x, y, size)
        words, title = (
            _("{name} wins!").format(name=bidi_isolated(names[podium.winner])),
            self._arena.strip(0, 90),
        )
        height = 68 if len(words) <= _SHORT_HEADLINE else 52
        scene.text(
            words,
            title,
            height,
            theme.BRIGHT_GOLD,
            bold=True,
            anchor="center",
            shadow=5,
            spoken=True,
        )
        scene.spoken += [describe_placing(names[s], n) for s, n in podium.placings.items() if n > 1]
        side = self._area.part(-_STORY_WIDTH)
        tally = podium.tally(self._library.matches, self._people.directory)
        with scene.mirrored(side):
            draw_story(scene, side, podium, tally)
        self._compose_buttons(scene)

    def _compose_buttons(self, scene: Scene) -> None:
        (rematch,) = podium_offers(self.app.documents).buttons
        offer_button(scene, rematch, main_button(scene.bounds), filled=self.gauge)
        tools = podium_tools(self._podium, self.app)
        line = action_bar(scene.bounds).inset(0, 7).part(0, self._arena.width)
        with scene.mirrored(line):
            for offer, box in zip(tools, line.columns(len(tools), 14), strict=True):
                tool_button(scene, offer._replace(is_enabled=self.gauge == 1), box, Role.COMMIT)
