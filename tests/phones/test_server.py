import socket
import threading
import time
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from select import select

import pytest
from waitress.trigger import trigger as waitress_trigger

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
        while sum(phone.polls for phone in room.service.api.roster.phones) < 11:
            time.sleep(0.01)
        assert phones[1].state["seat"] == 1  # ten held polls starve nobody
        room.service.stop()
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


def test_a_crowd_of_trickling_connections_locks_nobody_out(room, monkeypatch):
    monkeypatch.setattr(server, "REQUEST_SECONDS", 600)
    ana = room.phone("Ana")
    with ExitStack() as stack:
        started = time.monotonic()
        crowd = []
        for _ in range(150):
            trickling = stack.enter_context(connect(ana))
            trickling.sendall(b"GET / HTTP/1.1\r\nX")
            crowd.append(trickling)
        assert ana.state["seat"] == 0
        assert time.monotonic() - started < 15  # After 20 seconds, waitress clears a crowd itself.
        # No request is whole, so all that there can be to read is the connection's end.
        closed, _writable, _broken = select(crowd, [], [], 0)
        assert len(crowd) - len(closed) <= 98  # The server needs two of its hundred for itself.


def test_a_request_that_has_not_arrived_whole_in_5_seconds_is_closed(room, monkeypatch):
    monkeypatch.setattr(server, "monotonic", room.clock.now)
    phone = room.phone()
    with connect(phone) as trickling:
        trickling.sendall(b"GET / HTTP/1.1\r\nX")
        for _ in range(2):
            assert phone.exchange("GET", "/")[0] == 200  # so the server has seen the bytes
            assert select([trickling], [], [], 0)[0] == []
            trickling.sendall(b"X")
            room.clock.advance(2.6)
        with suppress(ConnectionResetError):
            assert trickling.recv(1) == b""


def test_stopping_survives_an_answer_that_wakes_the_server_just_then(room, monkeypatch):
    *_earlier, serving = (thread for thread in threading.enumerate() if thread.name == "phones")
    pull = waitress_trigger.pull_trigger

    def pull_after_another(trigger, work=None):
        pull(trigger, work)
        serving.join(timeout=0.2)
        pull(trigger)

    monkeypatch.setattr(waitress_trigger, "pull_trigger", pull_after_another)
    room.service.stop()
    serving.join(timeout=30)
    assert not serving.is_alive()
