"""Ten phones on loopback, in a process of their own so that only the game is measured."""

import json
import multiprocessing
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from http.client import HTTPConnection
from itertools import cycle
from multiprocessing.connection import Connection
from random import Random
from statistics import median
from typing import Any
from urllib.parse import urlsplit

from benchmarks.harness import NAMES, Harness, open_harness, percentile, setup_for
from benchmarks.resources import idle_share, megabytes
from dropcard_tk.controller.guests.phone_play import SECONDS_BETWEEN_REACTIONS
from dropcard_tk.storage.settings import Speed
from dropcard_tk.view.table.animation import FRAME_SECONDS

_TAPS, _RECONNECTIONS = 150, 1000


def run() -> Iterator[str]:
    yield "\n### Ten phones on loopback, at 1366x768\n"
    with open_harness((1366, 768), speed=Speed.FAST) as harness:
        harness.start(setup_for(len(NAMES), wins=5))
        host = harness.navigator.phones
        host.start_on("127.0.0.1", 0)
        assert host.server
        spawning = multiprocessing.get_context("spawn")
        orders, far_end = spawning.Pipe()
        spawning.Process(target=_run_phones, args=(host.server.link, far_end), daemon=True).start()

        def order(job: str) -> Any:
            orders.send(job)
            while not orders.poll():
                harness.wait(1)
            return orders.recv()

        order("join")
        yield f"Waiting table: {idle_share(harness):.3%} of one core."
        frames: list[float] = []
        harness.clock.on_cost = frames.append
        paintings = _time_paintings(harness)
        answered, shown, reactions = order("play")
        yield f"{len(answered)} taps, and {reactions} reactions."
        for what, times in (("played, saved and answered", answered), ("on the phone", shown)):
            middle, slow = median(times) * 1000, percentile(times, 0.99) * 1000
            yield f"Tap until {what}: median {middle:.1f} ms, 99th percentile {slow:.1f} ms."
        for what, costs in (("Frames", frames), ("Whole paintings", paintings)):
            in_time = sum(cost <= FRAME_SECONDS * 1000 for cost in costs) / len(costs)
            yield f"{what}: {len(costs)}, median {median(costs):.1f} ms, {in_time:.1%} in 16.7 ms."
        yield "\n| Reconnections | Resident MB | Threads |\n|--:|--:|--:|"
        for batch in range(3):
            if batch:
                order("reconnect")
            memory, threads = megabytes("VmRSS"), threading.active_count()
            yield f"| {batch * _RECONNECTIONS} | {memory:.1f} | {threads} |"
        orders.send("")


def _time_paintings(harness: Harness) -> list[float]:
    """In ms, with the phones' snapshots. A tap or a reaction causes one outside any frame."""
    costs, starts = list[float](), list[float]()
    harness.window.before_painting.append(lambda: starts.append(time.perf_counter()))
    harness.window.after_painting.append(
        lambda: costs.append((time.perf_counter() - starts.pop()) * 1000)
    )
    return costs


class _Phone:
    def __init__(self, link: str, name: str) -> None:
        self._place, self._token = urlsplit(link), ""
        self._token = self.ask("join", code=self._place.fragment, name=name)["token"]
        self.state = self.ask("state")
        threading.Thread(target=self._follow, daemon=True).start()

    def ask(self, route: str, **body: object) -> Any:
        with closing(HTTPConnection(self._place.netloc)) as connection:
            method, sent = ("POST", json.dumps(body)) if body else ("GET", None)
            bearer = {"Authorization": f"Bearer {self._token}"}
            connection.request(method, f"/api/{route}", sent, bearer)
            return json.load(connection.getresponse())

    def drop_a_poll(self) -> None:
        with socket.create_connection(("127.0.0.1", self._place.port or 80)) as link:
            poll = f"GET /api/state?after={self.state['rev']} HTTP/1.1"
            headers = f"Host: {self._place.netloc}", f"Authorization: Bearer {self._token}"
            link.sendall("\r\n".join([poll, *headers, "", ""]).encode())
        self.ask("state")

    def _follow(self) -> None:
        with suppress(OSError):  # the host has stopped
            while "rev" in (state := self.ask(f"state?after={self.state['rev']}")):
                self.state = state


def _run_phones(link: str, orders: "Connection[Any, Any]") -> None:
    orders.recv()
    phones = [_Phone(link, name) for name in NAMES]
    orders.send(None)
    while job := orders.recv():
        orders.send(_play(phones) if job == "play" else _reconnect(phones))


def _play(phones: list[_Phone]) -> tuple[list[float], list[float], int]:
    """The seconds until each tap's answer and until its snapshot, and the reactions shown."""
    rng, answered, shown = Random(1), list[float](), list[float]()
    reactions, is_over = list[bool](), threading.Event()

    def react() -> None:
        for phone in cycle(phones):
            if is_over.wait(1.05 * SECONDS_BETWEEN_REACTIONS / len(phones)):
                return
            reactions.append("error" not in phone.ask("react", reaction="delighted"))

    threading.Thread(target=react).start()
    while len(answered) < _TAPS:
        time.sleep(0.3)  # under the limit of five requests a second
        phone = max(phones, key=lambda phone: len(phone.state["legal"]))
        state, start = phone.state, time.perf_counter()
        stamp = {"rev": state["rev"], "id": str(start)}
        if state["legal"]:
            answer = phone.ask("act", **stamp, action=rng.choice(state["legal"]))
        elif presses := [button["press"] for button in state["buttons"] if "press" in button]:
            answer = phone.ask("table", **stamp, press=presses[0])
        else:
            continue
        if "error" not in answer:
            answered.append(time.perf_counter() - start)
            while phone.state is state:
                time.sleep(0.001)
            shown.append(time.perf_counter() - start)
    is_over.set()
    return answered, shown, sum(reactions)


def _reconnect(phones: list[_Phone]) -> int:
    for number in range(_RECONNECTIONS):
        phones[number % len(phones)].drop_a_poll()
    return _RECONNECTIONS
