"""Running PyInstaller on dropcard.spec."""

import os
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from tooling import ROOT, WORK, TaskError
from tooling.checking import check

SIZE_BUDGET = 16_000_000  # in bytes, for each executable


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


def freeze(python: Sequence[str | Path], result: Path, env: Mapping[str, str] = os.environ) -> None:
    """Build `result`, which exists afterwards only if it ran."""
    # Relative, so that Windows Python reads it too.
    work = Path(WORK.name, result.name)
    candidate = ROOT / work / "unchecked" / result.name
    discard(result, candidate.parent)
    folders = f"--workpath={work}", f"--distpath={work / 'unchecked'}"
    options = "--noconfirm", "--clean", "--log-level=WARN", *folders
    # Without the source, a traceback has no use for columns, which take half a megabyte.
    pyinstaller = *python, "-X", "no_debug_ranges", "-m", "PyInstaller"
    output = run_piped([*pyinstaller, *options, "dropcard.spec"], env)
    # PyInstaller only warns of this, and the result would fail on any other machine.
    if "Library not found" in output:
        raise TaskError("A library is missing from the executable: see the warning above.")
    check(candidate, env, runner=python[:-1])  # under Wine, if its Python is
    result.parent.mkdir(exist_ok=True)
    shutil.move(candidate, result)
    if result.is_file() and (excess := result.stat().st_size - SIZE_BUDGET) > 0:
        print(f"Warning: the executable is {excess / 1e6:.2f} MB over its budget.")
    print(f"Built {result.relative_to(ROOT)}", flush=True)


def discard(*results: Path) -> None:
    """Remove earlier results, which would pass for new ones if this build failed."""
    for result in results:
        if result.is_dir():
            shutil.rmtree(result)
        else:
            result.unlink(missing_ok=True)
