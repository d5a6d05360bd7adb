"""What each action does to a round."""

from collections.abc import Callable
from typing import Any, ClassVar

from dropcard_tk.engine.actions import Action, Choose, Draw, Move, Pick, Shuffle
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.counting import end_card, landing, moves_that_fit, path
from dropcard_tk.engine.legality import IllegalActionError, objection
from dropcard_tk.engine.observation import MOVES_A_TURN, PICKS_A_JOKER, Observation, Phase


class Referee:
    """Changes as it plays a round, so that checking a save needs no copy for each action.

    Its fields are those of an `Observation`, and the row's order.
    """

    def __init__(self, seen: Observation, order: tuple[Card, ...]) -> None:
        self.rules = seen.rules
        self.phase = seen.phase
        self.seat = seen.seat
        self.lost = list(seen.lost)
        self.row = list(seen.row)
        self.burnt = list(seen.burnt)
        self.gap = seen.gap
        self.steps_left = seen.steps_left
        self.winner = seen.winner
        self.found = seen.found
        self.turned_jokers = seen.turned_jokers
        self.order = list(order)

    @property
    def seen(self) -> Observation:
        return Observation(
            self.rules,
            self.phase,
            self.seat,
            tuple(self.lost),
            tuple(self.row),
            tuple(self.burnt),
            self.gap,
            self.steps_left,
            self.winner,
            self.found,
            self.turned_jokers,
        )

    def play(self, action: Action) -> None:
        """Raises `IllegalActionError`, and then nothing has changed."""
        if reason := objection(self, action):
            raise IllegalActionError(reason, action, self.seen)
        effect = self._EFFECT_OF[type(action)]
        effect(self, action)

    def _choose(self, choice: Choose) -> None:
        self.lost[self.seat] = choice.card
        self._pass_turn(Phase.CHOOSE if None in self.lost else Phase.SHUFFLE)

    def _shuffle(self, shuffle: Shuffle) -> None:
        self.order = list(shuffle.order)
        self.row = [None] * len(self.order)
        self.turned_jokers = ()
        self.phase = Phase.DRAW

    def _draw(self, draw: Draw) -> None:
        index = end_card(draw, len(self.row))
        self._land(index, MOVES_A_TURN)

    def _move(self, move: Move) -> None:
        number = self.burnt[-1].number
        if self.rules.leaves_counted_up:
            for passed in path(self.gap, number, move)[:-1]:
                self.row[passed] = self.order[passed]
        index = landing(self.gap, number, move)
        self._land(index, self.steps_left - 1)

    def _pick(self, pick: Pick) -> None:
        self._turn_up(pick.index)
        if self.winner is None:
            self.steps_left -= 1
            if not self.steps_left:
                self._pass_turn(Phase.SHUFFLE)

    def _land(self, index: int, moves_left: int) -> None:
        """A joker gives picks. From a number, the count goes on if it fits either way."""
        card = self._turn_up(index)
        if self.winner is not None:
            return
        if card.is_joker:
            self.phase = Phase.PICK
            self.gap = 0
            self.steps_left = PICKS_A_JOKER
        elif moves_left and moves_that_fit(index, card.number, len(self.row)):
            self.phase = Phase.MOVE
            self.gap = index
            self.steps_left = moves_left
        else:
            self._pass_turn(Phase.DRAW)

    def _turn_up(self, index: int) -> Card:
        """Unless the card ends the round, a joker stays face up and a number burns."""
        card = self.order[index]
        if card in self.lost:
            self._find(self.lost.index(card))
            if self.winner is not None:
                return card
        if card.is_joker:
            self.row[index] = card
            self.turned_jokers += (card,)
        else:
            del self.row[index]
            del self.order[index]
            self.burnt.append(card)
        return card

    def _find(self, owner: int) -> None:
        if not self.rules.last_hidden_wins:
            self._end(owner)
        elif owner not in self.found:  # a joker can turn up twice
            self.found += (owner,)
            hidden = self.seen.hidden
            if len(hidden) == 1:
                self._end(hidden[0])

    def _pass_turn(self, phase: Phase) -> None:
        self.phase = phase
        self.gap = 0
        self.steps_left = 0
        self.seat = (self.seat + 1) % len(self.lost)

    def _end(self, winner: int) -> None:
        self.phase = Phase.OVER
        self.gap = 0
        self.steps_left = 0
        self.winner = winner
        self.row = list(self.order)

    _EFFECT_OF: ClassVar[dict[type, Callable[["Referee", Any], None]]] = {
        Choose: _choose,
        Shuffle: _shuffle,
        Draw: _draw,
        Move: _move,
        Pick: _pick,
    }
