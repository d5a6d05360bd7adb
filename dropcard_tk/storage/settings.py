"""The player's preferences. A bad value falls back to its default and spoils no other."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

from dropcard_tk.engine.match import Setup
from dropcard_tk.storage.errors import BadSaveError
from dropcard_tk.storage.home import SETTINGS_FILE
from dropcard_tk.storage.json_file import encode_json, parse_as_written, tidy_key, whole_number
from dropcard_tk.storage.lenient_reader import as_flag, as_object
from dropcard_tk.storage.savegame import decode_setup, encode_setup
from dropcard_tk.storage.user_file import Stored, UserFile
from dropcard_tk.text.languages import LANGUAGES

VERSION = 1
SHOWING_SECONDS = (1, 2, 3, 5, 8)
SPEECH_RATES = (70, 100, 150, 220)
_FURTHEST_PIXEL = 32_000
_DEEPEST_SETTING = 4  # A player lies in a list, in `last_setup`, in the file.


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


class Rectangle(NamedTuple):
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
    window: Rectangle | None = None
    last_setup: Setup | None = None
    maximised: bool = False
    auto_count: bool = True  # whether a count that offers no choice makes itself
    wins_follow_table: bool = False  # whether `last_setup` has its wins needed by default
    volume: int = 100  # in per cent, while `sound` is on
    language: str = ""  # its code. With none, the desktop's language
    speak: bool = False
    brief_speech: bool = False
    speech_rate: int = 100  # in per cent of the voice's own
    reactions: bool = True  # whether phones may send them to the big screen
    phones_got_through: bool = False  # whether one ever has, so that the firewall lets them


class SettingsFile:
    """Only what changes is replaced, so another window's or a later release's settings stay."""

    def __init__(self, home: Path) -> None:
        self.path = home / SETTINGS_FILE
        self._file = UserFile(self.path, _parse)

    def read(self) -> Settings:
        return _decode(self.read_keys())

    def read_keys(self) -> dict[str, Any]:
        """All that the file holds, with its keys in lower case. Nothing, if it cannot be read."""
        try:
            written = self._file.read().value
        except OSError:
            return {}
        return as_object(_with_tidy_keys(written or {}))

    def update(self, change: Callable[[Settings], Settings], known: Settings) -> None:
        """The `known` settings stand in for a missing or damaged file. Raises `OSError`."""

        def rewrite(stored: Stored[dict[str, Any]]) -> bytes:
            written = dict(stored.value or {})
            before = _decode(_with_tidy_keys(written)) if written else known
            old = _encode(before)
            spelling = {tidy_key(key): key for key in written}
            for key, value in _encode(change(before)).items():
                if key not in spelling:
                    written[key] = value
                elif value != old[key]:
                    written[spelling[key]] = value
            return encode_json(written, indent=2) + b"\n"

        self._file.update(rewrite)


def _parse(data: bytes) -> dict[str, Any]:
    document = parse_as_written(data)
    if not isinstance(document, dict):
        raise BadSaveError
    return document


def _with_tidy_keys(value: Any, depth: int = _DEEPEST_SETTING) -> Any:
    if depth and isinstance(value, dict):
        return {tidy_key(key): _with_tidy_keys(inner, depth - 1) for key, inner in value.items()}
    if depth and isinstance(value, list):
        return [_with_tidy_keys(inner, depth - 1) for inner in value]
    return value


def _decode(document: dict[str, Any]) -> Settings:
    values: dict[str, Any] = {}
    for key, read in _READERS.items():
        with suppress(ValueError, TypeError, KeyError):
            values[key] = read(document[key])
    return Settings(**values)


def _encode(settings: Settings) -> dict[str, Any]:
    return {
        "version": VERSION,
        **settings._asdict(),
        "speed": settings.speed.value,
        "back": settings.back.value,
        "felt": settings.felt.value,
        "tips_seen": sorted(settings.tips_seen),
        "window": settings.window and settings.window._asdict(),
        "last_setup": settings.last_setup and encode_setup(settings.last_setup),
    }


def _number_in(allowed: range | tuple[int, ...], value: object) -> int:
    number = whole_number(value)
    if number is None or number not in allowed:
        raise ValueError(value)
    return number


def _words(value: object) -> frozenset[str]:
    if not isinstance(value, list):
        raise TypeError(value)
    return frozenset(word for word in value if isinstance(word, str) and word.isascii())


def _window_rectangle(value: Any) -> Rectangle:
    anywhere = range(-_FURTHEST_PIXEL, _FURTHEST_PIXEL)
    any_length = range(1, _FURTHEST_PIXEL)
    x = _number_in(anywhere, value["x"])
    y = _number_in(anywhere, value["y"])
    width = _number_in(any_length, value["width"])
    height = _number_in(any_length, value["height"])
    return Rectangle(x, y, width, height)


_READERS: dict[str, Callable[[Any], object]] = {
    "speed": Speed,
    "showing_seconds": lambda value: _number_in(SHOWING_SECONDS, value),
    "sound": as_flag,
    "four_colours": as_flag,
    "large_text": as_flag,
    "back": Back,
    "felt": Felt,
    "full_screen": as_flag,
    "tips": as_flag,
    "tips_seen": _words,
    "window": _window_rectangle,
    "last_setup": decode_setup,
    "maximised": as_flag,
    "auto_count": as_flag,
    "wins_follow_table": as_flag,
    "volume": lambda value: _number_in(range(1, 101), value),
    "language": lambda value: LANGUAGES[value].code,
    "speak": as_flag,
    "brief_speech": as_flag,
    "reactions": as_flag,
    "phones_got_through": as_flag,
    "speech_rate": lambda value: _number_in(SPEECH_RATES, value),
}
