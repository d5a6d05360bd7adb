from dropcard_tk.view.drawing.picture import PixelCache


def test_an_image_that_two_threads_drew_is_counted_once():
    cache = PixelCache()
    cache.reset(budget=10)
    for key in "aab":
        cache.put(key, key.upper(), 5)
    assert cache.get("a") == "A"
    assert cache.get("b") == "B"
