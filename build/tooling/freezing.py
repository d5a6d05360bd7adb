"""Running PyInstaller on dropcard.spec."""

import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from tooling import ROOT, TaskError

LARGEST_EXECUTABLE = 13_000_000


def run_piped(command: Sequence[str | Path], env: Mapping[str, str] | None = None) -> str:
    """Run it, show its output as it comes, and return that. Under Wine, Python needs a pipe."""
    lines = []
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env=env,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            print(line.rstrip().encode("ascii", "replace").decode(), flush=True)
            lines.append(line)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return "".join(lines)


def freeze(
    python: Sequence[str | Path], result: Path, env: Mapping[str, str] | None = None
) -> None:
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--workpath=.work/{result.name}"]
    output = run_piped([*python, "-m", "PyInstaller", *options, "dropcard.spec"], env)
    # PyInstaller only warns of this, and the result would fail on any other machine.
    if "Library not found" in output:
        raise TaskError("A library is missing from the executable: see the warning above.")
    if result.is_file() and (size := result.stat().st_size) > LARGEST_EXECUTABLE:
        print(f"Warning: at {size / 1e6:.1f} MB the executable is over its budget of 13 MB.")
    print(f"Built {result.relative_to(ROOT)}")
