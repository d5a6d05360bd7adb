"""The project's own virtual environment, with pinned versions."""

import importlib.util
import re
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tooling import ROOT, TaskError, run, system

VENV = ROOT / ".venv"
PINS = ROOT / "build" / "pins.txt"
PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-c", str(PINS))
TESTING = ("pytest", "pytest-xdist", "hypothesis", "hatchling", "babel")
FREEZING = ("pyinstaller",)
LINTING = ("ruff", "mypy", "babel")
NEWEST_WITH_WHEELS = 3, 14
_MISREAD_BY_PYINSTALLER = re.compile(r"[\[*?]| \(")


def game_requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return list(project["dependencies"])


def python_with(*tools: str, venv: Path = VENV) -> Path:
    """The environment's Python, once it has the game's packages and these tools."""
    python = venv / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not _has_pip(python):
        if importlib.util.find_spec("ensurepip") is None:
            system.install("python3-venv")
        run(sys.executable, "-m", "venv", "--clear", venv)

    # A record of what is installed, so that playing again needs no network.
    record, pins = venv / "installed.txt", PINS.read_text("utf-8")
    done = record.read_text("utf-8") if record.exists() else ""
    done = done if done.startswith(pins) else pins
    wanted = (*game_requirements(), *tools)
    if missing := [package for package in wanted if package not in done.splitlines()]:
        print(f"Installing packages into {venv.name} ...", flush=True)
        _install(python, missing)
        record.write_text(done + "".join(f"{package}\n" for package in missing), "utf-8")
    return python


@contextmanager
def freezing_python() -> Iterator[Path]:
    """A Python with PyInstaller and the game's packages, at a plain temporary path.

    PyInstaller cannot run from `.venv` in a folder such as "Drop Card [1] (2)". It reads the path
    of its own hooks as a pattern, in which "[1]" means "1", finds none, and silently leaves out
    Tcl's and Tk's scripts. It also cuts each path that `ldd` prints at the first " (", and so
    loses the libraries inside wheels. The game's own files may lie anywhere.
    """
    temporary = Path(tempfile.gettempdir()).resolve()
    if _MISREAD_BY_PYINSTALLER.search(str(temporary)):
        raise TaskError(f"PyInstaller would misread {temporary}. Set TMPDIR to a plainer path.")
    with tempfile.TemporaryDirectory(
        prefix="dropcard-build-", dir=temporary, ignore_cleanup_errors=True
    ) as folder:
        yield python_with(*FREEZING, venv=Path(folder))


def _install(python: Path, packages: list[str]) -> None:
    try:
        run(python, *PIP_INSTALL, *packages)
    except subprocess.CalledProcessError:
        raise TaskError(explain_failed_install(sys.version_info[:2])) from None


def explain_failed_install(version: tuple[int, int]) -> str:
    if version <= NEWEST_WITH_WHEELS:
        return "Installing the packages failed, as pip says above. It needs the network."
    used = "{}.{}".format(*version)
    newest = "{}.{}".format(*NEWEST_WITH_WHEELS)
    return (
        f"Installing the packages failed. just_playback has no wheel for Python {used}, so pip "
        f"needs a C compiler. Install one, or delete {VENV.name} and use Python 3.11 to {newest}."
    )


def _has_pip(python: Path) -> bool:
    command = [str(python), "-c", "import pip"]
    return python.exists() and subprocess.run(command, capture_output=True).returncode == 0
