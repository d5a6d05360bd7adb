"""The downloads: each executable in an archive with its notices, and their checksums."""

import hashlib
import os
import platform
import shutil
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from tooling import DIST, ROOT, WORK, run, version
from tooling.checking import check

RELEASE = DIST / "release"
_PROGRAM_MODE, _FILE_MODE = 0o755, 0o644


def make_release(executables: list[Path]) -> None:
    shutil.rmtree(RELEASE, ignore_errors=True)
    RELEASE.mkdir(parents=True)
    for archive in map(_archive, executables):
        # Each has a checksum file of its own, since each system is built by itself.
        line = f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n"
        Path(f"{archive}.sha256").write_text(line, "utf-8", newline="\n")
        print(line, end="")


def _archive(executable: Path) -> Path:
    system = {".exe": "windows", ".app": "macos"}.get(executable.suffix, "linux")
    machine = "x86_64" if system == "windows" else platform.machine().lower()
    folder = WORK / "release" / f"DropCard-{version()}-{system}-{machine}"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    shutil.copy(WORK / executable.name / "dropcard" / "NOTICES.txt", folder)
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    shutil.copy(ROOT / "build" / "how-to-start.txt", folder / "How to start.txt")
    base = RELEASE / folder.name

    if system == "macos":
        return _zip_app(executable, folder, Path(f"{base}.zip"))
    shutil.copy(executable, folder)
    if system == "windows":
        return Path(shutil.make_archive(str(base), "zip", folder.parent, folder.name))
    shutil.copy(ROOT / "images" / "icon.png", folder / "dropcard.png")
    shutil.copy(ROOT / "build" / "dropcard.desktop", folder)
    with tarfile.open(f"{base}.tar.gz", "w:gz") as archive:
        archive.add(folder, folder.name, filter=_for_any_user)
    return Path(f"{base}.tar.gz")


def _zip_app(app: Path, folder: Path, archive: Path) -> Path:
    """Ditto keeps a bundle's links. Its `._*` files would break the seal, so they are left out."""
    run("ditto", app, folder / app.name)
    run("ditto", "-c", "-k", "--norsrc", "--noextattr", "--noacl", "--keepParent", folder, archive)
    # PyInstaller only warns if signing fails. Unzip is the tool that forgives least.
    with TemporaryDirectory() as unpacked:
        run("unzip", "-q", archive, "-d", unpacked)
        copy = Path(unpacked, folder.name, app.name)
        run("codesign", "--verify", "--deep", "--strict", copy)
        check(copy, os.environ)
    return archive


def _for_any_user(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    entry.mode = _PROGRAM_MODE if entry.isdir() or entry.name.endswith("/DropCard") else _FILE_MODE
    return entry
