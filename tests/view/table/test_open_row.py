from itertools import pairwise

import pytest

from dropcard_tk.controller.match.transition import public_position
from dropcard_tk.engine.cast import cast
from dropcard_tk.engine.observation import Phase
from dropcard_tk.engine.rules import Rules
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.table.layout import Layout, RowStyle
from dropcard_tk.view.table.resting import resting_row
from tests.support import NAMES, random_match, setup_for


@pytest.mark.parametrize("seed", range(6))
def test_the_row_reads_in_order_with_no_hole_but_the_gap_and_owners_on_their_cards(seed):
    setup = setup_for(NAMES[:6], Rules.HUNT)
    layout = Layout(Box(0, 0, 1280, 800), cast(setup.players), RowStyle.OPEN)
    for match in random_match(seed, setup).history():
        seen = match.round.seen
        if not seen.row or seen.winner is not None:
            continue
        row = resting_row(layout, public_position(match))
        spots = [(round(strip.y), strip.x) for strip in row.strips]
        assert spots == sorted(spots)
        holes = [a for a, b in pairwise(row.strips) if a.y == b.y and b.x - a.right > 0.01]
        assert len(holes) <= (seen.phase is Phase.MOVE)
        assert min(card.width for card in row.cards) > 50
        assert {card.face for card in row.cards if card.owner} == {
            seen.lost[s] for s in seen.exposed
        }
