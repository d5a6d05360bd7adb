"""One action as steps. Each says what the table shows and says, and for how long."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from math import inf
from types import MappingProxyType
from typing import NamedTuple

from dropcard_tk.controller.match.transition import Transition
from dropcard_tk.controller.table.description import (
    Spotlight,
    TableView,
    empty_slots,
    is_duel,
    moods_on_turning_up,
    places_of,
    resting_moods,
    slots_of,
    view_of,
    with_worries,
)
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.cast import in_screen_order
from dropcard_tk.engine.events import Chose, Counted, Event, Found, PicksGiven, Shuffled, Stuck, Won
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Phase
from dropcard_tk.storage.settings import Speed
from dropcard_tk.text import _
from dropcard_tk.text.names import about_card, bidi_isolated, in_a_list
from dropcard_tk.text.prompts import (
    Prompt,
    announce_find,
    announce_match_point,
    describe_search,
    explain_stuck,
    prompt_for,
)

_USUAL_SHOWING_CARDS = 5
_CARDS_WORTH_OF_SEARCHING = 4
FLIGHT_SECONDS = 0.45  # of a lost card, from the grid to its owner
FIRST_LOOK_SECONDS = 1.0  # in which nothing ends a showing
_CARD_SECONDS = 0.4  # the least, so that a press hurries a count but never hides its card
_LAST_HOP_SECONDS = 0.5
_CAUGHT_SECONDS = 1.5  # the least, so that steady tapping cannot skip the news


class Kind(Enum):
    CHOOSE = auto()
    GATHER = auto()
    SHUFFLE = auto()
    DEAL = auto()
    SWEEP = auto()  # the last turn's cards go to the burnt pile
    START_COUNT = auto()
    COUNT = auto()
    SHOW = auto()  # Memory's showing
    HIDE = auto()
    SUSPENSE = auto()
    FLIP = auto()
    CARD = auto()  # the card lies face up
    FOUND = auto()  # it is a lost card, and meets its owner
    CAUGHT = auto()  # where the last hidden card wins, its owner is out of the running
    DUEL = auto()
    BURN = auto()
    STUCK = auto()
    JOKER = auto()
    WIN = auto()
    REVEAL = auto()


_ROUTINE = (Kind.SWEEP, Kind.SUSPENSE, Kind.FLIP, Kind.BURN)


class Step(NamedTuple):
    kind: Kind
    seconds: float  # at normal speed
    view: TableView
    least_seconds: float = 0  # no setting or skipping makes it shorter
    counted: int = 0  # how many cards the count has reached
    faces: Mapping[int, Card] = MappingProxyType({})  # those counted past, by index in the row
    events: tuple[Event, ...] = ()  # those that it makes known

    def least_at(self, speed: Speed) -> float:
        """With no animation, a card needs no time of its own: it lies there during the pause."""
        return 0 if speed is Speed.OFF and self.kind is Kind.CARD else self.least_seconds


def steps_of(transition: Transition, showing_seconds: float, may_wait: bool = False) -> list[Step]:
    """`showing_seconds` is the setting, which is the time for five cards.

    With `may_wait`, a showing that holds a lost card lasts until it is ended.
    """
    seen = transition.before.seen
    first = transition.events[0]
    if isinstance(first, Chose):
        return [_choose(transition, first.seat)]
    if isinstance(first, Shuffled):
        return list(_shuffle(transition))
    steps = list(_count(transition, showing_seconds, may_wait))
    before_landing = transition.after_hops()
    turned = transition.turned_up
    if before_landing.seen.row[turned.index]:
        steps += _opening_face_up(before_landing, turned.card)
    else:
        steps += opening_steps(before_landing)
    steps += _turn_up(transition)
    # Choices make turns long, so the routine steps of robots and puzzles take half the time.
    is_robot = transition.before.setup.players[seen.seat].is_robot
    is_brisk = not seen.rules.is_pure_chance and (is_robot or not seen.face_down)
    if is_brisk:
        for index, step in enumerate(steps):
            if step.kind in _ROUTINE:
                steps[index] = step._replace(seconds=step.seconds / 2)
    return steps


def opening_steps(before: Position) -> Iterator[Step]:
    """The steps up to a face-down card's flip. They do not depend on it, so they leak nothing."""
    seen = before.seen
    last = view_of(before, Prompt(_("And it is…")))
    is_draw = seen.phase is Phase.DRAW
    if is_draw and len(last.pile) < len(seen.burnt):
        yield Step(Kind.SWEEP, 0.45, last)
    slots = empty_slots(seen.seat) if is_draw else last.slots
    waiting = last._replace(slots=slots, moods=with_worries(seen, [Mood.HOPEFUL] * len(seen.lost)))
    yield Step(Kind.SUSPENSE, 0.55 if seen.phase is Phase.MOVE else 0.35, waiting)
    yield Step(Kind.FLIP, 0.5, waiting)


def _opening_face_up(before: Position, card: Card) -> Iterator[Step]:
    """Everyone can see what is coming, so there is no suspense."""
    prompt = Prompt(about_card(_("The {card}!"), card))
    for step in opening_steps(before):
        if step.kind is not Kind.SUSPENSE:
            view = step.view._replace(prompt=prompt, moods=resting_moods(before.seen))
            yield step._replace(view=view)


def _choose(transition: Transition, seat: int) -> Step:
    """A person knows what they chose, so the table goes straight on to ask the next."""
    before, after = transition.before, transition.after
    seconds = 0.9
    if len(transition.events) > 1:
        prompt = Prompt(_("The same cards again!"))
    elif before.setup.players[seat].is_robot:
        prompt = Prompt(describe_search(after, seat))
    else:
        prompt = prompt_for(after)
        seconds = FLIGHT_SECONDS
    return Step(Kind.CHOOSE, seconds, view_of(before, prompt), events=transition.events)


def _shuffle(transition: Transition) -> Iterator[Step]:
    is_first = not transition.before.seen.row
    news = announce_match_point(transition.before) if is_first else ""
    before = view_of(transition.before, Prompt(news or _("Shuffling…")))
    yield Step(Kind.GATHER, 1.1 if is_first else 0.7, before)
    yield Step(Kind.SHUFFLE, 0.9, before)
    dealing = view_of(transition.after, before.prompt) if is_first else before
    yield Step(Kind.DEAL, 0.75, dealing, events=transition.events)


def _count(transition: Transition, showing_seconds: float, may_wait: bool) -> Iterator[Step]:
    count = transition.events[0]
    if not isinstance(count, Counted):
        return
    seen = transition.before.seen
    view = view_of(transition.before, Prompt(_("Counting…")))
    if seen.rules.is_pure_chance:  # The other rows leave every card in sight, and need no room.
        yield Step(Kind.START_COUNT, 0.18, view)
    faces: dict[int, Card] = {}
    for number in range(1, len(count.path) + 1):
        faces = dict(zip(count.path[:number], transition.shown, strict=False))
        words = in_a_list(map(str, range(1, number + 1))) + "…"
        is_glimpse = seen.rules.shows_counted and len(faces) == number
        seconds = 0.16 if is_glimpse else 0.25
        view = view_of(transition.after_hops(number), view.prompt)
        if number == len(count.path):
            seconds = _LAST_HOP_SECONDS
        yield Step(Kind.COUNT, seconds, view.saying(words), counted=number, faces=faces)
    if faces and seen.rules.shows_counted:
        # Part of any showing goes on finding the cards, however few they are.
        extra = _CARDS_WORTH_OF_SEARCHING
        least = showing_seconds * (len(faces) + extra) / (_USUAL_SHOWING_CARDS + extra)
        lost = _describe_lost_cards(transition.before, faces)
        waits = bool(lost) and may_wait
        if waits or len(lost) == 1:
            view = view.saying(" ".join(lost))
        else:
            view = view.saying(_("Remember these cards!"))
        least = inf if waits else max(least, FIRST_LOOK_SECONDS)
        counted = len(count.path)
        yield Step(Kind.SHOW, 0, view, least_seconds=least, counted=counted, faces=faces)
        yield Step(Kind.HIDE, 0.2, view, counted=counted, faces=faces)


def _describe_lost_cards(position: Position, faces: Mapping[int, Card]) -> list[str]:
    lost = position.seen.lost
    places = places_of(position).numbers
    sentences = []
    for index, card in faces.items():
        if card in lost:
            owner = bidi_isolated(position.setup.names[lost.index(card)])
            sentence = _("{name}'s card is in place {place}!")
            sentences.append(sentence.format(name=owner, place=places[index]))
    return sentences


def _turn_up(transition: Transition) -> Iterator[Step]:
    before, after = transition.after_hops(), transition.after
    turned = transition.turned_up
    events = transition.events
    names = after.setup.names
    known = events[: events.index(turned) + 1]
    position = before._replace(events=before.events + known)
    prompt = Prompt(about_card(_("The {card}!"), turned.card))
    view = TableView(position, prompt, slots_of(after), moods_on_turning_up(before.seen, turned))
    view = view._replace(is_round_over=after.seen.winner is not None)
    yield Step(Kind.CARD, _CARD_SECONDS, view, least_seconds=_CARD_SECONDS, events=(turned,))
    found = next((event for event in events if isinstance(event, Won | Found)), None)
    if found:
        owner = bidi_isolated(names[found.owner])
        yield Step(Kind.FOUND, 0.9, view.saying(_("That is {name}'s card!").format(name=owner)))
    if isinstance(found, Found):
        position = position._replace(seen=before.seen._replace(found=after.seen.found))
        view = view._replace(position=position)
        news = announce_find(after)
        spotlight = Spotlight(found.owner, found.card, found.finder)
        caught = view._replace(prompt=news, spotlight=spotlight)
        yield Step(Kind.CAUGHT, 1.8, caught, least_seconds=_CAUGHT_SECONDS)
    if after.seen.winner is not None:
        won = view_of(after, prompt_for(after))
        # The score changes once the coin has reached the winner.
        unscored = won._replace(position=after._replace(wins=before.wins))
        yield Step(Kind.WIN, 1.7, unscored, events=events[-1:])
        yield Step(Kind.REVEAL, 2.0 if before.seen.face_down else 0.5, won)
        return
    if found and is_duel(after.seen):
        seats = (seat for seat in in_screen_order(after.setup.players) if seat in after.seen.hidden)
        one, other = (bidi_isolated(names[seat]) for seat in seats)
        duel = view.saying(_("A duel: {one} or {other}?").format(one=one, other=other))
        yield Step(Kind.DUEL, 2.0, duel._replace(moods=resting_moods(view.position.seen)))
    if isinstance(events[-1], PicksGiven):
        yield Step(Kind.JOKER, 1.8, view.saying(_("A joker: two free picks!")), events=events[-1:])
    elif turned.card.is_joker:
        yield Step(Kind.JOKER, 1.8, view)
    else:
        yield Step(Kind.BURN, 0.55, view)
    stuck = events[-1]
    if isinstance(stuck, Stuck):
        position = after._replace(seen=after.seen._replace(seat=turned.seat))  # still their turn
        moods = [Mood.CALM] * len(names)
        moods[turned.seat] = Mood.DISAPPOINTED
        view = TableView(
            position, Prompt(explain_stuck(stuck)), view.slots, with_worries(position.seen, moods)
        )
        yield Step(Kind.STUCK, 1.6, view, events=(stuck,))
