"""Starts the Linux executable. python-bidi imports its Rust half, which the game never calls."""

import sys
from types import ModuleType

sys.modules["bidi.bidi"] = stand_in = ModuleType("bidi.bidi")
vars(stand_in).update(get_base_level_inner=None, get_display_inner=None)
