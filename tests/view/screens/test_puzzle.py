import pytest

from dropcard_tk.controller import routes
from dropcard_tk.controller.alone import hints
from dropcard_tk.controller.table.steps import Kind
from dropcard_tk.storage.settings import Speed
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.geometry import around
from dropcard_tk.view.table.pieces import Badge, Confetto, Spark, Token
from dropcard_tk.view.table.spotlight import spotlight_boxes
from tests.view.speech.listener import Listener


def test_a_puzzle_is_failed_tried_again_solved_and_starred(launch):
    app = launch(speed=Speed.OFF)
    for key in ("alone", "1", "skip", "draw bottom"):
        app.click(key)
    while not app.screen.table.attempt.has_failed:
        app.press("Return")
    for key in ("Return", "Return"):  # Try again highlights the other way.
        app.press(key)
    app.wait(1)
    assert "Solved, for 2 stars!" in app.text
    assert "function cup" not in repr(app.scene.static)  # A puzzle is not cheered like a match.
    assert Confetto not in map(type, app.screen.make_clips()[-1].frame(0.5))
    assert "First card found wins" not in app.text
    assert "Find your card in 1 turn" in app.text
    app.press("Return")
    assert "Puzzle 2" in app.text
    app.press("Escape")
    assert "2 of 45 stars" in app.text
    assert app.scene.find(app.scene.focus).label == "Puzzle 2"
    app.press("Mod-g")
    assert "No matches yet" in app.text


def test_pointing_at_a_draw_previews_its_count(app):
    app.navigator.show(routes.PUZZLE, 1)
    app.click("skip")
    for key, count in (("draw bottom", 4), ("draw", 1)):
        app.point_at(*app.spot(key))
        assert repr(app.scene.moving).count("function disc") == count


def best_play(app, puzzle_id):
    """Yields at each rest, on the way to the win."""
    app.navigator.show(routes.PUZZLE, puzzle_id)
    table = app.screen.table
    if table.guide.is_running:
        app.click("skip")
    while not table.attempt.is_solved:
        yield
        if table.needs_a_person:
            app.click(str(hints.winning_actions(table.attempt)[0]))
        else:
            app.wait(0.85)
    app.finish_animation()
    yield


def overlap(one, other):
    return (
        one.x < other.right
        and other.x < one.right
        and one.y < other.bottom
        and other.y < one.bottom
    )


@pytest.mark.parametrize("size", [(900, 600), (1920, 1080)], ids=str)
def test_markers_cover_no_button_and_not_the_winning_card(launch, size):
    app = launch(size=size, speed=Speed.OFF)
    for number in (2, 4, 35):
        for _rest in best_play(app, number):
            layout = app.screen.layout
            kept_clear = [*layout.puzzle_tools, *layout.slots(3), spotlight_boxes(layout, 2).card]
            for piece in app.screen.resting_pieces(None):
                if isinstance(piece, Token | Badge):
                    size = piece.size if isinstance(piece, Token) else 36
                    marker = around(piece.x, piece.y, size, size)
                    assert not any(overlap(marker, box) for box in kept_clear), (number, piece)


@pytest.mark.parametrize("stars", [1, 2, 3])
def test_as_many_stars_fly_as_were_won(launch, stars):
    app = launch(speed=Speed.OFF)
    app.session.journey.begin().keep(2, (), stars)
    list(best_play(app, 2))
    kinds = [step.kind for step in app.screen.table.steps]
    landed = app.screen.make_clips()[kinds.index(Kind.WIN)].frame(1)
    spots = [(round(piece.x), round(piece.y)) for piece in landed if isinstance(piece, Spark)]
    homes = app.screen.layout.puzzle_stars[:stars]
    assert spots == [tuple(map(round, home.centre)) for home in homes]


def test_a_double_click_on_skip_buys_no_hint(app):
    app.navigator.show(routes.PUZZLE, 1)
    spot = app.spot("skip")
    app.click("skip")
    app.wait(0.3)
    app.click_at(*spot)
    assert app.screen.table.stars == 3
    app.click("hint")
    assert app.screen.table.stars == 2


def test_back_keeps_the_position_and_the_path_marks_it(launch):
    app = launch(speed=Speed.OFF, auto_count=False)
    for key in ("alone", "2", "draw bottom", "back"):
        app.click(key)
    assert app.scene.find("2").detail == "half done"
    app.click("2")
    assert "You left off here." in app.text
    assert len(app.screen.table.position.seen.burnt) == 1


def test_the_guide_the_prices_and_the_score_are_spoken(launch, ear):
    app = launch(speed=Speed.OFF, speak=True)
    player = Listener(app, ear)
    player.press("Mod-u")
    heard = player.press("Return")
    assert "This is your card. Turn it up to win. | Place 2: 4 of hearts." in heard
    assert "F7 reads the row." in player.choose("Skip the guide")
    assert "Hint, Costs 1 star" in player.tab_to("Hint")
    assert player.press("F6") == "Turn 1 of 1, 3 stars"


def test_a_hint_counts_on_the_row_and_enter_follows_it(app):
    app.navigator.show(routes.PUZZLE, 20)
    app.click("hint")
    marks = []
    for _count in range(3):
        app.wait(0.41)
        pieces = app.screen.resting_pieces(None)
        marks.append([piece.mark for piece in pieces if isinstance(piece, Badge)])
    assert marks == [["1", "up"], ["1", "2", "up"], ["1", "2", "3", "up"]]
    app.press("Return")
    assert app.screen.table.attempt.actions == app.screen.table.puzzle.solution[:1]


def test_out_of_turns_is_a_picture_and_nothing_looks_playable(launch):
    app = launch(speed=Speed.OFF)
    app.navigator.show(routes.PUZZLE, 2)
    *start, last = app.screen.table.puzzle.solution
    app.click(str(start[0]))
    app.wait(2)
    app.click("down" if str(last) == "up" else "up")
    assert "hourglass" in repr(app.scene.static)
    assert theme.GOLD not in [getattr(p, "ring", None) for p in app.screen.resting_pieces(None)]
    app.wait(1)
    app.tap("Return")
    assert "No turns left. Good try!" in app.text


def test_the_goal_is_said_once_and_no_button_has_a_word_for_a_way(app):
    app.navigator.show(routes.PUZZLE, 20)
    assert app.text.count("2 turns") == 1
    assert not {"Top", "Bottom", "top", "bottom"} & set(app.text.split())
    assert app.scene.find("draw").label == "Top"
