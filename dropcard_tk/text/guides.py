"""What the guide says in the first puzzle of each chapter. Each line is about that very row."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.text import _


class GuideStep(NamedTuple):
    played: int  # how many actions come before it
    cards: str  # the codes of those that it points at
    words: str  # `{name}` is the rival
    action: Draw | Move | None = None  # what it waits for. With none, it waits for Next


def guide_steps(puzzle_id: int | date) -> list[GuideStep]:
    """Most puzzles have none."""
    guides: dict[int | date, Callable[[], list[GuideStep]]]
    guides = {1: _counting, 16: _burning, 35: _trapping, 51: _ruling_out}
    return guides[puzzle_id]() if puzzle_id in guides else []


def _counting() -> list[GuideStep]:
    return [
        GuideStep(0, "4H", _("This is your card. Turn it up to win.")),
        GuideStep(0, "2C", _("This is {name}'s card. If it turns up first, you lose.")),
        GuideStep(0, "AD", _("You may start from either end. Try this one."), Draw.TOP),
        GuideStep(1, "4H", _("An ace counts 1, and that reaches your card!"), Move.DOWN),
    ]


def _burning() -> list[GuideStep]:
    return [
        GuideStep(0, "2C", _("No count reaches your card this turn. Get ready for the next one.")),
        GuideStep(0, "2D 5C", _("A card that turns up burns. Burn these two to clear the way.")),
        GuideStep(0, "5C", _("Start from this end."), Draw.BOTTOM),
        GuideStep(2, "2D", _("Count 4 to burn the other one."), Move.DOWN),
        GuideStep(3, "2C", _("Now your card is at the end. After {name}'s turn, draw it!")),
    ]


def _trapping() -> list[GuideStep]:
    return [
        GuideStep(0, "AC", _("{name} plays between your turns, and never makes a mistake.")),
        GuideStep(0, "4D", _("Burning this card looks good, but then {name} wins first.")),
        GuideStep(0, "2S", _("Set a trap: leave no good move. Start here."), Draw.TOP),
        GuideStep(3, "3S", _("The trap is set. Whatever {name} does now, you can find your card.")),
    ]


def _ruling_out() -> list[GuideStep]:
    return [
        GuideStep(0, "2D", _("Four turns are hard to see. First rule out the ways that lose.")),
        GuideStep(0, "8H 7C", _("From the right, you or {name} will turn up the wrong card.")),
        GuideStep(0, "4C", _("That leaves this card. Start here."), Draw.TOP),
        GuideStep(3, "2D", _("Do that each turn: find what loses, and play what is left.")),
    ]
