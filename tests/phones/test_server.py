import socket
import threading
import time
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress

import pytest

from dropcard_tk.phones import server
from tests.support import NAMES


def connect(phone):
    address, port = phone.place.split(":")
    return socket.create_connection((address, int(port)), timeout=20)


def test_a_second_poll_releases_the_first_and_stopping_releases_the_rest(room):
    threads = threading.active_count()
    phones = [room.phone(name) for name in NAMES]
    path = f"/api/state?after={phones[0].state['rev']}"
    with ThreadPoolExecutor(11) as pool:
        polls = [pool.submit(phone.exchange, "GET", path) for phone in (*phones, phones[0])]
        (released,), held = wait(polls, 8, FIRST_COMPLETED)
        assert released in (polls[0], polls[-1])
        while sum(phone.polls for phone in room.host.api.roster.phones) < 11:
            time.sleep(0.01)
        assert phones[1].state["seat"] == 1  # ten held polls starve nobody
        room.host.stop()
        assert {poll.result(5)[0] for poll in held} == {503}
    with pytest.raises(ConnectionRefusedError):
        connect(phones[0])
    assert threading.active_count() < threads - 10


def test_slow_and_silent_clients_hold_nobody_up(room):
    phone = room.phone()
    with ExitStack() as stack:
        for start in (b"", b"GET / HT", b"POST /api/join HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"):
            for _ in range(25):
                stack.enter_context(connect(phone)).sendall(start)
        assert phone.join("Ana")[0] == 200


def test_connections_are_capped_and_silent_ones_are_dropped(room, monkeypatch):
    monkeypatch.setitem(server._LIMITS, "channel_timeout", 2)
    monkeypatch.setitem(server._LIMITS, "cleanup_interval", 1)
    room.host.start_on("127.0.0.1", 0)
    phone = room.phone()
    with ExitStack() as stack:
        silent = [stack.enter_context(connect(phone)) for _ in range(120)]
        time.sleep(0.3)
        assert len(room.host.server._channels) <= 100
        assert phone.join("Ana")[0] == 200
        with suppress(ConnectionResetError):
            assert silent[0].recv(1) == b""


def test_stopping_survives_an_answer_that_wakes_the_server_just_then(room, monkeypatch):
    server = room.host.server
    trigger = server._server.trigger
    wake = trigger._physical_pull

    def wake_after_another():
        wake()
        server._thread.join(timeout=0.2)
        wake()

    monkeypatch.setattr(trigger, "_physical_pull", wake_after_another)
    room.host.stop()
    server._thread.join(timeout=30)
    assert not server._thread.is_alive()
