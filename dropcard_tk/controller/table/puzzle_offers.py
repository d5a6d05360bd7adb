"""What may be pressed in a puzzle."""

from datetime import date
from functools import partial

from dropcard_tk.controller import routes
from dropcard_tk.controller.alone.chapters import chapter_of
from dropcard_tk.controller.documents import Documents
from dropcard_tk.controller.routes import Navigation, link
from dropcard_tk.controller.table.offers import (
    Offer,
    Offers,
    Tools,
    badge_offer,
    pile_offer,
    tool,
    turn_buttons,
)
from dropcard_tk.controller.table.puzzle import PuzzleTable
from dropcard_tk.controller.table.summary import TableView
from dropcard_tk.text import _
from dropcard_tk.text.prompts import Prompt
from dropcard_tk.text.puzzle_words import describe_challenge


def puzzle_offers(table: PuzzleTable, navigation: Navigation, documents: Documents) -> Offers:
    if table.is_busy and not table.is_teaching:
        return Offers()
    return position_offers(table, navigation, documents)


def position_offers(table: PuzzleTable, navigation: Navigation, documents: Documents) -> Offers:
    """What the puzzle allows as it stands, however far the table has got in showing that."""
    if table.is_teaching:
        return Offers([Offer("my turn", _("My turn"), table.end_lesson, "check")])
    if table.needs_a_person:
        return Offers(turn_buttons(table.position, table.act))
    if table.attempt.has_failed:
        return Offers([Offer("slip", _("Go back there"), table.go_back_to_slip, "back")])
    if table.attempt.is_solved:
        return Offers(_after_solving(table, navigation, documents))
    return Offers()


def puzzle_tools(table: PuzzleTable, view: TableView, navigation: Navigation) -> Tools:
    attempt = table.attempt
    may_hint = table.step is None and (table.needs_a_person or table.is_teaching)
    may_restart = attempt.turns_taken > 0
    bar = [
        tool("hint", _("Hint"), table.hint, "bulb")._replace(is_enabled=may_hint),
        tool("undo", _("Undo"), table.undo, "back")._replace(is_enabled=table.can_undo),
        tool("restart", _("Restart"), table.restart, "rematch")._replace(is_enabled=may_restart),
    ]
    explain = link(navigation, routes.RULES, "puzzles")
    return Tools(
        bar,
        left_corner=[tool("back", _("Back"), navigation.go_back, "back")],
        right_corner=[tool("rules", _("How to play"), explain, "question")],
        badge=badge_offer(_("Puzzle"), view.position.setup.rules, explain),
        pile=pile_offer(view, navigation),
    )


def _after_solving(table: PuzzleTable, navigation: Navigation, documents: Documents) -> list[Offer]:
    puzzle_id = table.puzzle_id
    if table.journey.new_hat:
        return [Offer("hat", _("A new hat!"), link(navigation, routes.NEW_HAT), "sparkle")]
    if isinstance(puzzle_id, date):
        copy = partial(_copy_result, table, puzzle_id, navigation)
        return [
            Offer("done", _("Done"), navigation.go_back, "check"),
            Offer("copy", _("Copy result"), copy, is_main=False),
        ]
    chapter = chapter_of(puzzle_id)
    if puzzle_id == chapter.puzzles[-1]:
        play = partial(documents.play_robots, chapter.challenge)
        return [Offer("robots", describe_challenge(chapter.challenge), play, "robot")]
    show_next = link(navigation, routes.PUZZLE, puzzle_id + 1)
    return [Offer("next", _("Next puzzle"), show_next, "right")]


def _copy_result(table: PuzzleTable, day: date, navigation: Navigation) -> None:
    navigation.copy_text(table.journey.result_line(day))
    table.say(Prompt(_("Copied")))
