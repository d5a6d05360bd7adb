"""Capture the pictures in docs/ from the real game. Run it with `tasks.py screenshots`."""

import time
from itertools import pairwise
from random import Random

from PIL import Image, ImageGrab

from benchmarks.harness import Harness, open_harness
from dropcard_tk.engine.actions import Shuffle, parse_action
from dropcard_tk.engine.cards import CARDS, DECK
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.match import Setup
from dropcard_tk.engine.observation import Phase
from dropcard_tk.engine.players import Player
from dropcard_tk.engine.rules import Rules
from tooling import ROOT

_TOP_CARDS = "5D 9C 3H 8S 6H 3C 7D 4S JR 2H 10D 6C 9S 5H 3D 8H 4D AS"
_CAST = {"Dad": "bear", "Mum": "fox", "Grandma": "owl", "Ellie": "frog", "Sam": "panda"}
_FAMILY = tuple(Player(name, character=animal) for name, animal in _CAST.items())
_FILM_SIZE = 900, 600
_FILM_SECONDS_A_FRAME = 0.06


def main() -> None:
    with open_harness((1280, 800), tips=False) as harness:
        _deal(harness)
        for words in ("draw", "down"):
            _play(harness, words)
        harness.wait(1)  # a repaint can be spread over several frames
        _grab(harness).save(ROOT / "docs" / "table.png", optimize=True)
        _play_to_the_podium(harness)
        _grab(harness).save(ROOT / "docs" / "podium.png", optimize=True)
    with open_harness((1280, 800), tips=False) as harness:
        _deal(harness, Rules.HUNT)
        _play_until_exposed(harness)
        _grab(harness).save(ROOT / "docs" / "hunt.png", optimize=True)
    with open_harness(_FILM_SIZE, tips=False, auto_count=True) as harness:
        _film(harness)


def _deal(harness: Harness, rules: Rules = Rules.CLASSIC) -> None:
    harness.start(Setup(_FAMILY, rules, wins_needed=3))
    for code in ("7H", "3H", "JB", "AC", "6D"):
        _play(harness, f"choose {code}")
    top = [CARDS[code] for code in _TOP_CARDS.split()]
    rest = [card for card in DECK if card not in top]
    harness.act(Shuffle((*top, *Random(1).sample(rest, len(rest)))))
    harness.skip_steps()


def _play_to_the_podium(harness: Harness) -> None:
    rng = Random(2)
    while harness.table.position.match_winner is None:
        actions = legal_actions(harness.seen)
        harness.act(rng.choice(actions) if actions else None)
        harness.skip_steps()
    harness.wait(12)  # for the podium to come, and its confetti to fall


def _play_until_exposed(harness: Harness) -> None:
    """Until a choice of counts, with lost cards lying face up."""
    rng = Random(3)
    while True:
        seen = harness.seen
        actions = legal_actions(seen)
        if seen.phase is Phase.MOVE and len(actions) > 1 and len(seen.exposed) > 1:
            break
        harness.act(rng.choice(actions) if actions else None)
        harness.skip_steps()
    harness.wait(1)


def _play(harness: Harness, words: str) -> None:
    harness.act(parse_action(words))
    harness.skip_steps()


def _film(harness: Harness) -> None:
    _deal(harness)
    shots: list[tuple[float, Image.Image]] = []
    for words in ("", "draw", "up"):
        if words:
            harness.act(parse_action(words))
        while harness.table.step or not harness.table.needs_a_person:
            shots.append((time.perf_counter(), _grab(harness)))
            harness.wait(max(0.001, shots[-1][0] + _FILM_SECONDS_A_FRAME - time.perf_counter()))
        shots.append((time.perf_counter(), _grab(harness)))
        harness.wait(0.9)

    sample = Image.new("RGB", (_FILM_SIZE[0], _FILM_SIZE[1] * 3))
    for row, index in enumerate((0, len(shots) * 3 // 4, -1)):
        sample.paste(shots[index][1], (0, _FILM_SIZE[1] * row))
    palette = sample.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (shot.quantize(palette=palette, dither=Image.Dither.NONE) for _, shot in shots)
    durations = [round((later - now) * 1000) for (now, _), (later, _) in pairwise(shots)]
    gif = ROOT / "docs" / "turn.gif"
    first.save(gif, save_all=True, append_images=rest, duration=[*durations, 2500], loop=0)


def _grab(harness: Harness) -> Image.Image:
    canvas = harness.window.canvas
    canvas.update_idletasks()
    canvas.winfo_pointerxy()  # a round trip, so that the server has drawn everything
    x, y = canvas.winfo_rootx(), canvas.winfo_rooty()
    return ImageGrab.grab((x, y, x + canvas.winfo_width(), y + canvas.winfo_height()))


if __name__ == "__main__":
    main()
