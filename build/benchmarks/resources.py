"""The processor while the table waits, and memory over a long sitting."""

import os
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.harness import Harness, open_harness, setup_for
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.observation import Phase
from dropcard_tk.view.sound.speaker import STAY_OPEN_SECONDS
from tooling import pulse

_SIZE = 1366, 768
_IDLE_SECONDS = 10
_ANIMATED_EVERY = 40  # rounds; the others skip their animations, as an impatient player would


def run() -> Iterator[str]:
    yield "\n### Processor and memory at 1366x768\n"
    with pulse.null_sink() as sink:
        os.environ.update(sink)
        yield from _sit()


def _sit() -> Iterator[str]:
    with open_harness(_SIZE) as harness:
        rng = Random(1)
        harness.start(setup_for(4))
        while harness.seen.phase is not Phase.DRAW:
            _act(harness, rng, animated=True)
        yield f"Waiting table, sound device open: {idle_share(harness):.3%} of one core."
        harness.wait(STAY_OPEN_SECONDS)
        yield f"Waiting table, once it has closed: {idle_share(harness):.3%} of one core."
        _finish_round(harness, rng, animated=True)
        harness.wait(12)  # for the podium to come, and to end
        harness.wait(STAY_OPEN_SECONDS)
        yield f"Winner's screen: {idle_share(harness):.3%} of one core."

        yield "\n| Rounds, with a resize in each | Resident MB | Peak MB |\n|--:|--:|--:|"
        for number in range(1, 201):
            harness.start(setup_for(4))
            size = (rng.randint(900, 1366), rng.randint(600, 768)) if number % 2 else _SIZE
            harness.root.geometry("{}x{}".format(*size))
            harness.wait(0.1)
            _finish_round(harness, rng, animated=number % _ANIMATED_EVERY == 0)
            if number % 40 == 0:
                yield f"| {number} | {megabytes('VmRSS'):.1f} | {megabytes('VmHWM'):.1f} |"


def _act(harness: Harness, rng: Random, animated: bool) -> None:
    table = harness.table
    actions = legal_actions(harness.seen)
    harness.act(rng.choice(actions) if actions else None)
    if not animated:
        harness.skip_steps()
    harness.root.update_idletasks()
    harness.wait_until(lambda: table.step is None)


def _finish_round(harness: Harness, rng: Random, animated: bool) -> None:
    while harness.seen.phase is not Phase.OVER:
        _act(harness, rng, animated)


def idle_share(harness: Harness) -> float:
    harness.wait(1)
    start = time.process_time()
    harness.wait(_IDLE_SECONDS)
    return (time.process_time() - start) / _IDLE_SECONDS


def megabytes(field: str) -> float:
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6
