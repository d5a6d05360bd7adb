"""Turns pieces into sprites. None has soft edges, which Tk draws slowly."""

from collections.abc import Iterable
from math import ceil

from dropcard_tk.view.drawing import cards, fire, portraits, shapes, theme
from dropcard_tk.view.drawing.geometry import CARD_SHAPE
from dropcard_tk.view.drawing.picture import Picture
from dropcard_tk.view.drawing.scene import Scene, Sprite
from dropcard_tk.view.table.effects import CONFETTI_POSES
from dropcard_tk.view.table.pieces import Badge, CardPiece, Confetto, Flame, Piece, Spark, Token

# Sizes go in steps, so that a flight needs few images and they can be made ahead of time.
_TURN_STEPS = 4
_FLYING_STEP = 4
_LARGE_FLYING_STEP = 12

_LARGE_CARD = 100
_SMALL_CARD = 60
_RING = 7
_SLIM_RING = 4
_CONFETTO_HEIGHTS = (12, 9, 6)  # as it flutters


def confetto_picture(scene: Scene, confetto: Confetto) -> Picture:
    height = max(1, scene.px(_CONFETTO_HEIGHTS[confetto.pose % 3]))
    colour = confetto.colour
    paper = shapes.panel(scene.px(19), height, scene.px(3), colour, colour, 0)
    return shapes.tilted(shapes.padded(paper), 20 + 180 * confetto.pose / CONFETTI_POSES)


class SpriteMaker:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._pictures: dict[tuple[type, Piece], Picture] = {}

    def sprites(self, pieces: Iterable[Piece]) -> list[Sprite]:
        unit = self._scene.unit
        sprites = []
        for piece in pieces:
            look = type(piece), piece._replace(x=0, y=0)
            picture = self._pictures.get(look)
            if picture is None:
                picture = self._picture(piece)
                self._pictures[look] = picture
            sprites.append(Sprite(picture, round(piece.x * unit), round(piece.y * unit)))
        return sprites

    def _picture(self, piece: Piece) -> Picture:
        scene = self._scene
        matte = scene.cloth.matte
        match piece:
            case CardPiece():
                if piece.source_width:
                    return self._flying(piece, piece.source_width)
                return self._lying(piece)
            case Token(outfit=outfit, size=size, mood=mood, ground=ground):
                ring = theme.DARK if ground else theme.CREAM
                soft = portraits.portrait(outfit, mood, scene.px(size), ring)
                matte = ground or matte
            case Badge(mark=mark, is_bright=True):
                soft = shapes.disc(scene.px(36), theme.GOLD, theme.GOLD, mark, theme.DARK)
            case Badge(mark=mark):
                edge = scene.cloth.edge
                soft = shapes.disc(scene.px(27), edge, edge, mark, theme.CREAM)
            case Confetto(colour=colour):
                soft = confetto_picture(scene, piece)
                matte = colour
            case Spark(colour=colour, size=size, glyph=glyph):
                soft = shapes.glyph(glyph, scene.px(size), colour)
                matte = colour
            case Flame(pose=pose, height=height):
                soft = fire.flame(pose, scene.px(height))
                matte = theme.FLAME
        return shapes.with_hard_edges(soft, matte, matte)

    def _card(self, card: CardPiece, width: float) -> Picture:
        scene = self._scene
        if card.slim_height:
            file = cards.file_for(card.face, scene.settings)
            ink = cards.ink_for(card.face, scene.settings) if card.face else theme.DARK
            height = scene.px(card.slim_height)
            slim = cards.slim_card(card.face, file, ink, scene.px(width), height)
            if card.face and card.owner:
                outfit, mood = card.owner
                face = portraits.portrait(outfit, mood, scene.px(min(width - 4, 58)), theme.DARK)
                return cards.wearing(slim, face, portraits.colour_of(outfit.character))
            return slim
        picture = scene.card_picture(card.face, width)
        if card.is_marked and not card.face:
            picture = cards.marked(picture)
        return fire.scorched(picture, card.scorch) if card.scorch else picture

    def _lying(self, card: CardPiece) -> Picture:
        scene = self._scene
        felt = scene.cloth.matte
        picture = self._card(card, card.width)
        if card.is_dim:
            picture = cards.dimmed(picture, scene.cloth.edge, 0.3)
        steps = max(1, ceil(card.turn * _TURN_STEPS - 0.5))
        if steps < _TURN_STEPS:
            width = card.width * steps / _TURN_STEPS
            height = card.slim_height or card.width * CARD_SHAPE
            return cards.stretched(picture, scene.px(width), scene.px(height))
        if card.ring:
            is_narrow = card.slim_height or card.width < _SMALL_CARD
            thickness = max(2, scene.px(_SLIM_RING if is_narrow else _RING))
            return shapes.with_hard_edges(cards.ringed(picture, card.ring, thickness), felt, felt)
        under_left_edge = theme.PAPER if card.overlaps_previous else felt
        return shapes.with_hard_edges(picture, under_left_edge, felt)

    def _flying(self, card: CardPiece, source_width: float) -> Picture:
        step = _LARGE_FLYING_STEP if card.width > _LARGE_CARD else _FLYING_STEP
        width = source_width - step * round((source_width - card.width) / step)
        showing = 3 * _FLYING_STEP * round(width * card.turn / (3 * _FLYING_STEP))
        across = width if card.turn > 0.95 else max(_FLYING_STEP, showing)
        picture = self._card(card, source_width)
        return cards.stretched(picture, self._scene.px(across), self._scene.px(width * CARD_SHAPE))
