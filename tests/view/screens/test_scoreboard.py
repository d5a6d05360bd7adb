from tests.support import stacked, write_save


def test_the_scoreboard(launch, home):
    for number, top in enumerate(("2S", "2S", "AS")):
        match = stacked(top, "draw")
        write_save(
            home / "games" / f"{number}.json", match, match_id=str(number), played=1e9 + number
        )
    app = launch()
    app.click("scores")
    for words in ("2 of 3", "Rounds won: 2", "With average luck: 1.5", "2 – 1"):
        assert words in app.text
    app.click("player 1")
    assert "1 – 2" in app.text
    app.click("rules 1")
    assert "Finish a round" in app.text
