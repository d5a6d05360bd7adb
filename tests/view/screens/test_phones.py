import pytest

from dropcard_tk.phones import service
from dropcard_tk.view.drawing.control import State
from tests.support import LANGUAGES_TO_MEASURE, stacked
from tests.view.tour import assert_nothing_is_clipped


def test_people_join_from_set_up_and_the_host_frees_locks_and_stops(app, monkeypatch):
    monkeypatch.setattr("dropcard_tk.phones.roster.monotonic", app.clock.now)
    app.click("new")
    app.click("phones")
    assert f"#{app.navigator.phones.server.code}" in app.text
    ana, bo = app.phone("Ana"), app.phone("[exit] $a")
    assert "[exit] $a" in app.text
    assert app.text.count("On a phone") == 2
    app.click("free 1")
    app.click("lock")
    assert bo.join("Bo")[0] == 409
    assert "No phone" in app.text
    app.wait(20)
    assert "Phone offline" in app.text
    app.click("stop")
    assert app.screen_name == "SetupScreen"
    assert app.session.presence.keys == []
    app.wait(3)  # A phone with no seat is told first.
    assert app.clock.pending == 0
    with pytest.raises(ConnectionRefusedError):
        ana.exchange("GET", "/")


def test_the_host_removes_a_player_who_has_not_come_and_a_phone_starts(app):
    app.click("new")
    for seat, name in enumerate(("Ana", "Bo")):
        app.session.setup_form.rename(seat, name)
    app.click("phones")
    ana, _chidi = app.phone("Ana"), app.phone("Chidi")
    assert ana.press("start")[0] == 409
    app.click("remove 1")
    app.click("reactions")
    assert not app.session.settings.reactions
    assert ana.press("start")[0] == 200
    assert app.position.setup.names == ("Ana", "Chidi")


@pytest.mark.parametrize("language", LANGUAGES_TO_MEASURE)
def test_windows_is_warned_of_before_listening_until_a_phone_has_got_through(
    launch, monkeypatch, language
):
    monkeypatch.setattr(service, "HAS_WINDOWS_FIREWALL", True)
    app = launch(large_text=True, language=language)
    app.click("new")
    for _evening in range(2):
        app.click("phones")
        assert app.navigator.phones.server is None
        assert_nothing_is_clipped(app)
        app.press("Return")
        app.wait(31)
        assert "Windows" in app.navigator.phones.problem
        assert_nothing_is_clipped(app)
        app.click("stop")
    app.click("phones")
    app.press("Return")
    app.phone("Ana")
    app.click("stop")
    app.click("phones")
    assert app.navigator.phones.server


def test_the_big_screen_shows_who_is_changing_and_which_cards_are_kept(app):
    app.navigator.phones.start()
    app.open(stacked("2S", "draw", wins=2))
    bo = app.phone("Bo")
    app.wait(3)
    assert bo.press("change card")[0] == 200
    assert "Choosing another card: Bo" in app.text
    app.click("next")
    assert app.scene.find("choose AS").state is State.DISABLED
    assert len(app.faces) == 3
