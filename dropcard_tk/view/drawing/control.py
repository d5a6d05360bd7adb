"""A thing that can be pressed, as data."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from dropcard_tk.view.drawing.fonts import Font
from dropcard_tk.view.drawing.geometry import Box

Press = Callable[[], object]


class Role(Enum):
    BUTTON = auto()
    COMMIT = auto()  # starts or changes a match, so the focus never falls onto it by accident
    INTERRUPT = auto()  # acts at once, even during an animation
    TEXT_BOX = auto()
    SLIDER = auto()


class State(Enum):
    READY = auto()
    SELECTED = auto()
    DISABLED = auto()  # it can still be pressed, to hear why not


class Control(NamedTuple):
    key: str  # an identifier, never shown
    box: Box
    press: Press
    label: str
    role: Role = Role.BUTTON
    state: State = State.READY
    focusable: bool = True
    slide: Callable[[float], object] | None = None  # gets the pointer's offset, from 0 to 1
    topic: str = ""  # spoken before the label, such as the name of its group
    detail: str = ""  # spoken after it


class TextBox(NamedTuple):
    """A request to lay a Tk entry over a name while it is being typed."""

    key: str
    pixels: tuple[int, int, int, int]  # x, y, width and height
    font: Font
    text: str
    on_change: Callable[[str], object]
    on_too_long: Callable[[], object]
