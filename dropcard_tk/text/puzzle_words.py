"""What is said about puzzles."""

from datetime import date

from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.cast import CHALLENGES, ROBOT_NAMES
from dropcard_tk.text import _, ngettext, pgettext
from dropcard_tk.text.figures import short_date
from dropcard_tk.text.names import in_a_list


def puzzle_name(puzzle_id: int | date) -> str:
    if isinstance(puzzle_id, date):
        return short_date(puzzle_id)
    return _("Puzzle {}").format(puzzle_id)


def win_in(turns: int) -> str:
    return ngettext("Win in {} turn", "Win in {} turns", turns).format(turns)


def find_in(turns: int) -> str:
    words = ngettext("Find your card in {} turn", "Find your card in {} turns", turns)
    return words.format(turns)


def describe_turn(turn: int, turns: int) -> str:
    return _("Turn {turn} of {turns}").format(turn=turn, turns=turns)


def describe_progress(turn: int, turns: int, stars: int) -> str:
    return in_a_list([describe_turn(turn, turns), count_stars(stars)])


def describe_price(stars: int) -> str:
    if not stars:
        return pgettext("it costs no stars", "Free")
    return ngettext("Costs {} star", "Costs {} stars", stars).format(stars)


def count_stars(stars: int) -> str:
    return ngettext("{} star", "{} stars", stars).format(stars)


def solved(stars: int) -> str:
    return ngettext("Solved, for {} star!", "Solved, for {} stars!", stars).format(stars)


def failure(is_out_of_turns: bool) -> str:
    if is_out_of_turns:
        return _("No turns left. Good try!")
    return _("That is your rival's card. Good try!")


def advise(action: Draw | Move) -> str:
    return _("Start from this end.") if isinstance(action, Draw) else _("Count this way.")


def try_other_way() -> str:
    return _("Go this way instead.")


def describe_streak(days: int) -> str:
    return ngettext("Streak: {} day", "Streak: {} days", days).format(days)


def result_line(day: date, stars: int, most: int, streak: int) -> str:
    """For sharing. It gives away nothing of the solution."""
    parts = ["Drop Card", day.isoformat(), "★" * stars + "☆" * (most - stars)]
    if streak:
        parts.append(describe_streak(streak))
    return " · ".join(parts)


def describe_challenge(challenge: str) -> str:
    levels = CHALLENGES[challenge]
    if len(levels) > 1:
        return _("Beat all three")
    names = ROBOT_NAMES[levels[0]]
    return _("Beat {name}").format(name=names[0])
