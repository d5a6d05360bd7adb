"""What the executable leaves out. Every byte and file is unpacked at each launch."""

import encodings
import re
import sys
from importlib.util import find_spec
from pathlib import Path
from pkgutil import iter_modules

from tooling.system import IS_LINUX

# The CJK codecs stay: in a Chinese, Japanese or Korean locale, Python cannot start without them.
_STANDARD_MODULES = """
    _bz2 _csv _hashlib _lzma _pickle _pydatetime _pydecimal _ssl _statistics _uuid _zstd asyncio bz2
    compression.bz2 compression.lzma compression.zstd csv concurrent doctest email ftplib
    http.client http.cookiejar http.server importlib.metadata lzma multiprocessing pdb pickle
    profile pstats pydoc pyexpat readline ssl statistics tarfile tracemalloc unittest
    urllib.request xml
"""
SPEECH_IMPORTS = () if IS_LINUX else ("asyncio", "concurrent")
_PILLOW_EXTRAS = """
    _avif _imagingcms _imagingft _imagingmath _imagingmorph _webp ImageCms ImageDraw ImageFont
    ImageMath ImageQt ImageShow features
"""
_OTHER_PACKAGES = "defusedxml fontTools numpy packaging setuptools"

# Every desktop has these, and its own copies suit its fonts and its glibc.
_DESKTOP_LIBRARIES = re.compile(
    r"lib(X11|Xau|Xdmcp|Xext|Xinerama|Xrandr|Xrender|xcb|fontconfig|freetype|expat|png16"
    r"|brotli\w+|bsd|md|z|bz2|uuid|gcc_s)\.so"
)
# Windows 10 and later have the C runtime built in.
_WINDOWS_LIBRARIES = re.compile(r"(api-ms-win-.*|ucrtbase)\.dll", re.IGNORECASE)
# No Linux locale uses the encodings of DOS, of the old Mac or of X11's old fonts.
_FOREIGN_PYTHON_ENCODINGS = re.compile(r"cp[78]|mac_|iso2022")
_FOREIGN_TCL_ENCODINGS = re.compile(
    r"_tcl_data/encoding/(cp(?!936)[4789]|mac|cns|gb1|gb2312-raw|iso2022|jis|ksc)"
)
# When in doubt, a file stays. With no terminal, Tk on macOS needs console.tcl and history.tcl.
_UNUSED_DATA = re.compile(
    r"_tcl_data/(tzdata|msgs|http1\.0|opt0\.4)/|_tk_data/(images|demos|msgs)/"
    r"|_tcl_data/(clock|safe)\.tcl"
    r"|_tk_data/(clrpick|fontchooser|mkpsenc|safetk|xmfbox)\.tcl"
    r"|tcl8/(.*/)?(http|tcltest|platform|shell|sqlite3)-|\.(a|sh|c)$"
)


def excluded_modules() -> list[str]:
    import PIL

    plugins = (file.stem for file in Path(PIL.__file__).parent.glob("*ImagePlugin.py"))
    pillow = [*_PILLOW_EXTRAS.split(), *(name for name in plugins if name != "PngImagePlugin")]
    standard = (name for name in _STANDARD_MODULES.split() if name not in SPEECH_IMPORTS)
    codecs = (codec.name for codec in iter_modules(encodings.__path__) if IS_LINUX)
    return [
        *standard,
        *_OTHER_PACKAGES.split(),
        *(f"PIL.{name}" for name in pillow),
        *(f"encodings.{name}" for name in codecs if _FOREIGN_PYTHON_ENCODINGS.match(name)),
    ]


def speech_libraries() -> list[tuple[str, str]]:
    """Prism loads them from a folder that PyInstaller does not look in."""
    if not SPEECH_IMPORTS or (prism := find_spec("prism")) is None:
        return []
    files = Path(prism.origin or "").with_name("_native").iterdir()
    return [(str(file), "prism/_native") for file in files if file.suffix != ".lib"]


def is_needed(bundled_path: str) -> bool:
    if sys.platform == "darwin":  # An app is not unpacked at launch, so its files cost no time.
        return True
    path = bundled_path.replace("\\", "/")
    return not (
        _DESKTOP_LIBRARIES.match(path)
        or _WINDOWS_LIBRARIES.match(path)
        or _UNUSED_DATA.search(path)
        or (IS_LINUX and _FOREIGN_TCL_ENCODINGS.match(path))
    )
