import pytest

from dropcard_tk.view.drawing import shapes, theme
from dropcard_tk.view.drawing.picture import PixelCache, image_cache


@pytest.fixture
def tk_images(app):
    """Gives the names of the images that Tk holds for the game."""
    return lambda: {name for name in map(str, app.root.image_names()) if name.startswith("pyimage")}


@pytest.fixture
def forget_recent_images(app, monkeypatch):
    """From then on no image is kept for being recent, as when a long animation fills the cache."""

    def put(cache, key, value, pixels, put=PixelCache.put):
        if cache is image_cache:
            put(cache, key, value, pixels)

    def forget():
        photos = app.window.painter.photos
        too_large_to_keep = shapes.panel(*app.scene.size, 0, theme.GOLD, theme.GOLD, 0)
        photos.of(too_large_to_keep)
        photos.delete_unused()
        monkeypatch.setattr(PixelCache, "put", put)

    return forget
