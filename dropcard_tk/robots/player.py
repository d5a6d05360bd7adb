"""A robot's decision, from the public observation and events alone."""

from collections.abc import Sequence
from random import Random

from dropcard_tk.engine.actions import Action
from dropcard_tk.engine.events import Event
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.observation import Observation, Phase
from dropcard_tk.engine.players import Level
from dropcard_tk.robots.hunt_lookahead import HuntLookahead
from dropcard_tk.robots.memory_lookahead import MemoryLookahead
from dropcard_tk.robots.recall import recall

_ROUNDING = 1e-12


def decide(
    seen: Observation,
    events: Sequence[Event],
    wins: Sequence[int],
    level: Level,
    round_seed: str,
    whim: Random,
) -> Action:
    """The action for the seat to play. `whim` settles choices that are equally good."""
    actions = legal_actions(seen)
    if len(actions) == 1:
        return actions[0]
    # No choice in Classic changes the odds, and no lost card is better than another.
    if seen.rules.is_pure_chance or seen.phase is Phase.CHOOSE:
        return whim.choice(actions)
    minds_reply = level is Level.HARD
    lookahead: MemoryLookahead | HuntLookahead
    if seen.rules.shows_counted:
        known = recall(events, level, f"{round_seed}:recall:{seen.seat}")
        lookahead = MemoryLookahead(seen, known, minds_reply)
    elif level is Level.EASY:
        return whim.choice(actions)
    else:
        lookahead = HuntLookahead(seen, wins, minds_reply)
    values = {action: lookahead.value(action) for action in actions}
    good_enough = max(values.values()) - _ROUNDING
    return whim.choice([action for action, value in values.items() if value >= good_enough])
