from itertools import product

import pytest

from dropcard_tk.controller.match.transition import public_position
from dropcard_tk.controller.table.steps import Kind
from dropcard_tk.engine.actions import Draw
from dropcard_tk.engine.cast import cast
from dropcard_tk.engine.rules import Rules
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.table.layout import Layout, row_style_for
from dropcard_tk.view.table.pieces import Confetto, Token
from dropcard_tk.view.table.resting import resting_pieces
from dropcard_tk.view.table.spotlight import spotlight_boxes
from tests.support import NAMES, random_match, setup_for, stacked
from tests.view.table.animations import LAYOUT, step_of_kind, steps

WINS_ROUND = stacked("2S", wins=2)
WINS_MATCH = stacked("2S", wins=1)
MATCH_ART = {"cup", "rays"}


def drawn(app):
    return {sprite.picture.draw.__name__ for sprite in app.scene.static}


def confetti_spread(clip):
    pieces = (piece for time in range(10) for piece in clip.frame(time / 10))
    across = [piece.x for piece in pieces if isinstance(piece, Confetto)]
    return max(across, default=0) - min(across, default=0)


@pytest.mark.parametrize(("match", "art"), [(WINS_ROUND, set()), (WINS_MATCH, MATCH_ART)])
def test_only_a_match_earns_the_trophy_and_rays_from_the_cheer_onwards(app, match, art):
    app.open(match)
    table = app.screen.table
    table.act(0, table.revision, Draw.TOP)
    while table.step.kind is not Kind.WIN:
        assert not drawn(app) & MATCH_ART
        app.clock.stall(0.2)
    assert drawn(app) & MATCH_ART == art
    app.finish_animation()
    assert drawn(app) & MATCH_ART == art


@pytest.mark.parametrize("kind", [Kind.WIN, Kind.REVEAL])
def test_a_match_showers_the_whole_table_and_leaves_nothing_in_the_air(kind):
    _step, for_round = step_of_kind(kind, WINS_ROUND, Draw.TOP)
    _step, for_match = step_of_kind(kind, WINS_MATCH, Draw.TOP)
    assert confetti_spread(for_match) > 0.9 * LAYOUT.bounds.width > confetti_spread(for_round)
    assert len(for_match.frame(1)) == len(for_round.frame(1))


def test_a_match_takes_no_longer_to_win_than_a_round():
    def times(match):
        return [(step.seconds, step.least_seconds) for step, _clip in steps(match, Draw.TOP)]

    assert times(WINS_MATCH) == times(WINS_ROUND)


def test_a_matchs_winner_is_larger():
    usual = spotlight_boxes(LAYOUT, 0).face
    assert spotlight_boxes(LAYOUT, 0, wins_match=True).face.width > 1.3 * usual.width


def test_the_winner_and_trophy_keep_off_the_row_and_memorys_side_panel():
    players = cast(setup_for().players)
    for width, height, rules in product((1280, 1800), (800, 853, 1200), Rules):
        layout = Layout(Box(0, 0, width, height), players, row_style_for(rules))
        boxes = spotlight_boxes(layout, 0, wins_match=True)
        assert boxes.face.bottom <= layout.row.y
        assert boxes.prize.right <= (
            layout.side.x if layout.has_small_middle else layout.side.right
        )


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("height", [800, 853, 1200])
def test_the_owners_tokens_keep_below_a_matchs_winner_and_trophy(rules, height):
    match = random_match(1, setup_for(NAMES, rules=rules, wins=1))
    layout = Layout(Box(0, 0, 1280, height), cast(match.setup.players), row_style_for(rules))
    boxes = spotlight_boxes(layout, 0, wins_match=True)
    pieces = resting_pieces(layout, public_position(match))
    tops = [piece.y - piece.size / 2 for piece in pieces if isinstance(piece, Token)]
    assert min([*tops, layout.row.y] if rules.leaves_counted_up else tops) >= max(
        boxes.face.bottom, boxes.prize.bottom
    )
