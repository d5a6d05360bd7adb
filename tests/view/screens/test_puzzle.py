from dropcard_tk.controller import routes
from dropcard_tk.storage.settings import Speed
from dropcard_tk.view.table.pieces import Confetto


def test_a_puzzle_is_failed_tried_again_solved_and_starred(launch):
    app = launch(speed=Speed.OFF)
    for key in ("alone", "1", "draw bottom"):
        app.click(key)
    while not app.screen.table.attempt.has_failed:
        app.press("Return")
    for key in ("Return", "Left", "Return"):
        app.press(key)
    app.wait(1)
    assert "Solved, for 2 stars!" in app.text
    assert "function cup" not in repr(app.scene.static)  # A puzzle is not cheered like a match.
    assert Confetto not in map(type, app.screen.make_clips()[-1].frame(0.5))
    app.press("Return")
    assert "Puzzle 2" in app.text
    app.press("Escape")
    assert "2 of 45 stars" in app.text
    assert app.scene.find(app.scene.focus).label == "Puzzle 2"
    app.press("Mod-g")
    assert "No matches yet" in app.text


def test_pointing_at_a_draw_previews_its_count(app):
    app.navigator.show(routes.PUZZLE, 1)
    for key, count in (("draw bottom", 4), ("draw", 1)):
        app.point_at(*app.spot(key))
        assert repr(app.scene.moving).count("function disc") == count
