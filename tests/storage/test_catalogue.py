import os
from contextlib import closing
from itertools import islice
from random import Random

import pytest

from dropcard_tk.storage import catalogue
from dropcard_tk.storage.catalogue import Summary, Unreadable
from tests.support import random_match, write_save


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
