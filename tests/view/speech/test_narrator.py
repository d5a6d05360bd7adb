import re

import pytest

from dropcard_tk.controller.table.steps import Kind
from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.settings import Speed
from dropcard_tk.view.speech.answers import answer
from tests.support import run_dropcard, stacked
from tests.view.speech.listener import Listener

ROW = "5D 9C 3H 8S 6H 2C 7D 4H"

A_CHOICE = r"button( \| )*$"  # the highlight is the last thing said, when it is one's turn


@pytest.fixture
def at_table(launch, ear):
    def at_table(match, **settings):
        app = launch(speak=True, **settings)
        app.open(match)
        (player := Listener(app, ear)).listen()
        return app, player

    return at_table


def play_until(player, ending, heard):
    story = ""
    while not re.search(ending, heard := player.wait_for(f"{A_CHOICE}|{ending}", heard)):
        story, heard = story + heard, player.press("Return") or player.press("F3")
    return story + heard


@pytest.mark.long
@pytest.mark.parametrize("rules", ["Classic", "Memory", "Hide and Seek"])
def test_by_ear_and_keys_alone_a_match_is_set_up_left_resumed_and_won(launch, ear, rules):
    app = launch(speed=Speed.FAST)
    player = Listener(app, ear)
    assert "New match, button" in player.press("F2")
    assert "Player 1 and Player 2" in player.press("Return")
    player.tab_to("Name, Player 1, type to change it")
    assert [player.press(key) for key in "zoex"] == list("zoex")
    assert player.press("BackSpace") == "x deleted"
    player.tab_to("Player 2, Change character")
    assert "Bolt, Robot, selected" in player.choose("Robot")
    player.choose("Fewer")
    if rules != "Classic":
        assert f"{rules}, selected" in player.choose(rules)
    heard = play_until(player, "shuffled.*button", player.choose("Start"))
    assert re.search(r"zoe chose the \w+", heard)
    lost_cards = player.press("F5")
    app.tap("Mod-q")

    player = Listener(launch(speed=Speed.FAST), ear)
    assert "Continue, button" in player.listen()
    assert player.press("Return").startswith("Table")
    assert player.press("F5") == lost_cards
    heard = play_until(player, r"Results \| (zoe|Bolt) wins!", player.press("Return"))
    assert "turned up" in heard


def test_by_ear_and_keys_alone_a_puzzle_is_worked_out(launch, ear):
    player = Listener(launch(speak=True), ear)
    assert "Puzzle 1, button" in player.choose("Play alone")
    player.press("Return")
    goal = re.search(r"is looking for the (.*?)\.", player.choose("Skip the guide"))[1]
    row = re.findall(r"Place \d+: (.*?)\.", player.press("F7"))

    def number(card):
        return int(card.replace("ace", "1").split()[0])

    def keys_from(cards, place, moves):
        """The arrows that lead from this card to the goal. A forced count needs none."""
        if cards[place] == goal:
            return []
        rest, count = cards[:place] + cards[place + 1 :], number(cards[place])
        targets = {"Up": place - count, "Down": place + count - 1}
        ways = {arrow: target for arrow, target in targets.items() if 0 <= target < len(rest)}
        for arrow, target in ways.items():
            if moves and (keys := keys_from(rest, target, moves - 1)) is not None:
                return [arrow, *keys] if len(ways) > 1 else keys
        return None

    ends = (("Up", keys_from(row, 0, 2)), ("Down", keys_from(row, len(row) - 1, 2)))
    for arrow in next([first, *keys] for first, keys in ends if keys is not None):
        player.press(arrow)
        heard = player.wait_for(A_CHOICE, player.press("Return"))
    assert "Solved, for 3 stars!" in heard


def test_a_card_and_a_win_are_spoken_only_once_they_are_on_the_table(at_table):
    app, player = at_table(stacked("2S"))
    heard = player.press("Return")
    while not app.screen.table.view.position.seen.winner:
        assert not re.search("turned up|wins the|Bo: 1", heard + answer("score", app.screen.table))
        assert ("2 of spades" in heard) <= (len(app.screen.table.view.position.events) > 3)
        heard += player.listen(0.3)
    assert "Ana drew the 2 of spades." in heard
    assert "Ana turned up Bo's card. | Bo wins the match!" in player.wait_for("wins", heard)


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.OFF])
def test_shown_cards_are_read_once_with_places_that_do_not_shift(at_table, speed):
    _app, player = at_table(stacked(ROW, rules=Rules.MEMORY), speed=speed, tips=False)
    player.press("Up")
    heard = player.wait_for("Place", player.press("Return"))
    assert "Place 2: 9 of clubs. Place 3: 3 of hearts. Place 4: 8 of spades." in heard
    assert "9 of clubs" not in player.press("F3")
    assert "Down 2, lands on place 8" in player.wait_for("lands on")
    assert player.press("F7") == (
        "The row has 40 cards. Empty places: 1, 6. Places that have been shown: 2, 3, 4, 5. "
        "Cards from the gap to the top: 4. To the bottom: 36."
    )


def test_keys_tell_the_state_and_brief_speech_names_just_the_card(at_table):
    _app, player = at_table(stacked(ROW, wins=2), brief_speech=True, tips=False)
    assert player.wait_for("which", player.press("Return")).endswith(
        "2 of clubs |  | Ana, which way? | Down 2"
    )
    assert [player.press(key) for key in ("F4", "F5", "F6", "F8", "F3")] == [
        "Ana must count 2.",
        "Ana is looking for the ace of spades. Bo is looking for the 2 of spades.",
        "Score so far: Ana: 0, Bo: 0. Classic · first to 2 wins",
        *["2 burnt cards, 5 of diamonds, 2 of clubs"] * 2,
    ]


def test_tapping_through_a_count_cuts_off_no_card(at_table, ear):
    app, _player = at_table(stacked(ROW), tips=False)
    app.tap("Return")
    for card in ("5 of diamonds", "2 of clubs"):
        while not app.is_animating:
            app.wait(0.05)
        app.tap("Return")
        ear.talks_on.set()
        for _tap in range(10):
            app.wait(0.3)
            app.tap("Return")
        assert app.window.speech.is_speaking
        assert app.screen.table.step.kind is Kind.CARD
        ear.talks_on.clear()
        while app.is_animating:
            app.wait(0.05)
        assert any(card in words for words in ear.heard)


def test_play_waits_for_speech_but_not_for_ever_and_a_key_interrupts(launch, ear):
    ear.talks_on.set()
    app = launch(speak=True)
    app.open(stacked(ROW, robots=[0]))
    start = app.position
    app.wait(5)
    assert app.position == start
    app.tap("Shift_L")
    app.wait(1.5)
    assert app.position != start
    ear.talks_on.clear()


def test_nothing_for_speech_or_other_scripts_loads_until_it_is_asked_for(screen):
    code = """
import sys, tkinter
from dropcard_tk.cli import main
tkinter.Tk.mainloop = lambda root: root.update()
main([])
print([m for m in sys.modules if m.endswith(("speech", "prism", "bidi", "reshaper"))])
"""
    assert run_dropcard(code=code).stdout == "[]\n"


def test_speech_tells_the_rules_each_find_and_the_placings(launch, ear):
    app = launch(speak=True, speed=Speed.OFF, tips=False)
    app.open(stacked("2D 9C 3S", lost="AS 2D 3S", rules=Rules.HIDE))
    player = Listener(app, ear)
    assert "Hide and Seek, Last card hidden wins | Still hidden: 3" in player.listen()
    heard = player.wait_for(A_CHOICE, player.press("Return"))
    assert (
        "Still hidden: 2 | Bo is found, but plays on. | Ana finds Bo! | Bo finishes 3rd." in heard
    )
    heard = player.wait_for("Rematch", heard)
    assert "Ana wins! | Chidi finishes 2nd. | Bo finishes 3rd." in heard
    assert "A new hat for Ana: Laurel wreath. | Best seeker | Ana" in heard
