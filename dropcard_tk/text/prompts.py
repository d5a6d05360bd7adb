"""What the table says: what to do now, and the odds."""

from typing import NamedTuple

from dropcard_tk.engine.actions import Move
from dropcard_tk.engine.events import Stuck, Won
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import PICKS_A_JOKER, Observation, Phase
from dropcard_tk.text import _, ngettext
from dropcard_tk.text.names import fenced
from dropcard_tk.text.narration import announce_winner, narrate_find
from dropcard_tk.text.refusals import explain_misfit


class Prompt(NamedTuple):
    headline: str
    detail: str = ""


def prompt_for(position: Position, watching: bool = False) -> Prompt:
    """It addresses the player to act, unless that is a computer or the match is a replay."""
    seen, last = position.seen, position.events[-1] if position.events else None
    if isinstance(last, Won):
        winner = position.setup.names[last.owner]
        headline = announce_winner(winner, position.match_winner is not None)
        return Prompt(headline, narrate_find(last, position.setup.names))
    if seen.phase is Phase.SHUFFLE:
        if seen.row:
            return Prompt(_("Both picks are made."), _("Now the row is shuffled again."))
        return Prompt(_("Everyone has a lost card."), _("Now they get lost in the deck!"))

    player = position.setup.players[seen.seat]
    prompt = _describe(seen) if watching or player.computer else _instruct(seen)
    if isinstance(last, Stuck):
        prompt = prompt._replace(detail=explain_stuck(last))
    number = seen.number if seen.phase is Phase.MOVE else 0
    return Prompt(*(part.format(name=fenced(player.name), number=number) for part in prompt))


def _instruct(seen: Observation) -> Prompt:
    if seen.phase is Phase.CHOOSE:
        return Prompt(
            _("{name}, choose your lost card."), _("You win if anyone turns your card up.")
        )
    if seen.phase is Phase.DRAW:
        detail = _("Its number says how far to count.")
        if seen.rules.either_end:
            return Prompt(_("{name}, draw the top or the bottom card."), detail)
        return Prompt(_("{name}, draw the top card."), detail)
    if seen.phase is Phase.PICK:
        if seen.steps_left == PICKS_A_JOKER:
            return Prompt(_("{name}, pick any face-down card."), _("A joker gives you two picks."))
        return Prompt(_("{name}, pick one more card."), _("After that, the row is reshuffled."))
    moves = legal_actions(seen)
    if len(moves) > 1:
        return Prompt(_("{name}, count {number} up or down."), _("Both ways fit. You choose!"))
    if Move.DOWN in moves:
        return Prompt(_("{name}, count {number} down."), explain_misfit(seen, Move.UP))
    return Prompt(_("{name}, count {number} up."), explain_misfit(seen, Move.DOWN))


def _describe(seen: Observation) -> Prompt:
    return {
        Phase.CHOOSE: Prompt(_("{name} is choosing a lost card.")),
        Phase.DRAW: Prompt(_("{name} draws next.")),
        Phase.MOVE: Prompt(_("{name} must count {number}.")),
        Phase.PICK: Prompt(_("{name} is picking a card."), _("A joker gives two picks.")),
    }[seen.phase]


def explain_stuck(stuck: Stuck) -> str:
    return _(
        "The turn ended early: {number} fits neither way, with {above} above and {below} below."
    ).format(number=stuck.number, above=stuck.above, below=stuck.below)


def explain_out_of_reach(seen: Observation) -> str:
    if seen.phase is Phase.MOVE:
        return _("A count of {} does not land there. Take a raised card.").format(seen.number)
    if seen.rules.either_end:
        return _("A turn starts from the top card or the bottom card.")
    return _("A turn starts from the top card.")


def describe_odds(seen: Observation) -> str:
    """Every lost card lies face down until the round ends, so the chance is exact.

    Under Memory rules it holds for a blind guess: a sharper figure would give shown cards away.
    """
    lost, cards = len(seen.lost), seen.face_down
    if seen.rules.shows_counted:
        sentence = _(
            "{cards} cards face down · a blind guess ends the round {chance:.0%} of the time"
        )
    else:
        sentence = _("{cards} cards face down · {chance:.0%} that the next card ends the round")
    return sentence.format(cards=cards, chance=lost / cards)


def describe_burnt(cards: int) -> str:
    return ngettext("{} burnt card", "{} burnt cards", cards).format(cards)
