"""Who plays, in which seats, and by which rules."""

from functools import partial

from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.routes import Routes
from dropcard_tk.controller.setup_form import SetupForm
from dropcard_tk.engine.cards import CARDS
from dropcard_tk.engine.match import MOST_WINS_NEEDED
from dropcard_tk.engine.observation import Rules
from dropcard_tk.engine.players import FEWEST_PLAYERS, MOST_PLAYERS, NameProblem
from dropcard_tk.text import _
from dropcard_tk.text.names import fenced, level_name, rules_name
from dropcard_tk.text.refusals import explain_name_problem
from dropcard_tk.view.controls.screen import Screen
from dropcard_tk.view.controls.widgets import Look, button, choice, heading, icon_button, stepper
from dropcard_tk.view.drawing import shapes, theme
from dropcard_tk.view.drawing.control import Control, Role, TextBox
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene

_ROW = 65
_NAME_SIZE = 20


class SetupScreen(Screen):
    caption = _("New game")

    def __init__(self, routes: Routes, form: SetupForm, documents: Documents) -> None:
        super().__init__(routes)
        self._form = form
        self._documents = documents
        self._overflowed: int | None = None  # the seat whose name could take no more

    def default_focus(self) -> str:
        return "start"

    def press_enter_in_text(self) -> None:
        self._start()

    def compose(self, scene: Scene) -> None:
        body = heading(scene, self.caption, self.escape)
        players = body.part(0, 800)
        scene.panel(players)
        rows = players.inset(18)
        for seat, problem in enumerate(self._form.problems):
            self._compose_player(scene, rows.strip(14 + _ROW * seat, 42), seat, problem)
        seats = len(self._form.players)
        for seat in range(seats, MOST_PLAYERS):
            _compose_empty_seat(scene, rows.strip(14 + _ROW * seat, 42), seat)
        if seats < MOST_PLAYERS:
            box = rows.strip(14 + _ROW * seats, 42).part(48, 404)
            button(scene, "add", box, _("Add a player"), self._add_player, icon="plus")
        self._compose_options(scene, body.part(820))

    def _compose_player(
        self, scene: Scene, row: Box, seat: int, problem: NameProblem | None
    ) -> None:
        form, player = self._form, self._form.players[seat]
        scene.token(seat, row.x + 18, row.centre[1], 36)
        has_level = player.computer and not form.rules.is_pure_chance
        self._compose_name(scene, row.part(48, 300 if has_level else 404), seat, problem)
        if has_level:
            cycle = partial(form.cycle_level, seat)
            button(scene, f"level {seat}", row.part(358, 94), level_name(player.level), cycle)
        label, icon = (_("Computer"), "robot") if player.computer else (_("Person"), "person")
        look = Look.SELECTED if player.computer else Look.GLASS
        toggle = partial(form.toggle_computer, seat)
        button(scene, f"kind {seat}", row.part(462, 150), label, toggle, look, icon)

        up, down, remove = row.part(-142).columns(3, 8)
        moves = ("up", _("Earlier"), up, seat - 1), ("down", _("Later"), down, seat + 1)
        for icon, label, box, other in moves:
            if 0 <= other < len(form.players):
                swap = partial(self._swap, seat, other)
                icon_button(scene, f"{icon} {seat}", box, label, swap, icon)
        if len(form.players) > FEWEST_PLAYERS:
            leave = partial(self._remove, seat)
            icon_button(scene, f"remove {seat}", remove, _("Remove"), leave, "cross")

    def _compose_name(self, scene: Scene, box: Box, seat: int, problem: NameProblem | None) -> None:
        key, name = f"name {seat}", self._form.players[seat].name
        if scene.focus == key and self._overflowed == seat:
            problem = NameProblem.TOO_LONG
        scene.add(Control(key, box, partial(self._edit, seat), name, Role.TEXT_BOX))
        scene.focus_ring(key, box, 10)
        line = "#e0483c" if problem else theme.GOLD if scene.hover == key else None
        scene.panel(box, theme.PAPER, 10, line, thick=3)
        if problem:
            note = Box(box.x + 4, box.bottom + 3, 600, 21)
            scene.text(explain_name_problem(problem), note, 16, theme.WARNING, bold=True)
        inside = box.inset(12, 5)
        if scene.focus == key:
            font = scene.typeset("", inside.width, _NAME_SIZE, False, 1, inside.height).font
            x, y, width, height = map(scene.px, inside)
            rename, overflow = partial(self._rename, seat), partial(self._overflow, seat)
            scene.text_box = TextBox(key, (x, y, width, height), font, name, rename, overflow)
        else:
            scene.text(fenced(name), inside, _NAME_SIZE, theme.DARK)

    def _compose_options(self, scene: Scene, column: Box) -> None:
        form, inside = self._form, column.inset(24)
        scene.panel(column.strip(0, column.height - 92))
        counts = (
            ("players", _("Players"), len(form.players), range(FEWEST_PLAYERS, MOST_PLAYERS + 1)),
            ("wins", _("Wins needed"), form.wins_needed, range(1, MOST_WINS_NEEDED + 1)),
        )
        changes = form.set_seats, form.set_wins_needed
        for index, (key, label, value, limits) in enumerate(counts):
            scene.text(label, inside.strip(18 + 124 * index, 34), 21, bold=True)
            stepper(scene, key, inside.strip(60 + 124 * index, 50), value, limits, changes[index])
        scene.text(_("Rules"), inside.strip(266, 34), 21, bold=True)
        labels = {rules: rules_name(rules) for rules in Rules}
        choice(scene, "rules", inside.strip(308, 50), labels, form.rules, self._choose_rules)
        if form.rules.shows_counted:
            about = _("Cards you count past are shown, so a good memory wins.")
        else:
            about = _("Pure luck: everyone has the same chance to win.")
        scene.text(about, inside.strip(370, 60), 18, theme.MUTED, lines=2)
        for index in range(3):
            face = CARDS["7H"] if form.rules.shows_counted and index == 1 else None
            scene.card(face, inside.centre[0] + 92 * (index - 1), inside.y + 504, 78)
        look = Look.BARRED if any(form.problems) else Look.GOLD
        button(
            scene, "start", column.strip(-72, 72), _("Start"), self._start, look, role=Role.COMMIT
        )

    def _choose_rules(self, rules: Rules) -> None:
        self._form.rules = rules

    def _edit(self, seat: int) -> None:
        self.focus = f"name {seat}"

    def _add_player(self) -> None:
        self._form.set_seats(len(self._form.players) + 1)
        self._edit(len(self._form.players) - 1)

    def _rename(self, seat: int, name: str) -> None:
        self._overflowed = None
        self._form.rename(seat, name)

    def _overflow(self, seat: int) -> None:
        self._overflowed = seat

    def _remove(self, seat: int) -> None:
        self._stop_typing()
        self._form.remove(seat)

    def _swap(self, seat: int, other: int) -> None:
        self._stop_typing()
        self._form.swap(seat, other)
        for icon in ("up", "down"):
            if self.focus == f"{icon} {seat}":  # the focus goes with the player
                self.focus = f"{icon} {other}"
                return

    def _stop_typing(self) -> None:
        if self.focus in [f"name {seat}" for seat in range(MOST_PLAYERS)]:
            self.focus = None

    def _start(self) -> None:
        if setup := self._form.setup:
            self._documents.start(setup)
        else:
            self._edit(next(seat for seat, problem in enumerate(self._form.problems) if problem))


def _compose_empty_seat(scene: Scene, row: Box, seat: int) -> None:
    ring = shapes.disc(scene.px(36), theme.CLEAR, theme.GLASS, str(seat + 1), theme.FAINT_LINE)
    scene.put(ring, row.x + 18, row.centre[1])
    scene.panel(row.part(48, 404), "#ffffff08", 10)
