"""The player's preferences. A bad value falls back to its default and spoils no other."""

import json
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

from dropcard_tk.engine.cast import ANIMALS
from dropcard_tk.engine.match import Setup
from dropcard_tk.storage.errors import BadSaveError
from dropcard_tk.storage.json_file import parse_json, whole_number
from dropcard_tk.storage.savegame import decode_setup, encode_setup
from dropcard_tk.storage.user_file import Stored, UserFile
from dropcard_tk.text.languages import LANGUAGES

VERSION = 1
SHOWING_SECONDS = (1, 2, 3, 5, 8)
SPEECH_RATES = (70, 100, 150, 220)
_FURTHEST_PIXEL = 32_000


class Speed(Enum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"
    OFF = "off"


class Back(Enum):
    RUBY = "ruby"
    OCEAN = "ocean"
    MIDNIGHT = "midnight"


class Felt(Enum):
    GREEN = "green"
    BLUE = "blue"
    PLUM = "plum"


class WindowPlace(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Settings(NamedTuple):
    speed: Speed = Speed.NORMAL
    showing_seconds: int = 3
    sound: bool = True
    four_colours: bool = False
    large_text: bool = False
    back: Back = Back.RUBY
    felt: Felt = Felt.GREEN
    full_screen: bool = False
    tips: bool = True
    tips_seen: frozenset[str] = frozenset()
    window: WindowPlace | None = None
    last_setup: Setup | None = None
    maximised: bool = False
    auto_count: bool = False  # whether a count that offers no choice makes itself
    wins_follow_table: bool = False  # whether `last_setup` has its wins needed by default
    volume: int = 100  # in per cent, while `sound` is on
    characters: tuple[tuple[str, str], ...] = ()  # folded names and their animals, latest last
    language: str = ""  # its code. With none, the desktop's language
    speak: bool = False
    brief_speech: bool = False
    speech_rate: int = 100  # in per cent of the voice's own
    reactions: bool = True  # whether phones may send them to the big screen


def load_settings(path: Path) -> Settings:
    try:
        return (UserFile(path, _decode).read().value or _Document({}, Settings())).settings
    except OSError:
        return Settings()


def save_settings(path: Path, settings: Settings) -> None:
    update_settings(path, lambda _stored: settings, settings)


def update_settings(path: Path, change: Callable[[Settings], Settings], known: Settings) -> None:
    """Only what changes is replaced, so another window's or a later release's settings stay.

    If the file is missing or damaged, the `known` settings take its place. Raises `OSError`.
    """

    def rewrite(stored: Stored[_Document]) -> bytes:
        written, before = stored.value or _Document({}, known)
        old, new = _encode(before), _encode(change(before))
        spelling = {key.strip().lower(): key for key in written}
        fresh = {spelling.get(k, k): v for k, v in new.items() if v != old[k] or k not in spelling}
        text = json.dumps(
            written | fresh, ensure_ascii=False, indent=2, default=lambda word: word.value
        )
        return text.encode(errors="backslashreplace") + b"\n"

    UserFile(path, _decode).update(rewrite)


class _Document(NamedTuple):
    written: dict[str, Any]  # as the file spells it
    settings: Settings


def _decode(data: bytes) -> _Document:
    if not isinstance(document := parse_json(data), dict):
        raise BadSaveError
    values: dict[str, Any] = {}
    for key, read in _READERS.items():
        with suppress(ValueError, TypeError, KeyError):
            values[key] = read(document[key])
    return _Document(json.loads(data), Settings(**values))


def _encode(settings: Settings) -> dict[str, Any]:
    return {
        "version": VERSION,
        **settings._asdict(),
        "tips_seen": sorted(settings.tips_seen),
        "window": settings.window and settings.window._asdict(),
        "last_setup": settings.last_setup and encode_setup(settings.last_setup),
    }


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError(value)
    return value


def _number_in(allowed: range | tuple[int, ...], value: object) -> int:
    number = whole_number(value)
    if number is None or number not in allowed:
        raise ValueError(value)
    return number


def _words(value: object) -> frozenset[str]:
    if not isinstance(value, list):
        raise TypeError(value)
    return frozenset(word for word in value if isinstance(word, str) and word.isascii())


def _characters(value: object) -> tuple[tuple[str, str], ...]:
    if not isinstance(value, list):
        raise TypeError(value)
    pairs = (pair for pair in value if isinstance(pair, list) and len(pair) == 2)
    named = ((name, animal) for name, animal in pairs if isinstance(name, str))
    return tuple((name, animal) for name, animal in named if animal in ANIMALS and _is_whole(name))


def _is_whole(name: str) -> bool:
    """Half of a character could not be written back."""
    return not any("\ud800" <= character <= "\udfff" for character in name)


def _window_place(value: Any) -> WindowPlace:
    anywhere = range(-_FURTHEST_PIXEL, _FURTHEST_PIXEL)
    x, y = (_number_in(anywhere, value[key]) for key in ("x", "y"))
    width, height = (_number_in(range(1, _FURTHEST_PIXEL), value[k]) for k in ("width", "height"))
    return WindowPlace(x, y, width, height)


_READERS: dict[str, Callable[[Any], object]] = {
    "speed": Speed,
    "showing_seconds": lambda value: _number_in(SHOWING_SECONDS, value),
    "sound": _flag,
    "four_colours": _flag,
    "large_text": _flag,
    "back": Back,
    "felt": Felt,
    "full_screen": _flag,
    "tips": _flag,
    "tips_seen": _words,
    "window": _window_place,
    "last_setup": decode_setup,
    "maximised": _flag,
    "auto_count": _flag,
    "wins_follow_table": _flag,
    "volume": lambda value: _number_in(range(1, 101), value),
    "characters": _characters,
    "language": lambda value: LANGUAGES[value].code,
    "speak": _flag,
    "brief_speech": _flag,
    "reactions": _flag,
    "speech_rate": lambda value: _number_in(SPEECH_RATES, value),
}
