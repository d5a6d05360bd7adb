"""Each player's plate: lost card, name, score, and whether it is their turn."""

from dropcard_tk.engine.match import Position
from dropcard_tk.text import _
from dropcard_tk.text.names import card_name, fenced, level_name
from dropcard_tk.view.drawing import shapes, theme
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.layout import Layout


def draw_plates(scene: Scene, layout: Layout, position: Position) -> None:
    for seat in range(len(layout.plates)):
        _draw_plate(scene, layout, position, seat)


def _draw_plate(scene: Scene, layout: Layout, position: Position, seat: int) -> None:
    plate, holder, seen = layout.plates[seat], layout.lost_card(seat), position.seen
    player, is_large = position.setup.players[seat], plate.height > 60
    # Light against dark, so that whose turn it is shows without colour.
    is_lit = seat in (seen.to_play, seen.winner)
    ink, soft_ink = (theme.DARK, theme.DARK) if is_lit else (theme.CREAM, theme.MUTED)
    scene.panel(plate, theme.GOLD if is_lit else theme.PANEL, 14 if is_large else 9)

    if card := seen.lost[seat]:
        scene.card(card, *holder.centre, holder.width)
    else:
        scene.panel(holder, theme.CLEAR, 5, soft_ink, thick=1)
        scene.glyph("question", *holder.centre, holder.width * 0.5, soft_ink)

    words = plate.part(holder.right - plate.x + 10, plate.right - holder.right - 18)
    top = words.strip(8, 34) if is_large else words.strip(2, 28)
    bottom = words.strip(72, 24) if is_large else words.strip(29, 18)
    token = top.height - 5
    scene.token(seat, top.x + token / 2, top.centre[1], token)
    scene.text(fenced(player.name), top.part(token + 7), 23 if is_large else 18, ink, bold=True)
    if is_large:
        status = _status(position, seat, is_roomy=words.width > 170)
        scene.text(status, words.strip(44, 26), 16, soft_ink, bold=is_lit)

    marks = ["crown"] * (seat == seen.winner) + ["robot"] * player.computer
    for index, mark in enumerate(marks):
        x = bottom.right - bottom.height * (index * 1.1 + 0.5)
        scene.glyph(mark, x, bottom.centre[1], bottom.height, soft_ink)
    room = bottom.part(2, bottom.width - bottom.height * 1.1 * len(marks) - 4)
    _draw_score(scene, room, position, seat, theme.DARK if is_lit else theme.GOLD)


def _draw_score(scene: Scene, room: Box, position: Position, seat: int, colour: str) -> None:
    needed = position.setup.wins_needed
    size = min(room.height * 0.72, room.width / needed / 1.3)
    dots = shapes.score_dots(position.wins[seat], needed, scene.px(size), colour)
    scene.put(dots, room.x + size * 1.3 * needed / 2, room.centre[1])


def _status(position: Position, seat: int, is_roomy: bool) -> str:
    seen, player = position.seen, position.setup.players[seat]
    if seat == seen.winner:
        return _("Winner!")
    if player.computer and not position.setup.rules.is_pure_chance:
        return _("Computer · {level}").format(level=level_name(player.level))
    if player.computer:
        return _("Computer")
    if seat == seen.to_play:
        return _("Your turn")
    if (card := seen.lost[seat]) is None:
        return _("No lost card yet")
    return _("Lost the {card}").format(card=card_name(card)) if is_roomy else card_name(card)
