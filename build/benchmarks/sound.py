"""From a press until its sound reaches a PulseAudio null sink."""

import os
import time
from collections.abc import Iterator
from statistics import median

from benchmarks.harness import Harness, open_harness, percentile, setup_for
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.observation import Phase
from tooling import pulse

_PRESSES = 40


def run() -> Iterator[str]:
    yield "\n### Sound at 1280x800\n"
    with pulse.null_sink() as sink, pulse.recording(sink) as recorded:
        os.environ.update(sink)
        with open_harness((1280, 800), tips=False) as harness:
            first, *later = (_time_a_press(harness, recorded) for _ in range(1 + _PRESSES))
    yield f"The first press, which loads the library: {first:.0f} ms."
    middle, slow = median(later), percentile(later, 0.9)
    yield f"{len(later)} more: median {middle:.0f} ms, 90th percentile {slow:.0f} ms."


def _time_a_press(harness: Harness, recorded: pulse.Recording) -> float:
    """In ms. Enter chooses a card, draws or counts, once all earlier sound has died away."""
    if harness.session.matches.table is None or harness.seen.phase is Phase.OVER:
        harness.start(setup_for(2))
    while not legal_actions(harness.seen):
        harness.act(None)
        harness.skip_steps()
    harness.navigator.cut_sounds()
    harness.wait(1)
    recorded.first_sound_at = None
    canvas = harness.window.canvas
    canvas.focus_force()
    pressed_at = time.perf_counter()
    for event in ("<KeyPress-Return>", "<KeyRelease-Return>"):
        canvas.event_generate(event, time=round(pressed_at * 1000) % 2**31)
    harness.wait(0.5)
    heard_at = recorded.first_sound_at
    if heard_at is None:
        raise RuntimeError("a press made no sound")
    harness.skip_steps()
    return (heard_at - pressed_at) * 1000
