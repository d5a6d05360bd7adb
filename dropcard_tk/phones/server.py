"""Listening on one address, and stopping again."""

import logging
import socket
import sys
from collections.abc import Mapping
from pathlib import Path
from random import SystemRandom
from threading import Event, Thread
from time import monotonic
from typing import Any

from waitress import create_server, wasyncore
from waitress.channel import HTTPChannel

from dropcard_tk.engine.cards import DECK
from dropcard_tk.engine.players import MOST_PLAYERS
from dropcard_tk.phones.api import Api
from dropcard_tk.phones.mailbox import Mailbox
from dropcard_tk.phones.site import Site

_PAGE = Path(__file__).with_name("page")
_CODE_ALPHABET = "34679ACDEFHJKMNPRTWXY"
_CODE_LENGTH = 10
_BUTTON_ICONS = ("back", "cards", "check", "dice", "rematch", "right")
REQUEST_SECONDS = 5.0  # for a whole request to arrive
_CROWDED = 90  # connections
_LIMITS = {
    "max_request_body_size": 1024 + 1,  # waitress's limit is exclusive
    "max_request_header_size": 8 * 1024,
    "connection_limit": 100,
    "channel_timeout": 20,
    "cleanup_interval": 5,
    "threads": MOST_PLAYERS + 6,  # each phone holds one with its poll
}

logging.getLogger("waitress").addHandler(logging.NullHandler())


def page_files(images: Path, font: Path) -> dict[str, Path]:
    """All that can be fetched, by its path."""
    pictures = [images / "cards" / f"{card}.png" for card in DECK]
    for folder in ("four-colour", "backs", "characters", "hats"):
        pictures += (images / folder).iterdir()
    pictures += [images / "glyphs" / f"{icon}.png" for icon in _BUTTON_ICONS]
    pictures += [images / f"{name}.png" for name in ("logo", "crown", "window-icon")]

    files = {"/": _PAGE / "index.html", "/lettering.otf": font}
    for file in _PAGE.iterdir():
        if file.suffix in (".js", ".css"):
            files[f"/{file.name}"] = file
    for picture in pictures:
        files[f"/{picture.relative_to(images).as_posix()}"] = picture
    return files


class _Connection(HTTPChannel):  # type: ignore[misc]
    """waitress closes only a silent connection, so a trickling one would stay for ever."""

    def __init__(self, server: Any, *arguments: Any, **options: Any) -> None:
        self._waiting_since = monotonic()
        others = server.active_channels.values()
        idle = [other for other in others if not other.requests and not other.writable()]
        if len(others) >= _CROWDED and idle:
            longest_idle = min(idle, key=lambda connection: connection._waiting_since)
            longest_idle.will_close = True
        super().__init__(server, *arguments, **options)

    def service(self) -> None:
        super().service()
        self._waiting_since = monotonic()

    def readable(self) -> bool:
        if self.requests or self.total_outbufs_len:
            self._waiting_since = monotonic()
        elif monotonic() - self._waiting_since > REQUEST_SECONDS:
            self.will_close = True
        return bool(super().readable())


class Server:
    def __init__(
        self, address: str, port: int, files: Mapping[str, Path], api: Api, mailbox: Mailbox
    ) -> None:
        """Raises `OSError`, and then nothing listens."""
        listener = _listen(address, port)
        self.address = address
        self.code = "".join(SystemRandom().choices(_CODE_ALPHABET, k=_CODE_LENGTH))
        _address, port = listener.getsockname()
        self.link = f"http://{address}:{port}/#{self.code}"
        host = address if port == 80 else f"{address}:{port}"  # as a browser would name it
        self.site = Site(host, self.code, files, api, mailbox)
        self._channels: dict[int, Any] = {}
        self._server = create_server(
            self.site, self._channels, sockets=[listener], ident="", **_LIMITS
        )
        self._server.channel_class = _Connection
        self._thread = Thread(target=self._server.run, name="phones", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Release the polls first. waitress has no way of its own to stop."""
        pulled = Event()

        def close() -> None:
            pulled.wait()  # this closes the trigger, so it must wait until the trigger is pulled
            wasyncore.close_all(self._channels)

        self._server.task_dispatcher.shutdown(timeout=1)
        self._server.trigger.pull_trigger(close)
        pulled.set()
        self._thread.join(timeout=1)


def can_listen_on(address: str) -> bool:
    """Windows also lists an unplugged adapter, with an address that cannot be bound."""
    with socket.socket() as probe:
        try:
            probe.bind((address, 0))
        except OSError:
            return False
    return True


def _listen(address: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM)
    try:
        if sys.platform == "win32":  # there, SO_REUSEADDR would let two windows share a port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        else:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((address, port))
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener
