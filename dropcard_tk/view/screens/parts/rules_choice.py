"""The rule sets to choose from, each with a picture and an inviting line."""

from collections.abc import Callable, Sequence
from functools import partial

from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.cards import CARDS
from dropcard_tk.engine.cast import ANIMALS
from dropcard_tk.engine.rules import Rules
from dropcard_tk.text import _
from dropcard_tk.text.pages import Example
from dropcard_tk.text.rule_sets import words_for
from dropcard_tk.view.drawing import shapes, theme
from dropcard_tk.view.drawing.control import Control, Press, State
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.drawing.portraits import usual_outfit
from dropcard_tk.view.drawing.scene import Scene

_PICTURE = 104
_CARD = 44
_FAN = ((-27, -4, 14), (-2, -10, 0), (25, -3, -12))  # each card's offsets and tilt


def draw_rules_choice(
    scene: Scene, line: Box, chosen: Rules, choose: Callable[[Rules], object]
) -> None:
    for index, (rules, box) in enumerate(zip(Rules, line.columns(len(Rules), 12), strict=True)):
        _draw_rule_set(scene, f"rules {index}", box, rules, rules is chosen, partial(choose, rules))


def mood_of(example: Example) -> Mood:
    if example.mood:
        return Mood[example.mood.upper()]
    return Mood.DELIGHTED if example.is_lit else Mood.CALM


def _draw_rule_set(
    scene: Scene, key: str, box: Box, rules: Rules, is_chosen: bool, choose: Press
) -> None:
    words = words_for(rules)
    kind = _("Pure luck") if rules.is_pure_chance else _("Skill counts")
    state = State.SELECTED if is_chosen else State.READY
    detail = f"{kind}. {words.invitation}"
    scene.add(Control(key, box, choose, words.name, state=state, detail=detail))
    scene.focus_ring(key, box, 18)
    if is_chosen:
        scene.panel(box, theme.CREAM, 18)
    else:
        scene.panel(box, theme.GLASS, 18, theme.FAINT_LINE, 1)
    ink = theme.DARK if is_chosen else theme.CREAM
    _draw_picture(scene, box.part(8, _PICTURE), words.picture)
    beside = box.inset(0, 6).part(_PICTURE + 14, box.width - _PICTURE - 22)
    scene.text(words.name, beside.strip(0, 30), 22, ink, bold=True)
    scene.text(words.invitation, beside.strip(30, 62), 16, ink, lines=3)
    tag = beside.strip(-24, 22)
    accent = theme.DARK if is_chosen else theme.GOLD
    scene.glyph("dice" if rules.is_pure_chance else "bulb", tag.x + 9, tag.centre[1], 18, accent)
    scene.text(kind, tag.part(24), 16, accent, bold=True)


def _draw_picture(scene: Scene, box: Box, examples: Sequence[Example]) -> None:
    x, y = box.centre
    for example, (across, down, tilt) in zip(examples, _FAN, strict=True):
        scene.card(CARDS.get(example.card), x + across, y + down, _CARD, tilt)
    mark = examples[-1].above
    if mark in ANIMALS:
        scene.face(usual_outfit(mark), x + 20, y + 30, 46, mood_of(examples[-1]))
    else:
        disc = shapes.disc(scene.px(40), theme.GOLD, theme.DARK, mark, theme.DARK)
        scene.put(disc, x + 20, y + 30)
