from dataclasses import fields, is_dataclass
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dropcard_tk.engine.actions import Choose, Draw, Move, Pick, Shuffle
from dropcard_tk.engine.cards import DECK, Card
from dropcard_tk.engine.events import TurnedUp
from dropcard_tk.engine.legality import IllegalActionError, legal_actions
from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.observation import Phase
from dropcard_tk.engine.referee import Referee
from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.savegame import Save, encode
from tests.support import NAMES, decode, random_match, setup_for

setups = st.builds(
    lambda seats, rules, wins: setup_for(NAMES[:seats], rules, wins),
    st.integers(2, 10),
    st.sampled_from(Rules),
    st.integers(1, 2),
)
matches = st.builds(random_match, st.integers(0, 10**9), setups)


@given(matches)
def test_the_42_cards_are_always_accounted_for(match):
    for state in (moment.round for moment in match.history() if moment.round.order):
        assert sorted(map(DECK.index, state.order + state.seen.burnt)) == list(range(42))
        assert len(state.seen.row) == len(state.order)


@given(matches)
def test_a_legal_action_exists_until_the_round_ends_and_all_others_are_refused(match):
    everything = [*Draw, *Move, *map(Pick, range(-1, 43)), *map(Choose, DECK), Shuffle(())]
    for moment in list(match.history())[:40]:
        legal = legal_actions(moment.round.seen)
        referee = Referee(*moment.round)
        assert bool(legal) == (moment.round.seen.phase not in (Phase.SHUFFLE, Phase.OVER))
        for action in everything:
            if action in legal:
                assert moment.play(action).record[-1][-1] == action
            else:
                with pytest.raises(IllegalActionError):
                    referee.play(action)
        assert (referee.seen, tuple(referee.order)) == moment.round


@given(matches, st.data())
def test_skimming_from_any_moment_ends_as_playing_does(match, data):
    last_round = [moment for moment in match.history() if len(moment.record) == len(match.record)]
    start = data.draw(st.sampled_from(last_round[:-1]))
    skimmed = start.skim(match.record[-1][len(start.record[-1]) :])
    assert skimmed == match._replace(events=())
    assert skimmed.skim([]) == skimmed
    assert skimmed.with_events() == match


@given(matches)
def test_a_round_ends_within_39_turns(match):
    assert match.winner is not None
    assert all(sum(isinstance(a, Draw) for a in actions) <= 39 for actions in match.record)


@given(st.integers(0, 10**9), st.integers(2, 10))
def test_in_hide_and_seek_everyone_but_the_winner_is_found_once(seed, seats):
    match = random_match(seed, setup_for(NAMES[:seats], Rules.HIDE))
    turned_up = [event.card for event in match.events if isinstance(event, TurnedUp)]
    lost, found = match.round.seen.lost, match.round.seen.found
    assert [lost[seat] for seat in found] == list(dict.fromkeys(c for c in turned_up if c in lost))
    assert sorted([*found, match.winner]) == list(range(seats))


def test_the_longest_possible_round_has_39_turns():
    """Each turn finds both jokers and burns one card, until only the lost cards are left."""
    match = new_match(setup_for()).play(Choose(DECK[0])).play(Choose(DECK[1]))
    turns = 0
    while match.winner is None:
        match = match.play(Shuffle(tuple(reversed(match.round.seen.unburnt))))
        match, turns = match.play(Draw.TOP).play(Pick(1)).play(Pick(2)), turns + 1
    assert turns == 39


@given(st.integers(0, 10**9), setups, st.data())
def test_exchanging_two_lost_cards_exchanges_the_winner(seed, setup, data):
    match = random_match(seed, setup._replace(wins_needed=1))
    one, other = data.draw(st.permutations(range(len(setup.players))))[:2]
    actions = list(match.record[0])
    actions[one], actions[other] = actions[other], actions[one]
    exchanged = new_match(match.setup)
    for action in actions:
        exchanged = exchanged.play(action)
    assert exchanged.winner == {one: other, other: one}.get(match.winner, match.winner)


@given(matches)
def test_every_prefix_of_a_record_survives_save_and_load(match):
    for earlier, moment in pairwise(list(match.history())[:45]):
        assert decode(encode(Save(moment))).match == moment
        assert moment.continues(earlier)
        assert not earlier.continues(moment)


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    if is_dataclass(value):
        value = tuple(getattr(value, field.name) for field in fields(value))
    return set().union(*map(cards_in, value)) if isinstance(value, tuple) else set()


@pytest.mark.long
@given(matches)
def test_hidden_cards_never_reach_an_observation(match):
    """Redeal the cards that nobody has seen: all that the players get stays the same."""
    for moment in list(match.history())[:40]:
        if moment.round.seen.phase is Phase.OVER or len(moment.record) > 1:
            break
        unseen = [card for card in DECK if card not in cards_in(moment.events)]
        swap = dict(zip(unseen, Random(0).sample(unseen, len(unseen)), strict=True))
        redealt = new_match(match.setup)
        for action in moment.record[0]:
            if isinstance(action, Shuffle):
                action = Shuffle(tuple(swap.get(card, card) for card in action.order))
            redealt = redealt.play(action)
        assert redealt.position == moment.position
        rules = match.setup.rules
        if not (rules.shows_counted or rules.leaves_counted_up):
            public = cards_in((moment.round.seen.lost, moment.round.seen.burnt, DECK[-2:]))
            assert cards_in(moment.position) <= public
