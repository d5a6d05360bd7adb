"""The pictures in images/ have the shapes that the game cuts up, and can be told apart."""

from functools import cache
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.people.hats import ANIMALS_WITH_A_HAT, HATS
from tests.support import ROOT

IMAGES = ROOT / "images"
ANIMALS = (
    *("fox", "bear", "owl", "frog", "cat", "dog"),
    *("panda", "rabbit", "lion", "penguin", "pig", "koala"),
)
ROBOTS = ("robot-easy", "robot-medium", "robot-hard")
HATS_AND_CROWN = (*HATS, "crown")
SIDE = 384
MOODS = range(4)
SIZES = {
    **{f"characters/{name}": (len(Mood) * SIDE, SIDE) for name in ANIMALS},
    **{f"characters/{name}": (len(Mood) * SIDE, 2 * SIDE) for name in ROBOTS},
    **{
        f"hats/{name}": (len(Mood) * SIDE, SIDE // 2)
        for name in (*HATS_AND_CROWN, *ANIMALS_WITH_A_HAT)
    },
    "crown": (384, 288),
    "flame": (4 * 128, 192),
}
SUIT_FOLDERS = [*(("cards", suit) for suit in "SHDC"), *(("four-colour", suit) for suit in "DC")]
LEAST_UNLIKENESS = 0.3
Box = tuple[int, int, int, int]


@cache
def load(name: str) -> Image.Image:
    with Image.open(IMAGES / f"{name}.png") as picture:
        return picture.convert("RGBA")


def frame(name: str, mood: int) -> Image.Image:
    return load(f"characters/{name}").crop((mood * SIDE, 0, (mood + 1) * SIDE, SIDE))


def small_and_grey(picture: Image.Image, side: int) -> Image.Image:
    ground = Image.new("RGBA", picture.size, "#b0b0b0")
    grey = Image.alpha_composite(ground, picture).convert("L")
    return grey.resize((side, side), Image.Resampling.BOX)


def unlikeness(first: Image.Image, second: Image.Image) -> float:
    """One minus the correlation at 48 pixels, which being lighter or darker does not change."""
    a, b = small_and_grey(first, 48), small_and_grey(second, 48)
    spread_a, spread_b = ImageStat.Stat(a).stddev[0], ImageStat.Stat(b).stddev[0]
    spread_of_mean = ImageStat.Stat(Image.blend(a, b, 0.5)).stddev[0]
    return 1 - (4 * spread_of_mean**2 - spread_a**2 - spread_b**2) / (2 * spread_a * spread_b)


def ink_blobs(card: Image.Image) -> list[Box]:
    ink = card.convert("L").reduce(3).point(lambda level: 255 * (level < 150))
    blobs = []
    while (start := ink.tobytes().find(255)) >= 0:
        before = ink.copy()
        ImageDraw.floodfill(ink, (start % ink.width, start // ink.width), 0)
        left, top, right, bottom = ImageChops.difference(before, ink).getbbox()
        blobs.append((3 * left, 3 * top, 3 * right, 3 * bottom))
    return blobs


@pytest.mark.parametrize("name", SIZES)
def test_a_sheet_has_its_size_and_a_clear_ground(name):
    assert load(name).size == SIZES[name]
    assert load(name).getpixel((0, 0))[3] == 0


@pytest.mark.parametrize("name", [*ANIMALS, *ROBOTS])
def test_no_ear_is_cut_off_by_the_edge_of_its_frame(name):
    for mood in MOODS:
        left, top, right, bottom = frame(name, mood).getbbox()
        assert min(left, top, SIDE - right, SIDE - bottom) > 0


@pytest.mark.parametrize("name", [*ANIMALS, *ROBOTS])
def test_the_four_moods_differ_in_the_face(name):
    faces = [small_and_grey(frame(name, mood), 64).crop((18, 18, 46, 48)) for mood in MOODS]
    for first, second in combinations(faces, 2):
        assert ImageStat.Stat(ImageChops.difference(first, second)).mean[0] > 10


@pytest.mark.parametrize("hat", HATS_AND_CROWN)
def test_a_hat_is_whole_and_leaves_the_eyes_free(hat):
    for mood in MOODS:
        worn = load(f"hats/{hat}").crop((mood * SIDE, 0, (mood + 1) * SIDE, SIDE // 2))
        left, top, right, bottom = worn.getbbox()
        assert min(left, top, SIDE - right) > 0
        assert bottom < 0.39 * SIDE


@pytest.mark.parametrize("mood", MOODS)
def test_animals_differ_when_small_and_grey(mood):
    for first, second in combinations(ANIMALS, 2):
        assert unlikeness(frame(first, mood), frame(second, mood)) > LEAST_UNLIKENESS, (
            first,
            second,
        )


@pytest.mark.parametrize("name", ANIMALS)
def test_a_recoloured_copy_would_not_count_as_different(name):
    original = frame(name, 0)
    red, green, blue, alpha = original.split()
    assert unlikeness(original, Image.merge("RGBA", (green, red, blue, alpha))) < LEAST_UNLIKENESS


@pytest.mark.parametrize("name", ROBOTS)
def test_a_paint_map_is_opaque_grey_and_covers_much_of_the_robot(name):
    paint = load(f"characters/{name}").crop((0, SIDE, len(Mood) * SIDE, 2 * SIDE))
    red, green, blue, alpha = paint.split()
    assert alpha.getextrema() == (255, 255)
    assert red.tobytes() == green.tobytes() == blue.tobytes()
    assert ImageStat.Stat(red).mean[0] > 0.06 * 255


@pytest.mark.parametrize(("folder", "suit"), SUIT_FOLDERS)
def test_a_card_shows_its_number_of_pips_and_only_tiny_suits_besides(folder, suit):
    for number in range(1, 11):
        card = load(f"{folder}/{'A' if number == 1 else number}{suit}")
        blobs = ink_blobs(card)
        corner = [box for box in blobs if box[2] < 100 and box[3] < 170]
        opposite = [
            box for box in blobs if box[0] > card.width - 100 and box[1] > card.height - 170
        ]
        pips = [box for box in blobs if box not in corner + opposite]
        assert len(pips) == number
        left, _, right, _ = max(corner, key=lambda box: box[1])
        assert right - left <= 0.42 * min(pip[2] - pip[0] for pip in pips)


def test_the_pictures_fit_their_share_of_the_download():
    assert sum(path.stat().st_size for path in IMAGES.rglob("*.png")) <= 1_450_000
