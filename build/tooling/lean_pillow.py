"""A Pillow that reads PNG and nothing else, for the Linux executable.

Its wheel links libraries for JPEG, TIFF and more, which are a fifth of what a launch unpacks.
"""

import shutil
import subprocess
from pathlib import Path

from tooling import WORK, environment, run

_FEATURES_LEFT_OUT = "avif freetype imagequant jpeg jpeg2000 lcms raqm tiff webp xcb"
_FOLDER = WORK / "lean-pillow" / "site-packages"


def folder_for(python: Path) -> Path:
    """Where that Python's lean Pillow is, once it has been compiled."""
    version = subprocess.run([python, "-VV"], capture_output=True, text=True, check=True).stdout
    recipe = "\n".join([environment.PINS.read_text("utf-8"), version, _FEATURES_LEFT_OUT])
    record = _FOLDER / "installed.txt"
    if not record.exists() or record.read_text("utf-8") != recipe:
        print("Compiling Pillow into .work ...", flush=True)
        shutil.rmtree(_FOLDER, ignore_errors=True)
        options = (f"--config-settings={name}=disable" for name in _FEATURES_LEFT_OUT.split())
        source = "--no-binary=pillow", "--no-cache-dir"  # pip's cache ignores the options
        run(python, *environment.PIP_INSTALL, *source, "--target", _FOLDER, *options, "pillow")
        record.write_text(recipe, "utf-8")
    return _FOLDER
