"""The rule sets. Each is one line here, and its words are in `text/rule_sets.py`."""

from enum import Enum
from typing import NamedTuple


class RuleSet(NamedTuple):
    word: str  # how saves and the command line spell it
    save_version: int  # the oldest that has it, so that an older release opens all that it can
    shows_counted: bool = False  # The cards that a count goes past are shown for a moment.
    leaves_counted_up: bool = False  # They stay face up, until the next shuffle.
    either_end: bool = False  # A turn may start from the bottom card too.
    last_hidden_wins: bool = False  # Otherwise the first lost card to turn up wins.


class Rules(Enum):
    """Code asks about a trait, never for a name, so that a new rule set gets what it declares."""

    CLASSIC = RuleSet("classic", save_version=1)
    MEMORY = RuleSet("memory", save_version=1, shows_counted=True, either_end=True)
    HIDE = RuleSet("hide", save_version=2, last_hidden_wins=True)
    HUNT = RuleSet(
        "hunt", save_version=3, leaves_counted_up=True, either_end=True, last_hidden_wins=True
    )

    def __init__(self, *definition: object) -> None:
        # These are copied, since the simulation reads them millions of times and `value` is slow.
        rule_set: RuleSet = self.value
        self.word = rule_set.word
        self.save_version = rule_set.save_version
        self.shows_counted = rule_set.shows_counted
        self.leaves_counted_up = rule_set.leaves_counted_up
        self.either_end = rule_set.either_end
        self.last_hidden_wins = rule_set.last_hidden_wins
        # With no card to go by, no choice changes the odds, and robots have no levels.
        self.is_pure_chance = not (rule_set.shows_counted or rule_set.leaves_counted_up)


RULES_BY_WORD = {rules.word: rules for rules in Rules}
