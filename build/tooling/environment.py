"""The project's own virtual environment, with pinned versions."""

import importlib.util
import subprocess
import sys
import tomllib
from pathlib import Path

from tooling import ROOT, run, system

VENV = ROOT / ".venv"
PINS = ROOT / "build" / "pins.txt"
PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-c", str(PINS))
TESTING = ("pytest", "pytest-xdist", "hypothesis", "hatchling", "babel")
FREEZING = ("pyinstaller",)
LINTING = ("ruff", "mypy", "babel")


def game_requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return list(project["dependencies"])


def python_with(*tools: str) -> Path:
    """The environment's Python, once it has the game's packages and these tools."""
    python = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not _has_pip(python):
        if importlib.util.find_spec("ensurepip") is None:
            system.install("python3-venv")
        run(sys.executable, "-m", "venv", "--clear", VENV)

    # A record of what is installed, so that playing again needs no network.
    record, pins = VENV / "installed.txt", PINS.read_text("utf-8")
    done = record.read_text("utf-8") if record.exists() else ""
    done = done if done.startswith(pins) else pins
    wanted = (*game_requirements(), *tools)
    if missing := [package for package in wanted if package not in done.splitlines()]:
        print("Installing packages into .venv ...", flush=True)
        run(python, *PIP_INSTALL, *missing)
        record.write_text(done + "".join(f"{package}\n" for package in missing), "utf-8")
    return python


def _has_pip(python: Path) -> bool:
    command = [str(python), "-c", "import pip"]
    return python.exists() and subprocess.run(command, capture_output=True).returncode == 0
