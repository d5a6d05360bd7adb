"""A match's win: the podium, and the story of how it came."""

from collections.abc import Iterator
from functools import partial
from math import pi, sin

from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.podium import Podium
from dropcard_tk.controller.routes import Routes
from dropcard_tk.controller.session import Session, Subject
from dropcard_tk.controller.table.offers import podium_offers
from dropcard_tk.controller.table.timing import Timeline
from dropcard_tk.text import _
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.text.prompts import describe_placing
from dropcard_tk.view.controls.screen import Surface
from dropcard_tk.view.controls.widgets import Look, button, offer_button
from dropcard_tk.view.drawing import backdrops, theme
from dropcard_tk.view.drawing.control import Press, Role
from dropcard_tk.view.drawing.geometry import Box, action_bar, main_button
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.screens.parts.match_story import draw_story
from dropcard_tk.view.screens.parts.plinths import Plinths
from dropcard_tk.view.table import effects
from dropcard_tk.view.table.animation import AnimatedScreen, Clip
from dropcard_tk.view.table.pieces import Piece, Token, ease_out

_STORY_WIDTH, _SHORT_HEADLINE = 370, 22


class PodiumScreen(AnimatedScreen):
    """The podium fills from its lowest plinth up, and then the confetti falls."""

    subject = Subject.PODIUM

    def __init__(
        self,
        routes: Routes,
        podium: Podium,
        session: Session,
        documents: Documents,
        surface: Surface,
    ) -> None:
        super().__init__(routes, surface)
        self._podium = podium
        self._people = session.people
        self._library = session.library(surface.repaint)
        self._documents = documents
        self._is_running = False
        arrivals = len(self._plinths.best_first)
        times = [*[(min(0.55, 1.5 / arrivals), 0)] * arrivals, (3.2, 0)]
        self._timeline = Timeline(surface.clock, times, self.scene.settings.speed, self.show_change)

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

    def scenes_of(self, step: int) -> Iterator[Scene]:
        if step < len(self.clips):
            self._compose_static(scene := self.surface.blank_scene(), step)
            scene.moving = self.sprites(self.clips[step].frame(0.7))
            yield scene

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
        (rematch,) = podium_offers(self._documents).buttons
        offer_button(scene, rematch, main_button(scene.bounds), filled=self.gauge)
        others: tuple[tuple[str, str, Press, str], ...] = (
            ("back", _("The table"), self.escape, "back"),
            (
                "watch",
                _("Watch again"),
                partial(self.routes.show_replay, self._podium.match),
                "eye",
            ),
            ("alone", _("Play alone"), self.routes.show_play_alone, "robot")
            if sum(not player.is_robot for player in self._podium.match.setup.players) == 1
            else ("new", _("New match"), self.routes.show_setup, "plus"),
        )
        line = action_bar(scene.bounds).inset(0, 7).part(0, self._arena.width)
        look = Look.GLASS if self.gauge == 1 else Look.DISABLED
        with scene.mirrored(line):
            for box, (key, label, press, icon) in zip(line.columns(3, 14), others, strict=True):
                button(scene, key, box, label, press, look, icon, Role.COMMIT)
