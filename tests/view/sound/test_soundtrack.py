"""What the real screens ask the speaker for."""

import pytest

from dropcard_tk.controller import routes
from dropcard_tk.engine.cast import ANIMALS, ROBOTS
from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.settings import Speed
from dropcard_tk.view.sound.names import SOUND_NAMES, signature_of
from dropcard_tk.view.sound.speaker import Speaker
from tests.support import FORK, stacked

COUNT_OF_3 = ["card", "count-1", "count-2", "count-3", "roll", "flip"]


def heard_after_enter(app, match, seconds=12):
    app.open(match)
    app.sounds.clear()
    app.press("Return")
    for _ in range(seconds * 10):
        app.clock.stall(0.1)
    assert set(app.sounds) <= set(SOUND_NAMES)
    return app.sounds


def signature(app, seat):
    return app.session.matches.table.position.setup.players[seat].character


@pytest.fixture
def app(launch):
    return launch(auto_count=False)


@pytest.fixture
def asked(app, monkeypatch):
    """The volume of each request that reaches the speaker, and "cut" for each cut."""
    asked = []
    del app.navigator.play_sounds  # the driver's stand-in
    monkeypatch.setattr(Speaker, "play", lambda _self, _names, volume: asked.append(volume))
    monkeypatch.setattr(Speaker, "cut", lambda _self: asked.append("cut"))
    return asked


@pytest.mark.parametrize(
    ("card", "outcome"), [("4H", "harmless"), ("JR", "joker"), ("2S", "lost-card")]
)
def test_a_count_rises_and_sounds_the_same_until_the_flip_resolves(app, card, outcome):
    heard = heard_after_enter(app, stacked(f"3D 9C 8C {card}", "draw", wins=2))
    assert heard[:7] == [*COUNT_OF_3, outcome]


def test_memory_keeps_up_a_sound_for_each_second_of_a_showing(app):
    match = stacked("6D 9C AS 7C 6C 5C 4H", "draw", rules=Rules.MEMORY)
    heard = heard_after_enter(app, match)
    assert heard[:6] == ["count-1", "glimpse", "count-3", "count-4", "count-5", "count-6"]
    assert heard[6:13] == ["wait", "wait", "wait", "card", "roll", "flip", "harmless"]


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.OFF])
def test_a_turn_starts_with_its_players_signature(launch, speed):
    app = launch(speed=speed)
    heard = heard_after_enter(app, FORK)
    assert "harmless" in heard
    assert heard[-1] == signature(app, 1)


def test_every_character_has_a_signature():
    assert {signature_of(character) for character in (*ANIMALS, *ROBOTS)} <= set(SOUND_NAMES)


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.OFF])
@pytest.mark.parametrize(("rules", "winner"), [(Rules.CLASSIC, 1), (Rules.HIDE, 0)])
def test_a_round_ends_with_a_star_and_its_winners_signature(launch, speed, rules, winner):
    app = launch(speed=speed)
    heard = heard_after_enter(app, stacked("2S", rules=rules, wins=2))
    assert heard[heard.index("star") + 1] == signature(app, winner)
    assert "match-won" not in heard


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.OFF])
def test_match_point_a_match_won_the_podium_and_a_hat_each_have_their_own(launch, speed):
    app = launch(speed=speed)
    assert heard_after_enter(app, stacked("2S", "draw", wins=2))[-2] == "match-point"
    heard = heard_after_enter(app, stacked("2S"), seconds=16)
    assert [name for name in heard if name in ("match-won", "podium", "hat")] == [
        "match-won",
        "podium",
        "hat",
    ]


@pytest.mark.parametrize(("way", "ending"), [("Left", ["star"] * 3), ("Right", ["puzzle-lost"])])
def test_a_puzzle_ends_with_its_stars_or_its_loss(launch, way, ending):
    app = launch(speed=Speed.OFF)
    app.navigator.show(routes.PUZZLE, 1)
    app.click("skip")
    app.press(way)
    attempt = app.screen.table.attempt
    while not (attempt.is_solved or attempt.has_failed):
        app.press("Return")
        app.wait(3)
        attempt = app.screen.table.attempt
    assert [name for name in app.sounds if name in ("star", "puzzle-lost")] == ending


def test_a_phone_that_joins_is_greeted(app):
    app.click("new")
    app.navigator.phones.start()
    app.navigator.show(routes.PHONES)
    app.phone("Ana")
    assert app.sounds == ["phone"]


def test_muting_cuts_the_sound_and_nothing_more_is_played(app, asked):
    app.open(FORK)
    app.tap("Return")
    app.tap("Control-m")
    app.finish_animation()
    assert asked[0] == 1
    assert set(asked[1:]) == {"cut"}


def test_only_the_press_that_skips_cuts_the_sound(app, asked):
    app.open(FORK)
    for _tap in range(3):
        app.tap("Return")
        app.wait(0.15)
    assert asked == [1, "cut", 1]


def test_the_volume_setting_and_speech_make_the_sounds_quieter(app, asked, ear):
    app.click("settings")
    app.click("group 1")
    app.click("volume 1")
    app.tap("F2")
    app.click("volume 3")
    assert asked == [0.25, 0.35]


@pytest.mark.parametrize("how", ["mute", "minimise"])
def test_muting_or_minimising_lets_go_of_the_device_at_once(app, asked, monkeypatch, how):
    released = []
    monkeypatch.setattr(Speaker, "release", lambda _self: released.append(how))
    app.navigator.play_sounds("card")
    app.window.repaint()
    assert not released
    if how == "mute":
        app.session.change_settings(sound=False)
        app.window.repaint()
    else:
        app.root.withdraw()
        app.update()
    assert released
