"""Colours. A test holds all text to a contrast of 4.5 to 1 on what lies beneath it."""

from typing import NamedTuple

from dropcard_tk.storage.settings import Felt

CREAM = "#fbf7ea"
MUTED = "#e0eae6"
GOLD = "#ffd76e"
BRIGHT_GOLD = "#ffe59c"
WHITE = "#ffffff"
WARNING = "#ffdcd2"
DEEP_GOLD = "#a8680c"
ALARM = "#e0483c"
FLAME = "#f06a1c"
WOOD = "#a8703c"
TRACK = "#a39a62"
ASH = "#3a322c"
GREY = "#b9bdbb"
NAME_PLATE = "#1d1519"
DARK = "#1b1d26"
PAPER = "#fdfaf2"

# The last two digits are opacity.
FAINT_PANEL = "#00000024"
PANEL = "#00000048"
DEEP_PANEL = "#00000078"
SCRIM = "#000000a0"
GLASS = "#00000038"
BRIGHT_GLASS = "#ffffff14"
FAINT_LINE = "#ffffff38"
CLEAR = "#00000000"

GLOW = "#ffd76a90"
EMBER_GLOW = "#ff7a2058"
SHADOW = "#101410"
ROOM = "#241820"

ANIMALS = {
    "fox": "#7fd1e8",
    "bear": "#ffd166",
    "owl": "#f4a6d0",
    "frog": "#ffb38a",
    "cat": "#b9a6ff",
    "dog": "#9be0a8",
    "panda": "#ff9a9a",
    "rabbit": "#8fb4ff",
    "lion": "#6fd8c4",
    "penguin": "#ffe9a8",
    "pig": "#b8e26a",
    "koala": "#e3b0ff",
}
PAINTS = (  # of the robots
    "#5fb8f0",
    "#f5a040",
    "#ee96cc",
    "#8fd878",
    "#c3a8ff",
    "#f28474",
    "#58d6c8",
    "#e8e468",
    "#d0b494",
    "#d8dee8",
)
ROBOT_GROUND = "#3b4468"


class Cloth(NamedTuple):
    lit: str
    edge: str
    dialog: str
    matte: str  # what the edges of moving things are blended with


CLOTH = {
    Felt.GREEN: Cloth("#1b7148", "#082e22", "#0f3d2d", "#135237"),
    Felt.BLUE: Cloth("#1f5e98", "#0a1f38", "#123252", "#17446e"),
    Felt.PLUM: Cloth("#78386e", "#260f26", "#401d3d", "#56284f"),
}
