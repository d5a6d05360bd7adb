"""Where the bundled files are."""

import os
import sys
from contextlib import suppress
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[2]
# A wheel and the executable hold the images inside the package; a clone has them beside it.
IMAGES = _PACKAGE / "images" if (_PACKAGE / "images").is_dir() else _PACKAGE.parent / "images"
SOUNDS = _PACKAGE / "sounds"
FONT = _PACKAGE / "fonts" / "RobotoSlab-Bold.otf"
BUNDLE_NOTICES = _PACKAGE / "NOTICES.txt.gz"  # only the executable has this

# The executable unpacks itself into a temporary folder, which a cleaner may empty.
_UNPACKED: str | None = getattr(sys, "_MEIPASS", None)
_files_at_launch = 0


def lock_bundle() -> None:
    """Lock the unpacked folder, since systemd-tmpfiles does not clean a locked one."""
    global _files_at_launch
    _files_at_launch = _count_files()
    if _UNPACKED and sys.platform == "linux":
        import fcntl

        with suppress(OSError):  # the lock lasts as long as the process
            fcntl.flock(os.open(_UNPACKED, os.O_RDONLY), fcntl.LOCK_SH | fcntl.LOCK_NB)


def bundle_is_intact() -> bool:
    return _count_files() >= _files_at_launch


def _count_files() -> int:
    return sum(len(files) for _, _, files in os.walk(_UNPACKED)) if _UNPACKED else 0


def child_env() -> dict[str, str]:
    """Our environment, without the paths that the executable points into its own bundle."""
    env = dict(os.environ)
    if getattr(sys, "frozen", False):
        bundled = ("LD_LIBRARY_PATH", "TCL_LIBRARY", "TK_LIBRARY")
        env = {k: v for k, v in env.items() if k not in bundled and not k.startswith("_PYI_")}
        if original := env.pop("LD_LIBRARY_PATH_ORIG", None):
            env["LD_LIBRARY_PATH"] = original
    return env
