import json

import pytest

from dropcard_tk.storage.error_log import LARGEST_LOG, log_error
from dropcard_tk.storage.settings import Felt, Settings, Speed, load_settings, save_settings
from tests.support import ROOT

FIXTURE = ROOT / "tests" / "fixtures" / "settings-v1.json"


def test_the_version_1_fixture_opens_whole_and_is_written_the_same(tmp_path):
    settings = load_settings(FIXTURE)
    assert settings.speed == Speed.FAST
    assert settings.felt == Felt.PLUM
    stored = json.loads(FIXTURE.read_bytes())
    assert all(getattr(settings, k) != getattr(Settings(), k) for k in stored.keys() - {"version"})
    save_settings(tmp_path / "settings.json", settings)
    assert json.loads((tmp_path / "settings.json").read_bytes()).items() >= stored.items()


@pytest.mark.parametrize("data", [b"", bytes(50), b"{", b"[]", b"3", b'"speed"', b"\xff\xfe\xfd"])
def test_a_damaged_file_gives_the_defaults(data, tmp_path):
    (tmp_path / "settings.json").write_bytes(data)
    assert load_settings(tmp_path / "settings.json") == Settings()


@pytest.mark.parametrize("key", Settings._fields)
@pytest.mark.parametrize("junk", [None, 999, -1.5, "nonsense", {"x": 1e9}])
def test_one_bad_value_spoils_no_other(key, junk, tmp_path):
    path = tmp_path / "settings.json"
    path.write_text(json.dumps(json.loads(FIXTURE.read_bytes()) | {key: junk}))
    default = {key: getattr(Settings(), key)}
    assert load_settings(path) == load_settings(FIXTURE)._replace(**default)


def test_the_error_log_keeps_the_newest_within_its_limit(home):
    for number in range(30):
        log = log_error(home, ValueError(f"\ud800 {'x' * 10_000} number {number}"))
    assert log.stat().st_size <= LARGEST_LOG
    assert log.read_text().rstrip().endswith("number 29")


def test_a_file_that_cannot_be_read_is_kept_when_it_is_replaced(tmp_path):
    (path := tmp_path / "settings.json").write_text('{"language": "de",}')
    for volume in (25, 55):
        save_settings(path, Settings(volume=volume))
    assert (tmp_path / "settings.json.damaged-1").read_text() == '{"language": "de",}'
    assert load_settings(path).volume == 55
