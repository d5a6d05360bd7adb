def test_the_calendar_marks_today_and_opens_earlier_days_but_no_later_ones(app):
    for key in ("alone", "calendar"):
        app.click(key)
    assert app.scene.focus == "2027-03-10"
    assert "Today" in app.text
    assert app.scene.find("2027-03-11") is None
    for key in ("earlier", "2027-02-28"):
        app.click(key)
    assert "28 Feb 2027" in app.text
