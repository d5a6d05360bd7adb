import errno
import os

import pytest

from dropcard_tk.controller.match.live_match import RefusedError
from dropcard_tk.engine.actions import Draw, Move, Shuffle, parse_action
from dropcard_tk.engine.match import new_match
from dropcard_tk.engine.observation import Phase
from dropcard_tk.engine.players import Level
from dropcard_tk.engine.rules import Rules
from dropcard_tk.storage.errors import LoadError
from dropcard_tk.storage.savegame import load
from tests.support import FORK, bare, new_session, open_file, setup_for, stacked, write_save


def opened(home, match, **optional):
    session = new_session(home)
    open_file(session, write_save(home / "opened.json", match, **optional))
    return session


def resumed(home, live):
    session = new_session(home)
    notice = session.matches.resume(live.saver.autosave_path.name, [])
    return session.matches.current, notice


def act(live, action):
    live.act(live.position.seen.seat, live.revision, action)


def autosaved(live):
    return bare(load(live.saver.autosave_path).match)


def play_out(live):
    while live.position.match_winner is None:
        live.next_round() if live.position.seen.phase is Phase.OVER else live.act_by_itself()
    return autosaved(live).record


def test_an_illegal_action_changes_nothing(home):
    live = opened(home, FORK).matches.current
    with pytest.raises(RefusedError):
        act(live, Draw.TOP)
    assert bare(live.position) == FORK.position
    assert autosaved(live) == FORK


def test_an_opened_file_is_changed_only_by_save(home):
    live = opened(home, FORK).matches.current
    act(live, Move.UP)
    assert load(live.saver.file).match == FORK
    assert autosaved(live) == FORK.play(Move.UP)
    live.save_as(live.saver.file)
    assert bare(load(live.saver.file).match) == FORK.play(Move.UP)


def test_a_new_match_leaves_the_unfinished_one(home):
    session = opened(home, FORK)
    first = session.matches.current
    session.matches.start(setup_for())
    assert first.saver.autosave_path != session.matches.current.saver.autosave_path
    assert autosaved(first) == FORK


def test_a_file_that_will_not_open_leaves_the_table_alone(home):
    session = opened(home, FORK)
    live = session.matches.current
    with pytest.raises(LoadError):
        open_file(session, home / "absent.json")
    assert session.matches.current is live


@pytest.mark.long
@pytest.mark.parametrize("rules", Rules)
def test_resuming_at_every_step_gives_the_same_match(home, rules):
    """So shuffles, robots' choices and what a robot remembers all survive a resume."""
    session = new_session(home, seed=5)
    session.matches.start(setup_for(rules=rules, wins=4, robots=[0, 1]))
    straight_through = play_out(session.matches.current)
    assert sum(isinstance(a, Shuffle) for r in straight_through for a in r) > len(straight_through)

    session = new_session(home, seed=5)
    session.matches.start(setup_for(rules=rules, wins=4, robots=[0, 1]))
    live = session.matches.current
    while live.position.match_winner is None:
        live.next_round() if live.position.seen.phase is Phase.OVER else live.act_by_itself()
        live, _ = resumed(home, live)
    assert autosaved(live).record == straight_through


def test_reopening_a_seedless_file_gives_the_same_reshuffle(home):
    due = stacked("JR 5D 6D", "draw", "pick 2", "pick 2")
    rows = set()
    for _ in range(2):
        live = opened(home, due).matches.current
        live.act_by_itself()
        rows.add(autosaved(live).round.order)
    assert len(rows) == 1


def test_fresh_matches_deal_differently_even_with_one_seed(home):
    records = set()
    for session in (new_session(home), new_session(home), *[new_session(home, seed=1)] * 2):
        session.matches.start(setup_for(robots=[0, 1]))
        records.add(play_out(session.matches.current))
    assert len(records) == 4


def test_reordering_unseen_cards_never_changes_a_robots_choice(home):
    for seed in range(8):
        choices = set()
        for index, below in enumerate(("9H 9D", "2S AS", "AS 2S", "JR AS")):
            match = stacked(f"3D 9C 8C 2C {below}", "draw", "down", rules=Rules.MEMORY, robots=[0])
            players = tuple(p._replace(level=Level.HARD) for p in match.setup.players)
            match = match._replace(setup=match.setup._replace(players=players))
            live = opened(home / f"{seed} {index}", match, seed=str(seed)).matches.current
            live.act_by_itself()
            choices.add(autosaved(live).record[0][-1])
        assert len(choices) == 1


def test_a_choice_can_be_taken_back_until_the_shuffle(home):
    live = opened(home, new_match(setup_for(robots=[1]))).matches.current
    assert live.last_chooser is None
    act(live, parse_action("choose 7H"))
    live.act_by_itself()
    assert not live.acts_by_itself
    live.take_back()
    assert autosaved(live).record == ((),)
    assert len(list(live.saver.autosave_path.parent.glob("*.json"))) == 1
    act(live, parse_action("choose 8H"))
    live.act_by_itself()
    live.act_by_itself()
    assert live.last_chooser is None


def test_two_windows_keep_each_others_moves(home):
    one = opened(home, FORK).matches.current
    other, _ = resumed(home, one)
    assert one.saver.autosave_path == other.saver.autosave_path
    act(one, Move.UP)
    act(other, Move.DOWN)
    act(one, Draw.TOP)
    assert autosaved(one) == FORK.play(Move.UP).play(Draw.TOP)
    assert autosaved(other) == FORK.play(Move.DOWN)


def test_opening_an_older_copy_keeps_the_later_moves(home):
    later = opened(home, FORK).matches.current
    act(later, Move.UP)
    older = [opened(home, FORK).matches.current for _ in range(2)]
    assert autosaved(later) == FORK.play(Move.UP)
    assert older[0].saver.autosave_path == older[1].saver.autosave_path != later.saver.autosave_path


@pytest.mark.parametrize("damage", [lambda d: b"", lambda d: bytes(len(d)), lambda d: d[:200]])
def test_a_damaged_autosave_goes_on_from_the_copy_before_and_is_kept(home, damage):
    live = opened(home, FORK).matches.current
    act(live, Move.UP)
    damaged = damage(live.saver.autosave_path.read_bytes())
    live.saver.autosave_path.write_bytes(damaged)
    rescued, notice = resumed(home, live)
    (kept,) = live.saver.autosave_path.parent.glob("*.damaged-*")
    assert bare(rescued.position) == FORK.position
    assert rescued.saver.autosave_path == live.saver.autosave_path
    assert kept.name in notice
    assert kept.read_bytes() == damaged


def test_an_autosave_from_a_newer_version_is_left_alone(home):
    live = opened(home, FORK).matches.current
    act(live, Move.UP)
    newer = live.saver.autosave_path.read_bytes().replace(b'"version": 1', b'"version": 4')
    live.saver.autosave_path.write_bytes(newer)
    with pytest.raises(LoadError, match="newer version"):
        resumed(home, live)
    assert live.saver.autosave_path.read_bytes() == newer


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("open", errno.EROFS)])
def test_play_goes_on_when_the_disk_is_full_or_read_only(home, monkeypatch, call, code):
    def fail(*_arguments):
        raise OSError(code, "The disk says no")

    live = opened(home, FORK).matches.current
    files = set(live.saver.autosave_path.parent.iterdir())
    with monkeypatch.context() as broken:
        broken.setattr(os, call, fail)
        act(live, Move.UP)
    assert not live.saver.is_safe
    assert live.saver.autosave_error == "the disk says no"
    assert autosaved(live) == FORK
    assert set(live.saver.autosave_path.parent.iterdir()) == files
    act(live, Draw.TOP)
    assert live.saver.is_safe
    assert autosaved(live) == FORK.play(Move.UP).play(Draw.TOP)


def test_two_windows_keep_each_others_settings(home):
    one, other = new_session(home), new_session(home)
    one.change_settings(sound=False)
    other.change_settings(tips=False)
    assert not new_session(home).settings.sound
    assert not new_session(home).settings.tips


@pytest.mark.parametrize(
    ("turns", "robots", "first"),
    [(1, [], "Bo"), (1, [1], "Chidi"), (1, [1, 2], "Bo"), (2, [], "Chidi"), (3, [], "Bo")],
)
def test_a_rematch_starts_with_the_first_person_who_had_no_turn(home, turns, robots, first):
    row = "AD AH AC AS" if turns == 2 else "AD AH AC 2D AS 2H 8C 2C" if turns == 3 else "AS"
    actions = ["draw", "down", "down"] * (turns - 1)
    match = stacked(row, *actions, "draw", lost="AS 2S 3S", robots=robots)
    assert match.winner == 0
    names = opened(home, match).matches.current.rematch.names
    assert names[0] == first
    assert " ".join(names) in "Ana Bo Chidi Ana Bo"
