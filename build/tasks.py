"""Play, test and build Drop Card. Each task sets up all that it needs."""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Drop Card needs Python 3.11 or newer.")

from tooling import (
    NATIVE_EXE,
    ROOT,
    WINDOWS_EXE,
    WORK,
    TaskError,
    lean_pillow,
    pulse,
    run,
    system,
    wine,
)
from tooling.environment import LINTING, TESTING, freezing_python, python_with
from tooling.freezing import discard, freeze, run_piped
from tooling.release import RELEASE, make_release

_WINDOWS_RUNNERS_SCREEN = "1024x768"


def play(arguments: Sequence[str]) -> None:
    """run the game from source; arguments go to dropcard"""
    system.require()
    env = {**os.environ, "PYTHONPATH": str(ROOT)}
    run(python_with(), "-m", "dropcard_tk", *arguments, env=env, cwd=Path.cwd())


def test(arguments: Sequence[str]) -> None:
    """run all but the long tests; arguments go to pytest"""
    # On macOS, a process that opens one Tk after another fails at random.
    _run_tests("not long and not window" if sys.platform == "darwin" else "not long", arguments)


def long_test(arguments: Sequence[str]) -> None:
    """run the long tests; arguments go to pytest"""
    _run_tests("long", arguments)


def page_test(arguments: Sequence[str]) -> None:
    """try the phones' page in Chromium; arguments go to pytest (Linux)"""
    system.require("chromium", fonts=True)
    run(python_with(*TESTING, "playwright"), "-m", "pytest", "-n", "auto", "tests/page", *arguments)


def lint(_arguments: Sequence[str]) -> None:
    """run ruff on all code, strict mypy on the source, and ESLint and Stylelint on the page"""
    python = python_with(*LINTING)
    run(python, "-m", "ruff", "check")
    run(python, "-m", "ruff", "format", "--check")
    for platform in ("linux", "win32", "darwin"):
        run(python, "-m", "mypy", "--platform", platform)
    system.require("npm")
    if not (npm := shutil.which("npm")):
        raise TaskError("The page's linters need Node.js and npm.")
    linters = shutil.copytree(ROOT / "build" / "page_lint", WORK / "page_lint", dirs_exist_ok=True)
    run(npm, "ci", "--loglevel=error", "--no-audit", "--ignore-scripts", cwd=linters)
    for linter, files in (("eslint", "*.js"), ("stylelint", "*.css")):
        config = linters / f"{linter}.config.mjs"
        command = "exec", "--prefix", linters, "--", linter, "--config", config
        run(npm, *command, f"dropcard_tk/phones/page/{files}")


def exe(_arguments: Sequence[str]) -> None:
    """build this system's executable in dist/"""
    discard(NATIVE_EXE)
    system.require("Xvfb", fonts=True, building=True)
    with freezing_python() as python, _own_screen("1400x1000") as env:
        if system.IS_LINUX:
            env["PYTHONPATH"] = str(lean_pillow.folder_for(python))
        freeze([python], NATIVE_EXE, env)


def windows_exe(arguments: Sequence[str]) -> None:
    """build dist/DropCard.exe, on Linux under Wine"""
    if sys.platform == "win32":
        exe(arguments)
    else:
        discard(WINDOWS_EXE)
        with wine.windows_python() as env:
            freeze(wine.PYTHON_COMMAND, WINDOWS_EXE, env)


def windows_test(arguments: Sequence[str]) -> None:
    """run `test` in Windows Python under Wine; arguments go to pytest"""
    pytest = *wine.PYTHON_COMMAND, "-m", "pytest", "-p", "no:cacheprovider"
    with wine.windows_python(_WINDOWS_RUNNERS_SCREEN) as env:
        run_piped([*pytest, "-m", "not long", *arguments], env)


def frozen_test(arguments: Sequence[str]) -> None:
    """play the executables that `release` built; --native skips Wine and network namespaces"""
    options = [argument for argument in arguments if argument != "--native"]
    if not system.IS_LINUX:
        run(python_with(*TESTING), "-m", "pytest", "tests/frozen/test_anywhere.py", *options)
        return
    programs = "Xvfb", "xdotool", "chromium", "zbarimg", "dbus-daemon", *pulse.PROGRAMS
    system.require(*programs, fonts=True, scripts=True)
    if "--native" in arguments:
        options += "-m", "not wine and not namespaces"
    else:
        system.require("wine", "ip")
    workers = "-n", "2", "--dist=worksteal"  # These tests mostly wait, each on a screen of its own.
    python = python_with(*TESTING, "playwright", "numpy", "soundfile")
    run(python, "-m", "pytest", *workers, "tests/frozen", *options)


def release(arguments: Sequence[str]) -> None:
    """make the downloads and their SHA-256 sums in dist/release; --native skips Wine"""
    with_wine = system.IS_LINUX and "--native" not in arguments
    executables = [NATIVE_EXE, WINDOWS_EXE] if with_wine else [NATIVE_EXE]
    discard(RELEASE, *executables)
    exe(())
    if with_wine:
        windows_exe(())
    make_release(executables)


def bench(arguments: Sequence[str]) -> None:
    """measure speed, size and memory (Linux); arguments name the parts to run"""
    system.require("Xvfb", *pulse.PROGRAMS, fonts=True, building=True)
    with freezing_python() as python, _own_screen("3900x2300") as env:
        path = f"{ROOT}{os.pathsep}{lean_pillow.folder_for(python)}"  # the Pillow that is shipped
        run(python, "build/bench.py", *arguments, env={**env, "PYTHONPATH": path})


def art(_arguments: Sequence[str]) -> None:
    """draw images/ and synthesise the sounds again"""
    run(python_with(), "build/draw_art.py")
    env = {**os.environ, "PYTHONPATH": str(ROOT)}
    run(python_with("soundfile"), "build/make_sounds.py", env=env)


def words(_arguments: Sequence[str]) -> None:
    """add new messages to the .po files, and compile them"""
    run(python_with("babel"), "build/translate.py", env={**os.environ, "PYTHONPATH": str(ROOT)})


def screenshots(_arguments: Sequence[str]) -> None:
    """capture the pictures in docs/ from the real game (Linux)"""
    system.require("Xvfb", fonts=True)
    with _own_screen("1400x1000") as env:
        run(python_with(), "build/capture.py", env={**env, "PYTHONPATH": str(ROOT)})


def _run_tests(marked: str, arguments: Sequence[str]) -> None:
    system.require(
        "Xvfb", "xdotool", "openbox", "setxkbmap", "xrandr", "gcc", fonts=True, scripts=True
    )
    # Only on Linux has each worker a screen, and so a keyboard focus, of its own.
    workers = ("-n", "auto", "--dist=worksteal") if system.IS_LINUX else ()
    run(python_with(*TESTING), "-m", "pytest", *workers, "-m", marked, *arguments)


@contextmanager
def _own_screen(size: str) -> Iterator[dict[str, str]]:
    """On Linux, always Xvfb: a desktop would resize the windows and take their keys."""
    if system.IS_LINUX:
        with system.virtual_screen(size) as display:
            yield {**os.environ, "DISPLAY": display}
    else:
        yield dict(os.environ)


_ALL = (
    play,
    test,
    long_test,
    page_test,
    lint,
    exe,
    windows_exe,
    windows_test,
    frozen_test,
    release,
    bench,
    art,
    words,
    screenshots,
)
TASKS: dict[str, Callable[[Sequence[str]], None]] = {
    task.__name__.replace("_", "-"): task for task in _ALL
}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="\n".join(f"  {name:14}{task.__doc__}" for name, task in TASKS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("task", choices=TASKS, metavar="TASK", help="one of those below")
    task = parser.parse_args(sys.argv[1:2]).task
    try:
        TASKS[task](sys.argv[2:])
    except TaskError as error:
        print(error, file=sys.stderr)
        return 1
    except subprocess.CalledProcessError as error:
        return error.returncode
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
