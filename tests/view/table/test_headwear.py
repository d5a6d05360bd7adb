"""Measures the real images: no hat meets the window's edge, and the crown covers none."""

from functools import cache

import pytest
from PIL import Image, ImageChops

from dropcard_tk.controller.table.description import view_of
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.engine.cast import ANIMALS, cast
from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.players import Level
from dropcard_tk.people.hats import ANIMALS_WITH_A_HAT, CROWN, HATS
from dropcard_tk.text.prompts import Prompt
from dropcard_tk.view.drawing import portraits, theme
from dropcard_tk.view.drawing.portraits import Outfit, usual_outfit
from dropcard_tk.view.table.layout import Layout
from dropcard_tk.view.table.seats import draw_seats
from tests.support import NAMES, setup_for

ROBOTS = [f"robot-{level.value}-0" for level in Level]
OWN_HEADWEAR = [usual_outfit(character) for character in (*ANIMALS_WITH_A_HAT, *ROBOTS)]
EARNED = [Outfit(animal, hat) for animal in ANIMALS for hat in HATS]
CROWNED = [Outfit(character, CROWN) for character in (*ANIMALS, *ROBOTS)]
BARE = [Outfit(animal) for animal in ANIMALS if animal not in ANIMALS_WITH_A_HAT]
LEAST_GAP = 6  # in design units


def ink(picture):
    return picture.image().getchannel("A").point(lambda alpha: 255 * (alpha > 32))


@cache
def outline_of_everyone():
    """All that any outfit covers in any mood."""
    outfits = (*OWN_HEADWEAR, *EARNED, *CROWNED, *BARE)
    faces = (portraits.portrait(o, mood, 84, theme.CREAM) for o in outfits for mood in Mood)
    outline = ink(next(faces))
    for face in faces:
        outline = ImageChops.lighter(outline, ink(face))
    return outline


def corner_of(sprite):
    width, height = sprite.picture.image().size
    return sprite.x - width // 2, sprite.y - height // 2


def laid(sprite, size):
    mask = Image.new("L", size)
    mask.paste(ink(sprite.picture), corner_of(sprite))
    return mask


@pytest.mark.parametrize("size", [(900, 600), (960, 600), (1366, 768), (1920, 1080)])
def test_every_hat_in_every_seat_keeps_clear_of_the_windows_edge(launch, size):
    app = launch(size=size)
    for count in range(2, 11):
        setup = setup_for(NAMES[:count])
        position = new_match(setup._replace(players=cast(setup.players))).position
        for lit in range(count):
            scene = app.window.blank_scene()
            shown = position._replace(seen=position.seen._replace(seat=lit))
            layout = Layout(scene.bounds, shown.setup.players)
            draw_seats(scene, layout, view_of(shown, Prompt("")))
            faces = [s for s in scene.static if s.picture.draw.__name__ == "_on_disc"]
            assert len(faces) == count
            for face in faces:
                x, y = corner_of(face)
                outline = outline_of_everyone().resize(face.picture.image().size)
                left, top, right, _bottom = outline.getbbox()
                gap = min(x + left, y + top, scene.size[0] - x - right)
                assert gap >= scene.px(LEAST_GAP), (count, lit)


@pytest.mark.parametrize("face_size", [40, 176])
def test_the_crown_covers_no_headwear(app, face_size):
    for outfit in (*OWN_HEADWEAR, *EARNED):
        scene = app.window.blank_scene()
        scene.face(outfit, 200, 200, face_size, Mood.DELIGHTED)
        scene.crown(outfit, 200, 200, face_size)
        face, crown = (laid(sprite, (400, 400)) for sprite in scene.static)
        assert ImageChops.darker(face, crown).getbbox() is None, outfit
