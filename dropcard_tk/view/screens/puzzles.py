"""The sixty puzzles with their stars, and the calendar of daily ones."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from dropcard_tk.controller.routes import Routes
from dropcard_tk.puzzles.book import NUMBERS, PuzzleId
from dropcard_tk.storage.puzzle_stars import MOST_STARS, PuzzleStars
from dropcard_tk.text import _, ngettext
from dropcard_tk.text.figures import month_and_year, short_date, short_weekday
from dropcard_tk.view.controls.screen import Screen
from dropcard_tk.view.controls.widgets import Look, button, heading, icon_button
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Control
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene

_ACROSS, _CALENDAR_WIDTH = 10, 410


def puzzle_name(puzzle_id: PuzzleId) -> str:
    return (
        short_date(puzzle_id) if isinstance(puzzle_id, date) else _("Puzzle {}").format(puzzle_id)
    )


class PuzzlesScreen(Screen):
    def __init__(self, routes: Routes, stars: PuzzleStars) -> None:
        super().__init__(routes)
        self._store = stars
        self._stars: dict[str, int] = {}
        self._today = date.today()
        self._month = self._today.replace(day=1)

    @property
    def caption(self) -> str:
        return _("Puzzles")

    def resume(self) -> None:
        self._stars, self._today, self.focus = self._store.read(), date.today(), None

    def default_focus(self) -> str:
        return next((str(n) for n in NUMBERS if str(n) not in self._stars), "today")

    def turn_page(self, step: int) -> None:
        month = (self._month + timedelta(days=32 if step > 0 else -1)).replace(day=1)
        self._month = min(month, self._today.replace(day=1))

    def compose(self, scene: Scene) -> None:
        body = heading(scene, self.caption, self.escape)
        book = body.part(0, body.width - _CALENDAR_WIDTH - 20)
        scene.panel(book, radius=18)
        inside = book.inset(18, 14)
        won = sum(self._stars.get(str(number), 0) for number in NUMBERS)
        total = _("{won} of {most} stars").format(won=won, most=MOST_STARS * len(NUMBERS))
        scene.text(_("From easy to hard"), inside.strip(0, 48).part(0, 400), 24, bold=True)
        scene.text(total, inside.strip(0, 48).part(-260), 22, theme.GOLD, bold=True, anchor="e")
        for index, number in enumerate(NUMBERS):
            line, column = divmod(index, _ACROSS)
            box = inside.strip(60 + 98 * line, 86).columns(_ACROSS, 10)[column]
            self._compose_tile(scene, box, number, str(number))
        self._compose_calendar(scene, body.part(-_CALENDAR_WIDTH))

    def _compose_calendar(self, scene: Scene, panel: Box) -> None:
        scene.panel(panel, radius=18)
        inside, month, today = panel.inset(16, 14), self._month, self._today
        play = partial(self.routes.show_puzzle, today)
        icon = "check" if str(today) in self._stars else "right"
        button(scene, "today", inside.strip(4, 72), _("Today's puzzle"), play, Look.GOLD, icon)
        top = inside.strip(100, 44)
        scene.text(
            month_and_year(month), top.inset(56), 22, bold=True, anchor="center", spoken=True
        )
        earlier, later = partial(self.turn_page, -1), partial(self.turn_page, 1)
        icon_button(scene, "earlier", top.part(0, 48), _("Earlier"), earlier, "back")
        look = Look.DISABLED if month == today.replace(day=1) else Look.GLASS
        icon_button(scene, "later", top.part(-48), _("Later"), later, "forward", look)
        weeks = Calendar().monthdatescalendar(month.year, month.month)
        for day, box in zip(weeks[0], inside.strip(154, 28).columns(7, 6), strict=True):
            scene.text(short_weekday(day), box, 16, theme.MUTED, bold=True, anchor="center")
        for line, week in enumerate(weeks):
            for day, box in zip(week, inside.strip(188 + 76 * line, 68).columns(7, 6), strict=True):
                if day.month == month.month and day <= today:
                    self._compose_tile(scene, box, day, str(day.day))
                elif day.month == month.month:
                    words = box.strip(4, box.height * 0.56)
                    scene.text(str(day.day), words, 17, theme.MUTED, anchor="center")

    def _compose_tile(self, scene: Scene, box: Box, puzzle_id: PuzzleId, label: str) -> None:
        key, stars = str(puzzle_id), self._stars.get(str(puzzle_id), 0)
        show = partial(self.routes.show_puzzle, puzzle_id)
        earned = ngettext("{} star", "{} stars", stars).format(stars) if stars else ""
        scene.add(Control(key, box, show, puzzle_name(puzzle_id), detail=earned))
        scene.focus_ring(key, box.inset(2, 2), 10)
        line = theme.GOLD if stars else theme.FAINT_LINE
        scene.panel(box, theme.NAME_PLATE if stars else theme.GLASS, 12, line, 2 if stars else 1)
        size, colour = box.width * 0.42, theme.GOLD if stars else theme.CREAM
        scene.text(label, box.strip(4, box.height * 0.56), size, colour, bold=True, anchor="center")
        scene.stars(stars, MOST_STARS, box.centre[0], box.y + box.height * 0.76, box.width * 0.28)
