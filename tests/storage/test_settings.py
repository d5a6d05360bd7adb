import json

import pytest

from dropcard_tk.storage.error_log import LARGEST_LOG, log_error
from dropcard_tk.storage.settings import Felt, Settings, SettingsFile, Speed
from tests.support import ROOT, new_session

FIXTURE = ROOT / "tests" / "fixtures" / "settings-v1.json"


def load(data, home):
    (home / "settings.json").write_bytes(data)
    return SettingsFile(home).read()


def test_the_version_1_fixture_opens_whole_and_is_written_the_same(tmp_path):
    settings = load(FIXTURE.read_bytes(), tmp_path)
    assert settings.speed == Speed.FAST
    assert settings.felt == Felt.PLUM
    stored = json.loads(FIXTURE.read_bytes())
    assert all(getattr(settings, k) != getattr(Settings(), k) for k in stored.keys() - {"version"})
    SettingsFile(tmp_path / "new").update(lambda same: same, settings)
    assert json.loads((tmp_path / "new" / "settings.json").read_bytes()).items() >= stored.items()


@pytest.mark.parametrize("data", [b"", bytes(50), b"{", b"[]", b"3", b'"speed"', b"\xff\xfe\xfd"])
def test_a_damaged_file_gives_the_defaults(data, tmp_path):
    assert load(data, tmp_path) == Settings()


@pytest.mark.parametrize("key", Settings._fields)
@pytest.mark.parametrize("junk", [None, 999, -1.5, "nonsense", {"x": 1e9}])
def test_one_bad_value_spoils_no_other(key, junk, tmp_path):
    spoilt = json.dumps(json.loads(FIXTURE.read_bytes()) | {key: junk}).encode()
    default = {key: getattr(Settings(), key)}
    assert load(spoilt, tmp_path) == load(FIXTURE.read_bytes(), tmp_path)._replace(**default)


def test_the_error_log_keeps_the_newest_within_its_limit(home):
    for number in range(30):
        log = log_error(home, ValueError(f"\ud800 {'x' * 10_000} number {number}"))
    assert log.stat().st_size <= LARGEST_LOG
    assert log.read_text().rstrip().endswith("number 29")


def test_a_file_that_cannot_be_read_is_kept_when_it_is_replaced(tmp_path):
    (tmp_path / "settings.json").write_text('{"language": "de",}')
    for volume in (25, 55):
        new_session(tmp_path).change_settings(volume=volume)
    assert (tmp_path / "settings.json.damaged-1").read_text() == '{"language": "de",}'
    assert SettingsFile(tmp_path).read().volume == 55


@pytest.mark.parametrize("number", ["1e999", "-1e999", "Infinity"])
def test_a_number_too_large_for_python_spoils_no_other_setting(tmp_path, number):
    load(b'{"felt": "plum", "odd": [%s, "Infinity"]}' % number.encode(), tmp_path)
    new_session(tmp_path).change_settings(volume=25)
    assert SettingsFile(tmp_path).read() == Settings(felt=Felt.PLUM, volume=25)
    written = json.loads((tmp_path / "settings.json").read_bytes(), parse_constant=pytest.fail)
    assert written["odd"] == [float(number), "Infinity"]
