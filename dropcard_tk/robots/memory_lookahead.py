"""The best line under Memory rules, by expectimax over what is remembered.

A line is worth the chance of winning the round. The search covers the rest of this turn and,
if asked, the next player's reply to its last move. Beyond that all have equal hopes.
"""

from dropcard_tk.engine.actions import Action, Draw, Move, Pick
from dropcard_tk.engine.counting import landings
from dropcard_tk.engine.observation import MOVES_A_TURN, PICKS_A_JOKER, Observation
from dropcard_tk.robots.recall import Known

# Breaks ties in favour of playing on, since a longer round rewards remembering.
_PATIENCE = 1e-3
_SURE_BUT_LATER = 0.999  # so that a win in hand is taken at once
_JOKER = 0  # a joker's `number`
_NUMBERS = range(1, 11)


class MemoryLookahead:
    def __init__(self, seen: Observation, known: Known, minds_reply: bool) -> None:
        self._seen = seen
        self._known = known
        self._mine = seen.lost[seen.seat]
        self._next_players = seen.lost[(seen.seat + 1) % len(seen.lost)]
        self._undecided = 1 / len(seen.lost) + _PATIENCE
        self._foresees_reply = minds_reply and seen.steps_left == 1

        unknown = [card for card in seen.unburnt if card not in known]
        self._unknown = len(unknown)  # how many cards could lie at an index that is not remembered
        self._mine_is_unknown = self._mine in unknown
        self._harmless = [0] * _NUMBERS.stop  # unknown cards that nobody has lost, by number
        for card in unknown:
            if card not in seen.lost:
                self._harmless[card.number] += 1

    def value(self, action: Action) -> float:
        """The chance that the player to act wins the round after this legal action."""
        assert isinstance(action, Draw | Move | Pick)
        seen = self._seen
        index = seen.target(action)
        if not isinstance(action, Pick):
            moves_left = MOVES_A_TURN if isinstance(action, Draw) else seen.steps_left - 1
            return self._turn_up(self._known, index, moves_left, replying=False)
        card = self._known[index]
        if card in seen.lost:
            return float(card == self._mine)
        later = min(self._picks(seen.steps_left - 1, replying=False), _SURE_BUT_LATER)
        if card is None:
            return self._blind_pick(later)
        return later

    def _turn_up(self, known: Known, index: int, moves_left: int, replying: bool) -> float:
        card = known[index]
        if card in self._seen.lost:
            return float(card == self._mine)
        rest = known[:index] + known[index + 1 :]
        if card is not None:
            if card.is_joker:
                return self._picks(PICKS_A_JOKER, replying)
            return self._move_on(rest, index, card.number, moves_left, replying)

        harmless = self._harmless
        total = self._mine_is_unknown + harmless[_JOKER] * self._picks(PICKS_A_JOKER, replying)
        if not moves_left:  # the number no longer matters
            total += sum(harmless[1:]) * self._end_turn(rest, replying)
            return total / self._unknown
        for number in _NUMBERS:
            if copies := harmless[number]:
                harmless[number] -= 1
                self._unknown -= 1
                total += copies * self._move_on(rest, index, number, moves_left, replying)
                harmless[number] += 1
                self._unknown += 1
        return total / self._unknown

    def _move_on(self, row: Known, gap: int, number: int, moves_left: int, replying: bool) -> float:
        ways = landings(gap, number, len(row)) if moves_left else ()
        if not ways:
            return self._end_turn(row, replying)
        values = [self._turn_up(row, index, moves_left - 1, replying) for _move, index in ways]
        return min(values) if replying else max(values)

    def _end_turn(self, row: Known, replying: bool) -> float:
        if replying or not self._foresees_reply or not any(row):
            return self._undecided
        from_top = self._turn_up(row, 0, MOVES_A_TURN, replying=True)
        from_bottom = self._turn_up(row, len(row) - 1, MOVES_A_TURN, replying=True)
        return min(from_top, from_bottom)

    def _picks(self, picks: int, replying: bool) -> float:
        wanted = self._next_players if replying else self._mine
        if picks and wanted in self._known:
            return 0.0 if replying else 1.0
        value = self._undecided
        for _ in range(picks):
            value = self._blind_pick(value)
        return value

    def _blind_pick(self, otherwise: float) -> float:
        if not self._unknown:
            return otherwise
        return (self._mine_is_unknown + sum(self._harmless) * otherwise) / self._unknown
