"""Where this user's files live."""

import os
from pathlib import Path

GAMES_FOLDER = "games"
SETTINGS_FILE = "settings.json"
ORDER_FILE = "order.txt"
ENDINGS_FILE = "endings.txt"
CACHE_FILE = "summaries-5.cache"
PEOPLE_FILE = "people.json"
PUZZLES_FILE = "puzzles.json"  # release 2.0's stars, which the game only reads
PROGRESS_FILE = "progress.json"  # release 2.1's people, likewise
LOG_FILE = "errors.log"
LOCK = ".lock"
_OWN_FILES = (
    SETTINGS_FILE,
    ORDER_FILE,
    ENDINGS_FILE,
    CACHE_FILE,
    PEOPLE_FILE,
    PUZZLES_FILE,
    PROGRESS_FILE,
    LOG_FILE,
    LOCK,
)


def home_folder() -> Path:
    if chosen := os.environ.get("DROPCARD_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("DropCard", appauthor=False, roaming=True)


def is_kept_by_game(home: Path, path: Path) -> bool:
    """Whether writing there would disturb the game's own files, however the path is spelt."""
    target = Path(os.path.realpath(path))
    # A file's copies, such as `.bak` and `.damaged-1`, add an ending to its name.
    name = target.name.casefold()
    is_own_name = any(name == own or name.startswith(f"{own}.") for own in _OWN_FILES)
    return (
        is_same_file(target.parent, home / GAMES_FOLDER)
        or (is_own_name and is_same_file(target.parent, home))
        or is_same_file(target, home / SETTINGS_FILE)
    )


def is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False
