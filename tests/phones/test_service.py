import socket
from queue import SimpleQueue

from dropcard_tk.engine.players import Player
from dropcard_tk.phones import service, stay_awake


def test_the_host_is_told_what_to_try(room, monkeypatch):
    room.clock.advance(30)
    assert "firewall" in room.service.problem.lower()
    room.phone("Ana")
    assert room.service.problem is None
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert not room.service.start_on(*taken.getsockname())
        assert "Another program is using 127.0.0.1" in room.service.problem
        monkeypatch.setattr(service, "home_addresses", lambda: ["127.0.0.1"])
        monkeypatch.setattr(service, "USUAL_PORT", taken.getsockname()[1])
        room.service.start()
        assert room.phone("Ana").state["seat"] == 0
    monkeypatch.setattr(service, "home_addresses", list)
    room.service.start()
    assert room.service.server is None
    assert "no home network" in room.service.problem


def test_a_silent_phone_is_shown_as_away_and_keeps_its_seat(room):
    ana = room.phone("Ana")
    room.clock.advance(20)
    assert room.session.presence.is_online(Player("Ana")) is False
    assert ana.state["seat"] == 0
    room.clock.advance(3)
    assert room.session.presence.is_online(Player("Ana")) is True


def test_an_address_that_cannot_be_bound_is_skipped(room, monkeypatch):
    """The first is reserved for documentation, so no computer has it."""
    monkeypatch.setattr(service, "home_addresses", lambda: ["192.0.2.1", "127.0.0.1"])
    monkeypatch.setattr(service, "USUAL_PORT", 0)
    room.service.stop()
    room.service.start()
    assert room.service.addresses == ["127.0.0.1"]
    assert room.phone("Ana").state["seat"] == 0


def test_the_screen_stays_on_from_the_first_phone_until_long_after_the_last(room, monkeypatch):
    releases = SimpleQueue()
    monkeypatch.setattr(stay_awake, "_hold", releases.put)
    room.clock.advance(60)
    assert releases.empty()
    ana = room.phone("Ana")
    first = releases.get(timeout=30)
    room.clock.advance(200)
    assert not first.is_set()
    room.clock.advance(200)
    assert first.is_set()
    assert ana.state
    room.clock.advance(3)
    second = releases.get(timeout=30)
    room.service.stop()
    assert second.is_set()
