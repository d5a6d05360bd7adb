"""All that can be pressed at the table."""

from functools import partial

from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.routes import Routes
from dropcard_tk.controller.table import Table
from dropcard_tk.text import _, ngettext
from dropcard_tk.text.names import bidi_isolated, printable
from dropcard_tk.text.prompts import Prompt, describe_search
from dropcard_tk.view.controls.widgets import Look, button, icon_button, phone_badge
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Control, Role
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.portraits import Mood
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.layout import Layout
from dropcard_tk.view.table.offers import offers_at
from dropcard_tk.view.table.row_controls import add_cards
from dropcard_tk.view.table.surround import draw_sentence
from dropcard_tk.view.table.tableau import Tableau


class PlayControls:
    def __init__(
        self, scene: Scene, layout: Layout, table: Table, documents: Documents, routes: Routes
    ) -> None:
        self._scene = scene
        self._layout = layout
        self._table = table
        self._documents = documents
        self._routes = routes
        self._seen = table.position.seen

    def draw(self, tableau: Tableau, is_resting: bool) -> None:
        table, layout = self._table, self._layout
        if is_resting:
            self._add_seats()
            if table.needs_a_person and self._seen.to_play is not None:
                play = partial(table.act, self._seen.seat, table.revision)
                add_cards(self._scene, layout, table.position, play, table.refuse)
            offers_at(table).draw(self._scene, layout)
            with self._scene.mirrored(layout.odds):
                self._draw_missed_win()
        for seat, place in enumerate(layout.seats):
            if (is_online := table.phone_at(seat)) is not None:
                phone_badge(self._scene, place.face.x + 8, place.face.bottom - 10, 30, is_online)
        self._draw_corners()
        self._draw_status(tableau)
        draw_sentence(self._scene, layout.sentence, tableau.prompt)

    def _add_seats(self) -> None:
        for seat, place in enumerate(self._layout.seats):
            words = describe_search(self._table.position, seat)
            box = Box(
                place.name.x, place.face.y, place.name.width, place.name.bottom - place.face.y
            )
            say = partial(self._table.say, Prompt(words))
            self._scene.add(Control(f"seat {seat}", box, say, words, focusable=False))

    def _draw_missed_win(self) -> None:
        if not (missed := self._table.game.missed_wins):
            return
        scene, box = self._scene, self._layout.odds
        scene.add(Control("missed", box, self._show_log, missed[-1].words))
        scene.focus_ring("missed", box, 18)
        scene.panel(box, radius=18)
        face = self._layout.characters[missed[-1].seat]
        scene.face(face, box.x + 44, box.y + 44, 60, Mood.DISAPPOINTED)
        title = ngettext("{} missed win", "{} missed wins", len(missed)).format(len(missed))
        scene.text(title, box.strip(14, 60).part(84, 118), 21, theme.GOLD, bold=True, lines=2)
        scene.text(missed[-1].words, box.inset(12).strip(84, 136), 17, lines=6, spoken=True)

    def _show_log(self) -> None:
        missed = () if self._table.telling else self._table.game.missed_wins
        self._routes.show_log(self._table.told, [miss.words for miss in missed])

    def _draw_corners(self) -> None:
        table, routes = self._table, self._routes
        (menu, pause), (rules, log) = self._layout.left_corner, self._layout.right_corner
        corner = partial(icon_button, self._scene, role=Role.INTERRUPT)
        corner("menu", menu, _("Menu"), routes.show_table_menu, "menu")
        if table.is_paused:
            corner("pause", pause, _("Play"), table.toggle_pause, "right", Look.GOLD)
        elif table.has_computers:
            corner("pause", pause, _("Pause"), table.toggle_pause, "pause")
        corner("rules", rules, _("How to play"), routes.show_rules, "question")
        corner("log", log, _("So far"), self._show_log, "log")

    def _draw_status(self, tableau: Tableau) -> None:
        save_status, scene, position = self._table.game.save_status, self._scene, tableau.position
        box = self._layout.under_row.middle(560, self._layout.under_row.height)
        if not save_status.is_safe:
            box = box.middle(300, box.height)._replace(y=box.y if position.seen.row else 4)
            label, save_as = _("Not saved! Save As…"), self._documents.save_as
            scene.spoken.append(label)
            button(scene, "save as", box, label, save_as, Look.SELECTED, role=Role.INTERRUPT)
        elif position.seen.row and not tableau.is_bare:
            if save_status.file and save_status.is_in_file:
                status = _("Round {number} · Saved in {file}")
            else:
                status = _("Round {number} · Saved")
            file = bidi_isolated(printable(save_status.file.name if save_status.file else ""))
            words = status.format(number=position.round_number, file=file)
            scene.text(words, box, 16, theme.MUTED, anchor="center")
