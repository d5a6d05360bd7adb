def test_the_title_can_quit(app):
    app.click("quit")
    assert app.window.is_closed


def test_play_the_computer_takes_one_click_and_keeps_the_familys_set_up(launch):
    app = launch()
    app.session.setup_form.rename(0, "Ana")
    app.navigator.documents.start(app.session.setup_form.setup)
    app.press("Mod-w")
    app.click("computer")
    assert app.position.setup.names == ("Ana", "Pip", "Bolt", "Vector")
    assert launch().session.setup_form.setup.names == ("Ana", "Player 2")
