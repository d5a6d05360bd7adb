"""The save format. Loading is replaying, so an impossible match cannot load."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from dropcard_tk.engine.actions import MalformedActionError, UnknownCardError, parse_action
from dropcard_tk.engine.cast import ANIMALS, ROBOTS
from dropcard_tk.engine.legality import IllegalActionError
from dropcard_tk.engine.match import MOST_WINS_NEEDED, Match, Setup, new_match
from dropcard_tk.engine.players import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    Level,
    Player,
    name_problems,
    tidy_name,
)
from dropcard_tk.engine.rules import RULES_BY_WORD, Rules
from dropcard_tk.storage.errors import BadSaveError, LoadError, NewerSaveError, mid_sentence
from dropcard_tk.storage.json_file import parse_json, read_small_file, whole_number
from dropcard_tk.text import _, pgettext
from dropcard_tk.text.names import quoted
from dropcard_tk.text.refusals import explain_name_problem, explain_refusal

FORMAT = "dropcard"
VERSION = max(rules.save_version for rules in Rules)
_LEVELS_BY_WORD = {level.value: level for level in Level}
_LONGEST_TOKEN = 200
_YEARS = range(1971, 3000)  # every system can show these in local time
_Word = TypeVar("_Word", bound=Enum)


class Save(NamedTuple):
    match: Match
    match_id: str | None = None
    seed: str | None = None  # of the shuffles and robots' choices still to come
    played: float | None = None  # when the last action was, in seconds since 1970


def load(path: Path) -> Save:
    """Raises `LoadError`, and nothing else."""
    return _with_events(skim(path))


def skim(path: Path) -> Save:
    """`load` with every check but without the round's events, for a match that is only listed."""
    try:
        return _check(read_small_file(path))
    except (BadSaveError, OSError) as cause:
        raise LoadError(path, cause) from None


def encode(save: Save) -> bytes:
    played: str | float | None = save.played
    if save.played:
        moment = datetime.fromtimestamp(save.played, UTC)
        played = moment.isoformat(timespec="milliseconds")
    document = {
        "format": FORMAT,
        "version": save.match.setup.rules.save_version,
        "id": save.match_id,
        "played": played,
        "seed": save.seed,
        **encode_setup(save.match.setup),
        "rounds": [list(map(str, actions)) for actions in save.match.record],
    }
    present = {key: value for key, value in document.items() if value is not None}
    return json.dumps(present, ensure_ascii=False, indent=2).encode() + b"\n"


def encode_setup(setup: Setup) -> dict[str, Any]:
    players = [_encode_player(player, setup.rules) for player in setup.players]
    return {"rules": setup.rules.word, "wins_needed": setup.wins_needed, "players": players}


def _encode_player(player: Player, rules: Rules) -> dict[str, Any]:
    entry: dict[str, Any] = {"name": player.name, "computer": player.is_robot}
    if player.is_robot and not rules.is_pure_chance:
        entry["level"] = player.level.value
    if player.character:
        entry["character"] = player.character
    if player.hat:
        entry["hat"] = player.hat
    if player.screen_order is not None:
        entry["place"] = player.screen_order
    if player.person_id:
        entry["id"] = player.person_id
    return entry


def _with_events(save: Save) -> Save:
    return save._replace(match=save.match.with_events())


def _check(data: bytes) -> Save:
    document = parse_json(data)
    if not isinstance(document, dict) or _tidy_word(document.get("format")) != FORMAT:
        raise BadSaveError(_("it is not a Drop Card save"))
    version = whole_number(_required(document, "version"))
    if version is None or version < 1:
        raise BadSaveError(_('"version" must be a whole number, 1 or more'))
    if version > VERSION:
        raise NewerSaveError(_("it was saved by a newer version of Drop Card"))
    match = _replay(decode_setup(document), _required(document, "rounds"))
    # Another writer may use these optional keys in its own way, so an odd value is ignored.
    match_id = _token(document.get("id"))
    seed = _token(document.get("seed"))
    played = _moment(document.get("played"))
    return Save(match, match_id, seed, played)


def decode_setup(document: dict[str, Any]) -> Setup:
    rules = _one_of(RULES_BY_WORD, _required(document, "rules"), _('"rules" must be {allowed}'))
    wins_needed = whole_number(_required(document, "wins_needed"))
    if wins_needed is None or not 1 <= wins_needed <= MOST_WINS_NEEDED:
        raise BadSaveError(_('"wins_needed" must be a whole number from 1 to 9'))
    entries = _required(document, "players")
    if not isinstance(entries, list) or not FEWEST_PLAYERS <= len(entries) <= MOST_PLAYERS:
        raise BadSaveError(_('"players" must be a list of 2 to 10 players'))
    players = tuple(_decode_player(entry, number, rules) for number, entry in enumerate(entries, 1))
    setup = Setup(players, rules, wins_needed)
    for number, problem in enumerate(name_problems(setup.names), 1):
        if problem:
            reason = mid_sentence(explain_name_problem(problem))
            sentence = _("player {number} has a bad name: {reason}")
            raise BadSaveError(sentence.format(number=number, reason=reason))
    return setup


def _decode_player(entry: object, number: int, rules: Rules) -> Player:
    if not isinstance(entry, dict) or not isinstance(entry.get("name"), str):
        raise BadSaveError(_('player {number} needs a "name" in quotes').format(number=number))
    is_robot = entry.get("computer", False)
    if not isinstance(is_robot, bool):
        sentence = _('"computer" of player {number} must be true or false')
        raise BadSaveError(sentence.format(number=number))
    level = Level.MEDIUM
    if is_robot and not rules.is_pure_chance and "level" in entry:
        level = _one_of(
            _LEVELS_BY_WORD,
            entry["level"],
            _('"level" of player {number} must be {allowed}'),
            number=number,
        )
    character = _tidy_word(entry.get("character")) or ""
    screen_order = whole_number(entry.get("place"))
    hat = _tidy_word(_token(entry.get("hat"))) or ""
    person_id = _token(entry.get("id")) or ""
    return Player(
        name=tidy_name(entry["name"]),
        is_robot=is_robot,
        level=level,
        character=character if character in ANIMALS or character in ROBOTS else "",
        screen_order=screen_order if screen_order in range(MOST_PLAYERS) else None,
        hat=hat,
        person_id="" if is_robot else person_id,
    )


def _replay(setup: Setup, rounds: object) -> Match:
    if not isinstance(rounds, list) or not rounds:
        raise BadSaveError(_('"rounds" must be a list of at least one round'))
    match = new_match(setup)
    for number, actions in enumerate(rounds, 1):
        if not isinstance(actions, list):
            raise BadSaveError(_("round {number} must be a list of actions").format(number=number))
        if number > 1:
            match = _open_round(match, number)
        match = _play_round(match, actions, number)
    return match


def _open_round(match: Match, number: int) -> Match:
    if match.next_round_is_due:
        return match.next_round()
    if match.winner is None:
        raise BadSaveError(_("round {number} follows an unfinished round").format(number=number))
    raise BadSaveError(_("round {number} follows the end of the match").format(number=number))


def _play_round(match: Match, actions: list[Any], number: int) -> Match:
    for position, written in enumerate(actions, 1):
        if not isinstance(written, str):
            sentence = _("in round {number}, action {position} must be text in quotes")
            raise BadSaveError(sentence.format(number=number, position=position))
    unplayed = iter(actions)
    try:
        return match.skim(map(parse_action, unplayed))
    except UnknownCardError as error:
        reason = _("there is no card {code}").format(code=quoted(error.code))
    except MalformedActionError:
        reason = _("there is no such action")
    except IllegalActionError as error:
        reason = mid_sentence(explain_refusal(error))
    # The action at fault is the last one that was taken from `unplayed`.
    position = len(actions) - len(list(unplayed))
    written = actions[position - 1]
    sentence = _("in round {number}, action {position} ({action}) is not possible: {reason}")
    raise BadSaveError(
        sentence.format(number=number, position=position, action=quoted(written), reason=reason)
    )


def _required(document: dict[str, Any], key: str) -> object:
    if key not in document:
        raise BadSaveError(_('the key "{key}" is missing').format(key=key))
    return document[key]


def _one_of(choices: Mapping[str, _Word], value: object, complaint: str, **details: int) -> _Word:
    word = _tidy_word(value) or ""
    if word not in choices:
        allowed = pgettext("between choices", " or ").join(f'"{choice}"' for choice in choices)
        raise BadSaveError(complaint.format(allowed=allowed, **details))
    return choices[word]


def _tidy_word(value: object) -> str | None:
    return value.strip().lower() if isinstance(value, str) else None


def _token(value: object) -> str | None:
    number = whole_number(value)
    if number is not None:
        value = str(number)
    if isinstance(value, str) and 0 < len(value) <= _LONGEST_TOKEN and value.isprintable():
        return value
    return None


def _moment(value: object) -> float | None:
    if not isinstance(value, str):
        return None
    try:
        moment = datetime.fromisoformat(value)
    except ValueError:
        return None
    return moment.timestamp() if moment.year in _YEARS else None
