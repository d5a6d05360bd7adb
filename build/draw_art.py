"""Draw everything in images/. Run it after changing a drawing, and commit the result.

Given names of characters, such as `fox robot-easy`, it draws only those.
"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from PIL import Image

from art import backs, branding, faces, glyphs, jokers, props
from art.characters import sheets
from art.characters.hats import HATS
from art.palette import quantised

IMAGES = Path(__file__).resolve().parent.parent / "images"


def cards() -> Iterator[tuple[str, Image.Image]]:
    for folder, inks in (("cards", faces.INK), ("four-colour", faces.FOUR_COLOUR_INK)):
        for suit, ink in inks.items():
            for number in range(1, 11):
                rank = "A" if number == 1 else number
                yield f"{folder}/{rank}{suit}", faces.number_card(number, suit, ink)
    yield "cards/JR", jokers.red_joker()
    yield "cards/JB", jokers.black_joker()
    for name in backs.BACKS:
        yield f"backs/{name}", backs.back(name)


def save(name: str, picture: Image.Image) -> None:
    path = IMAGES / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.save(path, optimize=True)


def draw_characters(names: Iterable[str]) -> None:
    for name in names:
        save(f"characters/{name}", sheets.sheet(name))


def main() -> None:
    draw_characters(sheets.NAMES)
    for name in HATS:
        save(f"hats/{name}", sheets.hat_sheet(name))
    save("crown", quantised(props.crown()))
    save("flame", quantised(props.flame()))
    for name, card in cards():
        save(name, card.quantize(256, dither=Image.Dither.NONE))
    for name, mask in glyphs.glyphs():
        save(f"glyphs/{name}", mask)
    save("logo", quantised(branding.logo(), colours=255))
    icon = branding.icon()
    save("icon", icon)
    save("window-icon", icon.resize((64, 64), Image.Resampling.LANCZOS))
    icon.save(IMAGES / "icon.ico", sizes=[(side, side) for side in (16, 24, 32, 48, 64, 256)])


if __name__ == "__main__":
    if sys.argv[1:]:
        draw_characters(sys.argv[1:])
    else:
        main()
