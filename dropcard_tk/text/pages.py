"""What a page of How to play is made of."""

from typing import NamedTuple

FACE_DOWN = "?"
GAP = "gap"


class Example(NamedTuple):
    """One card in a page's picture."""

    card: str = FACE_DOWN  # or a card's code, or the gap
    above: str = ""  # a count, a glyph or a character
    below: str = ""
    is_lit: bool = False
    arrow: str = ""  # beneath its words
    mood: str = ""  # of its character, who is otherwise delighted if it is lit, or else calm


class Page(NamedTuple):
    topic: str
    title: str
    paragraphs: tuple[str, ...]
    examples: tuple[Example, ...] = ()
