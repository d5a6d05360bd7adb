"""A lost card, large beside its owner: the round's result, or a player who has been found."""

from typing import NamedTuple

from dropcard_tk.controller.table.description import Spotlight, TableView, round_placings
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.cards import Card
from dropcard_tk.text import _
from dropcard_tk.text.figures import ordinal
from dropcard_tk.view.drawing import cards, fire, theme, trophy
from dropcard_tk.view.drawing.geometry import Box, around, card_box
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.layout import Layout

_CARD = 180
_FACE = 196
_TRAIL_CARD = 78
_COIN = 60
_MATCH_WINNERS_FACE = 264
_ABOVE_ROW = 40  # the room that a match's winner leaves for a badge
_TROPHY_SHARE = 0.86  # of the winner's size
_RAYS = 1000, 400


class SpotlightBoxes(NamedTuple):
    card: Box
    face: Box
    prize: Box  # a round's coin, or a match's trophy
    trail: list[Box]  # the cards that led here


def spotlight_boxes(layout: Layout, trail_length: int, wins_match: bool = False) -> SpotlightBoxes:
    """A match's winner is as large as the row allows, and has a trophy where the coin would be."""
    x, y = layout.turn.centre
    scale = (1 + 2 * layout.middle_scale) / 3  # it shrinks less than the turn's cards do
    y += 4
    card = card_box(x - 20, y, _CARD * scale)
    last = card.x - 44 - _TRAIL_CARD / 2
    pitch = min(_TRAIL_CARD + 10, (last - layout.turn.x - 70) / max(1, trail_length - 1))
    trail = [card_box(last - pitch * n, y, _TRAIL_CARD) for n in reversed(range(trail_length))]
    size = _FACE * scale
    face = around(card.right + 6 + size / 2, y, size, size)
    if not wins_match:
        coin = around(face.right + 56, y + 30, _COIN, _COIN)
        return SpotlightBoxes(card, face, coin, trail)
    room = layout.row.y - _ABOVE_ROW - layout.turn.y
    size = max(size, min(room, _MATCH_WINNERS_FACE))
    top = max(layout.turn.y + 8, y - size / 2)
    face = Box(face.x, top, size, size)
    side = size * _TROPHY_SHARE
    cup = Box(face.right - 4, face.bottom - side, side, side)
    return SpotlightBoxes(card, face, cup, trail)


def trail_of(view: TableView, large: Card) -> list[Card]:
    return [card for card in view.turned if card != large]


def draw_spotlight(scene: Scene, layout: Layout, view: TableView, spotlight: Spotlight) -> None:
    seen = view.position.seen
    owner, card, finder = spotlight
    trail = trail_of(view, card)
    has_won = owner == seen.winner
    wins_match = view.is_match_won and not layout.is_puzzle
    large, face, prize, boxes = spotlight_boxes(layout, len(trail), wins_match)
    if wins_match:
        rays = trophy.rays(*map(scene.px, _RAYS))
        scene.put_beneath(rays, face.x + face.width / 4, face.centre[1])
    else:
        scene.glow(large.right, large.centre[1], 400, theme.GLOW if has_won else theme.EMBER_GLOW)
    for earlier, box in zip(trail, boxes, strict=True):
        picture = scene.card_picture(earlier, box.width)
        if earlier in seen.burnt:
            picture = fire.scorched(picture, fire.SCORCH_STEPS)
        scene.lay(picture, *box.centre, box.width)
    scene.glyph("right", large.x - 24, large.centre[1], 24, theme.GOLD)
    if boxes:
        x, y = boxes[0].x - 6, boxes[0].bottom + 4
        size = 64
    else:
        x, y = large.x - 88, large.centre[1]
        size = 84
    scene.face(layout.outfits[finder], x, y, size, view.moods[finder])

    ring = theme.GOLD if has_won else theme.CREAM
    ringed = cards.ringed(scene.card_picture(card, large.width), ring, max(2, scene.px(6)))
    scene.lay(ringed, *large.centre, large.width, 4)
    mood = Mood.DELIGHTED if has_won else Mood.DISAPPOINTED
    scene.face(layout.outfits[owner], *face.centre, face.width, mood, ring)
    if not has_won:
        scene.badge(ordinal(round_placings(seen)[owner]), face.centre[0], face.bottom, 46)
    elif seen.found:
        # Under a match's larger winner, it would meet the row.
        x, y = (
            (large.centre[0], large.bottom - 44)
            if wins_match
            else (face.centre[0], face.bottom + 4)
        )
        scene.badge(_("Still hidden!"), x, y, 36, theme.GOLD)
    if wins_match:
        scene.put(trophy.cup(scene.px(prize.width)), *prize.centre)
    elif has_won and not layout.is_puzzle:
        plus = around(prize.centre[0], prize.y - 32, 100, 60)
        scene.text("+1", plus, 52, bold=True, anchor="center", shadow=3)
        scene.glyph("coin", *prize.centre, prize.width, theme.GOLD)


def draw_loss(scene: Scene, layout: Layout, view: TableView, seat: int) -> None:
    """A puzzle's solver, sad, beside the rival's card or an hourglass that has run out."""
    cause, face, *_rest = spotlight_boxes(layout, 0)
    scene.glow(cause.right, cause.centre[1], 400, theme.EMBER_GLOW)
    if view.spotlight:
        rival = view.spotlight.owner
        scene.card(view.spotlight.card, *cause.centre, cause.width, 4)
        scene.face(layout.outfits[rival], cause.x, cause.bottom - 30, 76, view.moods[rival])
    else:
        scene.glyph("hourglass", *cause.centre, cause.width, theme.CREAM)
    scene.face(layout.outfits[seat], *face.centre, face.width, view.moods[seat], theme.CREAM)
