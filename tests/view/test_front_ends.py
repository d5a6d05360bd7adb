"""The window, speech and a phone all say what the controller describes, and so agree."""

import re
from random import Random

import pytest

from dropcard_tk.controller import routes
from dropcard_tk.controller.table import offers, play_offers
from dropcard_tk.controller.table.steps import Kind
from dropcard_tk.engine.actions import Shuffle
from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.settings import Speed
from dropcard_tk.view.drawing.control import Role, State
from tests.support import FORK, NAMES, setup_for, stacked
from tests.view.speech.listener import Listener


@pytest.fixture
def app(launch, monkeypatch):
    app = launch(speed=Speed.OFF, showing_seconds=2, tips=False, auto_count=False)
    monkeypatch.setattr("dropcard_tk.phones.limits.monotonic", app.clock.now)
    app.navigator.phones.start()
    return app


@pytest.fixture
def listener(app, ear):
    app.tap("F2")
    return Listener(app, ear)


def in_the_window(app):
    """The label of each control that plays, by its key."""
    playing = (c for c in app.scene.controls if c.role is Role.COMMIT and c.focusable)
    return {control.key: control.label for control in playing if control.state is State.READY}


def on_phones(phones):
    found = {}
    for phone, state in ((phone, phone.state) for phone in phones):
        for offer in (*state["buttons"], *state["cards"]):
            if offer["enabled"] and "mark" not in offer:
                found[offer.get("action") or offer["press"]] = phone, offer
    return found


def spoken_on_reaching(app, listener, key):
    for focus in ("menu", key):
        app.screen.focus = focus
        app.window.repaint()
        heard = listener.listen(0.3)
    return heard


def dealt_row(app):
    return [a for a in app.autosaved.record[-1] if isinstance(a, Shuffle)][-1].order


def check_showing(app, listener, phones):
    faces = list(app.session.matches.table.step.faces.values())
    assert {phone.state["words"] for phone in phones} == {"Look at the big screen!"}
    spoken = re.findall(r"Place (\d+)", listener.listen(0.3))
    assert [dealt_row(app)[int(number) - 1] for number in spoken] == faces


@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.long) for n in (2, 3, 4))])
@pytest.mark.parametrize("rules", Rules)
def test_all_three_have_the_same_offers_labels_and_place_numbers(app, listener, rules, seed):
    rng, picks = Random(seed), 0
    # A joker comes early, so that every run has picks after some cards have burnt.
    app.open(stacked("2D 9C 3H 8C 6H JR", "draw", lost="AS 2S 3S", rules=rules, wins=2))
    phones, table = [app.phone(name) for name in NAMES[:3]], app.session.matches.table
    for _ in range(20 * seed):
        if table.step and table.step.kind is Kind.SHOW:
            check_showing(app, listener, phones)
        while table.step or not table.needs_a_person:
            listener.listen(0.3)
        if table.position.match_winner is not None:
            break
        listener.listen(2.1)
        window, sent = in_the_window(app), on_phones(phones)
        # The host changes everyone's cards, and a phone only its own.
        assert ("change" in window) == bool(sent.pop("change card", None))
        for_phones = {key: label for key, label in window.items() if key != "change"}
        assert {key: offer["label"] for key, (_phone, offer) in sent.items()} == for_phones
        key = rng.choice(sorted(for_phones))
        for reached in {key, *(offer.key for offer in app.screen.offers().buttons)}:
            assert window[reached] in spoken_on_reaching(app, listener, reached)
        (phone, offer), row = sent[key], app.autosaved.round.order
        row = dealt_row(app) if rules is Rules.MEMORY and row else row
        assert (phone.act if "action" in offer else phone.press)(key)[0] == 200
        if "number" in offer:
            picks += 1
            assert window[key] == f"Card {offer['number']}"
            assert table.transition.turned_up.card == row[offer["number"] - 1]
    assert picks


def test_a_new_button_in_the_offers_reaches_all_three(app, listener, monkeypatch):
    def with_a_new_button(*arguments, usual=offers.turn_buttons):
        return [*usual(*arguments), offers.Offer("wave", "Wave", lambda: waves.append("wave"))]

    waves = []
    monkeypatch.setattr(play_offers, "turn_buttons", with_a_new_button)
    app.open(stacked("5D"))
    bo = app.phone("Bo")
    assert "Wave" in app.text
    assert "Wave, button" in listener.tab_to("Wave")
    assert bo.presses == {"wave": "Wave"}
    assert bo.press("wave")[0] == 200
    app.click("wave")
    assert waves == ["wave", "wave"]


@pytest.mark.parametrize("more", [0, 1, 3])
def test_the_arrows_reach_any_number_of_buttons_from_right_to_left(app, monkeypatch, more):
    def with_more(*arguments, usual=offers.turn_buttons):
        return [
            *usual(*arguments),
            *(offers.Offer(f"more {n}", "More", print) for n in range(more)),
        ]

    monkeypatch.setattr(play_offers, "turn_buttons", with_more)
    app.open(FORK)
    keys = ["down", "up", *(f"more {n}" for n in range(more))]
    for arrow, expected in (("Left", [*keys[1:], keys[-1]]), ("Right", [*keys[-2::-1], keys[0]])):
        for key in expected:
            app.tap(arrow)
            assert app.scene.focus == key
    lefts = [app.scene.find(key).box.x for key in keys]
    assert lefts == sorted(lefts, reverse=True)
    assert lefts[-1] > app.screen.layout.rules_badge.right


def test_the_arrows_move_among_a_puzzles_tools(app):
    app.navigator.show(routes.PUZZLE, 2)
    while app.scene.focus != "hint":
        app.tap("Tab")
    for arrow, key in (("Down", "undo"), ("Down", "restart"), ("Down", "restart"), ("Up", "undo")):
        app.tap(arrow)
        assert app.scene.focus == key


def test_a_phone_tells_the_same_result_and_cannot_leave_it_early(app):
    app.open(stacked("2S", rules=Rules.HIDE, wins=2))
    ana = app.phone("Ana")
    ana.act("draw")
    assert ana.state["words"] == "Ana finds Bo!"
    assert ana.state["players"][1]["placing"] == "2nd"
    app.wait(1.5 + 1.95)
    assert f"{ana.state['reason']} {ana.state['words']}" in app.text
    assert ana.press("next")[0] == 409
    app.wait(0.1)
    assert ana.press("next")[0] == 200


def test_a_phones_draw_and_an_enter_just_after_it_play_one_action(app):
    app.open(stacked("5D"))
    assert app.phone("Ana").act("draw")[0] == 200
    app.wait(0.3)
    app.tap("Return")
    assert app.position.seen.burnt == ("5D",)


def test_after_an_enter_a_phone_gets_its_offer_only_when_it_could_be_played(app):
    app.open(stacked("5D"))
    ana = app.phone("Ana")
    app.tap("Return")
    app.wait(0.3)
    assert ana.state["legal"] == []
    assert ana.act("down")[0] == 409
    app.wait(0.25)
    assert ana.state["legal"] == ["down"]
    assert ana.act("down")[0] == 200


@pytest.mark.parametrize("key", ["start", "rematch"])
def test_a_phones_start_and_an_enter_just_after_it_do_one_thing(app, key):
    if key == "rematch":
        app.open(stacked("2S", "draw"))
    else:
        app.click("new")
    ana, _bo = app.phone("Ana"), app.phone("Bo")
    while key not in ana.presses:
        app.wait(0.5)
    assert ana.press(key)[0] == 200
    app.wait(0.45)
    app.tap("Return")
    assert app.screen_name == "PlayScreen"
    assert app.position.seen.lost == (None, None)


def test_a_click_is_dropped_if_a_phone_plays_while_the_button_is_down(app):
    app.navigator.documents.start(setup_for())
    ana, (x, y) = app.phone("Ana"), app.spot("random")
    app.window.canvas.event_generate("<ButtonPress-1>", x=x, y=y)
    assert ana.press("random")[0] == 200
    app.window.canvas.event_generate("<ButtonRelease-1>", x=x, y=y)
    assert app.position.seen.lost[1] is None


def test_phones_wait_at_the_title_and_may_start_from_set_up(app):
    app.open(stacked("5D"))
    ana = app.phone("Ana")
    app.press("Mod-w")
    app.wait(0.01)
    assert ana.state["state"] == "away"
    assert ana.presses == {}
    assert ana.press("start")[0] == 409
    app.click("new")
    app.session.setup_form.rename(0, "Ana")
    app.phone("Chidi")
    assert ana.press("start")[0] == 200
    assert app.position.setup.names == ("Ana", "Chidi")


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.OFF])
def test_match_point_is_announced_once_to_all_three(app, listener, speed):
    app.session.change_settings(speed=speed)
    app.open(stacked("2S", "draw", wins=2))
    ana = app.phone("Ana")
    app.press("Return")
    heard = listener.wait_for("Draw, button")
    assert heard.count("Match point for Bo!") == 1
    assert "Match point for Bo! Bo, draw the top card." in app.text
    assert ana.state["words"] == "Match point for Bo! Bo draws next."
    app.press("Return")
    app.finish_animation()
    assert "Match point for" not in app.text
