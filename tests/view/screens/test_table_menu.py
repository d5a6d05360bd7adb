from tests.support import FORK


def test_menu_opens_a_menu_and_keeps_the_match(app):
    app.open(FORK)
    app.click("menu")
    assert "Back to the match" in app.text
    assert app.position == FORK.position
    app.press("Return")
    assert app.screen_name == "PlayScreen"
