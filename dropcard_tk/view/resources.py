"""Where the bundled files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel and the executable hold the images inside the package; a clone has them beside it.
IMAGES = _PACKAGE / "images" if (_PACKAGE / "images").is_dir() else _PACKAGE.parent / "images"
SOUNDS = _PACKAGE / "sounds"
SOUND_NAMES = ("count", "flip", "burn", "shuffle", "win", "joker", "glimpse")
BUNDLE_NOTICES = _PACKAGE / "NOTICES.txt"  # only the executable has this
