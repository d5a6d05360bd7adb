import json
import re

import pytest

from tests.build.installations import PYTHON, PYTHON_ORG_MACOS, install, write
from tooling import TaskError, licences, notices

# The libraries that PyInstaller takes from each of these installations.
PYTHON_ORG_WINDOWS = """
    python311.dll python3.dll VCRUNTIME140.dll VCRUNTIME140_1.dll DLLs/_tkinter.pyd
    DLLs/_ctypes.pyd DLLs/libffi-8.dll DLLs/tcl86t.dll DLLs/tk86t.dll DLLs/zlib1.dll
"""

WINDOWS_WITH_TK_9 = """
    python314.dll VCRUNTIME140.dll DLLs/_tkinter.pyd DLLs/tcl90.dll DLLs/tcl9tk90.dll
    DLLs/libtommath.dll DLLs/zlib1.dll
"""

MACOS_FRAMEWORKS = """
    Python Frameworks/Tcl.framework/Versions/8.6/Tcl Frameworks/Tk.framework/Versions/8.6/Tk
"""


@pytest.mark.parametrize(
    "layout",
    [PYTHON_ORG_WINDOWS, WINDOWS_WITH_TK_9, PYTHON_ORG_MACOS, MACOS_FRAMEWORKS],
    ids=["win", "tk9", "mac", "mac2"],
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
    assert title == "paint 1"
    assert text.endswith("Its terms")


def test_the_notices_hold_the_mersenne_twisters(tmp_path, monkeypatch):
    monkeypatch.setattr(notices.metadata, "packages_distributions", dict)  # which is slow
    notices.write_notices(tmp_path / "NOTICES.txt", [], [])
    text = (tmp_path / "NOTICES.txt").read_text("utf-8")
    assert re.search(r"1997 - 2002, Makoto Matsumoto[^=]+Redistributions in binary form", text)
