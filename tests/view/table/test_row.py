"""The counts and tokens above a row whose cards keep their places."""

from itertools import combinations, product
from math import dist

import pytest

from dropcard_tk.controller import routes
from dropcard_tk.controller.table.steps import Kind
from dropcard_tk.engine.actions import Move
from dropcard_tk.engine.cards import DECK
from dropcard_tk.engine.rules import Rules
from dropcard_tk.view.drawing.geometry import CARD_SHAPE, around
from dropcard_tk.view.drawing.scene import Scene
from dropcard_tk.view.drawing.typesetter import Typesetter
from dropcard_tk.view.table.folded_row import draw_places
from dropcard_tk.view.table.layout import Layout, RowStyle
from dropcard_tk.view.table.pieces import Badge, Token
from dropcard_tk.view.table.resting import resting_pieces
from dropcard_tk.view.table.screen import clips_for
from dropcard_tk.view.table.sprites import SpriteMaker
from tests.support import stacked
from tests.view.table.animations import cards_of

SIZES = (900, 600), (1280, 800), (1920, 1080), (3840, 2160)
DIGIT_HEIGHT = 0.76  # of the type's size
LEAST_GAP = 2
LAST_CARDS = "7H", "8C", "5D"
ENDS_IN_A_FIVE = " ".join(
    [*(card.code for card in DECK if card.code not in LAST_CARDS), *LAST_CARDS]
)
# Each count passes a lost card, one on the first line and one on the second.
COUNTS = (
    (stacked("10D 2C 7H", "draw", lost="7H 8C", rules=Rules.MEMORY), "down"),
    (stacked(ENDS_IN_A_FIVE, "draw bottom", lost="7H 8C", rules=Rules.MEMORY), "up"),
)


def frames(table, layout):
    """The table at rest before its latest count, and all through that count."""
    yield resting_pieces(layout, table.transition.before)
    clips = clips_for(table.transition, table.steps, layout)
    for step, clip in zip(table.steps, clips, strict=True):
        if step.kind in (Kind.COUNT, Kind.SHOW):
            yield from (clip.frame(tenths / 10) for tenths in range(11))


def gap_between(disc, radius, box):
    nearest = max(box.x, min(disc.x, box.right)), max(box.y, min(disc.y, box.bottom))
    return dist((disc.x, disc.y), nearest) - radius


def overlaps(scene, pieces, is_folded):
    marks = [piece for piece in pieces if isinstance(piece, Badge | Token)]
    badges = [mark for mark in marks if isinstance(mark, Badge)]
    tokens = [mark for mark in marks if isinstance(mark, Token)]
    radii = {token: token.size / 2 for token in tokens}
    for badge, sprite in zip(badges, SpriteMaker(scene).sprites(badges), strict=True):
        radii[badge] = sprite.picture.image().width / 2 / scene.unit
    for mark, label in product(marks, scene.labels):
        pixels = label.x, label.y, label.width, abs(label.font[1]) * DIGIT_HEIGHT
        box = around(*(length / scene.unit for length in pixels))
        if gap_between(mark, radii[mark], box) < LEAST_GAP:
            yield mark, label.text
    for badge, card in product(badges, cards_of(pieces)):
        box = around(card.x, card.y, card.width, card.slim_height or card.width * CARD_SHAPE)
        if gap_between(badge, radii[badge], box.inset(0, -4 if card.ring else 0)) < 0:
            yield badge, card
    pairs = list(combinations(badges, 2))
    if not is_folded:  # In Memory's one lane, a token stands on its count.
        pairs += product(tokens, badges)
    for one, other in pairs:
        if dist(one[:2], other[:2]) < radii[one] + radii[other] - 1:
            yield one, other


def assert_nothing_overlaps(app, size):
    table = app.screen.table
    row_style = app.screen.layout.row_style
    scene = Scene(size, app.session.settings, Typesetter(app.window.fonts))
    layout = Layout(scene.bounds, table.position.setup.players, row_style)
    if row_style is RowStyle.NUMBERED:
        draw_places(scene, layout, table.transition.before)
    for pieces in frames(table, layout):
        assert list(overlaps(scene, pieces, row_style is RowStyle.NUMBERED)) == []


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_memorys_counts_keep_clear_of_place_numbers_cards_and_each_other(launch, size):
    app = launch(large_text=True, auto_count=False)
    for match, key in COUNTS:
        app.open(match)
        app.click(key)
        assert_nothing_overlaps(app, size)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_puzzles_counts_keep_clear_of_tokens_cards_and_each_other(launch, size):
    app = launch(auto_count=False)
    for number in (2, 15, 34, 50, 60):
        app.navigator.show(routes.PUZZLE, number)
        for action in app.screen.table.puzzle.solution:
            app.finish_animation()
            app.click(str(action))
            if isinstance(action, Move):
                assert_nothing_overlaps(app, size)
