"""Where this user's files live."""

import os
from pathlib import Path

GAMES_FOLDER = "games"
SETTINGS_FILE = "settings.json"
ORDER_FILE = "order.txt"
CACHE_FILE = "summaries-3.cache"
PUZZLES_FILE = "puzzles.json"  # release 2.0's stars, which the game only reads
PROGRESS_FILE = "progress.json"
LOG_FILE = "errors.log"
_OWN_FILES = (SETTINGS_FILE, ORDER_FILE, CACHE_FILE, PUZZLES_FILE, PROGRESS_FILE, LOG_FILE)


def home_folder() -> Path:
    if chosen := os.environ.get("DROPCARD_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("DropCard", appauthor=False, roaming=True)


def is_kept_by_game(home: Path, path: Path) -> bool:
    """Whether writing there would disturb the game's own files, however the path is spelt."""
    target = Path(os.path.realpath(path))
    is_own_name = target.name.casefold() in _OWN_FILES
    return (
        _is_same(target.parent, home / GAMES_FOLDER)
        or (is_own_name and _is_same(target.parent, home))
        or _is_same(target, home / SETTINGS_FILE)
    )


def _is_same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False
