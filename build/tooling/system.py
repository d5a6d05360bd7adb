"""Programs and fonts that come from the system, and a screen where there is none."""

import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tooling import TaskError, run

IS_LINUX = sys.platform == "linux"
_PACKAGE_OF = {
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "openbox": "openbox",
    "setxkbmap": "x11-xkb-utils",
    "xrandr": "x11-xserver-utils",
    "objdump": "binutils",
    "gcc": "gcc",
    "chromium": "chromium",
    "zbarimg": "zbar-tools",
    "npm": "npm",
    "dbus-daemon": "dbus-daemon",
    "pulseaudio": "pulseaudio",
    "parec": "pulseaudio-utils",
    "ip": "iproute2",
    "wine": "wine wine64",
}


def install(*packages: str) -> None:
    """Install Debian packages as root. Anyone else is told the command that does."""
    command = ["apt-get", "install", "-y", "--no-install-recommends", *packages]
    if not shutil.which("apt-get"):
        raise TaskError(f"Install your system's equivalents of: {' '.join(packages)}")
    if sys.platform != "win32" and os.geteuid() != 0:
        raise TaskError(f"Some system packages are missing. Run: sudo {' '.join(command)}")
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    run("apt-get", "update", "-qq", env=env)
    run(*command, "-qq", env=env)


def require(
    *programs: str, fonts: bool = False, scripts: bool = False, building: bool = False
) -> None:
    """Make sure of Tk and, on Linux, of these programs. All that is missing is named at once."""
    has_tk = subprocess.run([sys.executable, "-c", "import tkinter"], capture_output=True)
    if not IS_LINUX:
        if has_tk.returncode:
            raise TaskError("This Python has no Tk. Use python.org's, or `brew install python-tk`.")
        return
    missing = [_PACKAGE_OF[program] for program in programs if not shutil.which(program)]
    if has_tk.returncode:
        missing.append("python3-tk")
    if building:
        missing += _missing_for_building()
    if fonts and not _has_font_for("he"):
        missing += ["fontconfig", "fonts-dejavu-core"]
    if scripts and not _has_font_for("zh-cn"):
        missing += ["fontconfig", "fonts-noto-cjk"]
    if missing:
        install(*dict.fromkeys(" ".join(missing).split()))


def _missing_for_building() -> Iterator[str]:
    """Pillow is compiled against these headers, and PyInstaller bundles Python's library."""
    yield from (_PACKAGE_OF[tool] for tool in ("gcc", "objdump") if not shutil.which(tool))
    if not Path("/usr/include/zlib.h").exists():
        yield "zlib1g-dev"
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        yield "python3-dev"  # which brings the library too


def _has_font_for(language: str) -> bool:
    command = ["fc-list", f":lang={language}"]
    return bool(shutil.which("fc-list") and subprocess.run(command, capture_output=True).stdout)


@contextmanager
def virtual_screen(
    size: str = "1920x1200", dpi: int = 96, *, options: Sequence[str] = ()
) -> Iterator[str]:
    """Run an Xvfb of our own, with any further `options`, and give its DISPLAY."""
    # -displayfd finds a free number, and prints it when the server is ready.
    usual = f"-displayfd 1 -screen 0 {size}x24 -dpi {dpi} -nolisten tcp -noreset".split()
    with subprocess.Popen(
        ["Xvfb", *usual, *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            if not number:
                raise TaskError("Xvfb did not start.")
            yield f":{number}"
        finally:
            server.terminate()
