"""What the table says: one sentence at a time."""

from enum import Enum, auto
from typing import NamedTuple

from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.events import Found, Stuck, Won
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import PICKS_A_JOKER, Observation, Phase
from dropcard_tk.text import _, ngettext
from dropcard_tk.text.figures import ordinal
from dropcard_tk.text.names import about_card, bidi_isolated
from dropcard_tk.text.narration import announce_winner


class Tone(Enum):
    PLAIN = auto()
    TIP = auto()
    REFUSAL = auto()
    RESULT = auto()


class Prompt(NamedTuple):
    words: str
    tone: Tone = Tone.PLAIN
    reason: str = ""  # comes before the words of a result


def prompt_for(position: Position, watching: bool = False) -> Prompt:
    """It addresses the player to act, unless that is a robot or the match is a replay."""
    seen = position.seen
    if seen.winner is not None:
        winner = position.setup.names[seen.winner]
        words = announce_winner(winner, position.match_winner is not None)
        return Prompt(words, Tone.RESULT, explain_find(position))
    if seen.phase is Phase.SHUFFLE:
        return Prompt(_("Now the row is shuffled again.") if seen.row else _("Time to shuffle!"))

    player = position.setup.players[seen.seat]
    last = position.events[-1] if position.events else None
    if isinstance(last, Stuck):
        sentence = _("{number} fits neither way, so {name} draws next.")
        number = last.number
    else:
        sentence = _describe(seen) if watching or player.is_robot else _instruct(seen)
        number = seen.number if seen.phase is Phase.MOVE else 0
    words = sentence.format(name=bidi_isolated(player.name), number=number)
    if position.opens_at_match_point:
        words = f"{announce_match_point(position)} {words}"
    return Prompt(words)


def _instruct(seen: Observation) -> str:
    if seen.phase is Phase.CHOOSE:
        return _("{name}, choose your card.")
    if seen.phase is Phase.DRAW:
        return _("{name}, which end?") if seen.rules.either_end else _("{name}, draw the top card.")
    if seen.phase is Phase.PICK:
        if seen.steps_left == PICKS_A_JOKER:
            return _("{name}, pick any card.")
        return _("{name}, pick one more.")
    moves = legal_actions(seen)
    if len(moves) > 1:
        return _("{name}, which way?")
    if Move.DOWN in moves:
        return _("{name}, count {number} down.")
    return _("{name}, count {number} up.")


def _describe(seen: Observation) -> str:
    return {
        Phase.CHOOSE: _("{name} is choosing a card."),
        Phase.DRAW: _("{name} draws next."),
        Phase.MOVE: _("{name} must count {number}."),
        Phase.PICK: _("{name} is picking a card."),
    }[seen.phase]


def action_label(seen: Observation, action: Draw | Move) -> str:
    if isinstance(action, Move):
        label = _("Down {}") if action is Move.DOWN else _("Up {}")
        return label.format(seen.number)
    if seen.rules.either_end:
        return _("Top") if action is Draw.TOP else _("Bottom")
    return _("Draw")


def latest_find(position: Position) -> Won | Found:
    return next(event for event in reversed(position.events) if isinstance(event, Won | Found))


def explain_find(position: Position) -> str:
    find = latest_find(position)
    owner = bidi_isolated(position.setup.names[find.owner])
    if find.owner == find.finder:
        return _("{name} turned up their own card.").format(name=owner)
    finder = bidi_isolated(position.setup.names[find.finder])
    return _("{finder} turned up {owner}'s card.").format(finder=finder, owner=owner)


def announce_find(position: Position) -> Prompt:
    """For a player who has just been found, where that puts them out of the running."""
    find = latest_find(position)
    finder = bidi_isolated(position.setup.names[find.finder])
    owner = bidi_isolated(position.setup.names[find.owner])
    if find.finder == find.owner:
        words = _("Oops, {name}: your own card!").format(name=owner)
    else:
        words = _("{finder} finds {owner}!").format(finder=finder, owner=owner)
    if position.seen.winner is not None:
        return Prompt(words, Tone.RESULT)
    return Prompt(words, Tone.RESULT, _("{name} is found, but plays on.").format(name=owner))


def describe_exposed(name: str) -> str:
    return _("{name}'s card lies face up, but is not found yet.").format(name=bidi_isolated(name))


def describe_placing(name: str, placing: int) -> str:
    sentence = _("{name} finishes {placing}.")
    return sentence.format(name=bidi_isolated(name), placing=ordinal(placing))


def describe_hidden(seen: Observation) -> str:
    return _("Still hidden: {}").format(len(seen.hidden))


def announce_match_point(position: Position) -> str:
    """It is empty if nobody is at match point. More than two names would not fit the bar."""
    names = [bidi_isolated(position.setup.names[seat]) for seat in position.at_match_point]
    match names:
        case []:
            return ""
        case [name]:
            return _("Match point for {name}!").format(name=name)
        case [one, other]:
            return _("Match point for {one} and {other}!").format(one=one, other=other)
    count = len(names)
    sentence = ngettext("Match point for {} player!", "Match point for {} players!", count)
    return sentence.format(count)


def describe_match_point(name: str) -> str:
    return _("{name} needs one more win.").format(name=bidi_isolated(name))


def describe_search(position: Position, seat: int) -> str:
    name = bidi_isolated(position.setup.names[seat])
    card = position.seen.lost[seat]
    if card is None:
        return _("{name} has no card yet.").format(name=name)
    if not position.seen.rules.last_hidden_wins:
        sentence = _("{name} is looking for {the_card}.")
    elif seat in position.seen.found:
        sentence = _("{name} hid {the_card}, and has been found.")
    else:
        sentence = _("{name} is hiding {the_card}.")
    return about_card(sentence, card, name=name)


def explain_stuck(stuck: Stuck) -> str:
    sentence = _("{number} fits neither way. One side has {above}, and the other {below}.")
    return sentence.format(number=stuck.number, above=stuck.above, below=stuck.below)


def explain_out_of_reach(seen: Observation) -> str:
    if seen.phase is Phase.MOVE:
        sentence = _("Counting {} does not land there. Choose a card that sticks up.")
        return sentence.format(seen.number)
    if seen.rules.either_end:
        return _("A turn starts from the top card or the bottom card.")
    return _("A turn starts from the top card.")


def describe_odds(seen: Observation) -> str:
    """Where cards are shown, it is a blind guess's chance: a sharper one would give them away."""
    if not seen.rules.is_pure_chance:
        sentence = _("A blind guess has a {lost} in {cards} chance of being a lost card.")
    else:
        sentence = _("The next card has a {lost} in {cards} chance of being a lost card.")
    return sentence.format(lost=len(seen.hidden) - len(seen.exposed), cards=seen.face_down)


def describe_burnt(cards: int) -> str:
    return ngettext("{} burnt card", "{} burnt cards", cards).format(cards)
