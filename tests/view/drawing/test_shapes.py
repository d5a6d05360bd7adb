import pytest
from PIL import ImageOps

from dropcard_tk.view.drawing import shapes

FILL, LINE = (16, 32, 48, 255), (255, 204, 0, 255)


@pytest.mark.parametrize("size", [(300, 60), (61, 60), (60, 60), (30, 200)])
@pytest.mark.parametrize("radius", [0, 2, 14, 100])
def test_a_panel_has_four_like_corners_and_a_line_all_round(size, radius):
    image = shapes.panel(*size, radius, "#102030", "#ffcc00", 4).image()
    x, y = size[0] // 2, size[1] // 2
    assert image.size == size
    assert image == ImageOps.mirror(image) == ImageOps.flip(image)
    assert [image.getpixel(spot) for spot in ((x, y), (1, y), (x, 1))] == [FILL, LINE, LINE]
    assert (image.getpixel((0, 0))[3] == 255) == (radius == 0)
