from dropcard_tk.controller.table.steps import Kind
from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.settings import Speed
from dropcard_tk.view.drawing.geometry import Box
from dropcard_tk.view.table.resting import resting_row
from tests.support import stacked

ROW = "4S 2C 2D 2H 6D 9C AD 7H 3S 10D 9H"


def count_past_a_lost_card(launch, **setup):
    app = launch(speed=Speed.OFF, tips=False, auto_count=False)
    app.open(stacked(ROW, "draw", "down", lost="7H 8C", rules=Rules.MEMORY, **setup))
    app.click("down")
    assert app.screen.table.step.kind is Kind.SHOW
    return app


def test_the_row_lies_in_two_lines_and_shown_cards_are_marked_alike(launch):
    app = count_past_a_lost_card(launch)
    app.wait(10)
    cards = resting_row(app.screen.layout, app.screen.table.position).cards
    assert len({round(card.y, -2) for card in cards}) == 2
    assert min(card.width for card in cards) > 50
    assert [card.is_marked for card in cards[:10]] == [True] * 8 + [False] * 2
    assert len({sprite.picture for sprite in app.scene.moving[1:8]}) == 1
    assert all(str(number) in app.text.split() for number in range(1, 43))


def test_a_showing_counts_down(launch):
    app, counts = count_past_a_lost_card(launch), []
    while app.screen.table.is_showing:
        side = Box(*map(app.scene.px, app.screen.layout.side))
        counts += [label.text for label in app.scene.labels if side.contains(label.x, label.y)]
        app.wait(1.01)
    assert counts == ["3", "2", "1"]


def test_a_lone_players_showing_of_a_lost_card_waits_but_not_for_a_hasty_press(launch):
    app = count_past_a_lost_card(launch, robots=[1])
    for _tap in range(3):
        app.wait(0.3)
        app.tap("Return")
    app.wait(600)
    assert "Ana's card is in place 8!" in app.text
    assert app.clock.pending == 0
    app.tap("Return")
    assert not app.screen.table.is_showing
