"""Confetti, and the wave that turns the row face up."""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin
from random import Random

from dropcard_tk.engine.cards import Card
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.table.pieces import CardPiece, Confetto, ease_out, window

CONFETTI_POSES = 6
_COLOURS = (theme.GOLD, theme.WHITE, *theme.SEATS[:4])
_WAVE = 0.14  # the share of the time for which each card turns


@cache
def _throws(count: int) -> list[tuple[float, float, float, float]]:
    """For each piece: how far across and up it is thrown, when, and how fast it spins."""
    chance, throws = Random(count), []
    for _ in range(count):
        angle, force = chance.uniform(-0.1, 1.1) * pi, chance.uniform(0.4, 1)
        throw = 380 * force * cos(angle), 170 * force * sin(angle)
        throws.append((*throw, chance.uniform(0, 0.25), chance.uniform(10, 26)))
    return throws


def confetti(x: float, y: float, t: float, pieces: int, reach: float = 1) -> list[Confetto]:
    flying = []
    for index, (across, up, start, spin) in enumerate(_throws(pieces)):
        if 0 < (age := window(t, start, 0.75)) < 1:
            out = ease_out(age) * reach
            sway, fall = 9 * sin(spin * age / 2), 190 * reach * age * age
            colour, pose = _COLOURS[index % len(_COLOURS)], int(index + spin * age) % CONFETTI_POSES
            flying.append(Confetto(x + across * out + sway, y - up * out + fall, colour, pose))
    return flying


def reveal(row: Sequence[CardPiece], faces: Sequence[Card | None], t: float) -> list[CardPiece]:
    """The face-up `row`, part of the way from showing `faces`."""
    cards = []
    for place, (card, face) in enumerate(zip(row, faces, strict=True)):
        turned = 1.0 if face else window(t, (1 - _WAVE) * place / len(row), _WAVE)
        y = card.y - 20 * sin(pi * turned)
        if turned < 0.5:  # only the back narrows: it is one picture, where the faces are forty
            card = card._replace(face=None, ring=None, turn=cos(pi * turned))
        cards.append(card._replace(y=y))
    return cards
