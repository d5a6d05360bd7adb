"""A Windows Python under Wine, for building and testing the Windows executable on Linux."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from tooling import ROOT, WORK, TaskError, environment, run, system

_PYTHON = WORK / "windows-python"
# The clone is a drive of its own, so neither Windows nor PyInstaller sees its real path.
_DRIVE = "p:"
_PYTHON_ON_DRIVE = PureWindowsPath(f"{_DRIVE}/", _PYTHON.relative_to(ROOT))
PYTHON_COMMAND = ("wine", str(_PYTHON_ON_DRIVE / "python.exe"))
_CONDA_PACKAGES = ("python=3.13", "tk=8.6.13")
# micromamba writes the prefix over a 40-character placeholder in _tkinter.pyd, and a longer one
# corrupts the file. Windows Python finds its files by itself, so any short prefix will do.
_SHORT_PREFIX = ("--relocate-prefix", "C:/python")
# pip reads environment markers as Linux, so Windows' own needs are named here.
_PIP_PACKAGES = (
    *("pillow", "platformdirs", "graphemeu", "ifaddr", "qrcode", "waitress", "prismatoid"),
    *("just_playback", "wakepy"),
    *("pefile", "pywin32-ctypes", "colorama"),
)
_X11_DRIVER = r"HKCU\Software\Wine\X11 Driver"
_TESTING = tuple(name for name in environment.TESTING if name != "pytest-xdist")


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def prefix(folder: Path, display: str) -> Iterator[dict[str, str]]:
    """A Windows 10 of our own, made if need be. Gives the environment to run Wine in."""
    env = {
        **os.environ,
        "DISPLAY": display,
        "LC_ALL": "C.UTF-8",
        "WINEPREFIX": str(folder),
        "WINEDEBUG": "-all",
        # Wine 8 crashes on the WMI query that Python's `platform` makes, so wbemprox is off too.
        "WINEDLLOVERRIDES": "mscoree,mshtml,wbemprox,winemenubuilder.exe,winedbg.exe=d",
    }
    try:
        is_new = not (folder / "system.reg").exists()
        folder.mkdir(parents=True, exist_ok=True)
        _run_silently(env, "wineserver", "--persistent")
        # This also starts Wine's services, which would otherwise hold a later command's pipe open.
        _run_silently(
            env, "wine", *(("winecfg", "-v", "win10") if is_new else ("cmd", "/c", "exit"))
        )
        yield env
    finally:
        _run_silently(env, "wineserver", "--kill")  # only this prefix's
        _run_silently(env, "wineserver", "--wait")


@contextmanager
def windows_python(screen: str = "1920x1200") -> Iterator[dict[str, str]]:
    """Gives the environment in which `PYTHON_COMMAND` runs."""
    system.require("wine", "Xvfb", fonts=True)
    _install_python()
    folder = WORK / "wine-prefix"
    drive = folder / "dosdevices" / _DRIVE
    with system.virtual_screen(screen) as display:
        # Wine's services list the drives as they start. On a drive added later, the executable
        # cannot look up its own path, and stops with "Security validation failure".
        if not drive.is_symlink():
            with prefix(folder, display):
                pass
        drive.unlink(missing_ok=True)  # the clone may have moved
        drive.symlink_to(ROOT)
        with prefix(folder, display) as env:
            # Xvfb has no window manager, and Wine would wait 2 s for one whenever a window closes.
            _run_silently(env, "wine", "reg", "add", _X11_DRIVER, "/v", "Managed", "/d", "N", "/f")
            # Without this, PyInstaller finds no Tcl or Tk libraries.
            yield {**env, "WINEPATH": str(_PYTHON_ON_DRIVE / "Library" / "bin")}


def _install_python() -> None:
    packages = (*_PIP_PACKAGES, *environment.FREEZING, *_TESTING)
    record, pins = _PYTHON / "installed.txt", environment.PINS.read_text("utf-8")
    recipe = "\n".join([pins, *_CONDA_PACKAGES, *_SHORT_PREFIX, *packages])
    if record.exists() and record.read_text("utf-8") == recipe:
        return
    if not shutil.which("micromamba"):
        raise TaskError(
            "Windows Python comes from conda-forge, so put micromamba on the PATH: see "
            "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
        )
    print("Installing Windows Python into .work ...", flush=True)
    shutil.rmtree(_PYTHON, ignore_errors=True)
    source = ("--platform", "win-64", "--override-channels", "-c", "conda-forge")
    where = ("--prefix", _PYTHON, *_SHORT_PREFIX)
    run("micromamba", "create", "--yes", "--quiet", *where, *source, *_CONDA_PACKAGES)
    shutil.rmtree(_PYTHON / "lib", ignore_errors=True)  # Wine would mistake it for Lib
    _copy_licences()
    target = ("--target", _PYTHON / "Lib" / "site-packages", "--only-binary=:all:", "--no-compile")
    windows = ("--platform", "win_amd64", "--python-version", "3.13")
    run(environment.python_with(), *environment.PIP_INSTALL, *target, *windows, *packages)
    record.write_text(recipe, "utf-8")


def _copy_licences() -> None:
    """Copy the licences from micromamba's cache, which Wine cannot see and may be emptied."""
    for record in _PYTHON.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        licences, home = Path("info", "licenses"), Path("packages", package["name"])
        if (cached := package["extracted_package_dir"] / licences).exists():
            shutil.copytree(cached, _PYTHON / home / licences)
        record.write_text(json.dumps(package | {"extracted_package_dir": str(home)}), "utf-8")


def _run_silently(env: Mapping[str, str], *command: str) -> None:
    null = subprocess.DEVNULL
    subprocess.run(command, env=env, stdin=null, stdout=null, stderr=null, timeout=600)
