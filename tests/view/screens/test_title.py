def test_the_title_can_quit(app):
    app.click("quit")
    assert app.window.is_closed
