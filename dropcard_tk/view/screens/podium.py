"""A match's win: the podium, and the story of how it came."""

from collections.abc import Sequence
from functools import partial
from math import pi, sin

from dropcard_tk.controller.guests.big_screen import Subject
from dropcard_tk.controller.match.podium import Podium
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
from dropcard_tk.view.sound.names import count_sound
from dropcard_tk.view.table import effects
from dropcard_tk.view.table.animation import AnimatedScreen, Clip, Stage, motionless
from dropcard_tk.view.table.pieces import Piece, Token, ease_out

_STORY_WIDTH = 370
_SHORT_HEADLINE = 22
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
        self._table = table
        self._people = app.session.people
        self._library = app.session.library(app.window.repaint)
        self._is_running = False
        arrivals = len(self._plinths.best_first)
        leap_seconds = min(0.55, 1.5 / arrivals)
        self._seconds = [leap_seconds] * arrivals + [_CONFETTI_SECONDS]
        times = [(seconds, 0.0) for seconds in self._seconds]
        speed = app.session.settings.speed
        self._timeline = Timeline(app.session.clock, times, speed, self.show_change)

    @property
    def shows_people(self) -> bool:
        return True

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
        self._people.catch_up_with(self._library)
        self._podium.follow_people(self._people.directory)
        self._table.follow_people()
        self._timeline.run()

    def suspend(self) -> None:
        self._is_running = False
        self._library.stop()
        self._timeline.pause()
        super().suspend()

    def follow_language(self) -> None:
        self._podium.follow_language()

    def skip_animation(self) -> bool:
        """A press during the hold was meant for the table. A later one acts as well as skips."""
        if self.gauge < 1:
            self.surface.result_hold.wait_for_a_pause()
        else:
            super().skip_animation()
        return False

    def escape(self) -> None:
        if self.gauge == 1:
            super().escape()

    def compose(self, scene: Scene) -> None:
        self.fit(scene)
        step = self._timeline.index
        self._compose_static(scene, step)
        if self.is_animating and self._is_running:  # under a dialog, confetti would hang in the air
            pieces = self.clips[step].frame(self._timeline.progress)
            scene.moving = self.sprites(pieces)

    def make_clips(self) -> list[Clip]:
        def leap(player: Token, progress: float) -> list[Piece]:
            height = 260 * (1 - ease_out(progress))
            if progress > 0.5:  # The landing ends in a small bounce.
                height += 26 * abs(sin(2 * pi * progress)) * (1 - progress)
            return [player._replace(y=player.y - height)]

        players = [plinth.player for plinth in reversed(self._plinths.best_first)]
        winner = players[-1]
        floor = self.scene.bounds.bottom

        def confetti(progress: float) -> Sequence[Piece]:
            return effects.confetti(winner.x, winner.y, floor, progress, 54)

        arrivals = [Clip(partial(leap, player)) for player in players]
        return [*arrivals, Clip(confetti) if self._podium.is_celebrated else motionless([])]

    def sounds_of(self, step: int) -> list[str]:
        """The arrivals rise like a count, up to the winner."""
        if step < len(self._plinths.best_first):
            return [count_sound(step + 1)]
        sounds = ["podium"] if self._podium.is_celebrated else []
        return [*sounds, "hat"] if self._podium.new_hats else sounds

    def closing_sounds(self, skipped: range) -> list[str]:
        return self.sounds_of(skipped[-1]) if skipped else []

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
        podium = self._podium
        plinths = self._plinths
        names = self._podium.match.setup.names
        x, y, outfit, size, *_rest = plinths.best_first[0].player
        centre = scene.px(x), scene.px(y)
        scene.backdrop = [backdrops.sunburst(scene.cloth, scene.size, centre)]
        scene.names = names
        is_crowned = arrived >= len(plinths.best_first)
        if is_crowned:
            scene.glow(x, y, size * 2.1)
            last_card = podium.rounds[-1][1]
            scene.card(last_card, x + size * 0.6, y - 72, 76, -14)
        plinths.draw(scene, arrived)
        if is_crowned:
            scene.crown(outfit, x, y, size)
        _compose_headline(scene, self._arena.strip(0, 90), names[podium.winner])
        for seat, placing in podium.placings.items():
            if placing > 1:
                scene.spoken.append(describe_placing(names[seat], placing))
        side = self._area.part(-_STORY_WIDTH)
        tally = podium.tally(
            self._library.matches, self._people.directory, self.app.session.clock.timestamp()
        )
        with scene.mirrored(side):
            draw_story(scene, side, podium, tally)
        self._compose_buttons(scene)

    def _compose_buttons(self, scene: Scene) -> None:
        (rematch,) = podium_offers(self._podium.match.position, self.app.documents).buttons
        offer_button(scene, rematch, main_button(scene.bounds), filled=self.gauge)
        tools = podium_tools(self._podium, self.app)
        line = action_bar(scene.bounds).inset(0, 7).part(0, self._arena.width)
        is_ready = self.gauge == 1
        with scene.mirrored(line):
            for offer, box in zip(tools, line.columns(len(tools), 14), strict=True):
                tool_button(scene, offer._replace(is_enabled=is_ready), box, Role.COMMIT)


def _compose_headline(scene: Scene, box: Box, winner: str) -> None:
    words = _("{name} wins!").format(name=bidi_isolated(winner))
    size = 68 if len(words) <= _SHORT_HEADLINE else 52
    colour = theme.BRIGHT_GOLD
    scene.text(words, box, size, colour, bold=True, anchor="center", shadow=5, spoken=True)
