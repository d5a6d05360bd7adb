"""The players round the rail: face, card, name and stars."""

from dropcard_tk.controller.table.summary import TableView
from dropcard_tk.text.names import bidi_isolated
from dropcard_tk.view.drawing import cards, shapes, theme
from dropcard_tk.view.drawing.scene import Scene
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
        _draw_seat(scene, layout.seats[seat], view, seat, seat == lit)


def _draw_seat(scene: Scene, place: Seat, view: TableView, seat: int, is_lit: bool) -> None:
    position, seen = view.position, view.position.seen
    player, size = position.setup.players[seat], place.face.width * (_ACTIVE_SCALE if is_lit else 1)
    x, y = place.face.right - size / 2, place.face.bottom + 4 * is_lit - size / 2
    scene.face(
        player.character, x, y, size, view.moods[seat], theme.GOLD if is_lit else theme.CREAM
    )

    card, hand = seen.lost[seat], place.card
    if card and seat in seen.found:
        dimmed = cards.dimmed(scene.card_picture(card, hand.width), theme.ASH)
        scene.lay(dimmed, *hand.centre, hand.width, _CARD_TILT)
        scene.glyph("magnifier", *hand.centre, hand.width * 0.8, theme.CREAM)
    elif card:
        if seat == seen.winner:
            scene.glow(*hand.centre, hand.height * 1.7)
        scene.card(card, *hand.centre, hand.width, _CARD_TILT)
    elif is_lit:
        width, height = scene.px(hand.width), scene.px(hand.height)
        outline = shapes.dashed(width, height, scene.px(5), theme.GOLD, max(1, scene.px(2)))
        scene.put(shapes.tilted(shapes.padded(outline), _CARD_TILT), *hand.centre)
        scene.glyph("question", *hand.centre, hand.width * 0.55, theme.GOLD)

    # Light against dark, so that whose turn it is shows without colour.
    fill, ink = (theme.GOLD, theme.DARK) if is_lit else (theme.NAME_PLATE, theme.CREAM)
    name, room = bidi_isolated(player.name), place.name.inset(_NAME_PADDING / 2, 2)
    plate = min(place.name.width, scene.width_of(name, room, _NAME_SIZE) + 2 * _NAME_PADDING)
    scene.panel(place.name.middle(max(plate, 64), place.name.height), fill, place.name.height / 2)
    scene.text(name, room, _NAME_SIZE, ink, bold=True, anchor="center")
    if (needed := position.setup.wins_needed) > 1:
        star = min(place.stars.height, (place.stars.width - 8) / needed)
        scene.stars(position.wins[seat], needed, *place.stars.centre, star)
