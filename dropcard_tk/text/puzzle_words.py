"""What is said about puzzles. A `choice` is the label of its button."""

from collections.abc import Sequence
from datetime import date

from dropcard_tk.engine.cards import Card
from dropcard_tk.engine.cast import CHALLENGES, ROBOT_NAMES
from dropcard_tk.text import _, ngettext, pgettext
from dropcard_tk.text.figures import short_date
from dropcard_tk.text.names import about_card, in_a_list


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


def goal(card: Card, turns: int) -> str:
    sentence = ngettext(
        "Turn up your {card} within {turns} turn.",
        "Turn up your {card} within {turns} turns.",
        turns,
    )
    return about_card(sentence, card, turns=turns)


def count_stars(stars: int) -> str:
    return ngettext("{} star", "{} stars", stars).format(stars)


def solved(stars: int) -> str:
    return ngettext("Solved, for {} star!", "Solved, for {} stars!", stars).format(stars)


def failure(is_rivals_card: bool) -> str:
    return _("Your rival's card turned up first.") if is_rivals_card else _("Out of turns.")


def slipped(turn: int, choice: str) -> str:
    sentence = _("The win slipped away in turn {turn}, with “{choice}”.")
    return sentence.format(turn=turn, choice=choice)


def try_another(choice: str) -> str:
    return _("You chose “{choice}” here. Try the other way.").format(choice=choice)


def forced(choice: str) -> str:
    return _("Only “{choice}” fits. This hint is free.").format(choice=choice)


def what_if(choice: str) -> str:
    return _("Watch what happens if you choose “{choice}”.").format(choice=choice)


def fails(choice: str) -> str:
    return _("“{choice}” cannot win, however well you play on.").format(choice=choice)


def winning(choices: Sequence[str], more_turns: int | None) -> str:
    """`more_turns` is None if these choices reach the solver's card."""
    if more_turns is None:
        sentence = _("Play {choices}. That turns up your card.")
    else:
        sentence = ngettext(
            "Play {choices}. Whatever your rival does, you then need only {turns} more turn.",
            "Play {choices}. Whatever your rival does, you then need only {turns} more turns.",
            more_turns,
        )
    quoted = (_("“{choice}”").format(choice=choice) for choice in choices)
    return sentence.format(choices=in_a_list(quoted), turns=more_turns)


def describe_streak(days: int) -> str:
    return ngettext("Streak: {} day", "Streak: {} days", days).format(days)


def describe_best_streak(days: int) -> str:
    return ngettext("Best streak: {} day", "Best streak: {} days", days).format(days)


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
