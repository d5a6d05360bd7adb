"""Confetti, flames and sparkles, each as a function of time."""

from functools import cache
from math import cos, pi, sin
from random import Random

from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.fire import FLAME_POSES
from dropcard_tk.view.drawing.geometry import CARD_SHAPE, Box
from dropcard_tk.view.table.pieces import (
    CardPiece,
    Confetto,
    Flame,
    Piece,
    Spark,
    ease_out,
    lerp,
    sub_progress,
)

CONFETTI_POSES = 6
CONFETTI_COLOURS = (theme.GOLD, theme.WHITE, *theme.PAINTS[:4])
_FLAME_HEIGHTS = (30, 52, 76)
_SHOWER_SPARKLE = 36
_SPARKLE_EVERY = 5
_FIREWORKS = ((0.16, 0.4), (0.86, 0.3), (0.36, 0.24), (0.66, 0.42))  # as shares of their area
_EMBERS = 12
_EMBER_COLOURS = ("#ffd34e", "#ff8a2a")


@cache
def scatter(count: int) -> list[tuple[float, float, float]]:
    """For each of that many particles, three numbers from 0 to 1 that never change."""
    chance = Random(count)
    return [(chance.random(), chance.random(), chance.random()) for _ in range(count)]


def confetto(index: int, x: float, y: float, spin: float) -> Confetto:
    first_pose, colour = divmod(index, len(CONFETTI_COLOURS))
    pose = int(first_pose + spin) % CONFETTI_POSES
    return Confetto(x, y, CONFETTI_COLOURS[colour], pose)


def confetti(x: float, y: float, floor: float, t: float, pieces: int) -> list[Confetto]:
    """A burst that is thrown up and out, and falls past the `floor`."""
    flying = []
    for index, (direction, force, delay) in enumerate(scatter(pieces)):
        age = sub_progress(t, delay / 4, 0.75)
        if 0 < age < 1:
            angle = (1.2 * direction - 0.1) * pi
            reach = ease_out(age) * (0.4 + 0.6 * force)
            spin = (10 + 16 * force) * age
            across = 380 * reach * cos(angle) + 9 * sin(spin / 2)
            down = (floor + 190 - y) * age**2.8 - 190 * reach * sin(angle)
            flying.append(confetto(index, x + across, y + down, spin))
    return flying


def shower(area: Box, t: float, pieces: int) -> list[Piece]:
    """Confetti and sparkles that fall through the whole area, and have all left it by the end."""
    falling: list[Piece] = []
    for index, (wobble, speed, delay) in enumerate(scatter(pieces)):
        duration = 0.75 - 0.25 * speed
        age = sub_progress(t, delay * (1 - duration), duration)
        if 0 < age < 1:
            spin = (8 + 8 * speed) * age
            x = area.x + area.width * (index + wobble) / pieces + 16 * sin(spin / 2 + index)
            y = lerp(area.y - _SHOWER_SPARKLE, area.bottom + _SHOWER_SPARKLE, age)
            if index % _SPARKLE_EVERY:
                falling.append(confetto(index, x, y, spin))
            else:
                falling.append(Spark(x, y, theme.GOLD, _SHOWER_SPARKLE))
    return falling


def fireworks(area: Box, t: float) -> list[Spark]:
    """Starbursts across the area, one after another."""
    sparks = []
    for index, (across, down) in enumerate(_FIREWORKS):
        x = area.x + area.width * across
        y = area.y + area.height * down
        age = sub_progress(t, 0.6 * index / (len(_FIREWORKS) - 1), 0.4)
        sparks += starburst(x, y, age, reach=190)
    return sparks


def blaze(card: CardPiece, t: float) -> list[Piece]:
    """Flames that rise and die along a card's lower edges, and the embers that they throw."""
    half_width = card.width / 2
    half_height = card.width * CARD_SHAPE / 2
    spots = (-0.75, 1), (0, 1), (0.75, 1), (0.95, 0.35), (-0.95, 0.55)
    pieces: list[Piece] = []
    for index, (across, down) in enumerate(spots):
        life = sin(pi * sub_progress(t, index * 0.05, 0.75))
        if life > 0.15:
            stage = min(2, int(life * (3.2 - 0.3 * index)))
            height = _FLAME_HEIGHTS[stage]
            x = card.x + across * half_width
            y = card.y + down * half_height - height * 0.4
            pose = int(index + t * 11) % FLAME_POSES
            pieces.append(Flame(x, y, pose, height))
    for index, (across, lift, delay) in enumerate(scatter(_EMBERS)):
        age = sub_progress(t, 0.1 + delay * 0.4, 0.5)
        if 0 < age < 1:
            x = card.x + (across * 2 - 1) * half_width * 1.1 + 8 * sin(9 * age + index)
            y = card.y + half_height * (0.8 - age * (0.9 + lift))
            size = 14 if age < 0.6 else 9
            pieces.append(Spark(x, y, _EMBER_COLOURS[index % 2], size))
    return pieces


def starburst(x: float, y: float, t: float, reach: float) -> list[Spark]:
    """Sparkles that fly out all round."""
    sparks = []
    for index, (wobble, force, delay) in enumerate(scatter(18)):
        age = sub_progress(t, delay * 0.3, 0.7)
        if 0 < age < 1:
            angle = (index + wobble) * pi / 9
            out = reach * (0.4 + (0.3 + force / 2) * ease_out(age))
            colour = CONFETTI_COLOURS[index % 3 * 2]
            size = 34 if age < 0.7 else 18
            sparks.append(Spark(x + out * cos(angle), y + out * 0.62 * sin(angle), colour, size))
    return sparks
