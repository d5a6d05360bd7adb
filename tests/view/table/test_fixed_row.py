from itertools import pairwise

from dropcard_tk.engine.actions import Shuffle
from dropcard_tk.engine.rules import Rules
from dropcard_tk.view.table.resting import resting_pieces
from tests.support import NAMES, random_match, setup_for
from tests.view.table.animations import PUZZLE_LAYOUT, cards_of, steps


def test_between_shuffles_no_card_of_a_memory_row_moves_sideways():
    for seed in range(6):
        places = set()
        moments = list(random_match(seed, setup_for(NAMES[:3], Rules.MEMORY)).history())
        for before, after in pairwise(moments[3:]):
            resting = cards_of(resting_pieces(PUZZLE_LAYOUT, after.position))
            homes = {
                (card, piece.x) for card, piece in zip(after.round.order, resting, strict=True)
            }
            if isinstance(action := after.record[-1][-1], Shuffle):
                places = homes
                continue
            assert homes <= places
            for _step, clip in steps(before, action, PUZZLE_LAYOUT):
                in_row = [card for card in cards_of(clip.frame(0.4)) if card.slim_height]
                assert {round(card.x, 3) for card in in_row} <= {round(x, 3) for _, x in places}
