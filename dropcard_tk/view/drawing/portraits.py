"""The characters at any size. Sizes are in pixels."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops

from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.cast import ROBOTS
from dropcard_tk.engine.players import Player
from dropcard_tk.people.hats import hat_of
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.picture import Picture, load_png, picture
from dropcard_tk.view.drawing.shapes import panel, paste_centred

_FRAME = 384  # on a sheet
_DISC = 336  # ears and hats stick out beyond it
OVERHANG = (_FRAME - _DISC) / 2 / _DISC  # how far they may, as a share of the disc's width
_SHRINK = 4
_FROGS_HAT = 296, 148


class Outfit(NamedTuple):
    character: str
    hat: str = ""  # the name of its picture


def outfit_of(player: Player) -> Outfit:
    return Outfit(player.character, hat_of(player))


def usual_outfit(character: str) -> Outfit:
    return outfit_of(Player("", character=character))


def has_headwear(outfit: Outfit) -> bool:
    """Every robot has a propeller, a bulb or a dome."""
    return bool(outfit.hat) or outfit.character in ROBOTS


def colour_of(character: str) -> str:
    if character not in ROBOTS:
        return theme.ANIMALS[character]
    _level, paint = ROBOTS[character]
    return theme.PAINTS[paint]


def sheet_of(character: str) -> str:
    if character not in ROBOTS:
        return f"characters/{character}"
    level, _paint = ROBOTS[character]
    return f"characters/robot-{level.value}"


def portrait(outfit: Outfit, mood: Mood, disc: int, ring: str) -> Picture:
    character = outfit.character
    disc += disc % 2
    ground = theme.ROBOT_GROUND if character in ROBOTS else colour_of(character)
    base = panel(disc, disc, disc // 2, ground, ring, max(1, round(disc / 26)))
    side = 2 * round(disc * _FRAME / _DISC / 2)
    return _on_disc(_face(outfit, mood, side), base)


@picture
def _on_disc(face: Picture, disc: Picture) -> Image.Image:
    image = Image.new("RGBA", face.image().size)
    paste_centred(image, disc.image(), image.width / 2, image.height / 2)
    image.alpha_composite(face.image())
    return image


@picture
def _face(outfit: Outfit, mood: Mood, side: int) -> Image.Image:
    is_small = side <= _FRAME // _SHRINK
    face = _small_faces(outfit)[mood] if is_small else _frames(outfit, [mood])[0]
    smoothing = Image.Resampling.HAMMING if side < face.width else Image.Resampling.BILINEAR
    return face.resize((side, side), smoothing)


@lru_cache(maxsize=12)  # a table's worth, since tokens come in many sizes
def _small_faces(outfit: Outfit) -> list[Image.Image]:
    return [frame.reduce(_SHRINK) for frame in _frames(outfit, list(Mood))]


def _frames(outfit: Outfit, moods: list[Mood]) -> list[Image.Image]:
    sheet = load_png(sheet_of(outfit.character))
    frames = [_frame(sheet, outfit.character, mood) for mood in moods]
    if not outfit.hat:
        return frames
    hats = load_png(f"hats/{outfit.hat}")
    for frame, mood in zip(frames, moods, strict=True):
        hat = hats.crop((_FRAME * mood, 0, _FRAME * (mood + 1), hats.height)).convert("RGBA")
        if outfit.character == "frog":  # whose eyes are where the others wear a hat
            hat = hat.resize(_FROGS_HAT, Image.Resampling.HAMMING)
        frame.alpha_composite(hat, ((_FRAME - hat.width) // 2, 0))
    return frames


def _frame(sheet: Image.Image, character: str, mood: Mood) -> Image.Image:
    left = _FRAME * mood
    face = sheet.crop((left, 0, left + _FRAME, _FRAME)).convert("RGBA")
    if character not in ROBOTS:
        return face
    # A robot's sheet has it painted black and, below that, how much paint each pixel takes.
    takes = sheet.crop((left, _FRAME, left + _FRAME, 2 * _FRAME)).convert("RGBA")
    paint = Image.new("RGBA", face.size, colour_of(character) + "00")
    return ImageChops.add(face, ImageChops.multiply(takes, paint))


@picture
def hat_alone(hat: str, width: int, height: int) -> Image.Image:
    """As large as fits, and standing on the bottom edge."""
    sheet = load_png(f"hats/{hat}")
    frame = sheet.crop((0, 0, _FRAME, sheet.height)).convert("RGBA")
    drawn = frame.crop(frame.getbbox())
    scale = min(width / drawn.width, height / drawn.height)
    size = max(1, round(drawn.width * scale)), max(1, round(drawn.height * scale))
    image = Image.new("RGBA", (width, height))
    hat_image = drawn.resize(size, Image.Resampling.HAMMING)
    corner = (width - hat_image.width) // 2, height - hat_image.height
    image.paste(hat_image, corner)
    return image


@picture
def greyed(face: Picture) -> Image.Image:
    image = face.image()
    grey = image.convert("L").point(lambda level: 30 + level // 2)
    return Image.merge("RGBA", (grey, grey, grey, image.getchannel("A")))


@picture
def crown(width: int) -> Image.Image:
    image = load_png("crown").convert("RGBA")
    return image.resize((width, width * image.height // image.width), Image.Resampling.BICUBIC)
