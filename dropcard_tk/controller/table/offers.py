"""What may be pressed now. The window, speech and phones all take their buttons from here."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from dropcard_tk.controller.alone.chapters import chapter_of
from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.routes import Routes
from dropcard_tk.controller.setup_form import SetupForm
from dropcard_tk.controller.table.play import LiveTable
from dropcard_tk.controller.table.puzzle import PuzzleTable
from dropcard_tk.controller.table.summary import describe_cards, places_of
from dropcard_tk.engine.actions import Action, Choose, Draw, Move, Pick
from dropcard_tk.engine.cards import DECK
from dropcard_tk.engine.legality import legal_actions, objection
from dropcard_tk.engine.match import Position
from dropcard_tk.engine.observation import Phase
from dropcard_tk.text import _
from dropcard_tk.text.names import card_name
from dropcard_tk.text.prompts import Prompt, action_label
from dropcard_tk.text.puzzle_words import describe_challenge

HOST_ONLY = -1  # in place of a seat, for what no phone may press
Play = Callable[[Action], object]


class Offer(NamedTuple):
    key: str
    label: str
    press: Callable[[], object]
    icon: str = ""
    seat: int | None = None  # whose phone gets it. With none, it is for the whole table
    action: Action | None = None
    is_main: bool = True  # whether it moves the game on, and so is gold
    is_enabled: bool = True  # in the window, a disabled one can be pressed to learn why not
    detail: str = ""  # spoken after the label


class Offers(NamedTuple):
    buttons: Sequence[Offer] = ()  # Enter takes the first
    cards: Sequence[Offer] = ()  # the lost cards to choose from, or the row's to pick from


def table_offers(table: LiveTable, at_rest: bool = False) -> Offers:
    """`at_rest` asks for the offers that will follow the animation."""
    position, seen, revision = table.position, table.position.seen, table.revision
    if table.is_busy and not at_rest:
        # With two people, one could take away the other's look at the cards.
        if not table.is_showing or len(table.people) > 1:
            return Offers()
        person = next(iter(table.people), None)
        return Offers([Offer("ready", _("Ready"), table.end_showing, "check", person)])
    if not table.needs_a_person:
        return Offers()
    play, deal = partial(table.act, seen.seat, revision), partial(table.deal, revision)
    if seen.phase in (Phase.DRAW, Phase.MOVE):
        return Offers(_turn_buttons(position, play))
    buttons = []
    if position.match_winner is not None:
        buttons.append(Offer("results", _("Results"), table.show_podium, "trophy"))
    elif seen.phase is Phase.OVER:
        buttons.append(Offer("next", _("Next round"), deal, "right"))
    elif seen.phase is Phase.SHUFFLE:
        buttons.append(Offer("shuffle", _("Shuffle"), deal, "rematch"))
    else:
        if table.match.same_cards:
            buttons.append(
                Offer(
                    "same", _("Same cards"), partial(table.keep_cards, revision), "check", HOST_ONLY
                )
            )
        pick = partial(table.act_at_random, seen.seat, revision)
        label = _("Choose for me") if seen.phase is Phase.CHOOSE else _("Pick for me")
        buttons.append(Offer("random", label, pick, "dice", seen.seat, is_main=not buttons))
    if (chooser := table.match.last_chooser) is not None:
        take_back = partial(table.take_back, revision)
        buttons.append(
            Offer("take back", _("Take back"), take_back, "back", chooser, is_main=False)
        )
    return Offers(buttons, _cards(position, play))


def podium_offers(documents: Documents) -> Offers:
    return Offers([Offer("rematch", _("Rematch"), documents.rematch, "rematch")])


def setup_offers(form: SetupForm, documents: Documents) -> Offers:
    start = Offer("start", _("Start"), documents.start_from_form, "right")
    return Offers([start._replace(is_enabled=form.setup is not None)])


def puzzle_offers(
    table: PuzzleTable, routes: Routes, documents: Documents, at_rest: bool = False
) -> Offers:
    if table.is_teaching:
        return Offers([Offer("my turn", _("My turn"), table.end_lesson, "check")])
    if table.is_busy and not at_rest:
        return Offers()
    if table.needs_a_person:
        return Offers(_turn_buttons(table.position, table.act))
    if table.attempt.has_failed:
        return Offers([Offer("slip", _("Go back there"), table.go_back_to_slip, "back")])
    return Offers(_after_a_puzzle(table, routes, documents) if table.attempt.is_solved else ())


def _after_a_puzzle(table: PuzzleTable, routes: Routes, documents: Documents) -> list[Offer]:
    puzzle_id = table.puzzle_id
    if table.journey.new_hat:
        return [Offer("hat", _("A new hat!"), routes.show_new_hat, "sparkle")]
    if isinstance(puzzle_id, date):

        def copy() -> None:
            routes.copy_text(table.journey.result_line(puzzle_id))
            table.say(Prompt(_("Copied")))

        done = Offer("done", _("Done"), routes.go_back, "check")
        return [done, Offer("copy", _("Copy result"), copy, is_main=False)]
    if puzzle_id == (chapter := chapter_of(puzzle_id)).puzzles[-1]:
        play = partial(documents.play_robots, chapter.challenge)
        return [Offer("robots", describe_challenge(chapter.challenge), play, "robot")]
    return [Offer("next", _("Next puzzle"), partial(routes.show_puzzle, puzzle_id + 1), "right")]


def _turn_buttons(position: Position, play: Play) -> list[Offer]:
    """The button that leads towards the bottom card comes first, so it stands on the right."""
    seen = position.seen
    icons: dict[Draw | Move, str] = {Draw.BOTTOM: "right", Move.DOWN: "right", Move.UP: "left"}
    icons[Draw.TOP] = "left" if seen.rules.either_end else "cards"
    return [
        _playing(position, play, action, action_label(seen, action))._replace(
            icon=icon, detail=_landing(position, action)
        )
        for action, icon in icons.items()
        if action in legal_actions(seen)
    ]


def _cards(position: Position, play: Play) -> list[Offer]:
    if position.seen.phase is Phase.CHOOSE:
        return [_playing(position, play, Choose(card), card_name(card)) for card in DECK]
    numbers = places_of(position).numbers if position.seen.phase is Phase.PICK else []
    return [
        _playing(position, play, Pick(i), _("Card {}").format(n)) for i, n in enumerate(numbers)
    ]


def _playing(position: Position, play: Play, action: Action, label: str) -> Offer:
    seat, is_legal = position.seen.seat, objection(position.seen, action) is None
    return Offer(str(action), label, partial(play, action), "", seat, action, is_enabled=is_legal)


def _landing(position: Position, action: Draw | Move) -> str:
    """Where the action leads, under the rules that make it worth knowing."""
    seen, index = position.seen, position.seen.target(action)
    if not seen.rules.shows_counted:
        return ""
    if card := seen.row[index]:
        return describe_cards(position, {index: card})
    return _("lands on place {}").format(places_of(position).numbers[index])
