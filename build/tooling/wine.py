"""A Windows Python under Wine, for building and testing the Windows executable on Linux."""

import os
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from tooling import WORK, TaskError, environment, run, system

_PYTHON = WORK / "windows-python"
PYTHON_COMMAND = ("wine", str(_PYTHON / "python.exe"))
# Python 3.12 crashes under Wine 8.
_CONDA_PACKAGES = ("python=3.11", "tk=8.6.13")
# pip reads environment markers as Linux, so Windows' own needs are named here.
_PIP_PACKAGES = ("pillow", "platformdirs", "pefile", "pywin32-ctypes", "colorama")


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
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d",
    }
    try:
        is_new = not (folder / "system.reg").exists()
        folder.mkdir(parents=True, exist_ok=True)
        _quietly(env, "wineserver", "--persistent")
        # This also starts Wine's services, which would otherwise hold a later command's pipe open.
        _quietly(env, "wine", *(("winecfg", "-v", "win10") if is_new else ("cmd", "/c", "exit")))
        yield env
    finally:
        _quietly(env, "wineserver", "--kill")  # only this prefix's
        _quietly(env, "wineserver", "--wait")


@contextmanager
def windows_python() -> Iterator[dict[str, str]]:
    """Gives the environment in which `PYTHON_COMMAND` runs."""
    system.require("wine", "Xvfb", fonts=True)
    _install_python()
    with system.virtual_screen() as display, prefix(WORK / "wine-prefix", display) as env:
        # Without this, PyInstaller finds no Tcl or Tk libraries.
        yield {**env, "WINEPATH": windows_path(_PYTHON / "Library" / "bin")}


def _install_python() -> None:
    record, pins = _PYTHON / "installed.txt", environment.PINS.read_text("utf-8")
    if record.exists() and record.read_text("utf-8") == pins:
        return
    if not shutil.which("micromamba"):
        raise TaskError(
            "Windows Python comes from conda-forge, so put micromamba on the PATH: see "
            "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
        )
    print("Installing Windows Python into .work ...", flush=True)
    shutil.rmtree(_PYTHON, ignore_errors=True)
    source = ("--platform", "win-64", "--override-channels", "-c", "conda-forge")
    run("micromamba", "create", "--yes", "--quiet", "-p", _PYTHON, *source, *_CONDA_PACKAGES)
    shutil.rmtree(_PYTHON / "lib", ignore_errors=True)  # Wine would mistake it for Lib
    target = ("--target", _PYTHON / "Lib" / "site-packages", "--only-binary=:all:", "--no-compile")
    windows = ("--platform", "win_amd64", "--python-version", "3.11")
    packages = (*_PIP_PACKAGES, *environment.FREEZING, "pytest", "hypothesis")
    run(environment.python_with(), *environment.PIP_INSTALL, *target, *windows, *packages)
    record.write_text(pins, "utf-8")


def _quietly(env: Mapping[str, str], *command: str) -> None:
    null = subprocess.DEVNULL
    subprocess.run(command, env=env, stdin=null, stdout=null, stderr=null, timeout=600)
