from datetime import date

from dropcard_tk.text.figures import short_date


def test_the_calendar_opens_today_and_earlier_days(app):
    for key in ("puzzles", "today"):
        app.click(key)
    assert short_date(date.today()) in app.text
    app.press("Escape")
    for key in ("later", "earlier"):
        app.click(key)
    days = [c.key for c in app.scene.controls if c.key.count("-") == 2]
    assert 28 <= len(days) <= 31
    assert max(days) < str(date.today())
