from tests.support import stacked


def test_the_log_scrolls_back_to_the_start(app):
    app.open(stacked("AD 2C 9C 3C", "draw", "down", "down", lost="AS 2S 3S 4S 5S 6S 7S 8S 9S 10S"))
    app.click("log")
    assert "Down 2" in app.text
    assert "Ana is looking" not in app.text
    app.tap("Prior")
    assert "Down 2" not in app.text
    assert "Ana is looking" in app.text


def test_the_log_never_names_a_card_before_it_has_turned(app):
    app.open(stacked("5D"))
    app.click("draw")
    app.click_at(*app.spot("log"))
    assert app.screen_name == "LogDialog"
    assert "5 of diamonds" not in app.text


def test_the_log_keeps_the_earlier_rounds(app):
    app.open(stacked("2S", "draw", wins=2).next_round())
    app.click("log")
    assert "Round 1 Ana is looking for" in app.text
    assert "Bo wins the round! Round 2" in app.text
