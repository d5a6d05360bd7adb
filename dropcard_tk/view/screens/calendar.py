"""The daily puzzles of earlier days."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from dropcard_tk.people.person import MOST_STARS
from dropcard_tk.puzzles.book import turns_needed
from dropcard_tk.text import _
from dropcard_tk.text.cldr import first_weekday
from dropcard_tk.text.figures import month_and_year, short_weekday
from dropcard_tk.view.controls.screen import App, Screen
from dropcard_tk.view.controls.widgets import Look, button, dialog_panel, difficulty, icon_button
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.screens.parts.chapter_path import puzzle_control
from dropcard_tk.view.screens.parts.daily import DayWatch

_LINE = 78


class CalendarDialog(Screen):
    is_dialog = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._journey = app.session.journey
        self._watch = DayWatch(app.session.clock, app.window.repaint)
        self._calendar = Calendar(first_weekday(app.desktop.region_locale()))
        self._month = self._journey.today.replace(day=1)

    @property
    def caption(self) -> str:
        return _("Earlier days")

    def default_focus(self) -> str:
        today = self._journey.today
        return str(today) if self._month == today.replace(day=1) else "earlier"

    def resume(self) -> None:
        self._watch.start()

    def suspend(self) -> None:
        self._watch.stop()

    def turn_page(self, step: int) -> None:
        days = 32 if step > 0 else -1  # From the first of a month, these reach its neighbours.
        month = (self._month + timedelta(days)).replace(day=1)
        this_month = self._journey.today.replace(day=1)
        self._month = min(month, this_month)

    def compose(self, scene: Scene) -> None:
        month = self._month
        today = self._journey.today
        inside = dialog_panel(scene, 660, 140 + 6 * _LINE)
        top = inside.strip(0, 48).part(0, 440)
        title = month_and_year(month)
        scene.text(title, top.inset(56), 28, theme.GOLD, bold=True, anchor="center", spoken=True)
        earlier = partial(self.turn_page, -1)
        later = partial(self.turn_page, 1)
        icon_button(scene, "earlier", top.part(0, 48), _("Earlier"), earlier, "back")
        look = Look.DISABLED if month == today.replace(day=1) else Look.GLASS
        icon_button(scene, "later", top.part(-48), _("Later"), later, "forward", look)
        button(scene, "back", inside.strip(0, 48).part(-130), _("Close"), self.escape)
        weeks = self._calendar.monthdatescalendar(month.year, month.month)
        for day, box in zip(weeks[0], inside.strip(64, 28).columns(7, 8), strict=True):
            scene.text(short_weekday(day), box, 17, theme.MUTED, bold=True, anchor="center")
        for line, week in enumerate(weeks):
            boxes = inside.strip(98 + _LINE * line, _LINE - 8).columns(7, 8)
            for day, box in zip(week, boxes, strict=True):
                if day.month == month.month:
                    self._compose_day(scene, box, day)
        note = _("Only today and yesterday count for the streak.")
        scene.text(note, inside.strip(-32, 32), 18, theme.MUTED, anchor="center", spoken=True)

    def _compose_day(self, scene: Scene, box: Box, day: date) -> None:
        number = box.strip(4, 38)
        today = self._journey.today
        if day > today:
            scene.text(str(day.day), number, 18, theme.MUTED, anchor="center")
            return
        stars = puzzle_control(scene, box, day, self._journey, self.app)
        scene.focus_ring(str(day), box.inset(2, 2), 10)
        if day == today:
            fill = theme.CREAM
        elif stars:
            fill = theme.NAME_PLATE
        else:
            fill = theme.GLASS
        outline = theme.GOLD if stars else theme.FAINT_LINE
        thickness = 2 if stars else 1
        scene.panel(box, fill, 12, outline, thickness)
        ink = theme.DARK if day == today else theme.CREAM
        scene.text(str(day.day), number, 26, ink, bold=True, anchor="center")
        if day == today and not stars:
            scene.text(_("Today"), box.strip(-30, 26).inset(3), 16, ink, bold=True, anchor="center")
        elif not stars:
            difficulty(scene, box.strip(-28, 20), turns_needed(day))
        else:
            scene.panel(box.strip(-28, 24).inset(6), theme.NAME_PLATE, 12)
            scene.stars(stars, MOST_STARS, box.centre[0], box.bottom - 16, 20)
