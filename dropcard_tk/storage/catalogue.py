"""A summary of every match in the games folder, with a cache so that each is replayed once."""

import json
import os
import zlib
from collections.abc import Generator, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from dropcard_tk.engine.players import Level, Player
from dropcard_tk.engine.rules import RULES_BY_WORD, Rules
from dropcard_tk.storage.autosave import load_or_fall_back
from dropcard_tk.storage.errors import LoadError
from dropcard_tk.storage.home import CACHE_FILE
from dropcard_tk.storage.identity import identify
from dropcard_tk.storage.safe_files import write_atomically
from dropcard_tk.storage.savegame import Save, skim
from dropcard_tk.storage.user_file import UserFile

_READ_WITHOUT_CACHE = 3  # the newest file usually answers the title screen
_LARGEST_CACHE = 64 * 1024 * 1024


class Summary(NamedTuple):
    file: str
    played: float
    match_id: str
    rules: Rules
    wins_needed: int
    players: tuple[Player, ...]
    wins: tuple[int, ...]
    actions: int

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def winner(self) -> int | None:
        return self.wins.index(self.wins_needed) if self.wins_needed in self.wins else None


class Unreadable(NamedTuple):
    file: str
    played: float
    reason: str


Entry = Summary | Unreadable


class _File(NamedTuple):
    modified_ns: int
    size: int
    name: str

    @property
    def stamp(self) -> str:
        return f"{self.modified_ns} {self.size} {self.name}"


def scan(folder: Path) -> Generator[Entry | None, None, None]:
    """Every file's entry, the last written first.

    Each step is short, so a window can take a few at a time. A step that found no entry
    gives None.
    """
    files: list[_File] = []
    for file in _list_files(folder):
        files.append(file)
        yield None
    files.sort(reverse=True)
    for file in files[:_READ_WITHOUT_CACHE]:
        yield _read(folder, file)

    cached = _read_cache(folder)
    fresh: dict[str, str] = {}
    try:
        for file in files[_READ_WITHOUT_CACHE:]:
            key = json.dumps(file.stamp)
            entry: Entry
            if key in cached:
                entry = _from_cache(cached[key])
                fresh[key] = cached[key]
            else:
                entry = _read(folder, file)
                if isinstance(entry, Summary):
                    fresh[key] = _to_cache(entry)
            yield entry
    except GeneratorExit:  # stopped early, so keep the work done and the lines not yet reached
        fresh = cached | fresh
        raise
    finally:
        if fresh != cached:
            _write_cache(folder, fresh)


def read_without_cache(folder: Path) -> Iterator[Entry]:
    """For a folder that is not ours, in which nothing may be written."""
    for file in sorted(_list_files(folder)):
        yield _read(folder, file)


def _list_files(folder: Path) -> Iterator[_File]:
    with suppress(OSError), os.scandir(folder) as found:
        for entry in found:
            with suppress(OSError):  # gone since it was listed
                if entry.name.lower().endswith(".json"):
                    status = entry.stat()
                    yield _File(status.st_mtime_ns, status.st_size, entry.name)


def _read(folder: Path, file: _File) -> Entry:
    modified = max(0.0, file.modified_ns / 1e9)
    try:
        save = _skim_or_fall_back(folder / file.name)
    except LoadError as error:
        return Unreadable(file.name, modified, error.reason)
    return summarise(save, file.name, save.played or modified)


def _skim_or_fall_back(path: Path) -> Save:
    try:
        return skim(path)
    except LoadError:
        save, _damage = load_or_fall_back(path)
        return save


def summarise(save: Save, file: str, played: float) -> Summary:
    players, rules, wins_needed = save.match.setup
    actions = sum(map(len, save.match.record))
    return Summary(
        file, played, identify(save), rules, wins_needed, players, save.match.wins, actions
    )


def _read_cache(folder: Path) -> dict[str, str]:
    """A checksum, then a line for each file. Lines are parsed when used, so no step is long."""
    file = UserFile(folder.with_name(CACHE_FILE), bytes, largest=_LARGEST_CACHE)
    try:
        data = file.read().value or b""
    except OSError:
        return {}
    checksum, _newline, lines = data.partition(b"\n")
    if checksum != b"%d" % zlib.crc32(lines):
        return {}
    cache = {}
    for line in lines.decode("ascii").splitlines():
        key, _tab, summary = line.partition("\t")
        cache[key] = summary
    return cache


def _write_cache(folder: Path, cache: dict[str, str]) -> None:
    lines = "".join(f"{key}\t{line}\n" for key, line in cache.items()).encode("ascii")
    data = b"%d\n%s" % (zlib.crc32(lines), lines)
    with suppress(OSError):  # only a cache
        write_atomically(folder.with_name(CACHE_FILE), data)


def _to_cache(summary: Summary) -> str:
    """The players stand apart, since a family's saves repeat the same few tables."""
    file, played, match_id, rules, wins_needed, players, wins, actions = summary
    facts = json.dumps([file, played, match_id, rules.word, wins_needed, wins, actions])
    seats = json.dumps(players, default=lambda level: level.value)
    return f"{facts}\t{seats}"


def _from_cache(line: str) -> Summary:
    facts, seats = line.split("\t")
    file, played, match_id, word, wins_needed, wins, actions = json.loads(facts)
    players = _players_from_cache(seats)
    rules = RULES_BY_WORD[word]
    return Summary(file, played, match_id, rules, wins_needed, players, tuple(wins), actions)


@lru_cache(maxsize=256)
def _players_from_cache(seats: str) -> tuple[Player, ...]:
    return tuple(
        Player(name, is_robot, Level(level), *others)
        for name, is_robot, level, *others in json.loads(seats)
    )
