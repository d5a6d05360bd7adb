"""A runtime hook that puts in empty modules for those that are imported but never used."""

import sys
from types import ModuleType

_UNUSED = {
    "bidi.bidi": ("get_base_level_inner", "get_display_inner"),  # python-bidi's Rust half
    "fractions": ("Fraction",),  # with which Pillow writes animations
    "PIL.ExifTags": (),
    "PIL.TiffTags": (),
}

for _module, _names in _UNUSED.items():
    sys.modules[_module] = ModuleType(_module)
    vars(sys.modules[_module]).update(dict.fromkeys(_names))
