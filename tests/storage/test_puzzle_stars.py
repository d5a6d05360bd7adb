import shutil

import pytest

from dropcard_tk.storage.errors import LoadError
from dropcard_tk.storage.puzzle_stars import PuzzleStars
from tests.support import ROOT


def test_the_version_1_fixture_opens_whole_and_is_written_the_same(tmp_path):
    path = shutil.copy(ROOT / "tests" / "fixtures" / "puzzles-v1.json", tmp_path / "puzzles.json")
    stored = path.read_bytes()
    assert PuzzleStars(tmp_path).read() == {"1": 3, "17": 2, "2027-01-31": 1}
    PuzzleStars(tmp_path).award("17", 1)
    assert path.read_bytes() == stored


def test_two_windows_keep_each_others_stars(tmp_path):
    one, other = PuzzleStars(tmp_path), PuzzleStars(tmp_path)
    one.award("1", 3)
    other.award("2", 2)
    assert one.read() == {"1": 3, "2": 2}


@pytest.mark.parametrize("damage", [b"", b"{", b"[]", bytes(40), b'{"stars": 3}'])
def test_a_damaged_file_falls_back_to_the_copy_before_and_is_kept(tmp_path, damage):
    for puzzle in "12":
        PuzzleStars(tmp_path).award(puzzle, 3)
    (tmp_path / "puzzles.json").write_bytes(damage)
    PuzzleStars(tmp_path).award("3", 1)
    assert PuzzleStars(tmp_path).read() == {"1": 3, "3": 1}
    assert (tmp_path / "puzzles.json.damaged-1").read_bytes() == damage


def test_a_newer_file_is_left_alone(tmp_path):
    (path := tmp_path / "puzzles.json").write_text(newer := '{"version": 2, "stars": []}')
    with pytest.raises(LoadError, match="newer version"):
        PuzzleStars(tmp_path).award("1", 3)
    assert path.read_text() == newer
