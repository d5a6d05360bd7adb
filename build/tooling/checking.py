"""Running a new executable, since PyInstaller calls a build with no Tk in it a success."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from tooling import TaskError, version

TIMEOUT_SECONDS = 120
# With these set, an incomplete executable could load the build machine's files.
_ENV_PREFIXES_TO_STRIP = ("PYTHON", "TCL_", "TK_", "LD_LIBRARY_PATH", "DYLD_", "WINEPATH")


def check(
    executable: Path,
    env: Mapping[str, str],
    runner: Sequence[str | Path] = (),
    timeout: float = TIMEOUT_SECONDS,
) -> None:
    """Raise `TaskError` unless the executable itself says that it is complete."""
    env = {
        name: value for name, value in env.items() if not name.startswith(_ENV_PREFIXES_TO_STRIP)
    }
    try:
        status, output = _run([*runner, program_in(executable), "--self-check"], env, timeout)
    except subprocess.TimeoutExpired:
        fault = f"gave no answer in {timeout:g} seconds, and may have been showing an error"
    except OSError as error:
        fault = f"did not start: {error}"
    else:
        if status == 0 and f"Drop Card {version()} is complete." in output.splitlines():
            return
        fault = f"ended with status {status} and said: {output.strip() or 'nothing'}"
    raise TaskError(f"{executable.name} is not built, as it failed its self-check. It {fault}")


def program_in(executable: Path) -> Path:
    """The file to run. A macOS app is a folder."""
    is_bundle = executable.suffix == ".app"
    return executable / "Contents" / "MacOS" / "DropCard" if is_bundle else executable


def _run(command: Sequence[str | Path], env: Mapping[str, str], timeout: float) -> tuple[int, str]:
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as elsewhere,
        subprocess.Popen(
            command,
            cwd=elsewhere,
            env={**env, "DROPCARD_HOME": elsewhere},
            stdin=subprocess.DEVNULL,  # as from a double-click, which Tk on macOS treats specially
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,
        ) as process,
    ):
        try:
            output, _ = process.communicate(timeout=timeout)
        except (subprocess.TimeoutExpired, KeyboardInterrupt):
            end_with_its_children(process)
            raise
    return process.returncode, output


def end_with_its_children(process: subprocess.Popen[str]) -> None:
    """A one-file executable is two processes, and it is the child that hangs."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
        process.kill()  # Wine's taskkill knows no /T
    else:
        os.killpg(process.pid, signal.SIGKILL)
