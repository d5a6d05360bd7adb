import copy
import doctest
import pickle

import pytest

from dropcard_tk.engine import actions
from dropcard_tk.engine.actions import MalformedActionError, Pick, parse_action
from dropcard_tk.engine.cards import CARDS, Card, Suit
from dropcard_tk.engine.events import Burnt, Chose, Counted, PicksGiven, Stuck, Won
from dropcard_tk.engine.legality import IllegalActionError
from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.observation import Phase
from dropcard_tk.engine.players import NameProblem, name_problems, tidy_name
from dropcard_tk.engine.rules import Rules
from dropcard_tk.text.refusals import explain_refusal
from tests.support import AWKWARD_NAMES, played, setup_for, stacked, stuck_match


def test_the_example_in_the_rules():
    match = stacked("5D 9C 3H 8S 6H 2C 7D 4S", "draw", "down", "up")
    assert [card.code for card in match.round.seen.burnt] == ["5D", "2C", "8S"]
    assert match.round.order[0].code == "9C"
    assert match.round.seen.to_play == 1


def test_the_example_in_the_source():
    assert doctest.testmod(actions) == (0, 1)


def test_the_owner_wins_whoever_finds_the_card():
    match = stacked("2S", "draw")
    assert match.events[-1] == Won(owner=1, finder=0, card=CARDS["2S"])
    assert match.winner == 1


def test_cards_and_events_compare_by_what_they_are():
    match, card = stacked("5D", "draw"), CARDS["5D"]
    assert copy.deepcopy(match) == pickle.loads(pickle.dumps(match)) == match
    assert copy.deepcopy(card).number == 5
    assert Chose(0, card) != Burnt(0, card) == Burnt(0, Card("5D", 5, Suit.DIAMONDS))
    assert Pick(3) != PicksGiven(3)
    assert len({Chose(0, card), Burnt(0, card), Burnt(0, card)}) == 2


def test_a_lost_joker_wins_and_gives_no_picks():
    assert stacked("JR", "draw", lost="AS JR").round.seen.winner == 1


def test_the_other_joker_uses_up_a_pick():
    seen = stacked("JR JB 5D", "draw", "pick 2", "pick 3").round.seen
    assert seen.phase == Phase.SHUFFLE
    assert seen.burnt == (CARDS["5D"],)


def test_a_number_that_fits_neither_way_burns_and_ends_the_turn():
    before, action = stuck_match()
    after = before.play(action)
    stuck = after.events[-1]
    assert isinstance(stuck, Stuck)
    assert after.round.seen.burnt[-1].number == stuck.number > max(stuck.above, stuck.below)
    assert after.round.seen.to_play == 1 - before.round.seen.to_play


@pytest.mark.parametrize(("rules", "shown"), [(Rules.CLASSIC, []), (Rules.MEMORY, ["AS", "JR"])])
def test_only_memory_shows_cards_and_showing_wins_nothing(rules, shown):
    match = stacked("3D AS JR 4C", "draw", "down", rules=rules)
    counted = next(event for event in match.events if isinstance(event, Counted))
    assert [card.code for card in counted.shown] == shown
    assert match.round.seen.phase is Phase.MOVE


@pytest.mark.parametrize(
    ("match", "action", "reason"),
    [
        (
            stacked("3D 9C 8C 6H", "draw", "down"),
            "up",
            "There are too few cards towards the top to count 6 up.",
        ),
        (stacked("3D", "draw"), "up", "There are too few cards towards the top to count 3 up."),
        (stacked("3D"), "draw bottom", "A turn starts from the top card."),
        (stacked("3D"), "pick 3", "A turn starts by drawing a card."),
        (stacked("JR", "draw"), "pick 1", "That joker is already face up."),
        (stacked("JR", "draw"), "pick 43", "The row has cards 1 to 42 only."),
        (stacked("AS", "draw"), "draw", "The round is over."),
        (
            played(new_match(setup_for()), "choose 7H"),
            "choose 7H",
            "The 7 of hearts is already taken.",
        ),
    ],
)
def test_a_refusal_gives_its_reason(match, action, reason):
    with pytest.raises(IllegalActionError) as refusal:
        played(match, action)
    assert explain_refusal(refusal.value) == reason


@pytest.mark.parametrize(
    "words", ["", "draw top", "pick", "pick -1", "pick ２", "pick " + "9" * 5000, "choose aſ"]
)
def test_malformed_actions(words):
    with pytest.raises(MalformedActionError):
        parse_action(words)


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        (" ", NameProblem.BLANK),
        ("\u200b\u3164\ufe0f", NameProblem.BLANK),
        ("x" * 41, NameProblem.TOO_LONG),
        ("e\u0301" * 40, None),
        ("a\tb", NameProblem.CONTROL_CHARACTER),
        (" STRASSE ", NameProblem.REPEATED),
        *((name, None) for name in AWKWARD_NAMES),
    ],
    ids=ascii,
)
def test_names(typed, problem):
    assert name_problems(["Straße", tidy_name(typed)]) == [None, problem]
