from dropcard_tk.view.drawing.picture import PixelCache


def test_an_image_that_two_threads_drew_is_counted_once():
    cache = PixelCache()
    cache.reset(budget=10)
    for key in "aab":
        cache.put(key, key.upper(), 5)
    assert cache.get("a") == "A"
    assert cache.get("b") == "B"


def test_a_lower_limit_drops_what_was_used_longest_ago():
    cache = PixelCache()
    cache.reset(budget=15)
    for key in "abc":
        cache.put(key, key.upper(), 5)
    cache.get("a")
    cache.limit(10)
    assert [cache.get(key) for key in "abc"] == ["A", None, "C"]
