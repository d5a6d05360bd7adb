import sys

import pytest

from tooling import trimming


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_what_tk_needs_without_a_terminal_stays(monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    assert trimming.is_needed("_tk_data/console.tcl")
    assert trimming.is_needed("_tcl_data/history.tcl")
    assert trimming.is_needed("_tk_data/fontchooser.tcl") == (platform == "darwin")


def test_the_compressors_of_newer_pythons_are_left_out():
    assert {"compression.zstd", "_zstd"} <= set(trimming.excluded_modules())
