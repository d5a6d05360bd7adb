"""What a frame of each animation costs, beside a plain canvas moving 42 soft-edged cards."""

import tkinter as tk
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from math import sin
from random import Random
from statistics import median

from PIL import ImageTk

from benchmarks.harness import Harness, cost_of, open_harness, percentile, setup_for
from dropcard_tk.engine.actions import Action, Shuffle, parse_action
from dropcard_tk.engine.cards import CARDS
from dropcard_tk.engine.rules import Rules
from dropcard_tk.view.table.animation import FRAME_SECONDS
from dropcard_tk.view.table.layout import ROW_CARD

SIZES = ((1280, 800), (2560, 1440), (3840, 2160))
_CHOICES = ("choose 7H", "choose AS", "choose 4C", "choose 9D")
# A shuffle names the cards at the top, and "?" stands for any other.
_SCRIPTS = (
    (
        Rules.CLASSIC,
        ("shuffle 5D ? ? ? ? 3C ? ? JR 2D 6S", "draw", "down", "down", "pick 8", "pick 8"),
        ("shuffle 4S ? ? ? AS", "draw", "down"),
    ),
    (Rules.MEMORY, ("shuffle 8D ? ? 7H ? ? ? ? 2C ? 4C", "draw", "down", "down"), ()),
)


def run(sizes: tuple[tuple[int, int], ...] = SIZES, repeats: int = 2) -> Iterator[str]:
    for size in sizes:
        with open_harness(size, showing_seconds=1) as harness:
            costs, clicks = _play(harness, repeats)
            baseline = _baseline(harness)
        everything = [cost for frames in costs.values() for cost in frames]
        yield "\n### Frames at {}x{}, in ms\n".format(*size)
        yield "| Animation | Frames | Median | 99th percentile | That / baseline's median |"
        yield "|---|--:|--:|--:|--:|"
        for name, frames in {**costs, "all": everything, "baseline": baseline}.items():
            middle, slow = median(frames), percentile(frames, 0.99)
            ratio = slow / median(baseline)
            yield f"| {name} | {len(frames)} | {middle:.1f} | {slow:.1f} | {ratio:.2f} |"
        in_time = sum(cost <= FRAME_SECONDS * 1000 for cost in everything) / len(everything)
        yield f"\nFrames within 16.7 ms: {in_time:.1%}."
        yield f"Action to first frame, with the autosave: median {median(clicks):.1f} ms, "
        yield f"worst {max(clicks):.1f} ms."


def _play(harness: Harness, repeats: int) -> tuple[dict[str, list[float]], list[float]]:
    costs: dict[str, list[float]] = defaultdict(list)
    clicks, name, rng = [], "", Random(0)

    def record(milliseconds: float) -> None:
        nonlocal name
        name = step.kind.name.lower() if (step := harness.table.step) else name
        costs[name].append(milliseconds)

    harness.clock.on_cost = record
    for rules, *parts in _SCRIPTS * repeats:
        harness.start(setup_for(len(_CHOICES), rules))
        for words in (*_CHOICES, *parts[0], *parts[1]):
            harness.wait(0.1)
            is_shuffle = words.startswith("shuffle")
            action = _stack(harness, words, rng) if is_shuffle else parse_action(words)
            clicks.append(cost_of(harness.root, partial(_act_and_paint, harness, action)))
            harness.wait_until(lambda: harness.table.step is None)
    return costs, clicks


def _act_and_paint(harness: Harness, action: Action) -> None:
    harness.act(action)
    harness.window.painter.redraw_queue.flush()


def _stack(harness: Harness, words: str, rng: Random) -> Shuffle:
    codes = words.split()[1:]
    rest = [card for card in harness.seen.unburnt if card.code not in codes]
    rng.shuffle(rest)
    top = [CARDS.get(code) or rest.pop() for code in codes]
    return Shuffle((*top, *rest))


def _baseline(harness: Harness) -> list[float]:
    scene = harness.window.scene
    width, height = scene.size
    canvas = tk.Canvas(harness.root, background=scene.cloth.lit, highlightthickness=0)
    canvas.place(x=0, y=0, width=width, height=height)
    photo = ImageTk.PhotoImage(scene.card_picture(None, ROW_CARD).image(), master=canvas)
    cards = [canvas.create_image(0, 0, image=photo) for _ in CARDS]
    harness.wait(0.2)

    def move(frame: int) -> None:
        for index, card in enumerate(cards):
            x = width * (0.1 + 0.8 * index / len(cards)) + scene.px(30) * sin(frame / 9)
            canvas.coords(card, x, height * (0.7 + 0.1 * sin(frame / 9 + index)))

    return [cost_of(harness.root, partial(move, frame)) for frame in range(120)]
