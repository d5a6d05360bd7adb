"""Lets any thread wake Tk's, without calling Tk and with no timer that polls."""

import socket
import sys
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress

_LOOPBACK = "127.0.0.1"
_Connection = tuple[
    socket.socket, Callable[[], object]
]  # the end to write to, and what closes Tk's


class Waker:
    """A thread writes to one end of a connection, and Tk watches the other."""

    def __init__(self, root: tk.Tk, on_wake: Callable[[], object]) -> None:
        self._sender, self._stop_watching = _connect(root, lambda: root.after(0, on_wake))
        self._sender.setblocking(False)

    def wake(self) -> None:
        with suppress(OSError):  # It has closed, or is already full of calls to wake.
            self._sender.send(b"!")

    def close(self) -> None:
        self._stop_watching()
        self._sender.close()


if sys.platform == "win32":

    def _connect(root: tk.Tk, on_data: Callable[[], object]) -> _Connection:
        """On Windows, Tcl can watch only a socket that it has opened itself."""
        tcl = root.tk
        with socket.create_server((_LOOPBACK, 0)) as listener:
            channel = str(tcl.call("socket", *listener.getsockname()))
            *_names, tcls_port = tcl.splitlist(tcl.call("chan", "configure", channel, "-sockname"))
            sender, (_address, port) = listener.accept()
            while port != int(tcls_port):  # Another program has connected first.
                sender.close()
                sender, (_address, port) = listener.accept()
        sender.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

        def read() -> None:
            tcl.call("read", channel)
            on_data()

        tcl.call("chan", "configure", channel, "-blocking", 0)
        tcl.call("chan", "event", channel, "readable", root.register(read))
        return sender, lambda: tcl.call("chan", "close", channel)

else:

    def _connect(root: tk.Tk, on_data: Callable[[], object]) -> _Connection:
        sender, receiver = socket.socketpair()

        def read(_receiver: object, _mask: int) -> None:
            receiver.recv(4096)
            on_data()

        def close() -> None:
            root.tk.deletefilehandler(receiver)
            receiver.close()

        root.tk.createfilehandler(receiver, tk.READABLE, read)
        return sender, close
