"""The game in words. Every sentence passes whole through gettext, in the language in use."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from dropcard_tk.text.languages import ENGLISH, Language

CATALOGUES = Path(__file__).resolve().parent.parent / "locale"
_window_language = ENGLISH
_thread_language: ContextVar[Language | None] = ContextVar("language", default=None)


def language() -> Language:
    return _thread_language.get() or _window_language


def set_language(chosen: Language) -> None:
    global _window_language
    _window_language = chosen


@contextmanager
def in_language(other: Language | None) -> Iterator[None]:
    """Use another language on this thread only, as for a phone. None is the window's."""
    token = _thread_language.set(other)
    try:
        yield
    finally:
        _thread_language.reset(token)


def _(message: str) -> str:
    return _catalogue(language()).gettext(message)


def ngettext(singular: str, plural: str, number: int) -> str:
    return _catalogue(language()).ngettext(singular, plural, number)


def pgettext(context: str, message: str) -> str:
    return _catalogue(language()).pgettext(context, message)


@cache
def _catalogue(wanted: Language) -> NullTranslations:
    if wanted is ENGLISH:
        return NullTranslations()
    with (CATALOGUES / f"{wanted.code}.mo").open("rb") as file:
        return GNUTranslations(file)
