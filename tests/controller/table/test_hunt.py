"""What the table shows and offers where counted cards stay face up."""

from itertools import takewhile

from dropcard_tk.controller.match.transition import transition_between
from dropcard_tk.controller.table.mood import Mood
from dropcard_tk.controller.table.play_offers import table_offers
from dropcard_tk.controller.table.replay import ReplayTable
from dropcard_tk.controller.table.steps import Kind, steps_of
from dropcard_tk.engine.actions import parse_action
from dropcard_tk.engine.rules import Rules
from dropcard_tk.text.names import without_isolates
from dropcard_tk.view.speech.answers import answer
from tests.support import new_session, open_file, stacked, write_save

FORK = stacked("5D 9C 3H 8S 6H 2C 7D 4S", "draw", "down", lost="9H 8S 3H", rules=Rules.HUNT)


def steps_for(match, action):
    return steps_of(transition_between(match, match.play(parse_action(action))), 3)


def table_for(home, match):
    session = new_session(home)
    open_file(session, write_save(home / "m.json", match))
    return session.matches.table


def test_cards_turn_over_as_the_count_passes_and_their_owners_worry():
    match = stacked("5D 9C 3H 8S 6H 2C", "draw", lost="9H 8S 3H", rules=Rules.HUNT)
    steps = steps_for(match, "down")
    counts = [step.view for step in steps if step.kind is Kind.COUNT]
    assert [41 - view.position.seen.face_down for view in counts] == [1, 2, 3, 4, 4]
    assert [view.moods.count(Mood.WORRIED) for view in counts] == [0, 1, 2, 2, 2]
    assert Kind.SHOW not in [step.kind for step in steps]


def test_only_a_face_down_card_has_suspense_and_it_leaks_nothing():
    assert Kind.SUSPENSE not in [step.kind for step in steps_for(FORK, "up")]
    openings = []
    for last in ("4S", "9H", "JR"):
        match = stacked(
            f"5D 9C 3H 8S 6H 2C 7D {last}", "draw", "down", lost="9H 8S 3H", rules=Rules.HUNT
        )
        steps = steps_for(match, "down")
        openings.append(list(takewhile(lambda step: step.kind is not Kind.CARD, steps)))
    assert openings[0] == openings[1] == openings[2]
    assert openings[0][-2].kind is Kind.SUSPENSE


def test_a_find_has_an_author_and_the_found_player_plays_on():
    (caught,) = (step.view.prompt for step in steps_for(FORK, "up") if step.kind is Kind.CAUGHT)
    assert without_isolates(caught.words) == "Ana finds Bo!"
    assert without_isolates(caught.reason) == "Bo is found, but plays on."


def test_each_option_says_where_it_lands_and_the_best_is_not_put_first(home):
    buttons = table_offers(table_for(home, FORK)).buttons
    said = [(button.key, without_isolates(button.detail), button.is_main) for button in buttons]
    assert said == [("down", "face down", True), ("up", "Bo's 8 of spades", True)]


def test_a_face_up_end_says_where_its_count_lands(home):
    match = stacked(
        "4D AC 3H 8S 2C 7D 4S", "draw", "down", "down", lost="9H 8S 3H", rules=Rules.HUNT
    )
    _bottom, top = table_offers(table_for(home, match)).buttons
    assert without_isolates(top.detail) == "ace of clubs, and after its count: Chidi's 3 of hearts"


def test_a_blind_player_can_ask_how_far_each_lost_card_is(home):
    table = table_for(home, FORK)
    assert "card 3 from the top, and 38 from the bottom. From the gap it is 2 up." in answer(
        "lost cards", table
    )
    assert "1: 9 of clubs. 2: Chidi's 3 of hearts." in without_isolates(answer("row", table))


def test_pick_for_me_never_takes_ones_own_face_up_card(tmp_path):
    match = stacked("3D AS 9C JR", "draw", "down", rules=Rules.HUNT)
    picked = set()
    for seed in range(120):
        session = new_session(tmp_path / str(seed), seed=seed)
        open_file(session, write_save(tmp_path / "m.json", match))
        table = session.matches.table
        table.act_at_random(0, table.revision)
        picked.add(table.transition.turned_up.card)
    assert ("AS" in picked, "9C" in picked) == (False, True)


def test_the_first_hunt_alone_says_that_its_goal_is_not_the_puzzles(home):
    session = new_session(home)
    session.matches.start(session.journey.match_against("easy", Rules.HUNT))
    assert "the other way round" in session.matches.table.tip.text


def test_a_replay_turns_the_counted_cards_over_even_in_an_unfinished_round(home):
    replay = ReplayTable(FORK, new_session(home).pacing)
    replay.go_to(replay.last_moment - 1)
    replay.forward()
    assert replay.transition.shown == ("9C", "3H", "8S", "6H")
