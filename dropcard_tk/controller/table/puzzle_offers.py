"""What may be pressed in a puzzle."""

from datetime import date
from functools import partial

from dropcard_tk.controller import routes
from dropcard_tk.controller.alone.chapters import chapter_of
from dropcard_tk.controller.match.documents import Documents
from dropcard_tk.controller.routes import Navigation, link
from dropcard_tk.controller.table.description import TableView
from dropcard_tk.controller.table.offers import (
    Offer,
    Offers,
    Tools,
    pile_offer,
    tool,
    turn_buttons,
)
from dropcard_tk.controller.table.puzzle import PuzzleTable
from dropcard_tk.people.streaks import counts_for_streak
from dropcard_tk.text import _, pgettext
from dropcard_tk.text.prompts import Prompt
from dropcard_tk.text.puzzle_words import describe_challenge, describe_price, find_in


def puzzle_offers(table: PuzzleTable, navigation: Navigation, documents: Documents) -> Offers:
    if table.is_busy:
        return Offers()
    return position_offers(table, navigation, documents)


def position_offers(table: PuzzleTable, navigation: Navigation, documents: Documents) -> Offers:
    """What the puzzle allows as it stands, however far the table has got in showing that."""
    if table.solver.person.is_removed:
        return Offers([Offer("done", _("OK"), navigation.go_back, "check")])
    if table.guide.step:
        return Offers([_guides_button(table)])
    if table.needs_a_person:
        return Offers(_turn_buttons(table))
    if table.attempt.has_failed:
        return Offers([Offer("retry", _("Try again"), table.show_hint, "rematch")])
    if table.attempt.is_solved:
        return Offers(_after_solving(table, navigation, documents))
    return Offers()


def puzzle_tools(table: PuzzleTable, view: TableView, navigation: Navigation) -> Tools:
    explain = link(navigation, routes.RULES, "puzzles")
    return Tools(
        _help(table),
        left_corner=[tool("back", _("Back"), navigation.go_back, "back")],
        right_corner=[tool("rules", _("How to play"), explain, "question")],
        badge=tool("badge", find_in(table.puzzle.turns), explain, "magnifier"),
        pile=pile_offer(view, navigation),
    )


def _turn_buttons(table: PuzzleTable) -> list[Offer]:
    """Once one way is suggested, it alone is gold, since the pointer may rest on the other."""
    suggested = table.hint.action if table.hint else None
    buttons = turn_buttons(table.position, table.act)
    return [button._replace(is_main=suggested in (None, button.action)) for button in buttons]


def _guides_button(table: PuzzleTable) -> Offer:
    step = table.guide.step
    assert step
    if step.action:
        buttons = turn_buttons(table.position, table.act)
        return next(button for button in buttons if button.action is step.action)
    if table.guide.is_at_last_step:
        return Offer("read on", _("OK"), table.read_on, "check")
    return Offer("read on", pgettext("the guide's next step", "Next"), table.read_on, "forward")


def _help(table: PuzzleTable) -> list[Offer]:
    if table.solver.person.is_removed:
        return []
    if table.guide.is_running:
        return [tool("skip", _("Skip the guide"), table.skip_guide, "last")]
    if table.attempt.is_solved:
        return []
    may_hint = table.step is None and table.needs_a_person
    hint = tool("hint", _("Hint"), table.show_hint, "bulb")._replace(is_enabled=may_hint)
    offers = [_priced(hint, table.history.price_of_hint if may_hint else 0)]
    for offer in (
        tool("undo", _("Undo"), table.undo, "back"),
        tool("restart", _("Restart"), table.restart, "rematch"),
    ):
        # While a move plays, a price that has dropped would give its loss away.
        may_go_back = table.history.has_begun and table.step is None
        price = table.history.price_of_going_back if may_go_back else 0
        offers.append(_priced(offer._replace(is_enabled=may_go_back), price))
    return offers


def _priced(offer: Offer, stars: int) -> Offer:
    return offer._replace(price=stars, detail=describe_price(stars))


def _after_solving(table: PuzzleTable, navigation: Navigation, documents: Documents) -> list[Offer]:
    puzzle_id = table.puzzle_id
    if table.journey.new_hat:
        return [Offer("hat", _("A new hat!"), link(navigation, routes.NEW_HAT), "sparkle")]
    if isinstance(puzzle_id, date):
        copy = partial(_copy_result, table, puzzle_id, navigation)
        return [
            _after_daily(table, puzzle_id, navigation),
            Offer("copy", _("Copy result"), copy, is_main=False),
        ]
    chapter = chapter_of(puzzle_id)
    if puzzle_id == chapter.puzzles[-1]:
        play = partial(documents.start, table.journey.match_against(chapter.challenge))
        return [Offer("robots", describe_challenge(chapter.challenge), play, "robot")]
    show_next = link(navigation, routes.PUZZLE, puzzle_id + 1)
    return [Offer("next", _("Next puzzle"), show_next, "right")]


def _after_daily(table: PuzzleTable, day: date, navigation: Navigation) -> Offer:
    """Whoever has just saved their streak still has today's puzzle to do."""
    journey = table.journey
    today = journey.today
    if counts_for_streak(day, today) and today not in journey.person.days:
        return Offer("today", _("Today's puzzle"), link(navigation, routes.PUZZLE, today), "right")
    return Offer("done", _("Done"), navigation.go_back, "check")


def _copy_result(table: PuzzleTable, day: date, navigation: Navigation) -> None:
    """The line is shown too, since some desktops empty the clipboard when the game quits."""
    line = table.journey.result_line(day)
    navigation.copy_text(line)
    table.say(Prompt(_("Copied: {line}").format(line=line)))
