from collections import Counter

import pytest

from dropcard_tk.engine.actions import Move
from dropcard_tk.engine.cards import CARDS
from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.settings import Speed
from dropcard_tk.text.prompts import Tone
from dropcard_tk.view.table.pieces import CardPiece
from tests.support import FORK, NAMES, random_match, setup_for, stacked, stuck_match


@pytest.mark.parametrize("match", [new_match(setup_for()), stacked("JR", "draw")])
def test_a_free_pick_points_at_no_card_until_the_player_does(app, match):
    app.open(match)
    assert app.scene.focus == "random"
    assert "ringed" not in repr(app.scene.moving)
    app.tap("Up")
    assert "ringed" in repr(app.scene.moving)


def test_a_seat_says_what_its_player_is_looking_for(app):
    app.open(FORK)
    app.click("seat 1")
    assert "Bo is looking for the 2 of spades." in app.text


@pytest.mark.parametrize(("key", "rules"), [("rules 2", Rules.HIDE), ("rules 3", Rules.HUNT)])
def test_set_up_suggests_hunt_from_four_and_enter_alone_plays_a_crowd(launch, key, rules):
    app = launch(speed=Speed.OFF)
    app.click("new")
    for seats in range(3, 7):
        app.click("add")
        assert ("Hunt gives everyone more to do" in app.text) == (seats >= 4)
    for choice in (key, "start"):
        app.click(choice)
    while not (table := app.session.matches.table) or table.position.match_winner is None:
        app.press("Return")
    app.wait_for_podium()
    assert len(app.position.seen.found) == 5
    assert app.autosaved.setup.rules == rules
    app.press("Mod-b")
    assert "1 of 1" in app.text


def test_a_found_player_is_caught_out_and_the_last_two_duel(launch):
    app = launch(tips=False)
    app.open(stacked("2D", lost="AS 2D 3S", rules=Rules.HIDE))
    app.click("draw")
    said = set()
    while app.is_animating:
        said |= {label.text for label in app.scene.labels}
        app.clock.stall(0.2)
    assert {"Ana finds Bo!", "A duel: Ana or Chidi?"} <= said
    assert "Duel!" in app.text
    assert "3rd" in app.text


def test_one_enter_keeps_the_same_cards(launch):
    app = launch(speed=Speed.OFF)
    app.open(won := stacked("2S", "draw", lost="AS 2S 3S", wins=2))
    app.press("Return")
    app.wait(1)
    assert app.scene.focus == "draw"
    assert app.position.round_number == 2
    assert app.position.seen.lost == won.round.seen.lost


def test_a_near_miss_is_shown_only_once_the_round_has_been_won(launch):
    app = launch(tips=False)
    app.open(stacked("2D AS 2S", "draw", wins=2))
    while not app.screen.table.shows_result:
        assert "So close!" not in app.text
        app.wait(0.2)
    assert "So close!" in app.text


def test_a_matchs_trophy_has_the_side_of_the_table_to_itself(app):
    app.open(stacked("2D AS 2S", "draw", "down"))
    assert "wins the match" in app.text
    assert "So close!" not in app.text


def test_a_missed_win_is_shown_after_the_round(app):
    app.open(stacked("4D 9C AS 8C 2C 3C 2S", "draw", "down", "down", rules=Rules.MEMORY, wins=2))
    assert "counting up led to it" in app.text


@pytest.mark.long
def test_enter_alone_plays_a_match_from_first_launch(app):
    for _ in range(300):
        app.press("Return")
        app.finish_animation()
        assert "Drop Card" in app.root.title()
        if app.session.matches.current and app.position.match_winner is not None:
            break
    assert " wins" in app.text
    assert max(app.position.wins) == 2
    assert app.autosaved.position == app.position
    assert {"count-1", "flip", "burn", "match-won"} <= set(app.sounds)
    app.wait(4.1)
    assert app.screen_name == "PodiumScreen"
    assert app.is_animating
    app.tap("Return")
    assert app.screen_name == "PodiumScreen"
    app.wait(6)
    assert app.clock.pending == 0
    app.press("Return")
    assert app.position.setup.names == ("Player 2", "Player 1")


@pytest.mark.long
def test_the_mouse_alone_plays_a_match(launch):
    app = launch(speed=Speed.OFF)
    for key in ("new", "start", "choose 7H", "random", "take back", "choose JB"):
        app.click(key)
    assert app.position.seen.lost == (CARDS["7H"], CARDS["JB"])
    while app.position.match_winner is None:
        app.click(app.scene.focus) if app.scene.focus else app.wait(2)
    assert max(app.position.wins) == 2


def test_quitting_in_mid_turn_and_continuing(launch):
    app = launch()
    app.open(stacked("5D 9C 3H 8S 6H 2C", "draw"))
    app.press("Return")
    app.press("Mod-q")
    again = launch(tips=False)
    assert "Continue" in again.text
    assert "Ana" in again.text
    assert len(again.faces) == 2
    again.press("Return")
    assert again.position.seen.burnt == (CARDS["5D"], CARDS["2C"])
    assert "Ana, which way?" in again.text


def test_clicking_the_cards_of_the_row(app):
    app.open(FORK)
    cards = [control for control in app.scene.controls if control.key == "up"]
    app.click("row")
    assert "Counting 2 does not land there" in app.text
    app.wait(1)
    app.click_at(*(round(units * app.scene.unit) for units in cards[0].box.centre))
    assert app.autosaved == FORK.play(Move.UP)


def test_an_impossible_action_says_why(app):
    app.open(stacked("JR", "draw"))
    app.click("pick 1")
    assert "That joker is already face up." in app.text


def test_a_count_that_fits_one_way_has_one_button(app):
    app.open(stacked("3D 9C 8C 6H", "draw", "down"))
    assert app.scene.find("down").label == "Down 6"
    assert app.scene.find("up") is None


def test_a_turns_cards_stay_until_the_next_player_acts(app):
    app.open(FORK.play(Move.UP))
    assert "cards/5D" in repr(app.scene.static)
    assert "burnt" not in app.text
    app.press("Return")
    app.finish_animation()
    assert "cards/5D" not in repr(app.scene.static)
    assert "3 burnt" in app.text


def test_a_number_that_fits_neither_way_is_explained(app):
    before, action = stuck_match()
    app.open(before)
    app.click(str(action))
    app.finish_animation()
    assert "the number did not fit" in app.text


def test_the_odds_are_in_the_log_and_are_the_true_ones(app):
    app.open(stacked("JR", "draw", lost="AS 2S 3S 4S"))
    assert "chance" not in app.text
    app.click("log")
    assert "The next card has a 4 in 41 chance" in app.text


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.OFF])
@pytest.mark.parametrize(
    ("size", "rules", "seats", "robots"),
    [
        ((900, 600), Rules.CLASSIC, 2, 0),
        pytest.param((1920, 1080), Rules.HIDE, 10, 0, marks=pytest.mark.long),
        pytest.param((900, 1100), Rules.MEMORY, 3, 2, marks=pytest.mark.long),
    ],
)
def test_a_still_mouse_tapping_steadily_plays_a_match_and_misses_no_result(
    launch, speed, size, rules, seats, robots
):
    app = launch(size=size, speed=speed)
    setup = setup_for(NAMES[:seats], rules, 1 + (seats < 9), range(seats - robots, seats))
    app.session.setup_form.load(setup)
    app.click("new")
    app.wait(0.5)
    spot, taps, matches = app.spot("start"), Counter(), []
    while len(matches) < 2:
        app.click_at(*spot)
        if app.session.matches.current not in matches:
            matches.append(app.session.matches.current)
        view = app.session.matches.table.view
        assert view.prompt.tone is not Tone.REFUSAL
        if view.spotlight:
            taps[app.screen_name, view.position.round_number, view.spotlight.owner] += 1
        has_noticed = taps and list(taps)[-1][0] == "PodiumScreen" and max(taps.values()) > 30
        app.clock.stall(2 if has_noticed else 1 / 3)  # The podium waits for a pause.
    *others, podium = taps
    results = [
        key
        for key in others
        if app.session.matches.table.position.setup.rules is not Rules.HIDE or key == others[-1]
    ]
    assert podium[0] == "PodiumScreen"
    assert len(results) == len(matches[0].finished.match.record)
    assert min(taps[key] for key in (*results, podium)) >= 5
    assert len(others) - len(results) == (seats - 1) * (rules is Rules.HIDE)
    assert min(taps.values()) >= 4


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.OFF])
def test_a_result_says_why_and_holds_for_two_seconds_while_its_button_fills(launch, speed):
    app = launch(speed=speed)
    app.open(stacked("2S", wins=2))
    app.tap("Return")
    while not app.screen.table.shows_result:
        app.wait(0.01)
    assert "Ana turned up Bo's card. Bo wins the round!" in app.text
    filled = []
    for _ in range(6):
        app.wait(0.32)
        app.tap("Return")
        columns = [s.picture for s in app.scene.static if s.picture.draw.__name__ == "column_of"]
        filled.append(max(column.arguments[-1] for column in columns))
    assert app.position.round_number == 1
    assert len(filled) == 6
    assert filled == sorted(set(filled))
    app.wait(0.1)
    app.tap("Return")
    assert app.position.round_number == 2


@pytest.mark.parametrize(
    ("rules", "words", "page"),
    [
        (Rules.CLASSIC, "Classic First card found wins", "Your lost card"),
        (Rules.MEMORY, "Memory First card found wins", "Memory rules"),
        (Rules.HIDE, "Hide and Seek Last card hidden wins", "Hide and Seek"),
    ],
)
def test_the_badge_names_the_rules_and_opens_their_page(app, rules, words, page):
    app.open(stacked("5D", rules=rules))
    assert words in app.text
    app.click("badge")
    assert app.scene.spoken[0] == page


def test_a_found_player_is_greyed_and_wears_their_placing(app):
    app.open(stacked("2D", "draw", lost="AS 2D 3S 4S", rules=Rules.HIDE))
    assert "4th" in app.text
    assert "3 still hidden" in app.text
    assert [sprite.picture.draw.__name__ for sprite in app.scene.static].count("greyed") == 1


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("size", [(1280, 800), (1366, 768), (1920, 1080)], ids=str)
def test_names_are_whole_at_a_table_of_ten_and_on_its_podium(launch, size, large_text):
    names = (*NAMES[:6], "Christopher", "Aunt Margaret", "Uncle Mohammed", "Grandpa William")
    app = launch(size=size, large_text=large_text, speed=Speed.OFF)
    for seed, rules in ((1, Rules.HIDE), (2, Rules.CLASSIC)):
        app.open(random_match(seed, setup_for(names, rules)))
        for go_on in (app.wait_for_podium, lambda: app.click("back")):
            assert "…" not in app.text
            assert all(name in app.text for name in names)
            go_on()


def test_a_click_on_another_seat_gives_way_to_the_prompt_again(launch):
    app = launch(tips=False)
    app.open(FORK)
    app.click("seat 1")
    assert "Bo is looking for" in app.text
    app.wait(3.1)
    assert "Ana, which way?" in app.text


def test_no_neighbour_lies_under_the_raised_winning_card(app):
    app.open(stacked("5D 9C 8C 7C 6C 2S", "draw", "down", wins=2))
    cards = [piece for piece in app.screen.resting_pieces(None) if isinstance(piece, CardPiece)]
    before, winner, after = cards[3:6]
    assert winner.y < before.y
    assert min(winner.x - before.x, after.x - winner.x) > winner.width
