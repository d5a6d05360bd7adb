import pytest

from dropcard_tk.controller.match.transition import transition_between
from dropcard_tk.controller.table.steps import steps_of
from dropcard_tk.engine.actions import Shuffle, parse_action
from dropcard_tk.engine.cast import cast
from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.rules import Rules
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.table.layout import Layout, RowStyle, row_style_for
from dropcard_tk.view.table.pieces import CardPiece
from dropcard_tk.view.table.screen import clips_for
from tests.support import NAMES, played, setup_for, stacked, stuck_match

LAYOUT = Layout(Box(0, 0, 1280, 800), cast(setup_for(NAMES[:3]).players))
PUZZLE_LAYOUT = Layout(LAYOUT.bounds, cast(setup_for(NAMES[:3]).players), RowStyle.PUZZLE)

CHOSEN = played(new_match(setup_for()), "choose 7H", "choose AS")

PICKED = stacked("JR 5D JB", "draw", "pick 2", "pick 2")

GLIMPSE = stacked("3D AS 9C 4H", "draw", rules=Rules.MEMORY)

ANIMATIONS = {
    "choose": (new_match(setup_for()), parse_action("choose 7H")),
    "shuffle": (CHOSEN, Shuffle(tuple(CHOSEN.round.seen.unburnt))),
    "reshuffle": (PICKED, Shuffle(tuple(PICKED.round.seen.unburnt))),
    "draw": (stacked("5D"), parse_action("draw")),
    "move": (stacked("2D 9C 4H", "draw"), parse_action("down")),
    "joker": (stacked("JR"), parse_action("draw")),
    "pick": (stacked("JR 5D", "draw"), parse_action("pick 2")),
    "sweep": (stacked("AD 2C 9C 3C", "draw", "down", "down"), parse_action("draw")),
    "win": (stacked("2S", wins=2), parse_action("draw")),
    "duel": (stacked("2D", lost="AS 2D 3S", rules=Rules.HIDE), parse_action("draw")),
    "last hidden": (stacked("2S", rules=Rules.HIDE, wins=2), parse_action("draw")),
    "stuck": stuck_match(),
    "hunt count": (stacked("3D AS 9C 4H", "draw", rules=Rules.HUNT), parse_action("down")),
    "hunt find": (
        stacked("3D AS 9C 2H", "draw", "down", rules=Rules.HUNT, wins=2),
        parse_action("up"),
    ),
    "showing": (GLIMPSE, parse_action("down")),
}

animations = pytest.mark.parametrize("name", ANIMATIONS)


def layout_for(match):
    players = cast(setup_for(NAMES[:3]).players)
    return Layout(LAYOUT.bounds, players, row_style_for(match.setup.rules))


def steps(match, action, layout=None):
    """Each step of that action, with its clip."""
    layout = layout or layout_for(match)
    transition = transition_between(match, match.play(action))
    described = steps_of(transition, showing_seconds=3)
    return list(zip(described, clips_for(transition, described, layout), strict=True))


def step_of_kind(kind, match, action, layout=None):
    return next((step, clip) for step, clip in steps(match, action, layout) if step.kind is kind)


def cards_of(pieces):
    return [piece for piece in pieces if isinstance(piece, CardPiece)]


def start(app, name):
    match, action = ANIMATIONS[name]
    app.open(match)
    table = app.screen.table
    if isinstance(action, Shuffle):
        app.stacked_deal = action
        table.deal(table.revision)
    else:
        table.act(match.round.seen.seat, table.revision, action)
    return match.play(action)
