"""What `tasks.py` is made of. It needs only the standard library, since it sets up the rest."""

import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / ".work"
DIST = ROOT / "dist"
NATIVE_EXE = DIST / {"win32": "DropCard.exe", "darwin": "DropCard.app"}.get(
    sys.platform, "DropCard"
)
WINDOWS_EXE = DIST / "DropCard.exe"


class TaskError(Exception):
    """A task cannot go on. The message says what to do about it."""


def run(*command: str | Path, env: Mapping[str, str] | None = None, cwd: Path = ROOT) -> None:
    subprocess.run(command, check=True, cwd=cwd, env=env)


def version() -> str:
    source = (ROOT / "dropcard_tk" / "__init__.py").read_text("utf-8")
    return source.split('__version__ = "')[1].split('"')[0]
