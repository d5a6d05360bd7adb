from itertools import pairwise
from math import dist

from dropcard_tk.controller.table.steps import Kind
from dropcard_tk.engine.actions import parse_action
from dropcard_tk.engine.rules import Rules
from dropcard_tk.view.table.pieces import Badge, Token
from tests.support import stacked
from tests.view.table.animations import PUZZLE_LAYOUT, cards_of, step_of_kind


def test_shown_cards_are_uncovered_and_their_counts_are_too():
    match = stacked("10D 3H AS", "draw", rules=Rules.MEMORY)
    _step, showing = step_of_kind(Kind.SHOW, match, parse_action("down"), PUZZLE_LAYOUT)
    cards, others = cards_of(showing.frame(0)), showing.frame(0)[41:]
    assert all(left.x + left.width <= right.x for left, right in pairwise(cards))
    badges = [piece for piece in others if isinstance(piece, Badge)]
    tokens = [piece for piece in others if isinstance(piece, Token)]
    assert len(badges) == 10
    assert len(tokens) == 2
    assert sum(bool(card.face) for card in cards) == 9
    assert all(dist(b[:2], t[:2]) >= 13 + t.size / 2 for b in badges for t in tokens)
