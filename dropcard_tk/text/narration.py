"""Events in plain words, for the table's log and for `--replay` alike."""

from collections.abc import Iterator, Sequence

from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.events import (
    Chose,
    Event,
    Found,
    LastHidden,
    PicksGiven,
    Shuffled,
    Stuck,
    TurnedUp,
    Won,
)
from dropcard_tk.engine.match import Match, Setup
from dropcard_tk.text import _, ngettext
from dropcard_tk.text.names import (
    about_card,
    bidi_isolated,
    in_a_list,
    listed,
)
from dropcard_tk.text.rule_sets import rules_name


def narrate(event: Event, names: Sequence[str]) -> str | None:
    """One sentence, or None for a count or a burn. Cards that Memory shows are never named."""
    match event:
        case Chose(seat, card):
            sentence = _("{name} chose {the_card}.")
            return about_card(sentence, card, name=bidi_isolated(names[seat]))
        case Shuffled(cards, after_joker=True):
            return ngettext(
                "The {cards} card left was reshuffled.",
                "The {cards} cards left were reshuffled.",
                cards,
            ).format(cards=cards)
        case Shuffled():
            return _("The cards were shuffled.")
        case TurnedUp():
            return _narrate_turning_up(event, bidi_isolated(names[event.seat]))
        case PicksGiven():
            return _("A joker gives two picks.")
        case Stuck(number):
            return _("{number} fits neither way, so the turn ends.").format(number=number)
        case Won() | Found():
            return narrate_find(event, names)
        case LastHidden(owner, card):
            sentence = _("Only {name}'s {card} is still hidden.")
            return about_card(sentence, card, name=bidi_isolated(names[owner]))
    return None


def _narrate_turning_up(event: TurnedUp, name: str) -> str:
    sentences: dict[object, str] = {
        Draw.TOP: _("{name} drew {the_card}."),
        Draw.BOTTOM: _("{name} drew {the_card} from the bottom."),
        Move.DOWN: _("Down {count}: the {card}."),
        Move.UP: _("Up {count}: the {card}."),
    }
    sentence = sentences.get(event.by, _("{name} picked {the_card}."))
    return about_card(sentence, event.card, name=name, count=event.distance)


def narrate_find(won: Won | Found, names: Sequence[str]) -> str:
    if won.finder == won.owner:
        sentence = _("{finder} found their own lost card, the {card}.")
    else:
        sentence = _("{finder} found {owner}'s lost card, the {card}.")
    return about_card(
        sentence,
        won.card,
        finder=bidi_isolated(names[won.finder]),
        owner=bidi_isolated(names[won.owner]),
    )


def announce_winner(name: str, wins_match: bool) -> str:
    sentence = _("{name} wins the match!") if wins_match else _("{name} wins the round!")
    return sentence.format(name=bidi_isolated(name))


def describe_goal(setup: Setup) -> str:
    wins = setup.wins_needed
    many = ngettext("{rules} · first to {wins} win", "{rules} · first to {wins} wins", wins)
    sentence = _("{rules} · one round") if wins == 1 else many
    return sentence.format(rules=rules_name(setup.rules), wins=wins)


def describe_score(names: Sequence[str], wins: Sequence[int]) -> str:
    scores = zip(map(bidi_isolated, names), wins, strict=True)
    return in_a_list(_("{name}: {wins}").format(name=name, wins=won) for name, won in scores)


def tell_match(match: Match) -> Iterator[str]:
    """The whole match, a line at a time."""
    names = match.setup.names
    wins = match.setup.wins_needed
    many = ngettext(
        "{players} play {rules} rules, first to {wins} win.",
        "{players} play {rules} rules, first to {wins} wins.",
        wins,
    )
    opening = _("{players} play {rules} rules for one round.") if wins == 1 else many
    yield opening.format(players=listed(names), rules=rules_name(match.setup.rules), wins=wins)
    narrated = 0
    for moment in match.history():
        if not moment.events:
            yield _("Round {number}").format(number=len(moment.record))
            narrated = 0
        for event in moment.events[narrated:]:
            if line := narrate(event, names):
                yield f"  {line}"
        narrated = len(moment.events)
        winner = moment.round.seen.winner
        if winner is not None:
            yield "  " + announce_winner(names[winner], wins_match=moment.winner is not None)
    score = _("Score so far: {score}.") if match.winner is None else _("Final score: {score}.")
    yield score.format(score=describe_score(names, match.wins))
