"""The build's own checks, shown to fail, with small scripts and made-up installations."""

import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import PIL
import pytest

from dropcard_tk import __version__
from tooling import ROOT, TaskError, awkward_paths, freezing, hollowing, licences, notices, trimming
from tooling.checking import check

COMPLETE = f"print('Drop Card {__version__} is complete.')"
PYTHON = ("Python 3", "Python's terms")
# The libraries that PyInstaller takes from each of these installations.
PYTHON_ORG_WINDOWS = """
    python311.dll python3.dll VCRUNTIME140.dll VCRUNTIME140_1.dll DLLs/_tkinter.pyd
    DLLs/_ctypes.pyd DLLs/libffi-8.dll DLLs/tcl86t.dll DLLs/tk86t.dll DLLs/zlib1.dll
"""
PYTHON_ORG_MACOS = """
    Python lib/python3.11/lib-dynload/_tkinter.cpython-311-darwin.so
    lib/libtcl8.6.dylib lib/libtk8.6.dylib
"""
MACOS_FRAMEWORKS = """
    Python Frameworks/Tcl.framework/Versions/8.6/Tcl Frameworks/Tk.framework/Versions/8.6/Tk
"""


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def install(base, names):
    return [write(base / name) for name in names.split()]


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Runs `freeze` with a PyInstaller whose "executable" is the script given."""
    monkeypatch.setattr(freezing, "ROOT", tmp_path)
    pyinstaller = """
import os, pathlib, sys
(folder,) = (pathlib.Path(word.split("=")[1]) for word in sys.argv if word.startswith("--distpath"))
folder.mkdir(parents=True)
(folder / "DropCard").write_text(os.environ["GAME"])
sys.exit(int(os.environ["STATUS"]))"""

    def build(game, status=0):
        env = {**os.environ, "GAME": game, "STATUS": str(status)}
        python = [sys.executable, write(tmp_path / "pyinstaller.py", pyinstaller)]
        freezing.freeze(python, tmp_path / "dist" / "DropCard", env)

    write(tmp_path / "dist" / "DropCard", "an older build")
    return build


def test_a_program_that_passes_its_check_is_built(build, tmp_path, capsys):
    game = f"import sys; assert sys.argv[1:] == ['--self-check']; {COMPLETE}"
    build(game)
    assert (tmp_path / "dist" / "DropCard").read_text() == game
    assert "Built" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("game", "told"),
    [
        ("raise SystemExit('No Tk.')", "status 1 and said: No Tk."),
        ("pass", "status 0 and said: nothing"),
        ("print('Drop Card 0.0.0 is complete.')", "0.0.0"),
        (f"{COMPLETE}; raise SystemExit(3)", "status 3"),
    ],
    ids=["fails", "silent", "another version", "fails late"],
)
def test_any_other_is_an_error_and_leaves_dist_empty(build, tmp_path, capsys, game, told):
    with pytest.raises(TaskError, match=told):
        build(game)
    assert list((tmp_path / "dist").iterdir()) == []
    assert "Built" not in capsys.readouterr().out


def test_no_older_build_outlives_a_failure_of_pyinstaller(build, tmp_path):
    with pytest.raises(subprocess.CalledProcessError):
        build(COMPLETE, status=1)
    assert list((tmp_path / "dist").iterdir()) == []


def test_a_program_that_hangs_is_given_up(tmp_path):
    game, start = write(tmp_path / "DropCard", "import time; time.sleep(40)"), time.monotonic()
    with pytest.raises(TaskError, match="no answer"):
        check(game, os.environ, [sys.executable], timeout=0.3)
    assert time.monotonic() - start < 30


def test_a_program_that_cannot_start_is_an_error(tmp_path):
    with pytest.raises(TaskError, match="did not start"):
        check(tmp_path / "DropCard", os.environ)


def test_the_check_runs_an_apps_own_program_and_lends_it_nothing(tmp_path):
    game = f"import os; assert not {{'WINEPATH', 'TK_LIBRARY'}} & set(os.environ); {COMPLETE}"
    write(tmp_path / "DropCard.app/Contents/MacOS/DropCard", game + "; exit('It ran.')")
    env = {**os.environ, "WINEPATH": "C:/python", "TK_LIBRARY": "/tk"}
    with pytest.raises(TaskError, match=r"It ran\."):
        check(tmp_path / "DropCard.app", env, [sys.executable])


@pytest.mark.parametrize(
    "layout", [PYTHON_ORG_WINDOWS, PYTHON_ORG_MACOS, MACOS_FRAMEWORKS], ids=["win", "mac", "mac2"]
)
def test_python_orgs_libraries_all_have_notices(tmp_path, layout):
    python = ("Python 3", "... uses Microsoft Distributable Code ... libffi - Copyright ...")
    found = dict(licences.of_libraries(install(tmp_path, layout), tmp_path, python))
    assert "Scriptics Corporation" in found["Tcl"]
    assert "Apple Inc." in found["Tk"]


@pytest.mark.parametrize(
    "name",
    [
        "lib/libssl.3.dylib",
        "lib/libtkhtml.so",
        "lib/libXft.so.2",  # not Debian's, although Debian has one of that name
        "DLLs/sqlite3.dll",
        "DLLs/libffi-8.dll",  # this Python's licence does not mention it
        "elsewhere/_speedups.pyd",
        "site-packages/stray.so",
    ],
)
def test_a_library_with_no_notice_is_an_error(tmp_path, name):
    libraries = install(tmp_path, f"{PYTHON_ORG_MACOS} {name}")
    with pytest.raises(TaskError) as error:
        licences.of_libraries(libraries, tmp_path, PYTHON)
    _heading, line = str(error.value).splitlines()
    assert str(tmp_path / name) in line


def test_a_conda_library_needs_its_licences_text(tmp_path):
    libraries = install(tmp_path, "Library/bin/ffi-8.dll")
    package = {"name": "libffi", "version": "3", "license": "MIT"}
    package |= {"files": ["Library/bin/ffi-8.dll"], "extracted_package_dir": str(tmp_path)}
    write(tmp_path / "conda-meta/libffi.json", json.dumps(package))
    with pytest.raises(TaskError, match="ffi-8"):
        licences.of_libraries(libraries, tmp_path, PYTHON)
    write(tmp_path / "info/licenses/LICENSE", "Its terms")
    found = licences.of_libraries(libraries, tmp_path, PYTHON)
    assert found == [("libffi 3", "Licence: MIT\n\nIts terms")]


def test_a_wheels_library_needs_the_wheels_licence(tmp_path):
    libraries = install(tmp_path, "site-packages/paint/.dylibs/libjpeg.62.dylib")
    info = tmp_path / "site-packages/paint-1.dist-info"
    write(info / "METADATA", "Name: paint\nVersion: 1\n")
    record = "paint/.dylibs/libjpeg.62.dylib,,\n"
    write(info / "RECORD", record)
    with pytest.raises(TaskError, match="paint is bundled, but has no licence"):
        licences.of_libraries(libraries, tmp_path, PYTHON)
    write(info / "LICENSE", "Its terms")
    write(info / "RECORD", record + "paint-1.dist-info/LICENSE,,\n")
    ((title, text),) = licences.of_libraries(libraries, tmp_path, PYTHON)
    assert (title, text.endswith("Its terms")) == ("paint 1", True)


def test_the_notices_hold_the_mersenne_twisters(tmp_path, monkeypatch):
    monkeypatch.setattr(notices.metadata, "packages_distributions", dict)  # which is slow
    notices.write_notices(tmp_path / "NOTICES.txt", [], [])
    text = (tmp_path / "NOTICES.txt").read_text("utf-8")
    assert re.search(r"1997 - 2002, Makoto Matsumoto[^=]+Redistributions in binary form", text)


def test_a_wheels_library_is_found_where_pyinstaller_cuts_its_path_short(tmp_path, monkeypatch):
    library = write(tmp_path / "Drop Card (2)" / "pillow.libs" / "libjpeg-6dc8.so.62")
    answer = {(library.name, str(tmp_path / "Drop Card")), ("libc.so.6", "/lib/libc.so.6")}
    bindepend = SimpleNamespace(get_imports=lambda _file, _places: answer)
    monkeypatch.setitem(sys.modules, "PyInstaller.depend", SimpleNamespace(bindepend=bindepend))
    monkeypatch.setattr("sysconfig.get_path", lambda _name: library.parents[1])
    awkward_paths.find_wheel_libraries()
    found = dict(bindepend.get_imports("_imaging.so", []))
    assert found == {library.name: str(library), "libc.so.6": "/lib/libc.so.6"}


@pytest.fixture
def run_spec(tmp_path, monkeypatch):
    """Runs dropcard.spec as on macOS, with stand-ins for PyInstaller. Gives BUNDLE's options."""
    monkeypatch.setattr(awkward_paths, "find_hooks", lambda: None)
    monkeypatch.setattr(awkward_paths, "find_wheel_libraries", lambda: None)
    monkeypatch.setattr(notices.metadata, "packages_distributions", dict)
    monkeypatch.setattr(notices, "_python", lambda: PYTHON)
    monkeypatch.setattr(trimming, "excluded_modules", list)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run_spec(libraries):
        names = {name: MagicMock() for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
        binaries = [(path.name, str(path), "BINARY") for path in install(tmp_path, libraries)]
        names["Analysis"].return_value.binaries = binaries
        with monkeypatch.context() as macos:
            macos.setattr(sys, "platform", "darwin")
            places = {"SPECPATH": str(ROOT), "workpath": str(tmp_path)}
            runpy.run_path(str(ROOT / "dropcard.spec"), names | places)
        return names["BUNDLE"].call_args.kwargs

    return run_spec


def test_the_macos_app_takes_a_dropped_save_without_claiming_all_json(run_spec):
    (kind,) = run_spec(PYTHON_ORG_MACOS)["info_plist"]["CFBundleDocumentTypes"]
    assert kind["LSItemContentTypes"] == ["public.json"]
    assert (kind["CFBundleTypeRole"], kind["LSHandlerRank"]) == ("Editor", "Alternate")


def test_the_spec_stops_at_a_library_with_no_notice(run_spec):
    with pytest.raises(SystemExit, match="libmystery"):
        run_spec(f"{PYTHON_ORG_MACOS} lib/libmystery.dylib")


@pytest.mark.skipif(sys.platform != "linux", reason="only the Linux executable has them")
def test_pillow_reads_a_picture_with_hollow_libraries(tmp_path):
    pillow = Path(PIL.__file__).parent
    (extension,) = pillow.glob("_imaging.*.so")
    entries = [(f"PIL/{extension.name}", str(extension), "EXTENSION")]
    entries += [
        (f"pillow.libs/{f.name}", str(f), "BINARY") for f in pillow.glob("../pillow.libs/*")
    ]
    shutil.copytree(pillow, tmp_path / "PIL")
    (hollow := tmp_path / "pillow.libs").mkdir()
    list(hollowing.with_hollow_libraries(entries, hollow))
    shutil.copy(ROOT / "images/logo.png", tmp_path)
    code = "import PIL.Image as I; print(I.__file__, I.open('logo.png').copy().size)"
    result = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True
    )
    assert (result.stdout, result.stderr) == (f"{tmp_path}/PIL/Image.py (1200, 300)\n", "")
    assert sum(file.stat().st_size for file in hollow.iterdir()) < 200_000
