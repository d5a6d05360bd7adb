"""Wins that a person had seen and let slip, in a round where cards are shown."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from dropcard_tk.engine.actions import Action, Draw, Move, Pick
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.match import Match
from dropcard_tk.engine.observation import Phase
from dropcard_tk.engine.players import Level
from dropcard_tk.engine.round import Round, apply
from dropcard_tk.robots.recall import recall
from dropcard_tk.text import _
from dropcard_tk.text.names import about_card, bidi_isolated


class MissedWin(NamedTuple):
    seat: int
    words: str


def missed_wins(match: Match) -> list[MissedWin]:
    """The missed wins of the latest round. Empty until that round is over."""
    if match.round.seen.winner is None or not match.setup.rules.shows_counted:
        return []
    moments = [moment for moment in match.history() if len(moment.record) == len(match.record)]
    return list(dict.fromkeys(_misses(moments)))


def _misses(moments: list[Match]) -> Iterator[MissedWin]:
    for before, after in pairwise(moments):
        seen = before.round.seen
        players = before.setup.players
        if seen.to_play is None or players[seen.seat].is_robot or not seen.row:
            continue
        known = {card for card in recall(before.events, Level.HARD, "") if card}
        sure = [
            action for action in legal_actions(seen) if _surely_wins(before.round, action, known)
        ]
        # A first pick may go elsewhere, as long as the second can still take the card.
        has_another_pick = seen.phase is Phase.PICK and after.round.seen.phase is Phase.PICK
        played = after.record[-1][-1]
        is_taken = played in sure or after.round.seen.winner == seen.seat
        card = seen.lost[seen.seat]
        if card and sure and not is_taken and not has_another_pick:
            name = bidi_isolated(players[seen.seat].name)
            yield MissedWin(seen.seat, about_card(_explain(sure[0]), card, name=name))


def _surely_wins(state: Round, action: Action, known: set[Card]) -> bool:
    """Whether it wins in this turn, turning up only cards whose places had been seen."""
    assert isinstance(action, Draw | Move | Pick)
    if state.order[state.seen.target(action)] not in known:
        return False
    after, _events = apply(state, action)
    if after.seen.to_play != state.seen.seat:
        return after.seen.winner == state.seen.seat
    return any(_surely_wins(after, next_one, known) for next_one in legal_actions(after.seen))


def _explain(action: Action) -> str:
    sentences: dict[Action, str] = {
        Draw.TOP: _("{name} had seen {the_card}: the top card led to it."),
        Draw.BOTTOM: _("{name} had seen {the_card}: the bottom card led to it."),
        Move.UP: _("{name} had seen {the_card}: counting up led to it."),
        Move.DOWN: _("{name} had seen {the_card}: counting down led to it."),
    }
    return sentences.get(action, _("{name} had seen {the_card}, and could have picked it."))
