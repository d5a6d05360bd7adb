import pytest

from dropcard_tk.controller.table.description import describe_seat
from dropcard_tk.controller.table.steps import Kind
from dropcard_tk.engine.actions import Draw, Shuffle
from dropcard_tk.engine.cards import CARDS, DECK
from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.rules import Rules
from dropcard_tk.text.names import without_isolates
from dropcard_tk.text.prompts import Prompt, announce_match_point
from dropcard_tk.view.table.controls import draw_sentence
from tests.support import LONG_NAMES, NAMES, played, setup_for
from tests.view.table.animations import step_of_kind


def dealt(match, top):
    """Seat 0 has lost the ace of spades, seat 1 the two, and so on."""
    lost = [f"{rank}S" for rank in ("A", *range(2, 11))]
    while (seat := match.round.seen.to_play) is not None:
        match = played(match, f"choose {lost[seat]}")
    order = sorted(DECK, key=lambda card: card != CARDS[top])
    return match.play(Shuffle(tuple(order)))


def after_wins(*tops, names=NAMES[:3], wins=2):
    """The next round's start, after rounds that each of these cards has won."""
    match = new_match(setup_for(names, wins=wins))
    for top in tops:
        match = dealt(match, top).play(Draw.TOP).next_round()
    return match


def trophies(app):
    return [sprite for sprite in app.scene.static if "trophy" in sprite.picture.arguments]


def test_match_point_is_one_win_from_a_match_of_several_rounds():
    assert after_wins(wins=1).position.at_match_point == []
    assert after_wins("2S", wins=3).position.at_match_point == []
    assert after_wins("2S", "AS", "2S", wins=3).position.at_match_point == [1]
    assert after_wins("3S", "AS").position.at_match_point == [0, 2]


@pytest.mark.parametrize("top", ["AS", "2S"])
def test_match_point_ends_with_the_round_even_while_the_score_lags(top):
    match = dealt(after_wins("2S"), top)
    for kind, seats in ((Kind.FOUND, [1]), (Kind.WIN, []), (Kind.REVEAL, [])):
        step, _clip = step_of_kind(kind, match, Draw.TOP)
        assert step.view.position.at_match_point == seats


def test_a_player_who_has_been_found_is_not_at_match_point():
    match = new_match(setup_for(NAMES[:3], Rules.HIDE, wins=2))._replace(wins=(1, 1, 0))
    assert dealt(match, "2S").play(Draw.TOP).position.at_match_point == [0]


@pytest.mark.parametrize(
    ("tops", "words"),
    [
        ([], ""),
        (["2S"], "Match point for Bo!"),
        (["2S", "AS"], "Match point for Ana and Bo!"),
        (["2S", "AS", "3S"], "Match point for 3 players!"),
    ],
)
def test_match_point_is_announced(tops, words):
    assert without_isolates(announce_match_point(after_wins(*tops).position)) == words


def test_a_seat_is_described_as_at_match_point():
    position = after_wins("2S").position
    assert "Bo needs one more win." in without_isolates(describe_seat(position, 1))
    assert "win" not in describe_seat(position, 0)


@pytest.mark.parametrize("players", [2, 6, 10])
@pytest.mark.parametrize("wins", [2, 9])
def test_only_a_seat_at_match_point_shows_a_trophy(app, players, wins):
    match = after_wins(*["2S"] * (wins - 1), names=LONG_NAMES[:players], wins=wins)
    app.open(dealt(match, "5D"))
    (trophy,) = trophies(app)
    room = app.screen.layout.seats[1].coins
    assert room.contains(trophy.x / app.scene.unit, trophy.y / app.scene.unit)
    assert "Match point" not in app.scene.cut_text


def test_a_wide_seat_says_match_point(app):
    app.open(after_wins("2S"))
    assert "Match point" in app.text


@pytest.mark.parametrize("tops", [["2S"], ["2S", "AS"], ["2S", "AS", "3S"]])
def test_the_announcement_fits_the_bar_with_long_names(app, tops):
    match = after_wins(*tops, names=LONG_NAMES)
    app.open(match)
    scene = app.window.blank_scene()
    prompt = Prompt(announce_match_point(match.position))
    draw_sentence(scene, app.screen.layout.sentence(buttons=1), prompt)
    assert not scene.cut_text
