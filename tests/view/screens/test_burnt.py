from tests.support import FORK, played


def test_the_burnt_pile_opens(app):
    app.open(played(FORK, "up", "draw"))
    app.click("burnt")
    assert "3 burnt cards" in app.text
    app.press("Escape")
    assert app.screen_name == "PlayScreen"
