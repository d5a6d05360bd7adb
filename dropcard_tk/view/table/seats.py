"""The players round the rail: face, card, name and coins."""

from dropcard_tk.controller.table.description import TableView, round_placings
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.match import Position
from dropcard_tk.text.figures import ordinal
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.view.drawing import portraits, shapes, theme
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.portraits import Outfit, outfit_of
from dropcard_tk.view.drawing.scene import Scene, Sprite
from dropcard_tk.view.table.layout import Layout, Seat
from dropcard_tk.view.table.match_point import draw_match_point

_CARD_TILT = -8
_NAME_SIZE = 21
_NAME_PADDING = 14


def draw_seats(scene: Scene, layout: Layout, view: TableView) -> None:
    seen = view.position.seen
    lit = seen.to_play if seen.winner is None else seen.winner
    if lit is not None:
        face = layout.seats[lit].face
        scene.glow(*face.centre, face.width * 2.4)
    left_to_right = sorted(range(len(layout.seats)), key=lambda seat: layout.seats[seat].face.x)
    for seat in left_to_right:
        boxes = layout.seats[seat]
        is_lit = seat == lit
        _draw_face(scene, boxes, view, seat, is_lit)
        _draw_hand(scene, boxes, view, seat, is_lit)
        _draw_plate(scene, boxes, view, seat, is_lit)
        if not layout.is_puzzle:
            _draw_wins(scene, boxes, view.position, seat)


def coin_box(boxes: Seat, index: int, needed: int) -> Box:
    size = min(boxes.coins.height, (boxes.coins.width - 8) / needed)
    return boxes.coins.middle(size * needed, size).part(size * index, size)


def reaction_sprite(scene: Scene, boxes: Seat, outfit: Outfit, mood: Mood) -> Sprite:
    """The character in a speech bubble, above its seat and clear of the cards on either side."""
    face = portraits.portrait(outfit, mood, scene.px(boxes.bubble.width * 0.8), theme.WHITE)
    bubble = shapes.speech_bubble(face, scene.px(boxes.bubble.width))
    x, y = map(scene.px, boxes.bubble.centre)
    return Sprite(shapes.with_hard_edges(bubble, theme.WHITE, theme.WHITE), x, y)


def _draw_face(scene: Scene, boxes: Seat, view: TableView, seat: int, is_lit: bool) -> None:
    seen = view.position.seen
    outfit = outfit_of(view.position.setup.players[seat])
    box = boxes.lit_face if is_lit else boxes.face
    ring = theme.GOLD if is_lit else theme.CREAM
    face = portraits.portrait(outfit, view.moods[seat], scene.px(box.width), ring)
    is_grey = seat in seen.found and not is_lit  # Whoever is found still takes their turns.
    scene.put(portraits.greyed(face) if is_grey else face, *box.centre)


def _draw_hand(scene: Scene, boxes: Seat, view: TableView, seat: int, is_lit: bool) -> None:
    seen = view.position.seen
    hand = boxes.card
    if seat in view.changing:
        _draw_empty_hand(scene, hand)
    elif placing := round_placings(seen).get(seat):
        scene.badge(ordinal(placing), hand.centre[0] - 4, hand.centre[1] - 2, 28)
    elif card := seen.lost[seat]:
        if seat == seen.winner:
            scene.glow(*hand.centre, hand.height * 1.7)
        scene.card(card, *hand.centre, hand.width, _CARD_TILT)
    elif is_lit:
        _draw_empty_hand(scene, hand)


def _draw_empty_hand(scene: Scene, hand: Box) -> None:
    width = scene.px(hand.width)
    height = scene.px(hand.height)
    thickness = max(1, scene.px(2))
    outline = shapes.dashed(width, height, scene.px(5), theme.GOLD, thickness, theme.PANEL)
    scene.put(shapes.tilted(shapes.padded(outline), _CARD_TILT), *hand.centre)
    scene.glyph("question", *hand.centre, hand.width * 0.55, theme.GOLD)


def _draw_plate(scene: Scene, boxes: Seat, view: TableView, seat: int, is_lit: bool) -> None:
    position = view.position
    name = position.setup.names[seat]
    if is_lit:
        ink = theme.DARK  # Dark on light shows whose turn it is without colour.
    elif seat in position.seen.found:
        ink = theme.GREY
    else:
        ink = theme.CREAM
    room = boxes.name.inset(5, 3)
    width = scene.width_of(bidi_isolated(name), scene.bounds, _NAME_SIZE) + 2 * _NAME_PADDING
    plate = boxes.name.middle(min(boxes.name.width, max(width, 84)), boxes.name.height)
    scene.panel(plate, theme.GOLD if is_lit else theme.NAME_PLATE, 17)
    scene.name(name, room, _NAME_SIZE, ink)


def _draw_wins(scene: Scene, boxes: Seat, position: Position, seat: int) -> None:
    wins = position.wins[seat]
    needed = position.setup.wins_needed
    if seat in position.at_match_point:
        draw_match_point(scene, boxes.coins, wins)
    elif needed > 1 or wins:
        coin = coin_box(boxes, 0, needed)
        scene.coins(wins, needed, *boxes.coins.centre, coin.width)
