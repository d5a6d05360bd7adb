"""Empty stand-ins for the libraries that Pillow links for formats that the game never reads.

Pillow cannot load without them, and on Linux they are a fifth of what each launch unpacks.
"""

import re
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

Entry = tuple[str, str, str]  # PyInstaller's: the name in the bundle, the source, and the kind
_UNUSED = re.compile(r"(pillow\.libs/)?lib(tiff|jpeg|openjp2|xcb|Xau|zstd|lzma)-[0-9a-f]+\.so")


def with_hollow_libraries(entries: list[Entry], folder: Path) -> Iterator[Entry]:
    pillow = next((source for name, source, _kind in entries if "PIL/_imaging." in name), None)
    for name, source, kind in entries:
        if pillow and kind == "BINARY" and _UNUSED.match(name):
            source = str(_hollow(Path(source), Path(pillow), folder))
        yield name, source, kind


def _hollow(library: Path, user: Path, folder: Path) -> Path:
    """Its functions return "", since all that Pillow ever asks of them is their versions."""
    called = _symbols(user, "--undefined-only")
    functions = {
        name: called[name] for name in sorted(called.keys() & _symbols(library, "--defined-only"))
    }
    by_version: dict[str, str] = defaultdict(str)
    for name, version in functions.items():
        by_version[version] += f"{name}; "
    result, versions = folder / library.name, folder / "versions.map"
    lines = (f"{version} {{ global: {names}}};" for version, names in by_version.items() if version)
    versions.write_text("\n".join(lines) or "{ global: *; };", "utf-8")
    code = "".join(f'const char *{name}(void) {{ return ""; }}\n' for name in functions)
    options = (
        "-shared",
        "-fPIC",
        "-nostdlib",
        f"-Wl,-soname,{library.name},--version-script=versions.map",
    )
    subprocess.run(
        ["gcc", *options, "-xc", "-", "-o", library.name],
        input=code,
        text=True,
        cwd=folder,
        check=True,
    )
    return result


def _symbols(library: Path, which: str) -> dict[str, str]:
    """Each with its version, if it has one."""
    listed = subprocess.check_output(["nm", "--dynamic", "-j", which, library], text=True)
    return dict(line.partition("@")[::2] for line in listed.split())
