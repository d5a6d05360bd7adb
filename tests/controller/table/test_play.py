"""The game, run by the controller alone."""

import pytest

from dropcard_tk.controller.table.offers import Offers
from dropcard_tk.controller.table.play_offers import table_offers
from dropcard_tk.engine.actions import Choose, Draw, Move, Pick, Shuffle
from dropcard_tk.engine.cards import CARDS
from dropcard_tk.engine.events import Counted
from dropcard_tk.engine.legality import legal_actions
from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.observation import Phase
from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.savegame import load
from dropcard_tk.storage.settings import Speed
from dropcard_tk.text.names import without_isolates
from tests.support import (
    NAMES,
    FakeClock,
    FakeDisplay,
    FakeRoutes,
    bare,
    finish_steps,
    new_session,
    open_file,
    played,
    run_dropcard,
    setup_for,
    stacked,
    write_save,
    write_settings,
)

CHOSEN = played(new_match(setup_for()), "choose 7H", "choose AS")


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def seat(home, clock):
    def seat(match, speed=Speed.OFF):
        session = new_session(home, clock, seed=1)
        session.change_settings(speed=speed)
        open_file(session, write_save(home / "opened.json", match))
        FakeDisplay(session.matches.table)
        return session.matches.table

    return seat


def act(table, action):
    return table.act(table.position.seen.seat, table.revision, action)


def play_a_whole_match(home, rules):
    clock, routes, session = (clock := FakeClock()), FakeRoutes(), new_session(home, clock, seed=3)
    documents = session.documents(routes)
    documents.start(setup_for(NAMES[:3], rules, wins=2, robots=[1]))
    table, tips = session.matches.table, []
    FakeDisplay(table, routes)
    while table.position.match_winner is None:
        before = table.position
        if table.holds.due:
            clock.advance(0.26)
        elif not table.needs_a_person:
            table.toggle_pause()
            clock.advance(60)
            assert table.position == before
            assert clock.pending == 0
            table.toggle_pause()
            while not table.step:
                clock.advance(0.1)
        else:
            tips.append(table.tip)
            actions = legal_actions(before.seen)
            assert (act(table, actions[-1]) if actions else table.deal(table.revision)) is None
        assert (
            load(session.matches.current.saver.autosave_path).match.round.seen
            == table.position.seen
        )
        assert table.view.position == (
            table.transition.after_hops(table.step.counted) if table.step else table.position
        )
        finish_steps(table, clock)

    keys = [tip.key for tip in (*tips, table.tip) if tip]
    assert len(keys) == len(set(keys))
    assert len(keys) == 3 if rules is Rules.HUNT else len(keys) >= 5
    clock.advance(15)
    assert new_session(home).settings.tips_seen == set(keys)
    routes.file = home / "kept.json"
    documents.save()
    documents.quit()
    assert bare(load(routes.file).match) == bare(table.match.finished.match)
    assert routes.went_to == ["PlayScreen", "PodiumScreen", "close"]
    assert clock.pending == 0


@pytest.mark.parametrize("rules", Rules)
def test_a_whole_match_with_people_a_robot_pause_tips_and_saving_needs_no_tk(home, rules):
    code = f"""
import pathlib, sys
sys.modules["tkinter"] = sys.modules["PIL"] = None
from tests.controller.table.test_play import Rules, play_a_whole_match
play_a_whole_match(pathlib.Path(sys.argv[1]), {rules})"""
    result = run_dropcard(home, code=code)
    assert result.returncode == 0
    assert result.stderr == ""


@pytest.mark.parametrize(
    ("match", "player", "revision", "action", "reason"),
    [
        (stacked("5D"), 1, 0, Draw.TOP, "It is Ana's turn."),
        (stacked("5D"), 7, 0, Draw.TOP, "It is Ana's turn."),
        (stacked("5D", robots=[0]), 0, 0, Draw.TOP, "It is Ana's turn."),
        (stacked("5D"), 0, -1, Draw.TOP, "The match has moved on since then."),
        (stacked("5D"), 0, 0, Move.UP, "A turn starts by drawing a card."),
        (CHOSEN, 0, 0, Shuffle(tuple(CHOSEN.round.seen.unburnt)), "Only the dealer shuffles."),
    ],
)
def test_a_refused_action_says_why_and_changes_nothing(
    seat, match, player, revision, action, reason
):
    table = seat(match)
    saved = table.match.saver.autosave_path.read_bytes()
    assert without_isolates(table.act(player, revision, action)) == reason
    assert bare(table.position) == match.position
    assert table.revision == 0
    assert table.step is None
    assert table.match.saver.autosave_path.read_bytes() == saved


def test_a_revision_never_comes_round_again(seat):
    table = seat(played(new_match(setup_for()), "choose 7H"))
    choice = legal_actions(table.position.seen)[0]
    act(table, choice)
    table.take_back(table.revision)
    assert table.act(1, 0, choice) == table.take_back(0) == "The match has moved on since then."


def test_the_dealer_deals_only_what_is_due(seat):
    table = seat(stacked("5D", robots=[0]))
    assert table.deal(0) == "A turn starts by drawing a card."
    assert table.revision == 0


def test_nothing_is_played_until_the_last_action_has_been_shown(seat):
    table = seat(stacked("5D"), Speed.NORMAL)
    act(table, Draw.TOP)
    assert act(table, Move.DOWN) == "Wait for the last move to finish."
    assert table.revision == 1


@pytest.mark.parametrize("speed", Speed)
def test_memory_shows_its_cards_for_the_set_time_and_no_position_holds_them(seat, clock, speed):
    table = seat(stacked("6D 9C 8C 7C 6C 5C 2H", "draw", rules=Rules.MEMORY), speed)
    act(table, Move.DOWN)
    table.timeline.skip()
    assert list(table.step.faces.values()) == ["9C", "8C", "7C", "6C", "5C"]
    for position in (table.position, *(step.view.position for step in table.steps)):
        assert not any(event.shown for event in position.events if isinstance(event, Counted))
    clock.advance(2.9)
    table.suspend()
    clock.advance(60)
    FakeDisplay(table)
    assert table.step.faces
    clock.advance(0.11)
    assert not table.is_showing


def test_a_table_of_people_cannot_be_paused_into_a_jam(seat, clock):
    table = seat(stacked("JR 5D 6D", "draw"))
    table.toggle_pause()
    for _ in range(2):
        act(table, Pick(1))
    assert "Paused" not in table.prompt.words
    clock.advance(2)
    assert table.position.seen.phase is Phase.DRAW


def test_robots_wait_while_nobody_is_looking(seat, clock):
    table = seat(stacked("5D", robots=[0]))
    display = table.display
    display.has_menu_open = True
    clock.advance(30)
    display.has_menu_open = False
    table.suspend()
    assert table.revision == 0
    assert clock.pending == 0
    table.resume(display)
    clock.advance(1.2)
    assert table.revision == 1


@pytest.mark.parametrize("robots", [[], [1], [0, 2]])
def test_next_round_keeps_everyones_card_as_ordinary_choices_and_shuffles(seat, clock, robots):
    table = seat(stacked("2S", "draw", lost="AS 2S 3S", wins=2, robots=robots), Speed.NORMAL)
    assert table.deal(table.revision) is None
    while not table.position.seen.row:
        assert table_offers(table) == Offers()
        clock.advance(0.05)
    *choices, shuffle = load(table.match.saver.autosave_path).match.record[1]
    assert list(map(str, choices)) == ["choose 2S", "choose 3S", "choose AS"]
    assert isinstance(shuffle, Shuffle)


def test_change_cards_asks_each_person_and_a_robot_keeps_its_own(seat, clock):
    table = seat(stacked("2S", "draw", lost="AS 2S 3S", wins=2, robots=[2]))
    assert [offer.label for offer in table_offers(table).buttons] == ["Next round", "Change cards"]
    table_offers(table).buttons[1].press()
    for card in ("7H", "8H"):
        clock.advance(60)
        assert act(table, Choose(CARDS[card])) is None
    clock.advance(3)
    assert table.position.seen.lost == ("8H", "7H", "3S")


def test_the_shuffle_needs_no_press_but_leaves_time_to_take_a_card_back(seat, clock):
    table = seat(CHOSEN)
    clock.advance(3.9)
    assert [offer.key for offer in table_offers(table).buttons] == ["shuffle", "take back"]
    clock.advance(0.2)
    assert table.position.seen.phase is Phase.DRAW


def test_by_default_a_forced_count_plays_itself_with_no_button_but_a_choice_waits(
    home, seat, clock
):
    write_settings(home, tips_seen=frozenset({"count"}))
    table = seat(stacked("5D 9C 3H 8S 6H 2C"), Speed.NORMAL)
    act(table, Draw.TOP)
    while table.step or len(table.position.seen.burnt) < 2:
        assert table_offers(table) == Offers()
        clock.advance(0.02)
    clock.advance(60)
    assert [offer.key for offer in table_offers(table).buttons] == ["down", "up"]
    assert clock.pending == 0


@pytest.mark.parametrize("rules", Rules)
def test_only_the_tip_that_teaches_counting_makes_a_forced_count_wait(seat, clock, rules):
    table = seat(stacked("2D 9C 6H", "draw", rules=rules))
    clock.advance(60)
    assert (table.tip.key.removeprefix("hunt "), table.position.seen.burnt) == ("count", ("2D",))
    act(table, Move.DOWN)
    clock.advance(60)
    assert len(table.position.seen.burnt) == 3


def test_someone_who_has_automatic_counts_off_is_told_once_where_to_turn_them_on(home, seat, clock):
    write_settings(home, auto_count=False, tips_seen=frozenset({"count", "burn"}))
    table = seat(stacked("2D 9C 6H", "draw"))
    clock.advance(60)
    assert "Turn that on in Settings" in table.prompt.words
    act(table, Move.DOWN)
    clock.advance(60)
    assert without_isolates(table.prompt.words) == "Ana, count 6 down."


@pytest.mark.parametrize(
    ("row", "actions", "is_told"),
    [
        ("2D 9C 6H", "draw,down,down", True),
        ("JR 5D 6D", "draw,pick 2,pick 2", False),
        ("2D 9C JR", "draw,down,pick 3,pick 3", False),
    ],
)
def test_the_tip_about_two_counts_follows_only_a_turn_that_had_them(
    home, seat, clock, row, actions, is_told
):
    write_settings(home, tips_seen=frozenset({"draw"}))
    table = seat(stacked(row, *actions.split(",")))
    clock.advance(60)
    assert table.position.seen.phase is Phase.DRAW
    assert ("two counts make a turn" in table.prompt.words) == is_told


@pytest.mark.parametrize(
    ("row", "actions", "rules", "words"),
    [
        (
            "2D AS 2S",
            "draw,down",
            Rules.CLASSIC,
            "Ana's ace of spades lay right beside the last card.",
        ),
        (
            "2D AS 2S",
            "draw,down",
            Rules.HIDE,
            "Ana's ace of spades lay right beside the last card.",
        ),
        ("2S", "draw", Rules.CLASSIC, None),
        ("2D AS 5H", "draw,down", Rules.CLASSIC, None),  # The round is not over.
    ],
)
def test_a_rounds_result_tells_its_near_miss(seat, row, actions, rules, words):
    afterword = seat(stacked(row, *actions.split(","), rules=rules, wins=2)).afterword
    assert (afterword and without_isolates(afterword.words)) == words


@pytest.mark.parametrize(
    ("row", "actions", "missed"),
    [
        ("4D 9C AS 8C 2C 3C 2S", "down,down", ["counting up led to it"]),
        ("4D 9C AS 8C 2C 3C 2S", "down,up", []),
        ("4D 9C 7C 8C 2C 3C AS 2S", "down,up,draw bottom", None),
        ("3D AS 9C JR 2S", "down,pick 4", ["could have picked it"]),
        ("3D AS 9C JR 5H", "down,pick 4,pick 1", []),
    ],
)
def test_a_win_that_was_seen_and_missed_is_told_once_the_round_is_over(seat, row, actions, missed):
    table = seat(stacked(row, "draw", *actions.split(","), rules=Rules.MEMORY))
    assert (table.position.seen.winner is None) == (missed is None)
    told = [miss.words for miss in table.match.missed_wins]
    assert len(told) == len(missed or [])
    assert all(part in words for part, words in zip(missed or [], told, strict=True))
