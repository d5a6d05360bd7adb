"""Who stands where at a match's end."""

from math import ceil
from typing import NamedTuple

from dropcard_tk.controller.finale import Finale
from dropcard_tk.controller.table.summary import Mood
from dropcard_tk.text.names import bidi_isolated, listed
from dropcard_tk.view.drawing import shapes, theme
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.pieces import Token

_HEIGHTS = (226, 170, 132)
_METALS = (theme.GOLD, "#dfe6ee", "#e0a270")
_WINNERS_FACE, _FACE = 200, 132
_MOST_ACROSS = 3


class Step(NamedTuple):
    box: Box
    rank: int  # from 0
    seats: list[int]
    most_across: int  # on any step, so that equals are drawn the same size


def steps_of(finale: Finale, floor: Box) -> list[Step]:
    """The winner's first. If all the others tie, they share both sides at one height."""
    winner, second, *rest = finale.steps
    groups = [(0, winner), (1, second), *((2, third) for third in rest[:1])]
    if not rest and len(second) > 1:
        half = ceil(len(second) / 2)
        groups[1:] = (1, second[:half]), (1, second[half:])
    most_across = min(_MOST_ACROSS, max(len(seats) for _, seats in groups))
    left, middle, right = floor.columns(3, 8)
    if len(groups) == 2:  # two steps stand in the middle
        left, middle = (box._replace(x=box.x + box.width / 2) for box in (left, middle))
    return [
        Step(box.strip(-_HEIGHTS[rank], _HEIGHTS[rank]), rank, seats, most_across)
        for box, (rank, seats) in zip((middle, left, right), groups, strict=False)
    ]


def standing_on(step: Step, finale: Finale) -> list[Token]:
    """Those who tie stand in lines, one above the other."""
    characters = [finale.match.setup.players[seat].character for seat in step.seats]
    across = min(len(characters), _MOST_ACROSS)
    size = _WINNERS_FACE if step.rank == 0 else min(_FACE, step.box.width / step.most_across - 8)
    mood = (Mood.DELIGHTED, Mood.CALM, Mood.CALM)[step.rank]
    tokens = []
    for index, character in enumerate(characters):
        line, column = divmod(index, across)
        in_line = min(across, len(characters) - line * across)
        x = step.box.centre[0] + (column - (in_line - 1) / 2) * (size + 6)
        tokens.append(Token(x, step.box.y - 4 - size * (line * 1.02 + 0.5), character, size, mood))
    return tokens


def draw_step(scene: Scene, step: Step, finale: Finale) -> None:
    box, setup = step.box, finale.match.setup
    size = scene.px(box.width), scene.px(box.height)
    scene.put(shapes.plinth(*size, scene.px(14), _METALS[step.rank]), *box.centre)
    names = [setup.names[seat] for seat in step.seats]
    front = box.inset(10).strip(22, box.height - 66)
    if len(names) == 1:
        name, most = bidi_isolated(names[0]), min(2, int(front.height // 42))
        lines = len(scene.typeset(name, front.width, 32, True, most, front.height).lines)
        front = front.strip(0, min(front.height, 96) if lines > 1 else 56)
        scene.text(name, front, 32, bold=True, anchor="center", lines=lines)
    else:
        lines = min(len(names), int(front.height // 21))
        scene.text(
            listed(names),
            front,
            22 if len(names) < 4 else 17,
            bold=True,
            anchor="center",
            lines=lines,
        )
    star = min(30, (box.width - 20) / setup.wins_needed)
    won = finale.match.wins[step.seats[0]]
    scene.stars(won, setup.wins_needed, box.centre[0], front.bottom + 20, star)


def draw_player(scene: Scene, token: Token, rank: int) -> None:
    scene.face(token.character, token.x, token.y, token.size, token.mood, _METALS[rank])
