"""Who stands where at a match's end."""

from math import ceil
from typing import NamedTuple

from dropcard_tk.controller.podium import Podium
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.text.figures import ordinal
from dropcard_tk.view.drawing import shapes, theme
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.portraits import outfit_of
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.pieces import Token

_METALS = {1: theme.GOLD, 2: "#dfe6ee", 3: "#e0a270"}
_WOOD = "#b9a08c"
_MOST_PLINTHS, _PLINTHS_IN_A_CROWD, _WIDEST_PLINTH = 5, 3, 236
_LOWEST, _RISE = 132, 30
_OTHERS_ACROSS, _OTHERS_PITCH = 5, 62


class Plinth(NamedTuple):
    box: Box
    seat: int
    placing: int
    player: Token


class Plinths:
    """A small table all stands on plinths. In a crowd, the rest are listed below the best three."""

    def __init__(self, podium: Podium, area: Box) -> None:
        self._podium = podium
        placings, seats = podium.placings, list(podium.placings)
        if len(seats) > _MOST_PLINTHS:  # those who tie are never split up
            seats = [s for s in seats if placings[s] < placings[seats[_PLINTHS_IN_A_CROWD]]]
        self._others = [seat for seat in placings if seat not in seats]
        below = _OTHERS_PITCH * ceil(len(self._others) / _OTHERS_ACROSS)
        self._list = area.strip(area.height - below, below)
        floor = area.strip(0, area.height - below - 14 * bool(below))
        width = min(_WIDEST_PLINTH, area.width / len(seats))
        left_to_right = [*seats[1::2][::-1], *seats[::2]]
        boxes = floor.middle(width * len(seats), floor.height).columns(len(seats), 6)
        self.best_first = [
            self._plinth(seat, boxes[left_to_right.index(seat)]) for seat in seats
        ]  # best first

    def draw(self, scene: Scene, arrived: int) -> None:
        """The players arrive from the lowest plinth up."""
        for index, plinth in enumerate(reversed(self.best_first)):
            self._draw_plinth(scene, plinth)
            if index < arrived:
                x, y, character, size, mood = plinth.player
                scene.face(character, x, y, size, mood, _METALS.get(plinth.placing, theme.CREAM))
        across = ceil(len(self._others) / max(1, self._list.height / _OTHERS_PITCH))
        for index, seat in enumerate(self._others):
            row, column = divmod(index, across)
            count = min(across, len(self._others) - row * across)
            width = min(220, self._list.width / across)
            line = self._list.strip(row * _OTHERS_PITCH, _OTHERS_PITCH - 6)
            self._draw_other(
                scene, line.middle(width * count, line.height).columns(count, 6)[column], seat
            )

    def _plinth(self, seat: int, column: Box) -> Plinth:
        placing = self._podium.placings[seat]
        height = _LOWEST + _RISE * max(0, 4 - placing) + (0 if self._others else 40)
        box = column.strip(-height, height)
        size, mood = (176, Mood.DELIGHTED) if placing == 1 else (124, Mood.CALM)
        outfit = outfit_of(self._podium.match.setup.players[seat])
        return Plinth(
            box, seat, placing, Token(box.centre[0], box.y - 2 - size / 2, outfit, size, mood)
        )

    def _draw_plinth(self, scene: Scene, plinth: Plinth) -> None:
        (box, seat, placing, _player), match = plinth, self._podium.match
        metal, needed = _METALS.get(placing, _WOOD), match.setup.wins_needed
        scene.put(
            shapes.plinth(scene.px(box.width), scene.px(box.height), scene.px(14), metal),
            *box.centre,
        )
        scene.text(ordinal(placing), box.strip(22, 34), 28, metal, bold=True, anchor="center")
        scene.name(match.setup.names[seat], box.inset(8).strip(58, 62), 28)
        if needed > 1 or match.wins[seat]:
            star = min(26, (box.width - 20) / needed)
            scene.stars(match.wins[seat], needed, box.centre[0], box.y + 140, star)

    def _draw_other(self, scene: Scene, box: Box, seat: int) -> None:
        player = self._podium.match.setup.players[seat]
        scene.panel(box, theme.DEEP_PANEL, 14)
        scene.face(outfit_of(player), box.x + 27, box.y + 20, 40)
        scene.badge(ordinal(self._podium.placings[seat]), box.x + 27, box.bottom - 11, 24)
        scene.name(player.name, box.inset(0, 6).part(54, box.width - 57), 19, anchor="w")
