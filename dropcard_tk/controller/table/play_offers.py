"""What may be pressed in a match, from Start to Rematch. To add a button, add an `Offer` here."""

from functools import partial

from dropcard_tk.controller import routes
from dropcard_tk.controller.match.documents import Documents
from dropcard_tk.controller.match.podium import Podium
from dropcard_tk.controller.routes import Navigation, link
from dropcard_tk.controller.setup_form import SetupForm
from dropcard_tk.controller.table.description import TableView, robot_beat_lone_person
from dropcard_tk.controller.table.offers import (
    Offer,
    Offers,
    Tools,
    card_offers,
    pile_offer,
    tool,
    turn_buttons,
)
from dropcard_tk.controller.table.play import LiveTable
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Phase
from dropcard_tk.text import _
from dropcard_tk.text.rule_sets import words_for

CHANGE_CARD = "change card"
SAME_CARD = "same card"


def table_offers(table: LiveTable) -> Offers:
    if not table.is_busy:
        return position_offers(table)
    # With two people, one could take away the other's look at the cards.
    if not table.is_showing or len(table.people) > 1:
        return Offers()
    person = next(iter(table.people), None)
    return Offers([Offer("ready", _("Ready"), table.end_showing, "check", person)])


def position_offers(table: LiveTable) -> Offers:
    """What the match allows as it stands, however far the table has got in showing that."""
    if not table.needs_a_person:
        return Offers()
    position = table.position
    play = partial(table.act, position.seen.seat, table.revision)
    if position.seen.phase in (Phase.DRAW, Phase.MOVE):
        return Offers(turn_buttons(position, play))
    buttons = _main_buttons(table)
    chooser = table.match.last_chooser
    if chooser is not None:
        take_back = partial(table.take_back, table.revision)
        buttons.append(
            Offer("take back", _("Take back"), take_back, "back", chooser, is_main=False)
        )
    free = table.match.free_actions()
    cards = [
        offer._replace(is_enabled=offer.action in free) for offer in card_offers(position, play)
    ]
    return Offers(buttons, cards)


def wish_offers(table: LiveTable, seat: int) -> list[Offer]:
    """Only phones have these. They play nothing, so no other press makes them wait."""
    holds = table.holds
    if holds.may_ask_to_change(seat):
        ask = partial(table.ask_to_change, seat)
        return [Offer(CHANGE_CARD, _("Change my card"), ask, "cards", seat, is_main=False)]
    card = holds.last_rounds_card(seat)
    if card is None or card in holds.holders or not holds.may_mark(seat):
        return []
    mark = partial(table.mark, seat, card)
    return [Offer(SAME_CARD, _("Same card"), mark, seat=seat, card=card, is_main=False)]


def table_tools(
    table: LiveTable, view: TableView, navigation: Navigation, documents: Documents
) -> Tools:
    left_corner = [tool("menu", _("Menu"), link(navigation, routes.TABLE_MENU), "menu")]
    if table.is_paused:
        play = tool("pause", _("Play"), table.toggle_pause, "right")
        left_corner.append(play._replace(is_main=True))
    elif table.has_robots:
        left_corner.append(tool("pause", _("Pause"), table.toggle_pause, "pause"))
    show_log = partial(_show_log, table, navigation)
    right_corner = [
        tool("rules", _("How to play"), link(navigation, routes.RULES, ""), "question"),
        tool("log", _("So far"), show_log, "log"),
    ]
    rules = view.position.setup.rules
    words = words_for(rules)
    explain = link(navigation, routes.RULES, words.page.topic)
    badge = tool("badge", words.name, explain, words.icon)._replace(detail=words.goal)
    note = warning = None
    if afterword := table.afterword:
        note = tool("afterword", afterword.words, show_log)
        note = note._replace(seat=afterword.seat, detail=afterword.title)
    if not table.match.saver.is_safe:
        warning = tool("save as", _("Not saved! Save As…"), documents.save_as)._replace(is_on=True)
    return Tools((), left_corner, right_corner, badge, pile_offer(view, navigation), note, warning)


def setup_offers(form: SetupForm, documents: Documents) -> Offers:
    is_ready = form.setup is not None
    start = Offer("start", _("Start"), documents.start_from_form, "right", is_enabled=is_ready)
    return Offers([start])


def podium_offers(position: Position, documents: Documents) -> Offers:
    """The table has these too, for whoever comes back to it from the podium."""
    label = _("Try again") if robot_beat_lone_person(position) else _("Rematch")
    return Offers([Offer("rematch", label, documents.rematch, "rematch")])


def podium_tools(podium: Podium, navigation: Navigation) -> list[Offer]:
    match = podium.match
    people = [player for player in match.setup.players if not player.is_robot]
    if len(people) == 1:
        onward = tool("alone", _("Play alone"), link(navigation, routes.PLAY_ALONE), "robot")
    else:
        onward = tool("new", _("New match"), link(navigation, routes.SETUP), "plus")
    return [
        tool("back", _("The table"), navigation.go_back, "back"),
        tool("watch", _("Watch again"), link(navigation, routes.REPLAY, match), "eye"),
        onward,
    ]


def _main_buttons(table: LiveTable) -> list[Offer]:
    seen, revision = table.position.seen, table.revision
    deal = partial(table.deal, revision)
    if table.position.match_winner is not None:
        return []  # The podium comes by itself.
    if seen.phase is Phase.OVER:
        next_round = Offer("next", _("Next round"), deal, "right")
        change = tool("change", _("Change cards"), partial(table.change_cards, revision), "cards")
        return [next_round, change] if table.people else [next_round]
    if seen.phase is Phase.SHUFFLE:
        return [Offer("shuffle", _("Shuffle"), deal, "rematch")]
    label = _("Choose for me") if seen.phase is Phase.CHOOSE else _("Pick for me")
    at_random = partial(table.act_at_random, seen.seat, revision)
    return [Offer("random", label, at_random, "dice", seen.seat)]


def _show_log(table: LiveTable, navigation: Navigation) -> None:
    rounds = [*table.match.earlier_rounds, table.view.position]
    missed = () if table.is_busy else table.match.missed_wins
    navigation.show(routes.LOG, rounds, [miss.words for miss in missed])
