"""A thing that may be pressed. The window, speech and phones all take their buttons from these."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from dropcard_tk.controller import routes
from dropcard_tk.controller.routes import Navigation, link
from dropcard_tk.controller.table.description import (
    TableView,
    describe_cards,
    describe_row_card,
    places_of,
)
from dropcard_tk.controller.table.reach import Reach, count_after_draw, reaches
from dropcard_tk.engine.actions import Action, Choose, Draw, Move, Pick
from dropcard_tk.engine.cards import DECK, Card
from dropcard_tk.engine.legality import objection
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Observation, Phase
from dropcard_tk.engine.rules import Rules
from dropcard_tk.text import _, pgettext
from dropcard_tk.text.names import card_name, in_a_list
from dropcard_tk.text.prompts import action_label

HOST_ONLY = -1  # instead of a seat, for what no phone may press
Play = Callable[[Action], object]


class Count(NamedTuple):
    """A move's label in two parts. Phones are sent both."""

    number: int
    word: str


class Offer(NamedTuple):
    key: str
    label: str
    press: Callable[[], object]
    icon: str = ""
    seat: int | None = None  # whose phone gets it. With none, it is for the whole table
    action: Action | None = None
    target: int | None = None  # the index in the row of the card that it turns up
    is_main: bool = True  # whether it moves the match on, and so is gold
    is_enabled: bool = True  # In the window, a disabled one can be pressed to learn why not.
    is_on: bool = False  # for a switch
    detail: str = ""  # spoken after the label
    caption: Count | None = None  # its number is drawn instead of the label
    card: Card | None = None  # drawn beside the label
    price: int | None = None  # in a puzzle's stars


class Offers(NamedTuple):
    """What moves the match on. Phones get their share of these."""

    buttons: Sequence[Offer] = ()  # Enter takes the first.
    cards: Sequence[Offer] = ()  # the lost cards to choose from, or the row's to pick from


class Tools(NamedTuple):
    """The other buttons at a table, which only the big screen has."""

    bar: Sequence[Offer] = ()  # a puzzle's or a replay's own
    left_corner: Sequence[Offer] = ()
    right_corner: Sequence[Offer] = ()
    badge: Offer | None = None  # It names the rules, and its detail is their goal.
    pile: Offer | None = None
    note: Offer | None = None  # A sentence about its seat, with a title as its detail.
    warning: Offer | None = None


def tool(key: str, label: str, press: Callable[[], object], icon: str = "") -> Offer:
    return Offer(key, label, press, icon, HOST_ONLY, is_main=False)


def pile_offer(view: TableView, navigation: Navigation) -> Offer | None:
    if not view.pile:
        return None
    return tool("burnt", _("Burnt cards"), link(navigation, routes.BURNT, view.pile))


def turn_buttons(position: Position, play: Play) -> list[Offer]:
    """The button that leads towards the bottom card comes first, so it stands on the right."""
    seen = position.seen
    buttons = []
    for reach in sorted(reaches(seen), key=lambda reach: reach.action in (Draw.TOP, Move.UP)):
        offer = _playing(position, play, reach.action, action_label(seen, reach.action))
        icon = _icon_for(reach.action, seen.rules)
        detail = _describe_landing(position, reach)
        count = _count_for(reach.action, seen)
        card = None if count else seen.row[reach.target]
        buttons.append(
            offer._replace(icon=icon, target=reach.target, detail=detail, caption=count, card=card)
        )
    return buttons


def card_offers(position: Position, play: Play) -> list[Offer]:
    if position.seen.phase is Phase.CHOOSE:
        return [_playing(position, play, Choose(card), card_name(card)) for card in DECK]
    if position.seen.phase is not Phase.PICK:
        return []
    picks = []
    for index, number in enumerate(places_of(position).numbers):
        offer = _playing(position, play, Pick(index), _("Card {}").format(number))
        is_seen = position.seen.rules.leaves_counted_up
        detail = describe_row_card(position, index) if is_seen else ""
        picks.append(offer._replace(target=index, detail=detail))
    return picks


def _playing(position: Position, play: Play, action: Action, label: str) -> Offer:
    seen = position.seen
    is_legal = objection(seen, action) is None
    press = partial(play, action)
    return Offer(str(action), label, press, seat=seen.seat, action=action, is_enabled=is_legal)


def _icon_for(action: Draw | Move, rules: Rules) -> str:
    if action is Draw.TOP and not rules.either_end:
        return "cards"
    return "left" if action in (Draw.TOP, Move.UP) else "right"


def _count_for(action: Draw | Move, seen: Observation) -> Count | None:
    if isinstance(action, Draw):
        return None
    # Translators: the one word of a move's label.
    word = pgettext("direction", "Up") if action is Move.UP else pgettext("direction", "Down")
    return Count(seen.number, word)


def _describe_landing(position: Position, reach: Reach) -> str:
    """Where the action leads, under the rules that make it worth knowing."""
    seen = position.seen
    index = reach.target
    if seen.rules.is_pure_chance:
        return ""
    if seen.rules.leaves_counted_up:
        parts = [describe_row_card(position, index)]
        if isinstance(reach.action, Draw) and (count := count_after_draw(seen, index)):
            landing = describe_row_card(position, count[-1])
            parts.append(_("and after its count: {card}").format(card=landing))
        return in_a_list(parts)
    if card := seen.row[index]:
        return describe_cards(position, {index: card})
    return _("lands on place {}").format(places_of(position).numbers[index])
