"""Every saved match, newest first."""

import time
from functools import partial
from math import ceil

from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.library import Library
from dropcard_tk.controller.routes import Routes
from dropcard_tk.storage.catalogue import Entry, Summary
from dropcard_tk.text import _
from dropcard_tk.text.names import fenced, printable, rules_name
from dropcard_tk.text.narration import describe_score
from dropcard_tk.view.controls.screen import PagedScreen
from dropcard_tk.view.controls.widgets import Look, button, empty_note, heading, pager
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Role
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene

_ROWS, _PITCH = 7, 88


class SavedGamesScreen(PagedScreen):
    caption = _("Saved games")

    def __init__(self, routes: Routes, library: Library, documents: Documents) -> None:
        super().__init__(routes)
        self.library = library
        self._documents = documents

    @property
    def pages(self) -> int:
        return ceil(len(self.library.entries) / _ROWS)

    def resume(self) -> None:
        self.library.refresh()

    def suspend(self) -> None:
        self.library.stop()

    def default_focus(self) -> str:
        first = self._on_page()[:1]
        if first and isinstance(first[0], Summary):
            return "continue 0" if first[0].winner is None else "watch 0"
        return "back"

    def compose(self, scene: Scene) -> None:
        body = heading(scene, self.caption, self.escape)
        if not self.library.entries and self.library.is_complete:
            empty_note(scene, body, _("No games yet. Every match you play is saved here."))
        for index, entry in enumerate(self._on_page()):
            row = body.strip(_PITCH * index, _PITCH - 8)
            scene.panel(row)
            buttons = row.inset(16, 19).part(-436).columns(4, 10)
            words = row.inset(18, 6).part(0, row.width - 486)
            if isinstance(entry, Summary):
                self._compose_match(scene, words, buttons, index, entry)
            else:
                self._compose_when(scene, words, entry, _("Cannot be opened"), theme.WARNING)
                cause = f"{fenced(printable(entry.file))}: {entry.reason}"
                scene.text(cause, words.part(210), 17, theme.MUTED, lines=3)
            delete = partial(self._documents.delete, self.library, entry)
            button(scene, f"delete {index}", buttons[3], _("Delete"), delete)
        pager(scene, body.strip(-48, 48), self.page, self.pages, self.turn_page)

    def _compose_match(
        self, scene: Scene, words: Box, buttons: list[Box], index: int, match: Summary
    ) -> None:
        rules = rules_name(match.rules)
        if match.winner is None:
            status = _("{rules} · in play").format(rules=rules)
            self._compose_when(scene, words, match, status, theme.BRIGHT_GOLD)
            resume = partial(self._documents.resume, match)
            key, label = f"continue {index}", _("Continue")
            button(scene, key, buttons[0], label, resume, Look.GOLD, role=Role.COMMIT)
        else:
            status = _("{rules} · finished").format(rules=rules)
            self._compose_when(scene, words, match, status, theme.MUTED)
        size, lines = (21, 2) if len(match.names) <= 4 else (16, 3)
        scene.text(describe_score(match.names, match.wins), words.part(210), size, lines=lines)
        watch = partial(self._documents.watch, self.library, match)
        button(scene, f"watch {index}", buttons[1], _("Watch"), watch)
        export = partial(self._documents.export, self.library, match)
        button(scene, f"export {index}", buttons[2], _("Export"), export)

    def _compose_when(self, scene: Scene, box: Box, entry: Entry, status: str, colour: str) -> None:
        box = box.part(0, 200)
        scene.text(status, box.strip(5, 30), 18, colour, bold=True)
        scene.text(_format_date(entry.played), box.strip(35, 28), 16, theme.MUTED)

    def _on_page(self) -> list[Entry]:
        return self.on_page(self.library.entries, _ROWS)


def _format_date(moment: float) -> str:
    try:
        return time.strftime("%d %b %Y, %H:%M", time.localtime(moment)).lstrip("0")
    except (OverflowError, OSError, ValueError):  # a file dated beyond the system's calendar
        return ""
