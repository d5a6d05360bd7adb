"""Turns pieces into sprites. None has soft edges, which Tk draws slowly."""

from collections.abc import Iterable
from math import ceil

from dropcard_tk.view.drawing import cards, shapes, theme
from dropcard_tk.view.drawing.geometry import CARD_SHAPE
from dropcard_tk.view.drawing.picture import Picture
from dropcard_tk.view.drawing.scene import Scene, Sprite
from dropcard_tk.view.table.celebration import CONFETTI_POSES
from dropcard_tk.view.table.pieces import Badge, CardPiece, Piece, Token

# Sizes go in steps, so that a flight needs few images and they can be made ahead of time.
_TURN_STEPS = 4
_FLYING_STEP = 4


class SpriteMaker:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._pictures: dict[tuple[object, ...], Picture] = {}

    def sprites(self, pieces: Iterable[Piece]) -> list[Sprite]:
        unit, sprites = self._scene.unit, []
        for piece in pieces:
            look = type(piece), piece._replace(x=0, y=0)
            if (picture := self._pictures.get(look)) is None:
                picture = self._pictures[look] = self._picture(piece)
            sprites.append(Sprite(picture, round(piece.x * unit), round(piece.y * unit)))
        return sprites

    def _picture(self, piece: Piece) -> Picture:
        scene, felt = self._scene, self._scene.cloth.dialog
        if isinstance(piece, CardPiece):
            return self._flying(piece, piece.drawn_at) if piece.drawn_at else self._lying(piece)
        if isinstance(piece, Token):
            token = scene.token_picture(piece.seat, piece.size, piece.mark)
            return shapes.hardened(token, felt, felt)
        if isinstance(piece, Badge):
            fill, ink = (
                (theme.GOLD, theme.DARK) if piece.is_bright else (scene.cloth.edge, theme.CREAM)
            )
            badge = shapes.disc(
                scene.px(32 if piece.is_bright else 27), fill, fill, piece.mark, ink
            )
            return shapes.hardened(badge, felt, felt)
        height = (11, 7, 4)[piece.pose % 3]
        paper = shapes.panel(scene.px(19), scene.px(height), 0, piece.colour, piece.colour, 0)
        tilted = shapes.tilted(paper, 20 + 180 * piece.pose / CONFETTI_POSES)
        return shapes.hardened(tilted, felt, felt)

    def _lying(self, card: CardPiece) -> Picture:
        scene, felt = self._scene, self._scene.cloth.dialog
        picture = scene.card_picture(card.face, card.width)
        if (steps := max(1, ceil(card.turn * _TURN_STEPS - 0.5))) < _TURN_STEPS:
            width, height = card.width * steps / _TURN_STEPS, card.width * CARD_SHAPE
            return cards.stretched(picture, scene.px(width), scene.px(height))
        if card.ring:
            return shapes.hardened(cards.ringed(picture, card.ring, scene.px(7)), felt, felt)
        return shapes.hardened(picture, theme.PAPER if card.tucked else felt, felt)

    def _flying(self, card: CardPiece, drawn_at: float) -> Picture:
        scene = self._scene
        width = _FLYING_STEP * round(card.width / _FLYING_STEP)
        showing = 3 * _FLYING_STEP * round(width * card.turn / (3 * _FLYING_STEP))
        showing = width if card.turn > 0.95 else max(_FLYING_STEP, showing)
        source = scene.card_picture(card.face, drawn_at)
        return cards.stretched(source, scene.px(showing), scene.px(width * CARD_SHAPE))
