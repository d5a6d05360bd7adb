import shutil
from datetime import timedelta

import pytest

from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.puzzles.book import puzzle_for
from dropcard_tk.storage.settings import Speed
from tests.support import ROOT
from tests.view.speech.listener import Listener


def solve_by_ear(player, number):
    """With no sight of the screen. The solution stands in for working it out."""
    for action in puzzle_for(number).solution:
        player.press("Left" if action in (Draw.TOP, Move.UP) else "Right")
        heard = player.press("Return")
    player.wait_for("Solved, for 3 stars", heard)
    player.listen(2.4)


@pytest.mark.long
def test_two_people_go_through_the_first_chapter_by_ear_and_with_keys_alone(launch, ear):
    app = launch(speed=Speed.OFF, speak=True)
    player = Listener(app, ear)
    assert "First steps, Win in 1 turn" in player.press("Mod-u")
    for name in ("Ana", "Bo"):
        player.choose("Who is playing")
        player.choose("Someone else")
        app.type(name)
        assert "Next hat, Propeller cap, Earn 9 stars" in player.press("Return")
        for number in range(1, 16):
            assert f"Puzzle {number} " in player.press("Return")
            solve_by_ear(player, number)
            if number in (3, 15):
                assert "A new hat!" in player.press("Return")
                player.press("Return")
        assert "Memory" in player.press("Return")
        assert app.position.setup.names == (name, "Pip")
        assert app.session.game.position.setup.players[0].hat == "chef"
        for _press in range(2000):
            if "easy" not in app.session.journey.person.beaten:
                player.press("Return")
        assert "A new hat! | Cowboy hat" in player.press("Mod-u")
        player.press("Return")
    people = [(p.name, sum(p.stars.values()), p.hat) for p in app.session.journey.people]
    assert people == [("Ana", 45, "cowboy"), ("Bo", 45, "cowboy")]


def test_the_daily_puzzle_keeps_a_streak_copies_its_result_and_moves_on_overnight(launch):
    app = launch(speed=Speed.OFF)
    for key in ("alone", "today"):
        app.click(key)
    while not (table := app.screen.table).attempt.is_solved:
        table.hint()
        app.wait(1)
        if table.hinted:
            app.press("Return")
    for key in ("done", "copy"):
        app.click(key)
    assert app.root.clipboard_get() == "Drop Card · 2027-03-10 · ★☆☆ · Streak: 1 day"
    app.clock.date += timedelta(1)
    app.wait(21)
    app.click("today")
    assert "11 Mar 2027" in app.text


def test_whose_the_old_stars_are_is_asked_once(home, launch):
    home.mkdir()
    shutil.copy(ROOT / "tests" / "fixtures" / "puzzles-v1.json", home / "puzzles.json")
    app = launch()
    app.click("alone")
    app.wait(0.1)
    assert "There are 6" in app.text
    app.click("add")
    app.type("Ana")
    app.press("Return")
    later = launch()
    later.click("alone")
    later.wait(0.1)
    assert later.screen_name == "PlayAloneScreen"
    assert "Ana 6 stars" in later.text


def test_a_person_is_renamed_refused_a_taken_name_and_removed_after_a_question(app):
    for name in ("Ana", "Bo"):
        app.session.journey.choose(name)
    for key in ("alone", "people", "change 1", "owl"):
        app.click(key)
    app.type("ana")
    app.press("Return")
    assert app.screen_name == "PersonDialog"
    app.type("[exit] $b")
    app.press("Return")
    assert app.session.lone_player[:4:3] == ("[exit] $b", "owl")
    for answer, left in (("Cancel", 2), ("Remove", 1)):
        for key in ("people", "remove 0", answer):
            app.click(key)
        assert len(app.session.journey.people) == left


def test_a_rescue_is_told_on_arrival(home, launch):
    home.mkdir()
    (home / "progress.json").write_text("{")
    app = launch()
    app.click("alone")
    app.wait(0.1)
    assert "progress.json.damaged-1" in app.screen.message
