import os
from contextlib import closing
from itertools import islice
from random import Random

import pytest

from dropcard_tk.engine.observation import Rules
from dropcard_tk.storage import catalogue
from dropcard_tk.storage.catalogue import Summary, Unreadable
from dropcard_tk.storage.scoreboard import Scoreboard, distinct_matches
from tests.support import random_match, stacked, write_save


def entries(home):
    return [entry for entry in catalogue.scan(home / "games") if entry]


@pytest.fixture
def games(home):
    paths = [write_save(home / "games" / f"{n}.json", random_match(n)) for n in range(8)]
    for age, path in enumerate(paths):
        os.utime(path, (1.8e9 - age, 1.8e9 - age))
    return paths


def test_one_bad_file_hides_no_other_match(home, games):
    games[0].write_bytes(b"{")
    (home / "games" / "folder.json").mkdir()
    found = entries(home)
    assert {e.file for e in found if isinstance(e, Unreadable)} == {"0.json", "folder.json"}
    assert [e.file for e in found if isinstance(e, Summary)] == [p.name for p in games[1:]]


def test_the_cache_spares_reading_but_notices_a_changed_file(home, games, monkeypatch):
    first, read, load = entries(home), [], catalogue.skim
    monkeypatch.setattr(catalogue, "skim", lambda p: (read.append(p), load(p))[1])
    assert entries(home) == first
    assert read == games[:3]
    write_save(games[6], random_match(0, steps=2))
    os.utime(games[6], (1e9, 1e9))
    assert entries(home)[-1].actions == 2


@pytest.mark.parametrize("damage", [(b"", b"\xff"), (b"[", b"{"), (b'"Ana"', b"7"), (b"\t", b" ")])
def test_a_damaged_cache_changes_nothing(home, games, damage):
    first, (cache,) = entries(home), home.glob("*.cache")
    cache.write_bytes(cache.read_bytes().replace(*damage))
    assert entries(home) == first


def test_any_changed_byte_rebuilds_the_cache(home, games):
    first, (cache,), chance = entries(home), home.glob("*.cache"), Random(1)
    sound = cache.read_bytes()
    for place in chance.sample(range(len(sound)), 60):
        cache.write_bytes(sound[:place] + bytes([sound[place] ^ 1]) + sound[place + 1 :])
        assert entries(home) == first
        assert cache.read_bytes() == sound


def test_a_reading_that_is_broken_off_keeps_its_work(home, games, monkeypatch):
    with closing(catalogue.scan(home / "games")) as reading:
        assert len(list(islice(filter(None, reading), 6))) == 6
    read, load = [], catalogue.skim
    monkeypatch.setattr(catalogue, "skim", lambda p: (read.append(p), load(p))[1])
    entries(home)
    assert read == games[:3] + games[6:]


def summary(when, names, wins, needed=2, rules=Rules.CLASSIC, match_id=None):
    return Summary(
        f"{when}.json", when, match_id or str(when), rules, needed, names, wins, sum(wins)
    )


def scoreboard_of(*summaries):
    board = Scoreboard()
    for match in distinct_matches(summaries):
        board.add(match)
    return board


def test_the_scoreboard_by_hand():
    board = scoreboard_of(
        summary(3, ("ANA", "Bo"), (0, 2), rules=Rules.MEMORY),
        summary(1, ("Ana", "Bo"), (2, 1)),
        summary(2, ("Bo", "Ana", "Cy"), (0, 2, 1)),
        summary(4, ("Ana", "Bo"), (1, 0)),
    )
    ana, bo, _cy = board.standings()
    assert ana.name == "Ana"
    assert ana.matches_won == 2
    assert ana.matches == 3
    assert ana.rounds_won == 5
    assert ana.rounds == 9
    assert ana.streak == 0
    assert ana.best_streak == 2
    assert bo.streak == 1
    assert ana.classic_rounds_won == 5
    assert ana.classic_rounds_by_chance == 3 / 2 + 3 / 3 + 1 / 2
    assert board.head_to_head(ana) == [("Bo", 2, 1), ("Cy", 1, 0)]


def test_a_computer_with_a_persons_name_has_its_own_row_and_no_file_changes(home, games):
    for number, computers in enumerate(([], [0]), 6):
        write_save(
            games[number],
            stacked("AS", "draw", names=("Cy", "Di"), computers=computers),
            match_id=str(number),
        )
        os.utime(games[number], (1e9, 1e9))
    before = [path.read_bytes() for path in games]
    for _ in ("read", "cached"):
        rows = [s for s in scoreboard_of(*entries(home)).standings() if s.name == "Cy"]
        assert sorted((s.player.computer, s.matches_won) for s in rows) == [(False, 1), (True, 1)]
    assert [path.read_bytes() for path in games] == before


def test_a_match_counts_once_with_its_first_ending():
    save_status = [
        summary(when, ("Ana", "Bo"), wins, match_id="one")
        for when, wins in enumerate([(1, 0), (2, 0), (2, 0), (1, 2), (1, 1)])
    ]
    ana, bo = scoreboard_of(*save_status).standings()
    assert ana.matches == 1
    assert ana.matches_won == 1
    assert bo.rounds_won == 0
