"""Every saved match, newest first."""

from __future__ import annotations

import time
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from dropcard_tk.controller.library import Library
from dropcard_tk.storage.catalogue import Entry, Summary
from dropcard_tk.storage.errors import LoadError, describe_os_error
from dropcard_tk.text import _
from dropcard_tk.text.names import fenced, listed, printable, rules_name
from dropcard_tk.text.narration import describe_score
from dropcard_tk.view import theme
from dropcard_tk.view.geometry import Box
from dropcard_tk.view.scene import Scene
from dropcard_tk.view.screen import PagedScreen
from dropcard_tk.view.widgets import Look, button, empty_note, heading, pager

if TYPE_CHECKING:
    from dropcard_tk.view.navigator import Navigator

_ROWS, _PITCH = 7, 88


class SavedGamesScreen(PagedScreen):
    caption = _("Saved games")

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.library = Library(self.session.games_folder, self.window.clock, self.window.repaint)

    @property
    def pages(self) -> int:
        return ceil(len(self.library.entries) / _ROWS)

    def resume(self) -> None:
        if not self.library.is_complete:
            self.library.list_all()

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
            button(scene, f"delete {index}", buttons[3], _("Delete"), partial(self._confirm, entry))
        pager(scene, body.strip(-48, 48), self.page, self.pages, self.turn_page)

    def _compose_match(
        self, scene: Scene, words: Box, buttons: list[Box], index: int, match: Summary
    ) -> None:
        rules = rules_name(match.rules)
        if match.winner is None:
            status = _("{rules} · in play").format(rules=rules)
            self._compose_when(scene, words, match, status, theme.BRIGHT_GOLD)
            resume = partial(self.navigator.files.resume, match.file)
            button(scene, f"continue {index}", buttons[0], _("Continue"), resume, Look.GOLD)
        else:
            status = _("{rules} · finished").format(rules=rules)
            self._compose_when(scene, words, match, status, theme.MUTED)
        size, lines = (21, 2) if len(match.names) <= 4 else (16, 3)
        scene.text(describe_score(match.names, match.wins), words.part(210), size, lines=lines)
        button(scene, f"watch {index}", buttons[1], _("Watch"), partial(self._watch, match))
        export = partial(
            self.navigator.files.export, match.names, partial(self.library.export, match)
        )
        button(scene, f"export {index}", buttons[2], _("Export"), export)

    def _compose_when(self, scene: Scene, box: Box, entry: Entry, status: str, colour: str) -> None:
        box = box.part(0, 200)
        scene.text(status, box.strip(5, 30), 18, colour, bold=True)
        scene.text(_format_date(entry.played), box.strip(35, 28), 16, theme.MUTED)

    def _on_page(self) -> list[Entry]:
        return self.library.entries[self.page * _ROWS :][:_ROWS]

    def _watch(self, match: Summary) -> None:
        try:
            self.navigator.show_replay(self.library.load(match).match)
        except LoadError as error:
            self.navigator.tell(_("This game cannot be opened"), str(error))

    def _confirm(self, entry: Entry) -> None:
        if isinstance(entry, Summary):
            message = _(
                "The match between {players} will be gone for good, from the scoreboard too."
            )
            message = message.format(players=listed(entry.names))
        else:
            message = _("The file {file} will be gone for good.").format(file=printable(entry.file))
        answers = {_("Keep it"): None, _("Delete"): partial(self._delete, entry)}
        self.navigator.ask(_("Delete this game?"), message, answers)

    def _delete(self, entry: Entry) -> None:
        try:
            self.library.delete(entry)
        except OSError as error:
            reason = _("The file cannot be removed: {}.").format(describe_os_error(error))
            self.navigator.tell(_("The game was not deleted"), reason)
        self.turn_page(0)


def _format_date(moment: float) -> str:
    try:
        return time.strftime("%d %b %Y, %H:%M", time.localtime(moment)).lstrip("0")
    except (OverflowError, OSError, ValueError):  # a file dated beyond the system's calendar
        return ""
