"""A character's moods, side by side."""

from collections.abc import Callable

from PIL import Image, ImageChops

from art.brush import Brush, strip
from art.characters import faraway, pets, robots, woodland
from art.characters.hats import HATS
from art.characters.moods import Mood, pose_head
from art.palette import quantised

_SIDE = 384
_GREY_SHADE = "#c8c8c8"  # A robot's paint map is grey, so its shade must have no tint.
_ANIMALS: dict[str, Callable[[Brush, Mood], None]] = {
    draw.__name__: draw
    for draw in (
        *(woodland.fox, woodland.bear, woodland.owl, woodland.frog),
        *(pets.cat, pets.dog, pets.rabbit, pets.pig),
        *(faraway.panda, faraway.lion, faraway.penguin, faraway.koala),
    )
}
_ROBOTS = {"robot-easy": robots.easy, "robot-medium": robots.medium, "robot-hard": robots.hard}
NAMES = (*_ANIMALS, *_ROBOTS)


def sheet(name: str) -> Image.Image:
    if name in _ROBOTS:
        return _robot_sheet(name)
    frames = []
    for mood in Mood:
        brush = Brush(_SIDE, _SIDE)
        _ANIMALS[name](brush, mood)
        frames.append(brush.finish())
    return quantised(strip(frames), 128)


def hat_sheet(name: str) -> Image.Image:
    """The top half of a character's sheet, with the hat where each mood holds the head."""
    frames = []
    for mood in Mood:
        pose_head(brush := Brush(_SIDE, _SIDE), mood)
        HATS[name](brush)
        frames.append(brush.finish().crop((0, 0, _SIDE, _SIDE // 2)))
    return quantised(strip(frames), 48)


def _robot_sheet(name: str) -> Image.Image:
    """The robot painted black, above a map of how much of the paint each pixel takes."""
    black, white = (_robot_row(name, paint) for paint in ("black", "white"))
    paint = ImageChops.subtract(white.convert("L"), black.convert("L"))
    result = Image.new("RGBA", (black.width, 2 * _SIDE))
    # Reduced apart, so that the map cannot borrow a tinted grey from the robot.
    result.paste(quantised(black, 128).convert("RGBA"))
    result.paste(quantised(paint, 24).convert("RGBA"), (0, _SIDE))
    return quantised(result, 256)


def _robot_row(name: str, paint: str) -> Image.Image:
    frames = []
    for mood in Mood:
        brush = Brush(_SIDE, _SIDE, _GREY_SHADE)
        _ROBOTS[name](brush, mood, paint)
        frames.append(brush.finish())
    return strip(frames)
