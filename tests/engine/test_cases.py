"""Positions that a separate model of the rules computed."""

import json

import pytest

from dropcard_tk.console.replay import describe
from dropcard_tk.storage.errors import BadSaveError
from tests.support import decode, read_cases


def name_of(case):
    return case["name"]


@pytest.mark.parametrize(
    "case",
    read_cases("classic") + read_cases("memory") + read_cases("hide") + read_cases("hunt"),
    ids=name_of,
)
def test_position(case):
    found, expected = describe(decode(json.dumps(case["save"]).encode()).match), case["expect"]
    assert sorted(found["legal"]) == sorted(expected["legal"])
    for key in expected.keys() - {"legal"}:
        assert found[key] == expected[key], key


REASONS = {
    "two players choose one card": "action 2 .* 7 of hearts is already taken",
    "a king": 'action 1 .* no card "KH"',
    "a draw before the shuffle": "action 3 .* must be shuffled first",
    "a shuffle with a card missing": "action 3 .* leaves out the 9 of clubs",
    "a shuffle with a card twice": "action 3 .* has the 9 of clubs twice",
    "a shuffle that is not due": "action 4 .* starts by drawing a card",
    "a reshuffle that brings back burnt cards": "action 7 .* brings back the burnt 5 of diamonds",
    "up from the top card": "action 5 .* there are too few cards towards the top",
    "a third move": "action 7 .* starts by drawing a card",
    "a pick without a joker": "action 5 .* now count up or down",
    "picking the face-up joker": "action 5 .* already face up",
    "pick 0": "action 5 .* cards 1 to 42 only",
    "a pick past the bottom": "action 5 .* cards 1 to 42 only",
    "the bottom card under classic rules": "action 4 .* starts from the top card",
    "an action after the round is won": "action 5 .* the round is over",
    "a round after an unfinished round": "round 2 follows an unfinished round",
    "a round after the match is won": "round 2 follows the end of the match",
    "one player": "2 to 10 players",
    "eleven players": "2 to 10 players",
    "no rounds": "at least one round",
    "a newer version": "saved by a newer version",
    "another program's file": "not a Drop Card save",
    "unknown rules": '"rules" must be "classic" or',
    "true as a number": '"wins_needed" must be a whole number',
    "no wins needed": '"wins_needed" must be a whole number from 1',
    "an action that is not text": "action 1 must be text",
    "a blank name": "player 2 .* cannot be blank",
    "one name twice": "player 2 .* already has this name",
    "a NUL in a name": "player 2 .* hidden or broken sign",
    "a lone surrogate in a name": "player 2 .* hidden or broken sign",
    "a 41-character name": "player 2 .* at most 40 characters",
}


@pytest.mark.parametrize("case", read_cases("refused"), ids=name_of)
def test_refused_for_the_right_reason(case):
    with pytest.raises(BadSaveError, match=REASONS[case["name"]]) as refusal:
        decode(json.dumps(case["save"]).encode())
    assert str(refusal.value).isprintable()
