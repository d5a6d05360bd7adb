"""The players round the rail: face, card, name and stars."""

from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.controller.table.summary import TableView, round_placings
from dropcard_tk.text.figures import ordinal
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.view.drawing import portraits, shapes, theme
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.portraits import Outfit, outfit_of
from dropcard_tk.view.drawing.scene import Scene, Sprite
from dropcard_tk.view.table.layout import Layout, Seat

_ACTIVE_SCALE = 1.16  # how much larger the player to act is
_CARD_TILT = -8
_NAME_SIZE, _NAME_PADDING = 21, 14


def draw_seats(scene: Scene, layout: Layout, view: TableView) -> None:
    seen = view.position.seen
    lit = seen.to_play if seen.winner is None else seen.winner
    if lit is not None:
        face = layout.seats[lit].face
        scene.glow(*face.centre, face.width * 2.4)
    for seat in sorted(range(len(layout.seats)), key=lambda seat: layout.seats[seat].face.x):
        _draw_face(scene, layout.seats[seat], view, seat, seat == lit)
        _draw_hand(scene, layout.seats[seat], view, seat, seat == lit)
        _draw_plate(scene, layout.seats[seat], view, seat, seat == lit)


def star_box(place: Seat, index: int, needed: int) -> Box:
    size = min(place.stars.height, (place.stars.width - 8) / needed)
    return place.stars.middle(size * needed, size).part(size * index, size)


def reaction_sprite(scene: Scene, place: Seat, outfit: Outfit, mood: Mood) -> Sprite:
    """The character in a speech bubble, above its seat and clear of the cards on either side."""
    face = portraits.portrait(outfit, mood, scene.px(place.bubble.width * 0.8), theme.WHITE)
    bubble = shapes.speech_bubble(face, scene.px(place.bubble.width))
    x, y = map(scene.px, place.bubble.centre)
    return Sprite(shapes.with_hard_edges(bubble, theme.WHITE, theme.WHITE), x, y)


def _draw_face(scene: Scene, place: Seat, view: TableView, seat: int, is_lit: bool) -> None:
    seen, outfit = view.position.seen, outfit_of(view.position.setup.players[seat])
    size = place.face.width * (_ACTIVE_SCALE if is_lit else 1)
    x, y = place.face.right - size / 2, place.face.bottom + 4 * is_lit - size / 2
    ring = theme.GOLD if is_lit else theme.CREAM
    face = portraits.portrait(outfit, view.moods[seat], scene.px(size), ring)
    scene.put(portraits.greyed(face) if seat in seen.found else face, x, y)


def _draw_hand(scene: Scene, place: Seat, view: TableView, seat: int, is_lit: bool) -> None:
    seen, hand = view.position.seen, place.card
    if placing := round_placings(seen).get(seat):
        scene.badge(ordinal(placing), hand.centre[0] - 4, hand.centre[1] - 2, 28)
    elif card := seen.lost[seat]:
        if seat == seen.winner:
            scene.glow(*hand.centre, hand.height * 1.7)
        scene.card(card, *hand.centre, hand.width, _CARD_TILT)
    elif is_lit:
        width, height, thick = scene.px(hand.width), scene.px(hand.height), max(1, scene.px(2))
        outline = shapes.dashed(width, height, scene.px(5), theme.GOLD, thick, theme.PANEL)
        scene.put(shapes.tilted(shapes.padded(outline), _CARD_TILT), *hand.centre)
        scene.glyph("question", *hand.centre, hand.width * 0.55, theme.GOLD)


def _draw_plate(scene: Scene, place: Seat, view: TableView, seat: int, is_lit: bool) -> None:
    position, name = view.position, view.position.setup.names[seat]
    # Light against dark, so that whose turn it is shows without colour.
    ink = theme.DARK if is_lit else theme.GREY if seat in position.seen.found else theme.CREAM
    room = place.name.inset(5, 3)
    width = scene.width_of(bidi_isolated(name), scene.bounds, _NAME_SIZE) + 2 * _NAME_PADDING
    plate = place.name.middle(min(place.name.width, max(width, 84)), place.name.height)
    scene.panel(plate, theme.GOLD if is_lit else theme.NAME_PLATE, 17)
    scene.name(name, room, _NAME_SIZE, ink)
    if (needed := position.setup.wins_needed) > 1 or position.wins[seat]:
        scene.stars(
            position.wins[seat], needed, *place.stars.centre, star_box(place, 0, needed).width
        )
