"""The parts of the table that hold still: panels, this turn's cards, the log and the banner."""

from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Observation
from dropcard_tk.text import _
from dropcard_tk.text.names import fenced
from dropcard_tk.text.narration import announce_winner, describe_goal, narrate
from dropcard_tk.text.prompts import Prompt, describe_odds
from dropcard_tk.view.drawing import cards, shapes, theme
from dropcard_tk.view.drawing.geometry import Box, card_box
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.table.layout import PILE_CARD, Layout
from dropcard_tk.view.table.plates import draw_plates
from dropcard_tk.view.table.tableau import Slot, Tableau, this_turn

BURNT_KEY = "burnt"
_LOG_SIZE = 17


def draw_surround(scene: Scene, layout: Layout, tableau: Tableau) -> None:
    position, seen = tableau.position, tableau.position.seen
    scene.panel(layout.bar, theme.DEEP_PANEL, radius=0)
    if seen.row:
        _draw_panels(scene, layout)
    draw_plates(scene, layout, position)
    if tableau.is_bare:
        return
    if not seen.row:
        _draw_taken_cards(scene, layout, position)
        return
    _draw_row_labels(scene, layout.under_row, seen)
    _draw_burnt_pile(scene, layout, seen.burnt)
    for slot, box in zip(tableau.slots, layout.slots(len(tableau.slots)), strict=True):
        _draw_slot(scene, slot, box, seen)
    _draw_log(scene, layout.log.inset(18, 10), position)
    if seen.winner is not None:
        _draw_banner(scene, layout.band, position, seen.winner)


def draw_round(scene: Scene, layout: Layout, position: Position) -> None:
    words = _("Round {number} · {goal}").format(
        number=position.round_number, goal=describe_goal(position.setup)
    )
    scene.text(words, layout.header.middle(440, 32), 17, theme.MUTED, anchor="center")


def draw_prompt(scene: Scene, layout: Layout, prompt: Prompt, width: float, warns: bool) -> None:
    box = layout.bar_content.part(0, width)
    scene.text(prompt.headline, box.strip(12 if prompt.detail else 28, 42), 28, bold=True)
    scene.text(prompt.detail, box.strip(56, 30), 19, theme.WARNING if warns else theme.MUTED)


def _draw_panels(scene: Scene, layout: Layout) -> None:
    scene.focus_ring(BURNT_KEY, layout.burnt, 14)
    scene.panel(layout.burnt, line=theme.MUTED if scene.hover == BURNT_KEY else None)
    scene.panel(layout.log)
    scene.text(_("So far"), layout.log.inset(18).strip(8, 28), 17, theme.MUTED, bold=True)


def _draw_taken_cards(scene: Scene, layout: Layout, position: Position) -> None:
    for seat, card in enumerate(position.seen.lost):
        if card:
            box = layout.grid_place(card)
            x, y = box.centre
            scene.put(cards.dimmed(scene.card_picture(card, box.width), scene.cloth.edge), x, y)
            scene.token(seat, x, y - 6, 38)
            tag = box.strip(-32, 26).inset(-5)
            scene.panel(tag, theme.DARK, 8)
            name = fenced(position.setup.names[seat])
            scene.text(name, tag.inset(3), 15, bold=True, anchor="center")


def _draw_row_labels(scene: Scene, box: Box, seen: Observation) -> None:
    scene.text(_("TOP"), box.part(0, 110), 16, theme.MUTED, bold=True)
    scene.text(_("BOTTOM"), box.part(-110), 16, theme.MUTED, bold=True, anchor="e")
    if seen.face_down:
        scene.text(describe_odds(seen), box.inset(130), 17, theme.MUTED, anchor="center")


def _draw_burnt_pile(scene: Scene, layout: Layout, burnt: tuple[Card, ...]) -> None:
    inside, (x, y) = layout.burnt.inset(18), layout.pile
    title = _("Burnt · {count}").format(count=len(burnt))
    scene.text(title, inside.strip(8, 28), 17, theme.MUTED, bold=True)
    if not burnt:
        scene.panel(card_box(x, y, PILE_CARD), theme.CLEAR, 9, theme.FAINT_LINE)
        return
    blank = shapes.shadowed(cards.card(None, scene.px(PILE_CARD)), max(1, scene.px(3)))
    for tilt, shift in ((7, -9), (-6, 10))[: len(burnt) - 1]:
        scene.put(shapes.tilted(blank, tilt), x + shift, y)
    scene.card(burnt[-1], x, y, PILE_CARD)
    scene.text(_("See them all"), inside.strip(-30, 26), 15, theme.MUTED, anchor="center")


def _draw_slot(scene: Scene, slot: Slot, box: Box, seen: Observation) -> None:
    colour = theme.BRIGHT_GOLD if slot.is_next else theme.CREAM if slot.card else theme.MUTED
    label = Box(box.x - 5, box.y - 36, box.width + 10, 28)
    scene.text(slot.label, label, 18, colour, bold=True, anchor="center")
    if slot.card is None:
        scene.panel(box, "#00000018", 10, theme.GOLD if slot.is_next else theme.FAINT_LINE)
        if slot.is_next:
            scene.glyph("question", *box.centre, box.width * 0.4, theme.GOLD)
        return
    if seen.winner is not None and slot.card in seen.lost:
        scene.panel(box.inset(-6, -6), theme.GOLD, 16)
    scene.card(slot.card, *box.centre, box.width)


def _draw_log(scene: Scene, box: Box, position: Position) -> None:
    """As many of the latest lines as fit. This turn's are brighter."""
    room, events = box.height - 30, position.events
    recent, entries = len(this_turn(events)), []
    for age, event in enumerate(reversed(events)):
        if sentence := narrate(event, position.setup.names):
            lines, height = scene.height_of(sentence, box.width, _LOG_SIZE, most_lines=2)
            if (room := room - height - 3) < 0:
                break
            entries.append((sentence, lines, height, theme.CREAM if age < recent else theme.MUTED))
    down = 30.0
    for sentence, lines, height, colour in reversed(entries):
        scene.text(sentence, box.strip(down, height), _LOG_SIZE, colour, lines=lines)
        down += height + 3


def _draw_banner(scene: Scene, band: Box, position: Position, winner: int) -> None:
    banner = band.middle(640, band.height + 2)
    size = scene.px(banner.width), scene.px(banner.height)
    scene.put(shapes.key_cap(*size, size[1] // 2, theme.GOLD, 0), *banner.centre)
    for x in (banner.x + 34, banner.right - 34):
        scene.glyph("crown", x, banner.centre[1], 30, theme.DARK)
    words = announce_winner(position.setup.names[winner], position.match_winner is not None)
    scene.text(words, banner.inset(60), 28, theme.DARK, bold=True, anchor="center")
