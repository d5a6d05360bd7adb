import hashlib
import os
import struct
import tarfile
import zipfile

import pytest

from dropcard_tk import __version__
from tests.support import ROOT
from tooling import NATIVE_EXE, WINDOWS_EXE, TaskError
from tooling.checking import check
from tooling.freezing import SIZE_BUDGET
from tooling.release import RELEASE

TEXTS = "How to start.txt", "LICENSE.txt", "NOTICES.txt"
BUNDLED = (
    "Roboto Slab",
    "PYTHON SOFTWARE FOUNDATION",
    "Makoto Matsumoto and Takuji Nishimura",
    "Scriptics",
    "libffi",
    "pillow",
    "platformdirs",
    "pyinstaller",
    "just_playback",
    "tinytag",
    "wakepy",
)
each_executable = pytest.mark.parametrize(
    "executable",
    [NATIVE_EXE, pytest.param(WINDOWS_EXE, marks=pytest.mark.wine)],
    ids=lambda path: path.name,
)


@each_executable
def test_size(executable):
    assert executable.stat().st_size <= SIZE_BUDGET


@each_executable
def test_it_has_ctypes_but_not_the_desktops_libraries(executable):
    contents = executable.read_bytes()[-100_000:]  # the names are listed at the end
    assert b"_ctypes." in contents
    assert b"libX11.so" not in contents
    assert b"libXinerama.so" not in contents


@pytest.mark.parametrize("part", [b"_tkinter.cpython", b"sounds/star.flac", b"cards/AS.png"])
def test_the_build_refuses_an_executable_that_lacks(part, tmp_path, display):
    # Under another name of the same length, the part is unpacked where the game will not find it.
    whole = NATIVE_EXE.read_bytes()
    before, found, after = whole.rpartition(part)
    assert found
    copy, env = tmp_path / "DropCard", {**os.environ, "DISPLAY": display}
    copy.write_bytes(whole)
    copy.chmod(0o755)
    check(copy, env)
    copy.write_bytes(before + part[:-1] + b"x" + after)
    with pytest.raises(TaskError, match=r"status 1 and said: .*(needs Tk|damaged)"):
        check(copy, env)


@pytest.mark.wine
def test_each_download_has_its_sum():
    sums = dict(file.read_text().split()[::-1] for file in RELEASE.glob("*.sha256"))
    archives = [
        file for file in RELEASE.glob(f"DropCard-{__version__}-*") if file.suffix != ".sha256"
    ]
    assert sums == {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in archives}
    assert len(sums) == 2


def test_the_linux_archive():
    with tarfile.open(next(RELEASE.glob("*.tar.gz"))) as archive:
        files = {entry.name.split("/")[1]: entry for entry in archive if entry.isfile()}
        notices = archive.extractfile(files["NOTICES.txt"]).read().decode()
    assert files.keys() == {"DropCard", "dropcard.png", "dropcard.desktop", *TEXTS}
    assert files["DropCard"].mode == 0o755
    assert all(name in notices for name in (*BUNDLED, "python-bidi", "arabic-reshaper", "libxft"))


@pytest.mark.wine
def test_the_windows_archive():
    with zipfile.ZipFile(path := next(RELEASE.glob("*.zip"))) as archive:
        notices = archive.read(f"{path.stem}/NOTICES.txt").decode()
        assert all(archive.read(f"{path.stem}/{name}") for name in TEXTS)
        assert archive.read(f"{path.stem}/DropCard.exe") == WINDOWS_EXE.read_bytes()
    assert all(name in notices for name in BUNDLED)


@pytest.mark.wine
def test_what_windows_reads_from_the_executable():
    data = WINDOWS_EXE.read_bytes()
    (header,) = struct.unpack_from("<I", data, 0x3C)
    assert struct.unpack_from("<H", data, header + 92) == (2,)  # the windowed subsystem
    assert b"UPX0" not in data[:4096]
    assert b">true</dpiAware>" in data
    assert b'level="asInvoker"' in data
    assert f"ProductVersion\0{__version__}".encode("utf-16-le") in data
    assert (ROOT / "images" / "icon.ico").read_bytes()[-2000:] in data
