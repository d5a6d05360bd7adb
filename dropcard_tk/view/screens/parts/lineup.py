"""A match in small: its players' faces with their scores."""

from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.cast import in_screen_order
from dropcard_tk.storage.catalogue import Summary
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.geometry import Box, around
from dropcard_tk.view.drawing.portraits import outfit_of
from dropcard_tk.view.drawing.scene import Scene

_WIDEST = 132
_NARROWEST_WITH_NAME = 72
_NAME = 22
_COINS = 16


def draw_lineup(scene: Scene, box: Box, match: Summary, is_centred: bool = False) -> None:
    players = match.players
    scene.names = match.names
    pitch = min(_WIDEST, box.width / len(players))
    left = box.centre[0] - pitch * len(players) / 2 if is_centred else box.x
    has_names = pitch >= _NARROWEST_WITH_NAME
    name_height = _NAME if has_names else 0
    size = min(pitch * 0.84, box.height - _COINS - name_height)
    top = box.centre[1] - (size + _COINS + name_height) / 2
    face_y = top + size / 2
    below = top + size
    coins_y = below + name_height + _COINS / 2 + 1
    coin = min(_COINS, (pitch - 4) / match.wins_needed)
    for screen_order, seat in enumerate(in_screen_order(players)):
        x = left + pitch * (screen_order + 0.5)
        outfit = outfit_of(players[seat])
        if seat == match.winner:
            scene.face(outfit, x, face_y, size, Mood.DELIGHTED, theme.GOLD)
            scene.crown(outfit, x, face_y, size)
        else:
            scene.face(outfit, x, face_y, size, Mood.CALM, theme.CREAM)
        if has_names:
            name = around(x, below + _NAME / 2 + 1, pitch - 6, _NAME)
            scene.text(bidi_isolated(players[seat].name), name, 16, bold=True, anchor="center")
        scene.coins(match.wins[seat], match.wins_needed, x, coins_y, coin)
