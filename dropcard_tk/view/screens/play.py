"""The table, for playing a match."""

from functools import partial

from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.routes import Routes
from dropcard_tk.controller.session import Session, Subject
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.controller.table.offers import Offers, table_offers
from dropcard_tk.controller.table.play import LiveTable
from dropcard_tk.controller.table.summary import TableView, describe_seat
from dropcard_tk.text import _, ngettext
from dropcard_tk.text.names import bidi_isolated, printable
from dropcard_tk.text.prompts import Prompt
from dropcard_tk.text.rule_sets import rules_name, words_for
from dropcard_tk.view.controls.screen import Surface
from dropcard_tk.view.controls.widgets import Look, button, icon_button, phone_badge
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.control import Control, Role
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.controls import draw_rules_badge
from dropcard_tk.view.table.screen import TableScreen


class PlayScreen(TableScreen):
    subject = Subject.TABLE
    table: LiveTable

    def __init__(
        self, routes: Routes, session: Session, documents: Documents, surface: Surface
    ) -> None:
        assert session.table
        super().__init__(routes, session.table, surface)
        self._session = session
        self._documents = documents

    @property
    def caption(self) -> str:
        return _("Table")

    def offers(self, at_rest: bool = False) -> Offers:
        return table_offers(self.table, at_rest)

    def default_focus(self, at_rest: bool = False) -> str | None:
        is_watched = self.table.is_paused or not self.table.people
        return super().default_focus(at_rest) or ("pause" if is_watched else None)

    def escape(self) -> None:
        self.focus = None
        if self.table.remark:
            self.table.say(None)
        else:
            self.routes.show_table_menu()

    def compose_controls(self, scene: Scene, view: TableView, is_resting: bool) -> None:
        self._compose_seats(scene, view)
        rules = view.position.setup.rules
        explain = partial(self.routes.show_rules, words_for(rules).page.topic)
        draw_rules_badge(scene, self.layout.rules_badge, rules_name(rules), rules, explain)
        super().compose_controls(scene, view, is_resting)
        if is_resting:
            with scene.mirrored(self.layout.side):
                self._compose_missed_win(scene)
        self._compose_corners(scene)
        self._compose_save_status(scene, view)

    def _compose_seats(self, scene: Scene, view: TableView) -> None:
        for seat, (face, _card, name, *_rest) in enumerate(self.layout.seats):
            words = describe_seat(view.position, seat)
            box, say = (
                Box(name.x, face.y, name.width, name.bottom - face.y),
                partial(self.table.say, Prompt(words)),
            )
            scene.add(Control(f"seat {seat}", box, say, words, focusable=False))
            is_online = self._session.phone_is_online(view.position.setup.players[seat])
            if is_online is not None:
                phone_badge(scene, face.x + 8, face.bottom - 10, 30, is_online)

    def _compose_missed_win(self, scene: Scene) -> None:
        if not (missed := self.table.match.missed_wins):
            return
        box, face = self.layout.side, self.layout.outfits[missed[-1].seat]
        scene.add(Control("missed", box, self._show_log, missed[-1].words))
        scene.focus_ring("missed", box, 18)
        scene.panel(box, radius=18)
        scene.face(face, box.x + 38, box.y + 34, 50, Mood.DISAPPOINTED)
        title = ngettext("{} missed win", "{} missed wins", len(missed)).format(len(missed))
        scene.text(title, box.strip(8, 52).part(72, 130), 20, theme.GOLD, bold=True, lines=2)
        words = box.inset(10).strip(62, box.height - 66)
        scene.text(missed[-1].words, words, 16, lines=5, spoken=True)

    def _show_log(self) -> None:
        missed = () if self.table.is_busy else self.table.match.missed_wins
        self.routes.show_log(
            [*self.table.match.earlier_rounds, self.table.view.position],
            [miss.words for miss in missed],
        )

    def _compose_corners(self, scene: Scene) -> None:
        table, routes = self.table, self.routes
        (menu, pause), (rules, log) = self.layout.left_corner, self.layout.right_corner
        corner = partial(icon_button, scene, role=Role.INTERRUPT)
        corner("menu", menu, _("Menu"), routes.show_table_menu, "menu")
        if table.is_paused:
            corner("pause", pause, _("Play"), table.toggle_pause, "right", Look.GOLD)
        elif table.has_robots:
            corner("pause", pause, _("Pause"), table.toggle_pause, "pause")
        corner("rules", rules, _("How to play"), routes.show_rules, "question")
        corner("log", log, _("So far"), self._show_log, "log")

    def _compose_save_status(self, scene: Scene, view: TableView) -> None:
        status, position = self.table.match.save_status, view.position
        box = self.layout.under_row.middle(560, self.layout.under_row.height)
        if not status.is_safe:
            box = box.middle(300, box.height)._replace(y=box.y if position.seen.row else 4)
            label, save_as = _("Not saved! Save As…"), self._documents.save_as
            scene.spoken.append(label)
            button(scene, "save as", box, label, save_as, Look.SELECTED, role=Role.INTERRUPT)
        elif position.seen.row:
            file = bidi_isolated(printable(status.file.name if status.file else ""))
            in_file = _("Round {number} · Saved in {file}")
            words = in_file if status.is_in_file else _("Round {number} · Saved")
            words = words.format(number=position.round_number, file=file)
            scene.text(words, box, 16, theme.MUTED, anchor="center")
