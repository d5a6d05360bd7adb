"""What the host refuses, and where it listens."""

import socket
import threading
import time
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from types import SimpleNamespace

import pytest

from dropcard_tk.phones import addresses, host, server
from tests.support import NAMES, stacked


def connect(phone):
    address, port = phone.place.split(":")
    return socket.create_connection((address, int(port)), timeout=20)


def test_only_the_right_host_and_origin_are_answered(room):
    phone = room.phone("Ana")
    port, join = phone.place.split(":")[1], {"code": phone.code, "name": "Ana"}
    for path in ("/", "/api/state"):
        assert phone.request("GET", path, Host=f"localhost:{port}")[0] == 403
    for origin, status in (
        ("null", 403),
        ("http://127.0.0.1", 403),
        (f"http://{phone.place}", 200),
    ):
        assert phone.request("POST", "/api/join", join, Origin=origin)[0] == status


def test_the_page_has_a_strict_policy_and_no_other_file_is_served(room):
    phone = room.phone()
    status, _page, headers = phone.request("GET", "/")
    policy = headers["Content-Security-Policy"]
    assert (status, "default-src 'none'" in policy, "unsafe" in policy) == (200, True, False)
    assert not [name for name in headers if name.startswith(("Access-Control", "Set-Cookie"))]
    for path in ("/../site.py", "/%2e%2e/site.py", "/index.html", "/api/join", "/settings.json"):
        assert phone.request("GET", path)[0] == 404
    assert phone.request("OPTIONS", "/api/act")[0] == 404


def test_a_token_counts_only_as_a_bearer(room):
    token, stranger = room.phone("Ana").token, room.phone()
    for headers in ({}, {"Cookie": f"token={token}"}, {"Authorization": "Bearer é"}):
        assert stranger.request("GET", "/api/state", **headers)[0] == 401
    assert stranger.request("GET", f"/api/state?token={token}")[0] == 401
    assert stranger.post("act", rev=1, id=1, action="draw")[0] == 401
    assert len(bytes.fromhex(token)) == 16


@pytest.mark.parametrize(
    "body",
    [
        *(b"", b"{", b"[]", b"null", b"\xff\xfe\0", b"[" * 1000, b"9" * 1000, {}),
        {"rev": "1", "id": 1, "action": "draw", "code": 1, "name": "Bo", "character": 1},
        {"rev": True, "id": 1, "action": "draw", "press": "next", "code": "A", "name": None},
        {"rev": 1, "id": [], "action": "draw", "press": "next"},
    ],
    ids=lambda body: repr(body)[:20],
)
def test_a_malformed_body_gets_400(room, body):
    phone, routes = room.phone("Ana"), ("join", "act", "table", "character")
    assert {phone.request("POST", f"/api/{route}", body)[0] for route in routes} == {400}
    assert phone.request("GET", "/api/state?after=x")[0] == 400


def test_bodies_and_headers_have_limits(room):
    phone = room.phone()
    sent = [phone.request("POST", "/api/join", b" " * size)[0] for size in (1024, 1025)]
    assert sent == [400, 413]
    assert [phone.request("GET", "/", X="x" * size)[0] for size in (7900, 8200)] == [200, 431]


def test_five_wrong_codes_shut_an_address_out_for_a_minute(room):
    phone = room.phone()
    assert [phone.post("join", code="é" * n, name="Ana")[0] for n in range(6)] == [403] * 5 + [429]
    room.clock.advance(59)
    assert phone.join("Ana")[0] == 429
    room.clock.advance(2)
    assert phone.post("join", code=phone.code.lower(), name="Ana")[0] == 200


def test_a_sixth_action_in_a_second_is_refused(room):
    room.open(stacked("5D"))
    ana = room.phone("Ana")
    assert [ana.act(action)[0] for action in ["up"] * 5 + ["draw"]] == [409] * 5 + [429]
    room.clock.advance(1)
    assert ana.act("draw")[0] == 200


def test_a_second_poll_releases_the_first_and_stopping_releases_the_rest(room):
    threads = threading.active_count()
    phones = [room.phone(name) for name in NAMES]
    path = f"/api/state?after={phones[0].state['rev']}"
    with ThreadPoolExecutor(11) as pool:
        polls = [pool.submit(phone.exchange, "GET", path) for phone in (*phones, phones[0])]
        (released,), held = wait(polls, 8, FIRST_COMPLETED)
        assert released in (polls[0], polls[-1])
        while sum(phone.polls for phone in room.host.seats.roster.phones) < 11:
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


@pytest.mark.parametrize(
    "written", ["0.0.0.0:1", "203.0.113.5:1", "169.254.0.1:1", "localhost:1", "10.0.0.1", "[::1]:1"]
)
def test_only_a_private_or_loopback_address_can_be_asked_for(written):
    assert addresses.parse_host_and_port("192.168.1.5:0") == ("192.168.1.5", 0)
    with pytest.raises(ValueError):  # noqa: PT011
        addresses.parse_host_and_port(written)


def test_the_home_network_is_offered_before_a_vpn_or_docker(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "192.168.9.2", "wlan0": "10.0.0.7"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip), SimpleNamespace(ip=("::1",))])
        for name, ip in (found | {"eth0": "203.0.113.5"}).items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert addresses.home_addresses() == ["10.0.0.7", "192.168.9.2", "172.17.0.1"]


def test_the_host_is_told_what_to_try(room, monkeypatch):
    room.clock.advance(30)
    assert "firewall" in room.host.problem
    room.phone("Ana")
    assert room.host.problem is None
    with server._listen("127.0.0.1", 0) as taken:
        assert not room.host.start_on(*taken.getsockname())
        assert "Another program is using 127.0.0.1" in room.host.problem
        monkeypatch.setattr(host, "home_addresses", lambda: ["127.0.0.1"])
        monkeypatch.setattr(host, "USUAL_PORT", taken.getsockname()[1])
        room.host.start()
        assert room.phone("Ana").state["seat"] == 0
    monkeypatch.setattr(host, "home_addresses", list)
    room.host.start()
    assert (room.host.server, "no home network" in room.host.problem) == (None, True)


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
