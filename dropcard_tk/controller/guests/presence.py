"""Which players have a phone, and whether it is online."""

from collections.abc import Mapping

from dropcard_tk.engine.players import Player
from dropcard_tk.people.names import seat_key


class Presence:
    """A phone's key is its player's `seat_key`."""

    def __init__(self) -> None:
        self._is_online: dict[str, bool] = {}

    @property
    def keys(self) -> list[str]:
        return list(self._is_online)

    @property
    def is_any_online(self) -> bool:
        return any(self._is_online.values())

    def is_online(self, player: Player) -> bool | None:
        """None if that player has no phone."""
        return None if player.is_robot else self._is_online.get(seat_key(player.name))

    def add(self, key: str) -> None:
        self._is_online[key] = True

    def move(self, key: str, new_key: str) -> None:
        self._is_online[new_key] = self._is_online.pop(key)

    def remove(self, key: str) -> None:
        self._is_online.pop(key, None)

    def clear(self) -> None:
        self._is_online.clear()

    def update(self, is_online: Mapping[str, bool]) -> bool:
        """Take the news of those who have a phone, and say whether it changes anything."""
        before = self._is_online
        self._is_online = {key: is_online.get(key, was) for key, was in before.items()}
        return self._is_online != before
