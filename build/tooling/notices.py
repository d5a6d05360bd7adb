"""The licence notices of all that an executable bundles, read from where it was installed."""

import json
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from tooling import ROOT, TaskError

Notice = tuple[str, str]
_LICENCE_NAMES = ("LICENSE", "LICENCE", "COPYING", "NOTICE")


def write_notices(path: Path, modules: Iterable[str], binaries: Iterable[Path]) -> None:
    """`modules` are the bundled modules' names, and `binaries` the bundled libraries' sources."""
    owners = metadata.packages_distributions()
    packages = {owner for module in modules for owner in owners.get(module.split(".")[0], ())}
    libraries = [binary for binary in binaries if "site-packages" not in binary.parts]
    notices = dict(
        [
            ("Roboto Slab", _read(ROOT / "images" / "FONT-LICENSE.txt")),
            *_python_and_tk(),
            *map(_package, sorted(packages | {"pyinstaller"}, key=str.lower)),
            *_conda_packages(libraries),
            *_debian_packages(libraries),
        ]
    )
    contents = "Drop Card includes the following.\n\n" + "\n".join(notices)
    sections = (f"{'=' * 60}\n{title}\n{'=' * 60}\n{text}" for title, text in notices.items())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n\n".join([contents, *sections]), "utf-8")


def _python_and_tk() -> Iterator[Notice]:
    base = Path(sys.base_prefix)
    places = (Path(sysconfig.get_path("stdlib")), base)
    licence = next((found for place in places for found in place.glob("LICENSE*.txt")), None)
    if licence is None:
        raise TaskError("This Python has no LICENSE.txt to bundle.")
    yield f"Python {sys.version.split()[0]}", _read(licence)
    # Debian and conda-forge keep Tcl and Tk's terms with the package instead.
    for pattern in ("tcl/tk*/license.terms", "Frameworks/T*.framework/**/license.terms"):
        for terms in base.glob(pattern):
            yield "Tcl/Tk", _read(terms)


def _package(name: str) -> Notice:
    package = metadata.distribution(name)
    files = [
        file
        for file in package.files or ()
        if ".dist-info" in file.parts[0] and file.name.upper().startswith(_LICENCE_NAMES)
    ]
    if not files:
        raise TaskError(f"{name} is bundled, but has no licence file.")
    source = f"Source code: https://pypi.org/project/{package.name}/{package.version}/"
    texts = (_read(Path(file.locate())) for file in files)
    return f"{package.name} {package.version}", "\n\n".join([source, *texts])


def _conda_packages(libraries: list[Path]) -> Iterator[Notice]:
    names = {library.name.lower() for library in libraries}
    for record in sorted(Path(sys.base_prefix).glob("conda-meta/*.json")):
        package = json.loads(_read(record))
        if package["name"] != "python" and names & {Path(f).name.lower() for f in package["files"]}:
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            texts = [_read(f) for f in sorted(folder.rglob("*")) if _is_plain_text(f)]
            title = f"{package['name']} {package['version']}"
            yield title, "\n\n".join([f"Licence: {package['license']}", *texts])


def _debian_packages(libraries: list[Path]) -> Iterator[Notice]:
    if sys.platform != "linux" or not shutil.which("dpkg-query"):
        return
    patterns = [f"*/{library.name}" for library in libraries if library.parts[1] in ("usr", "lib")]
    found = subprocess.run(["dpkg-query", "-S", *patterns], capture_output=True, text=True).stdout
    for package in sorted({line.split(":")[0] for line in found.splitlines()}):
        if (terms := Path("/usr/share/doc", package, "copyright")).exists():
            yield package, _read(terms)


def _is_plain_text(path: Path) -> bool:
    return path.is_file() and path.suffix.lower() not in (".rtf", ".docx", ".pdf")


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")
