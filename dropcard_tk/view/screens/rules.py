"""How to play, shown with the game's own cards."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.cards import CARDS
from dropcard_tk.engine.cast import ANIMALS, ROBOTS
from dropcard_tk.text import _, rulebook
from dropcard_tk.text.pages import GAP, Example
from dropcard_tk.view.controls.screen import App, PagedScreen
from dropcard_tk.view.controls.widgets import Look, button, heading
from dropcard_tk.view.drawing import shapes, theme
from dropcard_tk.view.drawing.geometry import Box, around, card_box
from dropcard_tk.view.drawing.portraits import usual_outfit
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.screens.parts.rules_choice import mood_of

_CARD = 104
_PITCH = 118


class RulesScreen(PagedScreen):
    def __init__(self, app: App, topic: str) -> None:
        super().__init__(app)
        topics = [page.topic for page in rulebook.pages()]
        self.open_page(topics.index(topic) if topic else 0)

    @property
    def caption(self) -> str:
        return _("How to play")

    @property
    def pages(self) -> int:
        return len(rulebook.pages())

    def default_focus(self) -> str:
        return "next"

    def compose(self, scene: Scene) -> None:
        body = heading(scene, self.caption, self.escape)
        pages = rulebook.pages()
        pitch = (body.height - 78) / len(pages)
        for index, other in enumerate(pages):
            look = Look.SELECTED if index == self.page else Look.GLASS
            turn = partial(self.turn_page, index - self.page)
            box = body.part(0, 220).strip(pitch * index, pitch - 7)
            button(scene, other.topic, box, other.title, turn, look)
        box = body.part(0, 220).strip(-64, 64)
        if self.page == len(pages) - 1:
            button(scene, "next", box, _("Done"), self.escape, Look.GOLD)
        else:
            button(scene, "next", box, _("Next"), partial(self.turn_page, 1), Look.GOLD)

        sheet = body.part(244)
        page = pages[self.page]
        scene.panel(sheet)
        inside = sheet.inset(44)
        scene.text(page.title, inside.strip(24, 48), 32, theme.GOLD, bold=True, spoken=True)
        if page.topic == "keys":
            keys = rulebook.keys(self.app.desktop.command_key, self.app.desktop.full_screen_keys)
            _compose_keys(scene, inside.strip(96, 540), keys)
        elif page.topic == "speech":
            _compose_keys(scene, inside.strip(96, 290), rulebook.speech_keys())
        elif page.topic == "phones":
            _compose_phones(scene, inside.strip(96, 290))
        else:
            area = scene.reflected(inside.strip(96, 290))
            with scene.mirrored(None):  # as the row lies on the table
                _compose_examples(scene, area, page.examples)
        for index, paragraph in enumerate(page.paragraphs):
            line = inside.strip(410 + 80 * index, 72)
            scene.glyph("sparkle", line.x + 10, line.centre[1], 20, theme.GOLD)
            scene.text(paragraph, line.part(36), 23, lines=2, spoken=True)


def _compose_examples(scene: Scene, area: Box, examples: Sequence[Example]) -> None:
    for index, example in enumerate(examples):
        card, above, below, is_lit, arrow, _mood = example
        from_middle = index - (len(examples) - 1) / 2
        x = area.centre[0] + _PITCH * from_middle
        y = area.centre[1] + 8
        if is_lit:
            y -= 18
            scene.panel(card_box(x, y, _CARD).inset(-5, -5), theme.GOLD, 13)
        if card == GAP:
            scene.face(usual_outfit("fox"), x, y, 72, Mood.HOPEFUL)
        else:
            scene.card(CARDS.get(card), x, y, _CARD)
        if above in ANIMALS or above in ROBOTS:
            scene.face(usual_outfit(above), x, y - 112, 62, mood_of(example))
        elif above:
            fill = theme.GOLD if is_lit else scene.cloth.edge
            ink = theme.DARK if is_lit else theme.CREAM
            scene.put(shapes.disc(scene.px(42), fill, fill, above, ink), x, y - 104)
        if arrow:
            scene.glyph(arrow, x, area.bottom - 4, 22, theme.GOLD)
        caption = around(x, area.bottom - 36, _PITCH, 48)
        colour = theme.GOLD if is_lit else theme.MUTED
        scene.text(below, caption, 19, colour, bold=True, anchor="center", lines=2)


def _compose_phones(scene: Scene, area: Box) -> None:
    columns = area.middle(600, area.height).columns(3, 0)
    for animal, column in zip(("fox", "owl", "frog"), columns, strict=True):
        phone = column.middle(140, 260)
        is_their_turn = animal == "owl"
        scene.panel(phone, scene.cloth.lit, 22, theme.DARK, 8)
        mood = Mood.HOPEFUL if is_their_turn else Mood.CALM
        scene.face(usual_outfit(animal), phone.centre[0], phone.y + 96, 92, mood)
        if is_their_turn:
            key = phone.strip(-72, 50).inset(16)
            scene.panel(key, theme.GOLD, 12)
            scene.text(_("Draw"), key.inset(4), 22, theme.DARK, bold=True, anchor="center")


def _compose_keys(scene: Scene, area: Box, keys: list[tuple[str, str]]) -> None:
    columns = area.columns(2, 24)
    down = ceil(len(keys) / 2)
    for index, (key, effect) in enumerate(keys):
        column, line = divmod(index, down)
        row = columns[column].strip(69 * line, 52)
        cap_width = 170 if column == 0 else 120
        cap = row.part(0, cap_width)
        scene.panel(cap, theme.PAPER, 9)
        scene.text(key, cap.inset(6), 18, theme.DARK, bold=True, anchor="center", lines=2)
        scene.text(effect, row.part(cap.width + 14), 19, lines=2)
        scene.spoken.append(f"{key}: {effect}")
