"""Splitting text where a reader would, so that no accent or emoji is cut in two."""

import unicodedata

_JOINER = "\u200d"
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_FLAG_TAGS = range(0xE0020, 0xE0080)
_FLAG_LETTERS = range(0x1F1E6, 0x1F200)


def graphemes(text: str) -> list[str]:
    found: list[str] = []
    for character in text:
        if found and _extends(found[-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def _extends(grapheme: str, character: str) -> bool:
    code = ord(character)
    if code in _FLAG_LETTERS:
        return len(grapheme) == 1 and ord(grapheme) in _FLAG_LETTERS
    return (
        _JOINER in (character, grapheme[-1])
        or unicodedata.category(character).startswith("M")
        or code in _SKIN_TONES
        or code in _FLAG_TAGS
    )
