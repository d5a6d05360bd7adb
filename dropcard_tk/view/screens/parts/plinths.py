"""Who stands where at a match's end."""

from math import ceil
from typing import NamedTuple

from dropcard_tk.controller.match.podium import Podium
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.text.figures import ordinal
from dropcard_tk.view.drawing import shapes, theme
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.portraits import outfit_of
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.pieces import Token

_METALS = {1: theme.GOLD, 2: "#dfe6ee", 3: "#e0a270"}
_WOOD = "#b9a08c"
_MOST_PLINTHS = 5
_PLINTHS_IN_A_CROWD = 3
_WIDEST_PLINTH = 236
# These run from first place down. A crowd's are lower, so that a crown fits under the headline.
_HEIGHTS = (262, 232, 202, 172, 172)
_HEIGHTS_IN_A_CROWD = (192, 177, 162)
_OTHERS_ACROSS = 5
_OTHERS_PITCH = 62


class Plinth(NamedTuple):
    box: Box
    seat: int
    placing: int
    player: Token


class Plinths:
    """A small table all stands on plinths. In a crowd, the rest are listed below the best three."""

    def __init__(self, podium: Podium, area: Box) -> None:
        self._podium = podium
        placings = podium.placings
        seats = list(placings)
        if len(seats) > _MOST_PLINTHS:  # those who tie are never split up
            first_left_out = seats[_PLINTHS_IN_A_CROWD]
            seats = [seat for seat in seats if placings[seat] < placings[first_left_out]]
        self._others = [seat for seat in placings if seat not in seats]
        below = _OTHERS_PITCH * ceil(len(self._others) / _OTHERS_ACROSS)
        self._list = area.strip(area.height - below, below)
        space = 14 if self._others else 0
        floor = area.strip(0, area.height - below - space)
        width = min(_WIDEST_PLINTH, area.width / len(seats))
        # The winner stands in the middle, and the others go to the left and the right in turn.
        on_the_left = seats[1::2]
        left_to_right = on_the_left[::-1] + seats[::2]
        boxes = floor.middle(width * len(seats), floor.height).columns(len(seats), 6)
        self.best_first = [self._plinth(seat, boxes[left_to_right.index(seat)]) for seat in seats]

    def draw(self, scene: Scene, arrived: int) -> None:
        """The players arrive from the lowest plinth up."""
        for index, plinth in enumerate(reversed(self.best_first)):
            self._draw_plinth(scene, plinth)
            if index < arrived:
                x, y, outfit, size, mood, _ground = plinth.player
                scene.face(outfit, x, y, size, mood, _METALS.get(plinth.placing, theme.CREAM))
        across = ceil(len(self._others) / max(1, self._list.height / _OTHERS_PITCH))
        for index, seat in enumerate(self._others):
            row, column = divmod(index, across)
            count = min(across, len(self._others) - row * across)
            width = min(220, self._list.width / across)
            line = self._list.strip(row * _OTHERS_PITCH, _OTHERS_PITCH - 6)
            boxes = line.middle(width * count, line.height).columns(count, 6)
            self._draw_other(scene, boxes[column], seat)

    def _plinth(self, seat: int, column: Box) -> Plinth:
        placing = self._podium.placings[seat]
        heights = _HEIGHTS_IN_A_CROWD if self._others else _HEIGHTS
        height = heights[placing - 1]
        box = column.strip(-height, height)
        size = 176 if placing == 1 else 124
        mood = Mood.DELIGHTED if placing == 1 else Mood.CALM
        outfit = outfit_of(self._podium.match.setup.players[seat])
        player = Token(box.centre[0], box.y - 2 - size / 2, outfit, size, mood)
        return Plinth(box, seat, placing, player)

    def _draw_plinth(self, scene: Scene, plinth: Plinth) -> None:
        box, seat, placing, _player = plinth
        match = self._podium.match
        needed = match.setup.wins_needed
        metal = _METALS.get(placing, _WOOD)
        picture = shapes.plinth(scene.px(box.width), scene.px(box.height), scene.px(14), metal)
        scene.put(picture, *box.centre)
        scene.text(ordinal(placing), box.strip(22, 34), 28, metal, bold=True, anchor="center")
        scene.name(match.setup.names[seat], box.inset(8).strip(58, 62), 28)
        if needed > 1 or match.wins[seat]:
            coin = min(26, (box.width - 20) / needed)
            scene.coins(match.wins[seat], needed, box.centre[0], box.y + 140, coin)

    def _draw_other(self, scene: Scene, box: Box, seat: int) -> None:
        player = self._podium.match.setup.players[seat]
        scene.panel(box, theme.DEEP_PANEL, 14)
        scene.face(outfit_of(player), box.x + 27, box.y + 20, 40)
        scene.badge(ordinal(self._podium.placings[seat]), box.x + 27, box.bottom - 11, 24)
        scene.name(player.name, box.inset(0, 6).part(54, box.width - 57), 19, anchor="w")
