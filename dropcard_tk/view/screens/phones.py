"""The code to scan, who has joined, and what the host can do about it."""

from functools import partial

from dropcard_tk.controller.clock import Timer
from dropcard_tk.controller.guests.big_screen import Subject
from dropcard_tk.controller.setup_form import is_unnamed
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.cast import in_screen_order
from dropcard_tk.engine.players import FEWEST_PLAYERS, Player
from dropcard_tk.people.names import seat_key
from dropcard_tk.phones.server import Server
from dropcard_tk.storage.settings import Speed
from dropcard_tk.text import _
from dropcard_tk.text.names import bidi_isolated, in_a_list
from dropcard_tk.text.phone_states import describe_phone
from dropcard_tk.view.controls.screen import App, Screen
from dropcard_tk.view.controls.widgets import Look, button, heading, icon_button, phone_badge
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.portraits import outfit_of
from dropcard_tk.view.drawing.qr import qr_code
from dropcard_tk.view.drawing.scene import Scene

_CODE_COLUMN = 500
_CODE = 440
_PITCH = 98
_POP = (0.4, 0.8, 1.15, 1.25, 1.12)  # a newcomer's size, step by step
_POP_SECONDS = 0.05


class PhonesScreen(Screen):
    subject = Subject.LOBBY

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._service = app.phones
        self._service.start_if_idle()
        self._timer = Timer(app.session.clock)
        self._popping: dict[str, int] = {}  # each newcomer's step

    @property
    def caption(self) -> str:
        return _("Play with phones")

    def default_focus(self) -> str:
        return "done" if self._service.server else "again"

    def resume(self) -> None:
        self._service.seating.on_join = self._greet

    def suspend(self) -> None:
        self._service.seating.on_join = None
        self._timer.stop()
        self._popping.clear()

    def compose(self, scene: Scene) -> None:
        body = heading(scene, self.caption, self.escape)
        service = self._service
        if service.server is None:
            self._compose_failure(scene, body.middle(820, 280))
            return
        _compose_code(scene, body.part(0, _CODE_COLUMN), service.server)
        self._compose_reactions_switch(scene)
        side = body.part(_CODE_COLUMN + 30)
        players = service.seating.players
        scene.names = tuple(player.name for player in players)
        order = in_screen_order(players) if service.seating.table else range(len(players))
        for index, seat in enumerate(order):
            line, column = divmod(index, 2)
            box = side.strip(_PITCH * line, _PITCH - 8).columns(2, 12)[column]
            self._compose_player(scene, box, seat, players[seat])
        if service.problem:
            note = side.strip(5 * _PITCH - 2, 108)
            scene.text(service.problem, note, 18, theme.WARNING, lines=4, spoken=True)
        self._compose_buttons(scene, side.strip(-68, 68))

    def _compose_failure(self, scene: Scene, box: Box) -> None:
        problem = self._service.problem or ""
        scene.text(problem, box.strip(0, 180), 28, bold=True, anchor="center", lines=5, spoken=True)
        label = _("OK") if self._service.waits_for_firewall_warning else _("Try again")
        again = box.strip(-72, 72).inset(270)
        button(scene, "again", again, label, self._start, Look.GOLD)

    def _compose_reactions_switch(self, scene: Scene) -> None:
        is_on = scene.settings.reactions
        box = scene.page.inset(48).strip(32, 44).part(-250)
        label = _("Reactions are on") if is_on else _("Reactions are off")
        toggle = partial(self.app.session.change_settings, reactions=not is_on)
        button(scene, "reactions", box, label, toggle, icon="sparkle" if is_on else "cross")

    def _compose_player(self, scene: Scene, box: Box, seat: int, player: Player) -> None:
        seats = self._service.seating
        key = seat_key(player.name)
        y = box.centre[1]
        is_online = seats.is_online(player)
        has_phone = is_online is not None
        scene.panel(box, theme.PANEL if has_phone else theme.FAINT_PANEL, 18)
        size: float = 72
        if key in self._popping:
            size *= _POP[self._popping[key]]
        mood = Mood.DELIGHTED if has_phone else Mood.CALM
        scene.face(outfit_of(player), box.x + 48, y, size, mood)
        words = box.inset(0, 12).part(100, box.width - 156)
        name = bidi_isolated(player.name)
        status = _("Robot") if player.is_robot else describe_phone(is_online)
        scene.name(player.name, words.strip(-words.height - 4, 44), 23, anchor="w")
        scene.text(status, words.strip(40, 26), 16, theme.MUTED)
        scene.spoken.append(in_a_list([name, status]))
        tools = []
        if is_online is not None:
            phone_badge(scene, box.x + 78, y + 26, 28, is_online)
            tools.append(("free", _("Free this seat"), partial(seats.free, key), "cross"))
        if not seats.table and (len(seats.players) > FEWEST_PLAYERS or not is_unnamed(player)):
            tools.append(("remove", _("Remove"), partial(seats.remove, seat), "bin"))
        column = box.part(-48, 40).middle(40, 41 * len(tools))
        with scene.about(name):
            for index, (tool, label, press, icon) in enumerate(tools):
                tool_box = column.strip(41 * index + 2, 37)
                icon_button(scene, f"{tool} {seat}", tool_box, label, press, icon)

    def _compose_buttons(self, scene: Scene, line: Box) -> None:
        service = self._service
        seats = self._service.seating
        lock, stop, other = line.part(0, line.width - 190).inset(0, 8).columns(3, 10)
        look = Look.SELECTED if seats.is_locked else Look.GLASS
        label = _("Locked") if seats.is_locked else _("Lock")
        button(scene, "lock", lock, label, self._toggle_lock, look)
        button(scene, "stop", stop, _("Stop"), self._stop)
        if len(service.addresses) > 1:
            button(scene, "again", other, _("Next network"), self._start)
        button(scene, "done", line.part(-174), _("Done"), self.escape, Look.GOLD)

    def _start(self) -> None:
        self._service.start()
        self.resume()

    def _stop(self) -> None:
        self._service.say_goodbye()
        self.escape()

    def _toggle_lock(self) -> None:
        self._service.seating.is_locked = not self._service.seating.is_locked

    def _greet(self, key: str) -> None:
        self.app.play_sounds("phone")
        if self.app.session.settings.speed is not Speed.OFF:
            self._popping[key] = 0
            self._timer.start(_POP_SECONDS, self._pop)

    def _pop(self) -> None:
        last = len(_POP) - 1
        self._popping = {key: step + 1 for key, step in self._popping.items() if step < last}
        if self._popping:
            self._timer.start(_POP_SECONDS, self._pop)
        self.app.window.repaint()


def _compose_code(scene: Scene, column: Box, server: Server) -> None:
    scene.panel(column, radius=18)
    inside = column.inset(14)
    scan = _("Scan this with a phone's camera")
    scene.text(scan, inside.strip(12, 44), 24, bold=True, anchor="center")
    picture = qr_code(server.link, scene.px(_CODE))
    scene.put(picture, column.centre[0], column.y + 64 + _CODE / 2)
    or_type = _("Or type this into its browser:")
    scene.text(or_type, inside.strip(520, 30), 18, theme.MUTED, anchor="center", spoken=True)
    address, code = server.link.removeprefix("http://").split("#")
    for down, words in ((554, address), (604, f"#{code}")):
        scene.text(words, inside.strip(down, 50), 36, theme.BRIGHT_GOLD, bold=True, anchor="center")
    spelled_code = " ".join(f"#{code}")
    scene.spoken += [address, spelled_code]
