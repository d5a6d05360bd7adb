"""The ribbon on a seat that is one win from the match."""

from dropcard_tk.text import _
from dropcard_tk.view.drawing import shapes, theme
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene

_RUBY = "#a81c38"
_HEIGHT = 24
_MEDAL = 30
_COIN = 20
_WORDS_SIZE = 17
_PADDING = 8


def draw_match_point(scene: Scene, room: Box, wins: int) -> None:
    """The coins, a trophy in place of the last one, and words where the seat is wide enough."""
    free = room.width - _MEDAL - 2 * _PADDING
    coin = min(_COIN, free / wins)
    coins_width = coin * wins
    words = _("Match point")
    words_width = scene.width_of(words, scene.bounds, _WORDS_SIZE) + 2 * _PADDING
    if coins_width + words_width > free:
        words_width = 0

    ribbon = room.middle(_PADDING + coins_width + _MEDAL + words_width, _HEIGHT)
    coins = ribbon.part(_PADDING, coins_width)
    medal = ribbon.part(_PADDING + coins_width + 2, _MEDAL)
    disc = shapes.disc(scene.px(_MEDAL), theme.GOLD, theme.CREAM, "trophy", _RUBY)
    with scene.mirrored(ribbon):
        scene.panel(ribbon, _RUBY, _HEIGHT / 2, theme.GOLD)
        scene.coins(wins, wins, *coins.centre, coin)
        scene.put(disc, *medal.centre)
        if words_width:
            label = ribbon.part(-words_width)
            scene.text(words, label, _WORDS_SIZE, theme.WHITE, bold=True, anchor="center")
