"""The best line where counted cards stay face up, and the last hidden card wins.

A robot counts through the face-up cards of its own turn. At a face-down card it weighs who might
be found there, and looks no further. If asked, it also counts through the next player's reply.
"""

from collections.abc import Sequence
from typing import NamedTuple

from dropcard_tk.engine.actions import Action, Draw, Move, Pick
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.counting import landings
from dropcard_tk.engine.observation import MOVES_A_TURN, PICKS_A_JOKER, Observation

Row = tuple[Card | None, ...]

# These are small beside a chance of winning, so they matter most to a robot that has been found.
_FOR_A_FIND = 0.01
_FOR_THE_LEADER = 0.02
_FOR_HASTE = 0.1  # A rival who lies face up is taken with the first pick, and not saved for later.


class Outcome(NamedTuple):
    chance: float
    row: Row  # It is empty once a joker has had the row reshuffled.
    hidden: frozenset[int]


Line = list[Outcome]  # all the ways in which one line of play can end


class HuntLookahead:
    def __init__(self, seen: Observation, wins: Sequence[int], minds_reply: bool) -> None:
        self._seen = seen
        self._minds_reply = minds_reply
        self._owners = {card: seat for seat, card in enumerate(seen.lost)}
        most_wins = max(1, *wins)
        self._prizes = [_FOR_A_FIND + _FOR_THE_LEADER * won / most_wins for won in wins]

    def value(self, action: Action) -> float:
        """Mostly the chance that the player to act wins the round after this legal action."""
        assert isinstance(action, Draw | Move | Pick)
        seen = self._seen
        now = Outcome(1, seen.row, frozenset(seen.hidden))
        index = seen.target(action)
        if isinstance(action, Pick):
            at_once = self._worth(self._pick(seen.seat, now, index, 0), seen.seat)
            in_all = self._worth(self._pick(seen.seat, now, index, seen.steps_left - 1), seen.seat)
            return in_all + _FOR_HASTE * at_once
        moves_left = MOVES_A_TURN if isinstance(action, Draw) else seen.steps_left - 1
        line = self._land(seen.seat, now, index, moves_left)
        value = self._worth(line, seen.seat)
        if self._minds_reply:
            replied = [after for outcome in line for after in self._reply(outcome)]
            value += self._hope(replied, seen.seat) - self._hope(line, seen.seat)
        return value

    def _land(self, seat: int, now: Outcome, index: int, moves_left: int) -> Line:
        card = now.row[index]
        if card is None:
            return self._blind(now, index)
        now = self._turned_up(now, index)
        if len(now.hidden) == 1:
            return [now]
        if card.is_joker:
            return self._best_picks(seat, now, PICKS_A_JOKER)
        ways = landings(index, card.number, len(now.row)) if moves_left else ()
        lines = [self._land(seat, now, target, moves_left - 1) for _move, target in ways]
        return self._best(lines, seat) if lines else [now]

    def _pick(self, seat: int, now: Outcome, index: int, picks_left: int) -> Line:
        is_face_up = now.row[index] is not None
        line = [self._turned_up(now, index)] if is_face_up else self._blind(now, index)
        return [after for outcome in line for after in self._best_picks(seat, outcome, picks_left)]

    def _best_picks(self, seat: int, now: Outcome, picks: int) -> Line:
        """Each pick takes the best of the rivals who lie face up. Other picks change little."""
        rivals = [rival for rival in now.hidden - {seat} if self._seen.lost[rival] in now.row]
        rivals.sort(key=lambda rival: self._prizes[rival], reverse=True)
        finds = min(picks, len(now.hidden) - 1)
        return [Outcome(now.chance, (), now.hidden.difference(rivals[:finds]))]

    def _reply(self, now: Outcome) -> Line:
        if len(now.hidden) == 1 or not now.row:
            return [now]
        seat = (self._seen.seat + 1) % len(self._seen.lost)
        ends = 0, len(now.row) - 1
        return self._best([self._land(seat, now, end, MOVES_A_TURN) for end in ends], seat)

    def _turned_up(self, now: Outcome, index: int) -> Outcome:
        hidden = now.hidden - {self._owners.get(now.row[index])}
        return Outcome(now.chance, now.row[:index] + now.row[index + 1 :], hidden)

    def _blind(self, now: Outcome, index: int) -> Line:
        """Any hidden card that is not face up is as likely as another to lie there."""
        face_down = now.row.count(None)
        unseen = [seat for seat in sorted(now.hidden) if self._seen.lost[seat] not in now.row]
        rest = self._turned_up(now, index).row
        each = now.chance / face_down
        finds = [Outcome(each, rest, now.hidden - {seat}) for seat in unseen]
        return [*finds, Outcome(now.chance - each * len(unseen), rest, now.hidden)]

    def _best(self, lines: list[Line], seat: int) -> Line:
        return max(lines, key=lambda line: self._worth(line, seat))

    def _worth(self, line: Line, seat: int) -> float:
        total = 0.0
        for chance, _row, hidden in line:
            found = [rival for rival in self._seen.hidden if rival not in hidden and rival != seat]
            total += chance * sum(self._prizes[rival] for rival in found)
        return total + self._hope(line, seat)

    def _hope(self, line: Line, seat: int) -> float:
        """Everyone who is still hidden is taken to have the same chance of winning."""
        return sum(chance / len(hidden) for chance, _row, hidden in line if seat in hidden)
