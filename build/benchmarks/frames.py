"""The gaps between an animation's painted frames, with sound on."""

import os
import time
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import median

from benchmarks.harness import Harness, cost_of, open_harness, percentile, setup_for
from dropcard_tk.engine.actions import Shuffle, parse_action
from dropcard_tk.engine.cards import CARDS
from dropcard_tk.engine.rules import Rules
from dropcard_tk.view.table.screen import TableScreen
from tooling import pulse

SIZES = ((1280, 800), (3840, 2160))
_SMOOTH_MS = 25
_MANY_FACE_UP = 30
_CHOICES = ("choose 7H", "choose AS", "choose 4C", "choose 9D")
# A shuffle names the cards at the top, and "?" stands for any other.
_SCRIPTS = (
    (
        Rules.CLASSIC,
        ("shuffle 5D ? ? ? ? 3C ? ? JR 2D 6S", "draw", "down", "down", "pick 8", "pick 8"),
        ("shuffle 4S ? ? ? AS", "draw", "down"),
    ),
    (Rules.MEMORY, ("shuffle 8D ? ? 7H ? ? ? ? 2C ? 4C", "draw", "down", "down"), ()),
    # The first two turns leave 35 cards face up. The third counts among them, and finds someone.
    (
        Rules.HUNT,
        (
            f"shuffle 10D AD 7H {'? ' * 7}10H {'? ' * 9}2C {'? ' * 10}9S {'? ' * 9}10C",
            "draw",
            "down",
            "down",
        ),
        ("draw bottom", "up", "up", "draw", "down", "down"),
    ),
)


def run(repeats: int = 2) -> Iterator[str]:
    with pulse.null_sink() as sink:
        os.environ.update(sink)
        for size in SIZES:
            with open_harness(size, showing_seconds=1) as harness:
                gaps = _FrameGaps(harness)
                clicks = _play(harness, repeats)
            yield from _report(size, gaps.by_step, clicks)


def _report(
    size: tuple[int, int], by_step: dict[str, list[float]], clicks: list[float]
) -> Iterator[str]:
    everything = [gap for gaps in by_step.values() for gap in gaps]
    yield "\n### Gaps between painted frames at {}x{}, in ms\n".format(*size)
    yield f"| Step | Gaps | Median | 99th percentile | Worst | Within {_SMOOTH_MS} ms |"
    yield "|---|--:|--:|--:|--:|--:|"
    for name, gaps in {**by_step, "all": everything}.items():
        smooth = sum(gap <= _SMOOTH_MS for gap in gaps) / len(gaps)
        times = f"{median(gaps):.1f} | {percentile(gaps, 0.99):.1f} | {max(gaps):.1f}"
        yield f"| {name} | {len(gaps)} | {times} | {smooth:.1%} |"
    yield f"\nAction to first frame, with the autosave: median {median(clicks):.1f} ms, "
    yield f"worst {max(clicks):.1f} ms."


class _FrameGaps:
    """A frame counts once the X server has drawn it. A gap counts if something should be moving."""

    def __init__(self, harness: Harness) -> None:
        self.by_step: dict[str, list[float]] = defaultdict(list)
        self._harness = harness
        self._moving_since: float | None = None
        self._is_repainted = False
        harness.window.painter.after_frame.append(self._note_frame)
        harness.window.after_painting.append(self._note_repaint)
        harness.clock.on_cost = self._after_timer

    def _note_repaint(self) -> None:
        self._is_repainted = True

    def _after_timer(self, _milliseconds: float) -> None:
        """A step starts with a repaint, which is a frame too."""
        if self._is_repainted:
            self._note_frame()

    def _note_frame(self) -> None:
        now = time.perf_counter()
        self._is_repainted = False
        screen = self._harness.window.top
        assert isinstance(screen, TableScreen)
        step, timeline = screen.table.step, screen.timeline
        if self._moving_since is not None:
            name = step.kind.name.lower() if step else "coming to rest"
            seen = screen.table.position.seen
            if len(seen.row) - seen.face_down >= _MANY_FACE_UP and seen.winner is None:
                name = f"any, with {_MANY_FACE_UP} cards face up"
            self.by_step[name].append((now - self._moving_since) * 1000)
        is_moving = timeline and step and screen.clips[timeline.index].moves
        self._moving_since = now if is_moving else None


def _play(harness: Harness, repeats: int) -> list[float]:
    """Returns the ms from each action to its first frame."""
    clicks = []
    rng = Random(0)
    for rules, *parts in _SCRIPTS * repeats:
        harness.wait(0.1)  # so that the last match's last frame is not timed with this painting
        harness.start(setup_for(len(_CHOICES), rules))
        for words in (*_CHOICES, *parts[0], *parts[1]):
            harness.wait(0.1)
            is_shuffle = words.startswith("shuffle")
            action = _stack(harness, words, rng) if is_shuffle else parse_action(words)
            clicks.append(cost_of(harness.root, partial(harness.act, action)))
            harness.wait_until(lambda: harness.table.step is None)
    return clicks


def _stack(harness: Harness, words: str, rng: Random) -> Shuffle:
    codes = words.split()[1:]
    rest = [card for card in harness.seen.unburnt if card.code not in codes]
    rng.shuffle(rest)
    top = [CARDS.get(code) or rest.pop() for code in codes]
    return Shuffle((*top, *rest))
