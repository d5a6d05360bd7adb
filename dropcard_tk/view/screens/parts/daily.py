"""The daily puzzle's card: the last week, the streak, and what to press."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from dropcard_tk.controller import routes
from dropcard_tk.controller.clock import Clock, Timer
from dropcard_tk.controller.routes import link
from dropcard_tk.people.streaks import streak
from dropcard_tk.puzzles.book import turns_needed
from dropcard_tk.text import _, pgettext
from dropcard_tk.text.puzzle_words import describe_streak, win_in
from dropcard_tk.view.controls.screen import App
from dropcard_tk.view.controls.widgets import button, difficulty
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.screens.parts.chapter_path import puzzle_control

_CHECK_SECONDS = 20.0
_DAYS = 7
_BULB = 24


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

    @property
    def title(self) -> str:
        is_todays = self._journey.daily_puzzle == self._journey.today
        return _("Today's puzzle") if is_todays else _("Yesterday's puzzle")

    def compose(self, scene: Scene, card: Box) -> None:
        journey = self._journey
        today = self._journey.today
        for index, box in enumerate(card.strip(0, 40).columns(_DAYS, 5)):
            days_ago = _DAYS - 1 - index
            self._compose_day(scene, box, today - timedelta(days_ago))
        due = journey.daily_puzzle
        result = journey.result_line(today) if due == today and today in journey.person.days else ""
        lines = card.strip(44, 48)
        is_copied = bool(result) and result == self._copied
        if is_copied:  # Some desktops empty the clipboard when the game quits.
            scene.text(result, lines, 18, bold=True, anchor="center", lines=2, spoken=True)
        else:
            _compose_difficulty(scene, lines.strip(0, 24), turns_needed(due))
            self._compose_streak(scene, lines)
        play, earlier = card.strip(-44, 44).columns(2, 10)
        if result:
            label = _("Copied") if is_copied else _("Copy result")
            button(scene, "copy", play, label, partial(self._copy, result))
        else:
            show = link(self._app, routes.PUZZLE, due)
            button(scene, "today", play, pgettext("a puzzle", "Play"), show, icon="right")
        button(scene, "calendar", earlier, _("Earlier days"), link(self._app, routes.CALENDAR))

    def _compose_streak(self, scene: Scene, box: Box) -> None:
        journey = self._journey
        solved = journey.person.days
        days = streak(solved, journey.today)
        is_at_risk = journey.daily_puzzle != journey.today
        if is_at_risk:
            words = _("Solve it to save your streak")
        elif days:
            words = describe_streak(days)
        else:
            words = _("Solve it to start a streak")
        line = box.strip(23, 25)
        scene.spoken.append(words)
        width = scene.width_of(words, line.inset(18), 19)
        left = line.centre[0] - width / 2
        flame = theme.FLAME if days or is_at_risk else theme.GREY
        scene.glyph("flame", left - 4, line.centre[1], 24, flame)
        scene.text(words, line.inset(18)._replace(x=left + 14), 19, bold=True)

    def _compose_day(self, scene: Scene, box: Box, day: date) -> None:
        journey = self._journey
        disc = box.middle(box.width, box.width)
        stars = puzzle_control(scene, box, day, journey, self._app)
        scene.focus_ring(str(day), disc.inset(2, 2), disc.width / 2)
        is_in_streak = day in journey.person.days
        fill = theme.GOLD if is_in_streak else theme.NAME_PLATE
        ring = theme.WHITE if day == journey.daily_puzzle else None
        scene.panel(disc, fill, disc.width / 2, ring, 3)
        if stars:
            ink = theme.DARK if is_in_streak else theme.GOLD
            scene.glyph("star", *disc.centre, 22, ink)
        else:
            scene.text(str(day.day), disc, 17, bold=True, anchor="center")

    def _copy(self, result: str) -> None:
        self._app.copy_text(result)
        self._copied = result


def _compose_difficulty(scene: Scene, line: Box, turns: int) -> None:
    words = win_in(turns)
    bulbs_width = _BULB * turns + 6
    room = line.part(bulbs_width)
    both = line.middle(bulbs_width + scene.width_of(words, room, 19), line.height)
    difficulty(scene, both.part(0, _BULB * turns), turns)
    scene.text(words, room._replace(x=both.x + bulbs_width), 19, theme.GOLD, bold=True, spoken=True)
