"""`--scoreboard`: everyone's hats, stars and results. It changes no file but the cache."""

import json
import sys
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from dropcard_tk.engine.cast import CHALLENGES
from dropcard_tk.engine.rules import Rules
from dropcard_tk.people.folder import caught_up, read_people_in
from dropcard_tk.people.hats import in_order
from dropcard_tk.people.scoreboard import Results, Scoreboard, Standing
from dropcard_tk.people.streaks import streak
from dropcard_tk.storage.catalogue import Summary, Unreadable, scan
from dropcard_tk.storage.errors import LoadError
from dropcard_tk.storage.home import GAMES_FOLDER
from dropcard_tk.storage.play_order import PlayOrder
from dropcard_tk.text.names import hat_name, printable
from dropcard_tk.text.people_notices import explain_left_out
from dropcard_tk.text.puzzle_words import count_stars, describe_streak
from dropcard_tk.text.rule_sets import rules_name


def print_scoreboard(home: Path, as_json: bool) -> int:
    try:
        people, notices = read_people_in(home)
    except LoadError as error:
        print(error, file=sys.stderr)
        if as_json:
            print(json.dumps({"error": str(error)}))
        return 1
    for notice in notices:
        print(notice, file=sys.stderr)
    matches = _read_matches(home)
    standings = Scoreboard(caught_up(people, matches), matches).standings
    known = [standing for standing in standings if standing.stored and standing.stored.is_known]
    if as_json:
        print(json.dumps({"people": list(map(_describe, known))}))
    elif known:
        paragraphs = ["\n".join(_in_words(standing)) for standing in known]
        print("\n\n".join(paragraphs))
    else:
        print("Nobody has played yet.")
    return 0


def _read_matches(home: Path) -> list[Summary]:
    files = []
    for entry in scan(home / GAMES_FOLDER):
        if isinstance(entry, Unreadable):
            print(explain_left_out(entry.file, entry.reason), file=sys.stderr)
        elif entry and entry.actions:
            files.append(entry)
    return PlayOrder(home).distinct_matches(files)


def _describe(standing: Standing) -> dict[str, object]:
    person = standing.person
    return {
        "name": person.name,
        "character": person.character,
        "hat": person.hat,
        "hats": in_order(person.hats),
        "stars": person.total_stars,
        "daily_streak": streak(person.days, date.today()),
        "beaten": [challenge for challenge in CHALLENGES if challenge in person.beaten],
        "results": {rules.word: _figures(results) for rules, results in _played(standing)},
    }


def _figures(results: Results) -> dict[str, int]:
    return {
        "matches": results.matches,
        "matches_won": results.matches_won,
        "rounds": results.rounds,
        "rounds_won": results.rounds_won,
        "streak": results.streak,
        "best_streak": results.best_streak,
    }


def _in_words(standing: Standing) -> Iterator[str]:
    person = standing.person
    yield f"{printable(person.name)} ({person.character}): {count_stars(person.total_stars)}"
    if days := streak(person.days, date.today()):
        yield f"  {describe_streak(days)}"
    if person.hats:
        names = []
        for hat in in_order(person.hats):
            name = hat_name(hat)
            names.append(f"{name} (worn)" if hat == person.hat else name)
        yield f"  Hats: {', '.join(names)}"
    for rules, results in _played(standing):
        matches = f"matches won {results.matches_won} of {results.matches}"
        rounds = f"rounds won {results.rounds_won} of {results.rounds}"
        streaks = f"streak {results.streak} (best {results.best_streak})"
        yield f"  {rules_name(rules)}: {matches}, {rounds}, {streaks}"


def _played(standing: Standing) -> list[tuple[Rules, Results]]:
    return [(rules, standing.results[rules]) for rules in Rules if rules in standing.results]
