from itertools import cycle
from random import Random

import pytest

from dropcard_tk.controller import routes
from dropcard_tk.controller.match.transition import public_position
from dropcard_tk.controller.people.wardrobe import SeatWardrobe, Wardrobe
from dropcard_tk.controller.routes import PersonQuestion
from dropcard_tk.engine.cast import cast
from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.savegame import load
from dropcard_tk.storage.settings import Speed
from dropcard_tk.text import language
from dropcard_tk.view.speech import engines
from tests.support import FIXTURES, bare, random_match, stacked
from tests.view.speech.listener import Ear, wait_for_silence

OPENING = "5D 9C 3H 8S 6H 2C 7D 4S"

KEYS = (
    *["Return"] * 12,
    *("space", "Escape", "Escape", "Tab", "Left", "Right", "Up", "Down", "a", "BackSpace", "Next"),
)

SHORTCUTS = (
    *(f"F{number}" for number in range(1, 9)),
    *("Shift-F1", "Control-m", *(f"Mod-{key}" for key in [*"nosgbwpul", "comma"])),
)


def give_random_input(app, chance):
    roll, (width, height) = chance.random(), app.scene.size
    if roll < 0.01:
        app.resize(chance.randint(900, 1100), chance.randint(600, 760))
    elif roll < 0.04:
        app.tap(chance.choice(SHORTCUTS))
    elif roll < 0.2:
        app.click_at(chance.randrange(width), chance.randrange(height))
    elif roll < 0.4:
        app.click_at(*app.spot(chance.choice(app.scene.controls).key))
    else:
        app.tap(chance.choice(KEYS))


def autosave_as_reopened(app):
    """The file keeps a renamed person's old name, and gets the new one when it is opened."""
    live = app.session.matches.current
    match = load(live.saver.autosave_path).match
    players = app.session.people.as_today(match.setup.players, live.match_id)
    return bare(public_position(match.with_players(players)))


@pytest.mark.long
def test_ten_thousand_random_clicks_keys_and_resizes(launch, choose_file, home, monkeypatch):
    """What a click hits depends on the machine's fonts, so the checks must hold for any seed."""
    app, chance = launch(speed=Speed.FAST, showing_seconds=1), Random(7)
    app.open(stacked(OPENING, rules=Rules.MEMORY, wins=3, robots=[1]))
    choose_file(home / "opened.json")
    monkeypatch.setattr(app.window.desktop, "set_full_screen", lambda *_: None)
    monkeypatch.setattr(app.window.desktop, "open_folder", lambda _folder: None)
    monkeypatch.setattr(app.navigator, "choose_folder", lambda *_: None)
    monkeypatch.setattr(app.navigator, "close", lambda: None)  # Quit is among the buttons
    monkeypatch.setattr(engines, "native_engine", lambda: ear)
    ear, languages = Ear(), set()
    screens, checked, positions = set(), None, 0
    go, people, finished = app.navigator, app.session.people, random_match(1)
    finished = finished.with_players(cast(finished.setup.players))
    kim = people.add("Kim")
    arguments = {
        routes.BURNT: [finished.round.seen.burnt],
        routes.LOG: [[finished.position], ()],
        routes.NAME: [None, people.add],
        routes.PEOPLE: [PersonQuestion("Who?", print), [kim]],
        routes.HATS: [Wardrobe(people, kim)],
        routes.PUZZLE: [20],
        routes.QUESTION: ["A title", "A message", {"OK": None}],
        routes.REPLAY: [finished],
        routes.RULES: [""],
        routes.WHO_PLAYS: [PersonQuestion("Who?", print)],
        routes.FOLDER_IMPORT: [FIXTURES / "folder-2.2"],
    }

    def visit(route):
        if route is routes.PODIUM:
            app.open(finished)
        elif route in (routes.TABLE, routes.TABLE_MENU):
            app.open(stacked(OPENING, rules=Rules.MEMORY, wins=3, robots=[1]))
        arguments[routes.CHARACTERS] = [SeatWardrobe(people, app.session.setup_form, 0)]
        go.show(route, *arguments.get(route, ()))

    far_corners = cycle(routes.ALL)
    for step in range(20_000):
        if step >= 10_000 and positions > 500:  # A path that seldom meets the table goes on longer.
            break
        if step % 300 == 299:  # chance alone finds these too seldom
            visit(next(far_corners))
            screens.add(app.screen_name)
        give_random_input(app, chance)
        app.clock.stall(chance.choice([0, 0.02, 0.3, 0.6]))
        wait_for_silence(app)
        screens.add(app.screen_name)
        languages.add(language())
        if app.screen_name == "PlayScreen" and app.position != checked:
            checked, positions = app.position, positions + 1
            assert autosave_as_reopened(app) == checked
    assert screens == {route.class_name for route in routes.ALL}
    assert len(languages) > 3
    assert len(ear.heard) > 1000
    assert positions > 500
    monkeypatch.undo()
