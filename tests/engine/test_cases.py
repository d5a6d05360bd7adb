"""Positions that a separate model of the rules computed."""

import json

import pytest

from dropcard_tk.console.replay import describe
from dropcard_tk.storage.errors import BadSaveError
from dropcard_tk.storage.savegame import decode
from tests.support import read_cases


def name_of(case):
    return case["name"]


@pytest.mark.parametrize("case", read_cases("classic") + read_cases("memory"), ids=name_of)
def test_position(case):
    found, expected = describe(decode(json.dumps(case["save"]).encode()).match), case["expect"]
    assert sorted(found["legal"]) == sorted(expected["legal"])
    for key in expected.keys() - {"legal"}:
        assert found[key] == expected[key], key


@pytest.mark.parametrize("case", read_cases("refused"), ids=name_of)
def test_refused(case):
    with pytest.raises(BadSaveError) as refusal:
        decode(json.dumps(case["save"]).encode())
    assert str(refusal.value).isprintable()
