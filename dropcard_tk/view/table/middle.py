"""The middle of the table: this turn's cards, the burnt pile and who is hidden."""

from collections.abc import Collection
from math import cos, sin, tau

from dropcard_tk.controller.table.description import Slot, TableView, is_duel
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.controller.table.timing import Countdown
from dropcard_tk.engine.actions import Move
from dropcard_tk.engine.observation import Observation
from dropcard_tk.text import _, ngettext
from dropcard_tk.text.prompts import describe_hidden
from dropcard_tk.view.drawing import cards, fire, shapes, theme
from dropcard_tk.view.drawing.geometry import Box, around
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.folded_row import draw_places
from dropcard_tk.view.table.layout import Layout, RowStyle
from dropcard_tk.view.table.open_row import draw_fold
from dropcard_tk.view.table.spotlight import draw_loss, draw_spotlight

BURNT_KEY = "burnt"
_PILE_TILTS = ((13, -10), (-11, 11))  # of the cards beneath the top one, with their shifts


def draw_middle(
    scene: Scene, layout: Layout, view: TableView, lifted: Collection[int] | None
) -> None:
    """The `lifted` slots are drawn empty, since their cards are moving. None hides them all."""
    seen = view.position.seen
    if not seen.row:
        _draw_taken_cards(scene, layout, view)
        return
    if layout.row_style is RowStyle.NUMBERED:
        draw_places(scene, layout, view.position)
    elif layout.row_style is RowStyle.OPEN:
        draw_fold(scene, layout.row, view.position)
    elif not layout.is_puzzle:
        top = layout.under_row.part(0, 110)
        bottom = layout.under_row.part(-110)
        scene.text(_("top"), top, 17, theme.MUTED, bold=True)
        scene.text(_("bottom"), bottom, 17, theme.MUTED, bold=True, anchor="e")
    _draw_pile(scene, layout, view)
    if seen.rules.last_hidden_wins and seen.winner is None:
        _draw_hidden_count(scene, layout, seen)
    if view.loser is not None:
        draw_loss(scene, layout, view, view.loser)
    elif view.spotlight:
        draw_spotlight(scene, layout, view, view.spotlight)
    elif lifted is not None:
        _draw_turn(scene, layout, view, lifted)


def draw_countdown(scene: Scene, box: Box, countdown: Countdown) -> None:
    """The seconds that a showing has left, in a ring with a dot for each of its seconds."""
    x, y = box.centre
    scene.panel(around(x, y, 132, 132), theme.DEEP_PANEL, 66)
    for second in range(countdown.total):
        angle = tau * second / countdown.total
        colour = theme.GOLD if second < countdown.left else theme.FAINT_LINE
        scene.panel(around(x + 52 * sin(angle), y - 52 * cos(angle), 15, 15), colour, 8)
    number = around(x, y, 80, 70)
    scene.text(str(countdown.left), number, 58, theme.BRIGHT_GOLD, bold=True, anchor="center")


def _draw_taken_cards(scene: Scene, layout: Layout, view: TableView) -> None:
    chosen = {card: seat for seat, card in enumerate(view.position.seen.lost) if card}
    for card, seat in {**view.holders, **chosen}.items():
        box = layout.grid_box(card)
        dimmed = cards.dimmed(scene.card_picture(card, box.width), scene.cloth.edge, 0.68)
        scene.put(dimmed, *box.centre)
        scene.face(layout.outfits[seat], *box.centre, box.width * 0.8)


def _draw_pile(scene: Scene, layout: Layout, view: TableView) -> None:
    box = layout.pile
    x, y = box.centre
    pile = view.pile
    scene.focus_ring(BURNT_KEY, box.inset(-22, -12), 14)
    if not pile:
        scene.panel(box, theme.PANEL, 9)
        scene.glyph("flame", x, y, box.width / 2, theme.FAINT_LINE)
        return
    scene.glow(x, y + 10, box.width * 2.2, theme.EMBER_GLOW)
    blank = fire.scorched(cards.card(None, scene.px(box.width)), fire.SCORCH_STEPS)
    beneath = shapes.padded(cards.dimmed(blank, theme.ASH, 0.68))
    for tilt, shift in _PILE_TILTS[: len(pile) - 1]:
        scene.put(shapes.tilted(beneath, tilt), x + shift, y)
    latest = scene.card_picture(pile[-1], box.width)
    scene.put(fire.scorched(latest, fire.SCORCH_STEPS), x, y)
    count = ngettext("{} burnt", "{} burnt", len(pile)).format(len(pile))
    below = around(x, box.bottom + 34 * layout.middle_scale, 180, 28)
    scene.text(count, below, 18, bold=True, anchor="center")


def _draw_hidden_count(scene: Scene, layout: Layout, seen: Observation) -> None:
    box = layout.side.middle(layout.side.width, 150)
    gold = theme.BRIGHT_GOLD
    scene.spoken.append(describe_hidden(seen))
    if is_duel(seen):
        above = box.strip(-box.height - 24, 48)
        scene.text(_("Duel!"), above, 38, gold, bold=True, anchor="center", shadow=2)
        seats = sorted(seen.hidden, key=lambda seat: layout.seats[seat].face.x)
        for side, seat in zip((-1, 1), seats, strict=True):
            x = box.centre[0] + side * 46
            scene.face(layout.outfits[seat], x, box.y + 70, 80, Mood.HOPEFUL, theme.GOLD)
    else:
        count = str(len(seen.hidden))
        scene.text(count, box.strip(0, 108), 88, gold, bold=True, anchor="center", shadow=3)
    words = ngettext("still hidden", "still hidden", len(seen.hidden))
    scene.text(words, box.strip(116, 34), 24, bold=True, anchor="center")


def _draw_turn(scene: Scene, layout: Layout, view: TableView, lifted: Collection[int]) -> None:
    seen = view.position.seen
    boxes = layout.slots(len(view.slots))
    for index, (slot, box) in enumerate(zip(view.slots, boxes, strict=True)):
        slot = Slot() if index in lifted else slot
        if index and (slot.is_next or slot.card):
            x = (boxes[index - 1].right + box.x) / 2
            _draw_link(scene, slot, x, box.centre[1], box.x - x)
        _draw_slot(scene, slot, box, seen)
    seat = view.slots[0].seat
    if seat is not None:
        scene.face(layout.outfits[seat], boxes[0].x - 12, boxes[0].bottom - 24, 52)


def _draw_link(scene: Scene, slot: Slot, x: float, y: float, half_width: float) -> None:
    """Between two of the turn's cards. A count's arrow points the way that it went."""
    icons = {Move.UP: "left", Move.DOWN: "right", None: "forward"}
    icon = icons[slot.came_by]
    scene.glyph(icon, x, y, min(26, 1.6 * half_width), theme.GOLD)


def _draw_slot(scene: Scene, slot: Slot, box: Box, seen: Observation) -> None:
    if slot.is_next:
        width = scene.px(box.width)
        height = scene.px(box.height)
        thickness = max(1, scene.px(3))
        outline = shapes.dashed(width, height, scene.px(12), theme.GOLD, thickness, theme.PANEL)
        scene.put(outline, *box.centre)
        scene.glyph("question", *box.centre, box.width * 0.5, theme.GOLD)
    elif slot.card is None:
        scene.panel(box, theme.FAINT_PANEL, 12)
    else:
        picture = scene.card_picture(slot.card, box.width)
        if slot.card in seen.burnt:
            picture = fire.scorched(picture, fire.SCORCH_STEPS)
        scene.lay(picture, *box.centre, box.width)
