"""A robot's decision, from the public observation and events alone."""

from collections.abc import Sequence
from random import Random

from dropcard_tk.engine.actions import Action
from dropcard_tk.engine.events import Event
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.observation import Observation, Phase
from dropcard_tk.engine.players import Level
from dropcard_tk.robots.lookahead import Lookahead
from dropcard_tk.robots.recall import recall

_ROUNDING = 1e-12


def decide(
    seen: Observation, events: Sequence[Event], level: Level, round_seed: str, whim: Random
) -> Action:
    """The action for the seat to play. `whim` settles choices that are equally good."""
    actions = legal_actions(seen)
    if len(actions) == 1:
        return actions[0]
    # No choice in Classic changes the odds, and no lost card is better than another.
    if not seen.rules.is_pure_chance and seen.phase is not Phase.CHOOSE:
        known = recall(events, level, f"{round_seed}:recall:{seen.seat}")
        lookahead = Lookahead(seen, known, minds_reply=level is Level.HARD)
        values = {action: lookahead.value(action) for action in actions}
        good_enough = max(values.values()) - _ROUNDING
        actions = [action for action, value in values.items() if value >= good_enough]
    return whim.choice(actions)
