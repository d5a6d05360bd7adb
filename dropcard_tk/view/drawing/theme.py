"""Colours. A test holds all text to a contrast of 4.5 to 1 on what lies beneath it."""

from typing import NamedTuple

from dropcard_tk.storage.settings import Felt

CREAM = "#fbf7ea"
MUTED = "#d0dcd8"
GOLD = "#f3cb66"
BRIGHT_GOLD = "#ffe396"
WHITE = "#ffffff"
WARNING = "#ffcabd"
DARK = "#1b1d26"
PAPER = "#fdfaf2"

# The last two digits are opacity.
PANEL = "#00000048"
DEEP_PANEL = "#00000078"
SCRIM = "#000000a0"
GLASS = "#ffffff1c"
BRIGHT_GLASS = "#ffffff30"
FAINT_LINE = "#ffffff38"
CLEAR = "#00000000"

SEATS = (
    *("#5fb8f0", "#f5a040", "#ee96cc", "#8fd878", "#c3a8ff"),
    *("#f28474", "#58d6c8", "#e8e468", "#d0b494", "#d8dee8"),
)


class Cloth(NamedTuple):
    lit: str
    edge: str
    dialog: str


CLOTH = {
    Felt.GREEN: Cloth("#17603f", "#082a20", "#0f3d2d"),
    Felt.BLUE: Cloth("#1b5182", "#0a1f38", "#123252"),
    Felt.PLUM: Cloth("#68305e", "#260f26", "#401d3d"),
}
