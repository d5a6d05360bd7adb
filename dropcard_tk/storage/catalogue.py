"""A summary of every match in the games folder, with a cache so that each is replayed once."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from dropcard_tk.engine.observation import Rules
from dropcard_tk.engine.players import name_problems
from dropcard_tk.storage.autosave import load_or_fall_back
from dropcard_tk.storage.errors import LoadError
from dropcard_tk.storage.identity import identify
from dropcard_tk.storage.safe_files import TEMPORARY_SUFFIX, write_atomically
from dropcard_tk.storage.savegame import Save

_CACHE_NAME = "summaries-1.cache"
_READ_WITHOUT_CACHE = 3  # the newest file usually answers the title screen
_ABANDONED_SECONDS = 24 * 60 * 60


class Summary(NamedTuple):
    file: str
    played: float
    match_id: str
    rules: Rules
    wins_needed: int
    names: tuple[str, ...]
    wins: tuple[int, ...]
    actions: int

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


def scan(folder: Path) -> Iterator[Entry | None]:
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
    for file in files[_READ_WITHOUT_CACHE:]:
        key = json.dumps(file.stamp)
        entry: Entry | None = _from_cache(file, cached.get(key))
        if entry:
            fresh[key] = cached[key]
        elif isinstance(entry := _read(folder, file), Summary):
            fresh[key] = _to_cache(entry)
        yield entry
    if fresh != cached:
        lines = "".join(f"{key}\t{line}\n" for key, line in fresh.items())
        with suppress(OSError):  # only a cache
            write_atomically(folder.with_name(_CACHE_NAME), lines.encode("ascii"))


def _list_files(folder: Path) -> Iterator[_File]:
    with suppress(OSError), os.scandir(folder) as found:
        for entry in found:
            with suppress(OSError):  # gone since it was listed
                if entry.name.lower().endswith(".json"):
                    status = entry.stat()
                    yield _File(status.st_mtime_ns, status.st_size, entry.name)
                elif _is_abandoned(entry):
                    Path(entry).unlink()


def _is_abandoned(entry: os.DirEntry[str]) -> bool:
    """Whether this is a temporary file that a killed window left behind."""
    is_ours = entry.name.startswith(".dropcard-") and entry.name.endswith(TEMPORARY_SUFFIX)
    return is_ours and time.time() - entry.stat().st_mtime > _ABANDONED_SECONDS


def _read(folder: Path, file: _File) -> Entry:
    modified = max(0.0, file.modified_ns / 1e9)
    try:
        save, _damage = load_or_fall_back(folder / file.name)
    except LoadError as error:
        return Unreadable(file.name, modified, error.reason)
    return summarise(save, file.name, save.played or modified)


def summarise(save: Save, file: str, played: float) -> Summary:
    match, setup = save.match, save.match.setup
    actions = sum(map(len, match.record))
    return Summary(
        file,
        played,
        identify(save),
        setup.rules,
        setup.wins_needed,
        setup.names,
        match.wins,
        actions,
    )


def _read_cache(folder: Path) -> dict[str, str]:
    """One line a file, parsed only when it is used, so that no step is long."""
    try:
        lines = folder.with_name(_CACHE_NAME).read_text("ascii").splitlines()
    except (OSError, ValueError):
        return {}
    return dict(line.partition("\t")[::2] for line in lines)


def _to_cache(summary: Summary) -> str:
    return json.dumps([*summary[1:3], summary.rules.value, *summary[4:]])


def _from_cache(file: _File, line: str | None) -> Summary | None:
    if line is None:
        return None
    try:
        fields: Any = json.loads(line)
        played, match_id, rules, wins_needed, names, wins, actions = fields
        if any(name_problems(names)) or len(names) != len(wins):
            return None
        return Summary(
            file.name,
            float(played),
            str(match_id),
            Rules(rules),
            int(wins_needed),
            tuple(names),
            tuple(map(int, wins)),
            int(actions),
        )
    except (ValueError, TypeError, AttributeError, OverflowError, RecursionError):
        return None
