"""Set-up's line of characters, each over its name."""

from functools import partial
from math import ceil

from dropcard_tk.controller import routes
from dropcard_tk.controller.people.wardrobe import SeatWardrobe
from dropcard_tk.controller.routes import link
from dropcard_tk.engine.players import FEWEST_PLAYERS, MOST_PLAYERS, NameProblem, Player
from dropcard_tk.people.names import name_key
from dropcard_tk.text import _
from dropcard_tk.text.names import bidi_isolated, level_name
from dropcard_tk.view.controls.screen import App
from dropcard_tk.view.controls.widgets import (
    Look,
    Typing,
    add_button,
    face_button,
    icon_button,
    name_field,
    phone_badge,
)
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.geometry import Box, around
from dropcard_tk.view.drawing.portraits import outfit_of
from dropcard_tk.view.drawing.scene import Scene

_MOST_ACROSS = 5
_MOST_SEATS_WITH_TOOLS = 4  # With more, only one seat at a time shows its small buttons.
_WIDEST = 290
_NAME_SIZE = 22
_NAME = 44
_TOOLS = 36
_GAP = 9


def _name_key(seat: int) -> str:
    return f"name {seat}"


def _seat_of(key: str | None) -> int | None:
    kind, _space, seat = (key or "").partition(" ")
    return int(seat) if kind in ("face", "name", "left", "kind", "remove", "right") else None


class SetupSeats:
    def __init__(self, app: App) -> None:
        self._app = app
        self._people = app.session.people
        self._presence = app.session.presence
        self._form = app.session.setup_form
        self._has_overflowed = False
        self._last_visited = 0  # the seat that was last highlighted or typed in

    @property
    def typing_key(self) -> str | None:
        return None if self._form.editing is None else _name_key(self._form.editing)

    @property
    def problem(self) -> NameProblem | None:
        if self._has_overflowed:
            return NameProblem.TOO_LONG
        return next(filter(None, self._form.problems), None)

    def type_in(self, seat: int | None) -> None:
        self._form.type_in(seat)
        self._has_overflowed = False
        self.show_tools_for(self.typing_key)

    def show_tools_for(self, key: str | None) -> None:
        """They stay when the highlight leaves the seats, so that the pointer can cross to them."""
        seat = _seat_of(key)
        if seat is not None:
            self._last_visited = seat

    def finish_name(self) -> str | None:
        """Go on to the next name box, unless this name is bad. Returns the key to highlight."""
        seat = self._form.editing
        if seat is None or self._form.problems[seat]:
            return self.typing_key
        later = range(seat + 1, len(self._form.players))
        self.type_in(next(filter(self._has_name_box, later), None))
        if self.typing_key:
            return self.typing_key
        return _name_key(seat) if self._has_name_box(seat) else f"face {seat}"

    def follow_focus(self, key: str | None) -> None:
        seats = range(len(self._form.players))
        typed_in = (seat for seat in seats if _name_key(seat) == key)
        self.type_in(next(typed_in, None))

    def type_in_first_bad_name(self) -> None:
        players = self._form.players
        bad = next(seat for seat, problem in enumerate(self._form.problems) if problem)
        names = [name_key(player.name) for player in players]
        if players[bad].is_robot:  # A robot's name cannot be typed in, but its namesake's can.
            bad = names.index(names[bad])
        self.type_in(bad)

    def add_player(self, regular: Player) -> None:
        self.type_in(None)
        self._form.add_player(regular)
        self._refuse_second_click()

    def compose(self, scene: Scene, area: Box) -> None:
        seats = len(self._form.players)
        cells = _cells(area, min(seats + 1, MOST_PLAYERS))
        for seat, problem in enumerate(self._form.problems):
            with scene.about(bidi_isolated(self._form.players[seat].name)):
                self._compose_seat(scene, cells[seat], seat, problem is not None)
        if seats < MOST_PLAYERS:
            face, name, _tools = _parts(cells[seats])
            add_button(scene, face, name, _("Add a player"), self._add)

    def _has_name_box(self, seat: int) -> bool:
        player = self._form.players[seat]
        if player.is_robot:
            return False
        return seat == self._form.editing or self._presence.is_online(player) is None

    def _compose_seat(self, scene: Scene, cell: Box, seat: int, is_bad: bool) -> None:
        form = self._form
        player = self._form.players[seat]
        face, name, tools = _parts(cell)
        is_crowded = len(form.players) > _MOST_SEATS_WITH_TOOLS
        is_visited = seat == min(self._last_visited, len(form.players) - 1)
        if is_crowded and is_visited:
            scene.panel(cell.inset(4), theme.PANEL, 18)
        change = link(self._app, routes.CHARACTERS, SeatWardrobe(self._people, form, seat))
        outfit = outfit_of(form.players_in_hats[seat])
        face_button(scene, f"face {seat}", face, _("Change character"), change, outfit)
        is_online = self._presence.is_online(player)
        if player.is_robot:
            label = bidi_isolated(player.name)
            if not form.rules.is_pure_chance:
                label += f" · {level_name(player.level)}"
            outline = theme.ALARM if is_bad else None
            scene.panel(name, theme.NAME_PLATE, 12, outline, 3)
            scene.text(label, name.inset(8), _NAME_SIZE, bold=True, anchor="center")
        elif not self._has_name_box(seat):
            scene.panel(name, theme.NAME_PLATE, 12)
            label = bidi_isolated(player.name)
            scene.text(label, name.inset(8), _NAME_SIZE, bold=True, anchor="center")
            phone_badge(scene, face.right - 12, face.bottom - 16, 36, bool(is_online))
        else:
            self._compose_name(scene, name, seat, is_bad)
        if is_visited or not is_crowded:
            self._compose_tools(scene, tools, seat)

    def _compose_tools(self, scene: Scene, tools: Box, seat: int) -> None:
        form = self._form
        player = form.players[seat]
        left, kind, remove, right = tools.columns(4, 6)
        for key, label, box, other in (
            ("left", _("Play earlier"), left, seat - 1),
            ("right", _("Play later"), right, seat + 1),
        ):
            if 0 <= other < len(form.players):
                icon = "back" if other < seat else "forward"
                swap = partial(self._swap, seat, other)
                icon_button(scene, f"{key} {seat}", box, label, swap, icon)
        look = Look.SELECTED if player.is_robot else Look.GLASS
        toggle = partial(self._toggle, seat)
        icon_button(scene, f"kind {seat}", kind, _("Robot"), toggle, "robot", look)
        look = Look.GLASS if len(form.players) > FEWEST_PLAYERS else Look.DISABLED
        leave = partial(self._remove, seat)
        icon_button(scene, f"remove {seat}", remove, _("Remove"), leave, "cross", look)

    def _compose_name(self, scene: Scene, box: Box, seat: int, is_bad: bool) -> None:
        name = self._form.players[seat].name
        start = partial(self.type_in, seat)
        is_typing = seat == self._form.editing
        typing = Typing(partial(self._rename, seat), self._overflow) if is_typing else None
        with scene.about(""):  # the box says the name itself
            name_field(scene, _name_key(seat), box, name, start, is_bad, typing)

    def _add(self) -> None:
        self._form.set_seats(len(self._form.players) + 1)
        seat = len(self._form.players) - 1
        is_robot = self._form.players[seat].is_robot
        self.type_in(None if is_robot else seat)
        self._refuse_second_click()

    def _rename(self, seat: int, name: str) -> None:
        self._has_overflowed = False
        self._form.rename(seat, name)

    def _overflow(self) -> None:
        self._has_overflowed = True

    def _toggle(self, seat: int) -> None:
        self.type_in(None)
        self._form.toggle_robot(seat)

    def _remove(self, seat: int) -> None:
        self.type_in(None)
        self._form.remove(seat)
        self._refuse_second_click()

    def _swap(self, seat: int, other: int) -> None:
        self.type_in(None)
        self._form.swap(seat, other)

    def _refuse_second_click(self) -> None:
        """The seats have shifted, so another button may now lie under the pointer."""
        window = self._app.window
        if window.pointer and window.pointer_has_focus:
            window.double_click.note_change(window.pointer)


def _cells(area: Box, count: int) -> list[Box]:
    lines = ceil(count / _MOST_ACROSS)
    across = ceil(count / lines)
    width = min(_WIDEST, area.width / across)
    height = min(area.height / lines, width + _NAME + _TOOLS)
    cells = []
    for index in range(count):
        line, column = divmod(index, across)
        in_line = min(across, count - line * across)
        x = area.centre[0] + (column - (in_line - 1) / 2) * width
        y = area.centre[1] + (line - (lines - 1) / 2) * height
        cells.append(around(x, y, width, height))
    return cells


def _parts(cell: Box) -> tuple[Box, Box, Box]:
    """The face, the name and the small buttons."""
    inside = cell.inset(14, 8)
    tools = inside.strip(-_TOOLS, _TOOLS).middle(min(inside.width, 210), _TOOLS)
    name = inside.strip(-_TOOLS - _GAP - _NAME, _NAME)
    size = min(name.y - inside.y - 2 * _GAP, inside.width * 0.84)
    face = around(cell.centre[0], name.y - _GAP - size / 2, size, size)
    return face, name, tools
