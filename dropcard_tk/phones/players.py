"""A player, as the JSON that phones are sent."""

from dropcard_tk.controller.guests.seating import Seating
from dropcard_tk.engine.players import Player
from dropcard_tk.people.hats import hat_of
from dropcard_tk.phones.roster import Snapshot
from dropcard_tk.text import _
from dropcard_tk.text.default_names import as_shown
from dropcard_tk.text.phone_states import describe_phone


def player_json(seats: Seating, player: Player) -> Snapshot:
    is_online = seats.is_online(player)
    phone = _("Robot") if player.is_robot else describe_phone(is_online)
    return {"name": as_shown(player.name), "phone": phone, "online": is_online} | looks_json(player)


def looks_json(player: Player) -> Snapshot:
    return {"character": player.character, "hat": hat_of(player)}
