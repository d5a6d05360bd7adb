import json
import shutil
from datetime import date, timedelta

import pytest

from dropcard_tk.app import open_puzzle
from dropcard_tk.engine.actions import Draw, Move
from dropcard_tk.engine.legality import forced_count
from dropcard_tk.engine.round import apply
from dropcard_tk.engine.rules import Rules
from dropcard_tk.puzzles.book import puzzle_for
from dropcard_tk.storage.settings import Speed
from tests.support import ROOT, FakeClock
from tests.view.speech.listener import Listener


def solve_by_ear(player, number):
    """With no sight of the screen. The solution stands in for working it out."""
    if number == 1:
        heard = ""
        while "Solved, for 3 stars" not in heard:  # The guide leads all the way.
            heard = player.press("Return") + player.listen(0.6)
        player.listen(2.4)
        return
    state = puzzle_for(number).opening
    for action in puzzle_for(number).solution:
        if forced_count(state.seen):
            heard = player.listen(1.2)
        else:
            player.press("Left" if action in (Draw.TOP, Move.UP) else "Right")
            heard = player.press("Return")
        state, _events = apply(state, action)
    player.wait_for("Solved, for 3 stars", heard)
    player.listen(2.4)


@pytest.mark.long
def test_two_people_go_through_the_first_chapter_by_ear_and_with_keys_alone(launch, ear):
    app = launch(speed=Speed.OFF, speak=True)
    player = Listener(app, ear)
    assert "First steps, Win in 1 turn" in player.press("Mod-u")
    for name in ("Ana", "Bo"):
        player.choose("Who is playing")
        player.choose("Someone new")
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
        assert app.session.matches.current.position.setup.players[0].hat == "chef"
        for _press in range(2000):
            heard = player.press("Return")
            if app.screen_name == "PodiumScreen":
                heard += player.listen(2)  # It waits for a pause in the presses.
            if f"A new hat for {name}: Cowboy hat." in heard:
                break
        player.press("Mod-u")
    people = [(p.name, sum(p.stars.values()), p.hat) for p in app.session.people.known]
    assert people == [("Ana", 45, "laurel"), ("Bo", 45, "laurel")]
    assert all(person.beaten == {"easy"} for person in app.session.people.known)


def test_the_daily_puzzle_keeps_a_streak_copies_its_result_and_moves_on_overnight(launch):
    app = launch(speed=Speed.OFF)
    for key in ("alone", "today"):
        app.click(key)
    while not (table := app.screen.table).attempt.is_solved:
        table.show_hint()
        app.wait(1)
        if table.hint:
            app.press("Return")
    for key in ("done", "copy"):
        app.click(key)
    assert app.root.clipboard_get() == "Drop Card · 2027-03-10 · ★☆☆ · Streak: 1 day"
    assert "Drop Card · 2027-03-10" in app.text
    app.clock.date += timedelta(1)
    app.wait(21)
    app.click("today")
    assert "11 Mar 2027" in app.text


def test_yesterdays_puzzle_is_offered_to_save_a_streak(launch):
    app = launch()
    app.session.journey.begin().award(app.clock.date, 3)
    app.clock.date += timedelta(2)
    app.click("alone")
    for words in (
        "Yesterday's puzzle",
        "Solve it to save your streak",
        f"Win in {puzzle_for(date(2027, 3, 11)).turns} turns",
    ):
        assert words in app.text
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
    app.press("Return")
    later = launch()
    later.click("alone")
    later.wait(0.1)
    assert later.screen_name == "PlayAloneScreen"
    assert "Ana 6 stars" in later.text


def test_who_is_playing_is_asked_once(launch):
    app = launch()
    for name in ("Ana", "Bo"):
        app.session.people.add(name)
    app.click("alone")
    app.wait(0.1)
    assert app.screen.caption == "Who is playing?"
    app.click_label("Bo")
    app.press("Return")
    later = launch()
    later.click("alone")
    later.wait(0.1)
    assert (later.screen_name, later.session.journey.person.name) == ("PlayAloneScreen", "Bo")


def test_a_rescue_is_told_on_arrival(home, launch):
    home.mkdir()
    (home / "people.json").write_text("{")
    app = launch()
    app.click("alone")
    app.wait(0.1)
    assert "people.json.damaged-1" in app.screen.message


def test_a_puzzle_whose_person_is_removed_says_so_and_asks_who_plays_next(app):
    people = app.session.people
    people.add("Ana")
    app.session.journey.choose(people.add("Bo"))
    for key in ("alone", "2"):
        app.click(key)
    app.press("Mod-b")
    people.remove(people.directory.named("Bo"), [])
    app.click("back")
    assert "Bo has been removed." in app.text
    app.press("Return")
    app.wait(0.1)
    assert app.screen.caption == "Who is playing?"


def test_a_puzzle_from_the_command_line_asks_who_plays_first(app):
    for name in ("Ana", "Bo"):
        app.session.people.add(name)
    open_puzzle(app.navigator, 2)
    app.click_label("Bo")
    app.press("Return")
    assert app.screen.table.solver.person.name == "Bo"


def test_todays_bad_stars_do_not_break_the_screen(launch, home):
    today = str(FakeClock().today())
    home.mkdir()
    ana = {"id": "a", "name": "Ana", "stars": {today: 4}, "days": [today]}
    (home / "people.json").write_text(json.dumps({"version": 1, "alone": "a", "people": [ana]}))
    app = launch()
    app.click("alone")
    app.wait(0.1)
    assert "make no sense" in app.screen.message
    app.click("OK")
    assert "Streak: 1 day" in app.text


@pytest.mark.parametrize(("key", "rules"), [("medium", Rules.HUNT), ("robots", Rules.MEMORY)])
def test_a_robot_plays_hunt_at_one_click_and_a_chapter_ends_with_memory(app, key, rules):
    app.click("alone")
    app.click(key)
    assert app.position.setup.rules is rules


def test_who_is_playing_is_one_click_on_a_face_and_offers_no_way_to_remove_anyone(app):
    for name in ("Mum", "Dad"):
        app.session.people.add(name)
    app.click("alone")
    app.wait(0.1)
    assert {control.label for control in app.scene.controls} >= {"Someone new", "Close"}
    assert "Remove" not in app.text
    app.click_label("Mum")
    assert (app.screen_name, app.session.journey.person.name) == ("PlayAloneScreen", "Mum")

    for key in ("people", "add"):
        app.click(key)
    app.type("Ellie")
    app.press("Return")
    assert (app.screen_name, app.session.journey.person.name) == ("PlayAloneScreen", "Ellie")
