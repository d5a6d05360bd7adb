"""The table, for playing a match."""

from functools import partial

from dropcard_tk.controller import routes
from dropcard_tk.controller.guests.big_screen import Subject
from dropcard_tk.controller.table.description import TableView, describe_seat
from dropcard_tk.controller.table.offers import Offer, Offers, Tools
from dropcard_tk.controller.table.play import LiveTable
from dropcard_tk.controller.table.play_offers import (
    podium_offers,
    position_offers,
    table_offers,
    table_tools,
)
from dropcard_tk.text import _
from dropcard_tk.text.names import bidi_isolated, listed, printable
from dropcard_tk.text.prompts import Prompt
from dropcard_tk.view.controls.screen import App
from dropcard_tk.view.controls.widgets import offer_control, phone_badge, tool_button
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Control, Role
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.controls import draw_badge, draw_corners, largest_that_fits
from dropcard_tk.view.table.screen import TableScreen

_AFTERWORD_FITS = ((22, 4), (19, 5), (16, 6))  # sizes of type, each with its number of lines


class PlayScreen(TableScreen):
    subject = Subject.TABLE
    is_root = True
    table: LiveTable

    def __init__(self, app: App) -> None:
        assert app.session.matches.table
        super().__init__(app, app.session.matches.table)

    @property
    def caption(self) -> str:
        return _("Table")

    def offers(self) -> Offers:
        return self.position_offers() if self.table.has_shown_podium else table_offers(self.table)

    def position_offers(self) -> Offers:
        if self.table.has_shown_podium:
            return podium_offers(self.table.position, self.app.documents)
        return position_offers(self.table)

    def tools(self, view: TableView) -> Tools:
        return table_tools(self.table, view, self.app, self.app.documents)

    def default_focus(self) -> str | None:
        is_watched = self.table.is_paused or not self.table.people
        otherwise = "pause" if is_watched else None
        return super().default_focus() or otherwise

    def escape(self) -> None:
        self.focus = None
        if self.table.remark:
            self.table.say(None)
        else:
            self.app.show(routes.TABLE_MENU)

    def compose_controls(self, scene: Scene, view: TableView, is_resting: bool) -> None:
        tools = self.tools(view)
        self._compose_seats(scene, view)
        if tools.badge:
            draw_badge(scene, self.layout.rules_badge, tools.badge)
        super().compose_controls(scene, view, is_resting)
        if tools.note and view.position.seen.winner is not None:
            with scene.mirrored(self.layout.side):
                self._compose_afterword(scene, view, tools.note)
        draw_corners(scene, self.layout, tools)
        self._compose_save_status(scene, view, tools.warning)

    def _compose_seats(self, scene: Scene, view: TableView) -> None:
        for seat, boxes in enumerate(self.layout.seats):
            face = boxes.face
            name = boxes.name
            box = Box(name.x, face.y, name.width, name.bottom - face.y)
            words = describe_seat(view.position, seat)
            say = partial(self.table.say_briefly, Prompt(words))
            scene.add(Control(f"seat {seat}", box, say, words, focusable=False))
            player = view.position.setup.players[seat]
            is_online = self.app.session.presence.is_online(player)
            if is_online is not None:
                phone_badge(scene, face.x + 8, face.bottom - 10, 30, is_online)

    def _compose_afterword(self, scene: Scene, view: TableView, note: Offer) -> None:
        assert note.seat is not None
        box = self.layout.side
        scene.add(offer_control(note, box, Role.BUTTON))
        scene.focus_ring(note.key, box, 18)
        scene.panel(box, radius=18)
        mood = view.moods[note.seat]
        scene.face(self.layout.outfits[note.seat], box.x + 38, box.y + 34, 50, mood)
        scene.text(note.detail, box.strip(8, 52).part(72, 130), 20, theme.GOLD, bold=True, lines=2)
        words = box.inset(10).strip(62, box.height - 66)
        size, lines = largest_that_fits(scene, note.label, words, _AFTERWORD_FITS)
        scene.text(note.label, words, size, bold=True, lines=lines, spoken=True)

    def _compose_save_status(self, scene: Scene, view: TableView, warning: Offer | None) -> None:
        status = self.table.match.saver
        position = view.position
        box = self.layout.under_row.middle(560, self.layout.under_row.height)
        if warning:
            box = box.middle(300, box.height)
            if not position.seen.row:  # The cards to choose from lie there.
                box = box._replace(y=4)
            scene.spoken.append(warning.label)
            tool_button(scene, warning, box, Role.INTERRUPT)
        elif view.changing and position.seen.row:
            names = listed(position.setup.names[seat] for seat in view.changing)
            words = _("Choosing another card: {names}").format(names=names)
            line = self.layout.under_row.inset(120)
            scene.text(words, line, 19, theme.BRIGHT_GOLD, bold=True, anchor="center", spoken=True)
        elif position.seen.row:
            file_name = status.file.name if status.file else ""
            file = bidi_isolated(printable(file_name))
            in_file = _("Round {number} · Saved in {file}")
            words = in_file if status.is_in_file else _("Round {number} · Saved")
            words = words.format(number=position.round_number, file=file)
            scene.text(words, box, 16, theme.MUTED, anchor="center")
