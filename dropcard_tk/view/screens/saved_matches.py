"""Every saved match, the last played first."""

from datetime import datetime
from functools import partial
from math import ceil

from dropcard_tk.engine.match import Setup
from dropcard_tk.storage.catalogue import Entry, Summary
from dropcard_tk.text import _
from dropcard_tk.text.figures import date_and_time
from dropcard_tk.text.names import bidi_isolated, in_a_list, listed, printable
from dropcard_tk.text.narration import describe_goal
from dropcard_tk.view.controls.screen import App, PagedScreen
from dropcard_tk.view.controls.widgets import Look, button, empty_note, heading, icon_button, pager
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Role
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.screens.parts.lineup import draw_lineup

_ROWS = 5
_PITCH = 124
_WORDS = 290
_BUTTONS = 356


class SavedMatchesScreen(PagedScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.library = app.session.library(app.window.repaint)
        self._people = app.session.people
        self._documents = app.documents

    @property
    def shows_people(self) -> bool:
        return True

    @property
    def caption(self) -> str:
        return _("Saved matches")

    @property
    def pages(self) -> int:
        return ceil(len(self.library.entries) / _ROWS)

    def resume(self) -> None:
        self._people.catch_up_with(self.library)

    def suspend(self) -> None:
        self.library.stop()

    def default_focus(self) -> str:
        entries = self.on_page(self.library.entries, _ROWS)
        if entries and isinstance(entries[0], Summary):
            return "continue 0" if entries[0].winner is None else "watch 0"
        return "back"

    def compose(self, scene: Scene) -> None:
        body = heading(scene, self.caption, self.escape)
        box = scene.page.inset(48).strip(32, 44).part(-200)
        button(scene, "open", box, _("Open…"), self._documents.open, icon="folder")
        if not self.library.entries and self.library.is_complete:
            empty_note(scene, body, _("No matches yet. Every match you play is saved here."))
        for index, entry in enumerate(self.on_page(self.library.entries, _ROWS)):
            if isinstance(entry, Summary):
                entry = self._people.match_as_today(entry)
            with scene.about(_describe(entry)):
                self._compose_row(scene, body.strip(_PITCH * index, _PITCH - 8), index, entry)
        pager(scene, body.strip(-48, 48), self.page, self.pages, self.turn_page)

    def _compose_row(self, scene: Scene, row: Box, index: int, entry: Entry) -> None:
        scene.panel(row, radius=18)
        inside = row.inset(20, 6)
        words = inside.part(0, _WORDS)
        buttons = inside.part(-_BUTTONS).middle(_BUTTONS, 52)
        middle = inside.part(_WORDS + 10, inside.width - _WORDS - _BUTTONS - 24)
        scene.text(_format_date(entry.played), words.strip(70, 26), 16, theme.MUTED)
        if isinstance(entry, Summary):
            draw_lineup(scene, middle.strip(8, 96), entry)
            _compose_result(scene, words, entry)
            self._compose_buttons(scene, buttons, index, entry)
        else:
            scene.text(_("Cannot be opened"), words.strip(20, 36), 22, theme.WARNING, bold=True)
            reason = middle.part(0, middle.width + 280)
            scene.text(_describe(entry), reason, 17, theme.MUTED, lines=3)
        self._compose_delete(scene, buttons.part(-52), index, entry)

    def _compose_buttons(self, scene: Scene, box: Box, index: int, match: Summary) -> None:
        documents = self._documents
        library = self.library
        watch = partial(documents.watch, library, match)
        export = partial(documents.export, library, match)
        if match.winner is None:
            key = f"continue {index}"
            resume = partial(documents.resume, library, match)
            button(scene, key, box.part(0, 170), _("Continue"), resume, Look.GOLD, role=Role.COMMIT)
            icon_button(scene, f"watch {index}", box.part(-176, 52), _("Watch"), watch, "eye")
        else:
            button(scene, f"watch {index}", box.part(0, 232), _("Watch"), watch, icon="eye")
        icon_button(scene, f"export {index}", box.part(-114, 52), _("Export"), export, "export")

    def _compose_delete(self, scene: Scene, box: Box, index: int, entry: Entry) -> None:
        delete = partial(self._documents.delete, self.library, entry)
        icon_button(scene, f"delete {index}", box, _("Delete"), delete, "bin")


def _describe(entry: Entry) -> str:
    if isinstance(entry, Summary):
        return in_a_list([listed(entry.names), _result(entry), _format_date(entry.played)])
    return f"{bidi_isolated(printable(entry.file))}: {entry.reason}"


def _result(match: Summary) -> str:
    if match.winner is None:
        return _("Round {} in play").format(sum(match.wins) + 1)
    return _("{name} won").format(name=bidi_isolated(match.names[match.winner]))


def _compose_result(scene: Scene, box: Box, match: Summary) -> None:
    colour = theme.BRIGHT_GOLD if match.winner is None else theme.CREAM
    scene.text(_result(match), box.strip(6, 36), 25, colour, bold=True)
    goal = describe_goal(Setup(match.players, match.rules, match.wins_needed))
    scene.text(goal, box.strip(43, 27), 17)


def _format_date(moment: float) -> str:
    try:
        return date_and_time(datetime.fromtimestamp(moment))
    except (OverflowError, OSError, ValueError):  # a file dated beyond the system's calendar
        return ""
