"""The daily puzzle's card: the last week, the streak, and what to press."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from dropcard_tk.controller import routes
from dropcard_tk.controller.clock import Clock, Timer
from dropcard_tk.controller.routes import link
from dropcard_tk.people.streaks import streak
from dropcard_tk.text import _, pgettext
from dropcard_tk.text.puzzle_words import describe_streak
from dropcard_tk.view.controls.screen import App
from dropcard_tk.view.controls.widgets import button
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.screens.parts.chapter_path import puzzle_control

_CHECK_SECONDS = 20.0
_DAYS = 7


class DayWatch:
    """Repaints when the date changes. A timer set for midnight would be late after sleep."""

    def __init__(self, clock: Clock, repaint: Callable[[], object]) -> None:
        self._clock = clock
        self._repaint = repaint
        self._timer = Timer(clock)

    def start(self) -> None:
        self._timer.start(_CHECK_SECONDS, partial(self._check, self._clock.today()))

    def stop(self) -> None:
        self._timer.stop()

    def _check(self, day: date) -> None:
        self.start()
        if day != self._clock.today():
            self._repaint()


class DailyCard:
    def __init__(self, app: App) -> None:
        self._app = app
        self._journey = app.session.journey
        self._copied = ""

    def compose(self, scene: Scene, card: Box) -> None:
        journey = self._journey
        today = self._journey.today
        for index, box in enumerate(card.strip(0, 40).columns(_DAYS, 5)):
            days_ago = _DAYS - 1 - index
            self._compose_day(scene, box, today - timedelta(days_ago))
        days = streak(journey.person.days, today)
        line = card.strip(46, 32)
        words = describe_streak(days) if days else _("Solve it to start a streak")
        width = scene.width_of(words, line.inset(18), 19)
        left = line.centre[0] - width / 2
        flame = theme.FLAME if days else theme.GREY
        scene.glyph("flame", left - 4, line.centre[1], 24, flame)
        scene.text(words, line.inset(18)._replace(x=left + 14), 19, bold=True, spoken=True)
        play, earlier = card.strip(-44, 44).columns(2, 10)
        if str(today) in journey.person.stars:
            result = journey.result_line(today)
            label = _("Copied") if result == self._copied else _("Copy result")
            button(scene, "copy", play, label, partial(self._copy, result))
        else:
            label = pgettext("a puzzle", "Play")
            button(scene, "today", play, label, self._play_today, icon="right")
        button(scene, "calendar", earlier, _("Earlier days"), link(self._app, routes.CALENDAR))

    def _compose_day(self, scene: Scene, box: Box, day: date) -> None:
        journey = self._journey
        disc = box.middle(box.width, box.width)
        stars = puzzle_control(scene, box, day, journey, self._app)
        scene.focus_ring(str(day), disc.inset(2, 2), disc.width / 2)
        is_solved_on_the_day = day in journey.person.days
        fill = theme.GOLD if is_solved_on_the_day else theme.NAME_PLATE
        ring = theme.WHITE if day == journey.today else None
        scene.panel(disc, fill, disc.width / 2, ring, 3)
        if stars:
            ink = theme.DARK if is_solved_on_the_day else theme.GOLD
            scene.glyph("star", *disc.centre, 22, ink)
        else:
            scene.text(str(day.day), disc, 17, bold=True, anchor="center")

    def _play_today(self) -> None:
        self._app.show(routes.PUZZLE, self._journey.today)

    def _copy(self, result: str) -> None:
        self._app.copy_text(result)
        self._copied = result
