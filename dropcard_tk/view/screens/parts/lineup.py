"""A match in small: its players' faces with their scores."""

from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.cast import seating
from dropcard_tk.storage.catalogue import Summary
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.geometry import Box, around
from dropcard_tk.view.drawing.portraits import outfit_of
from dropcard_tk.view.drawing.scene import Scene

_WIDEST, _NARROWEST_WITH_NAME = 132, 72
_NAME, _STARS = 22, 16


def draw_lineup(scene: Scene, box: Box, match: Summary, is_centred: bool = False) -> None:
    players = match.players
    scene.names = match.names
    pitch = min(_WIDEST, box.width / len(players))
    left = box.centre[0] - pitch * len(players) / 2 if is_centred else box.x
    has_names = pitch >= _NARROWEST_WITH_NAME
    size = min(pitch * 0.84, box.height - _STARS - _NAME * has_names)
    top = box.centre[1] - (size + _STARS + _NAME * has_names) / 2
    for place, seat in enumerate(seating(players)):
        x, y, has_won = left + pitch * (place + 0.5), top + size / 2, seat == match.winner
        mood, ring = (Mood.DELIGHTED, theme.GOLD) if has_won else (Mood.CALM, theme.CREAM)
        scene.face(outfit_of(players[seat]), x, y, size, mood, ring)
        if has_won:
            scene.crown(outfit_of(players[seat]), x, y, size)
        below = top + size
        if has_names:
            name = around(x, below + _NAME / 2 + 1, pitch - 6, _NAME)
            scene.text(bidi_isolated(players[seat].name), name, 16, bold=True, anchor="center")
        star = min(_STARS, (pitch - 4) / match.wins_needed)
        y = below + _NAME * has_names + _STARS / 2 + 1
        scene.stars(match.wins[seat], match.wins_needed, x, y, star)
