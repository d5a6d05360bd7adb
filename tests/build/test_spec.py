import runpy
import sys
from unittest.mock import MagicMock

import pytest

from tests.build.installations import PYTHON, PYTHON_ORG_MACOS, install
from tooling import ROOT, notices, trimming


@pytest.fixture
def run_spec(tmp_path, monkeypatch):
    """Runs dropcard.spec as on macOS, with stand-ins for PyInstaller. Gives one's options."""
    monkeypatch.setattr(notices.metadata, "packages_distributions", dict)
    monkeypatch.setattr(notices, "_python", lambda: PYTHON)
    monkeypatch.setattr(trimming, "excluded_modules", list)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run_spec(libraries, step="BUNDLE"):
        names = {name: MagicMock() for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
        binaries = [(path.name, str(path), "BINARY") for path in install(tmp_path, libraries)]
        names["Analysis"].return_value.binaries = binaries
        with monkeypatch.context() as macos:
            macos.setattr(sys, "platform", "darwin")
            folders = {"SPECPATH": str(ROOT), "workpath": str(tmp_path)}
            runpy.run_path(str(ROOT / "dropcard.spec"), names | folders)
        return names[step].call_args.kwargs

    return run_spec


def test_the_macos_app_takes_a_dropped_save_without_claiming_all_json(run_spec):
    (kind,) = run_spec(PYTHON_ORG_MACOS)["info_plist"]["CFBundleDocumentTypes"]
    assert kind["LSItemContentTypes"] == ["public.json"]
    assert kind["CFBundleTypeRole"] == "Editor"
    assert kind["LSHandlerRank"] == "Alternate"


def test_the_spec_stops_at_a_library_with_no_notice(run_spec):
    with pytest.raises(SystemExit, match="libmystery"):
        run_spec(f"{PYTHON_ORG_MACOS} lib/libmystery.dylib")


def test_the_macos_app_declares_its_languages_and_its_use_of_voiceover(run_spec):
    plist = run_spec(PYTHON_ORG_MACOS)["info_plist"]
    assert {"en", "pt-BR", "zh-CN"} < set(plist["CFBundleLocalizations"])
    assert "VoiceOver" in plist["NSAppleEventsUsageDescription"]
