"""Finds the licence of each bundled library."""

import json
import re
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from tooling import ROOT, TaskError

Notice = tuple[str, str]
_Claim = tuple[Path, Notice]

TERMS_FOLDER = ROOT / "build" / "licences"
_LICENCE_NAMES = ("LICENSE", "LICENCE", "COPYING", "NOTICE")
_TITLES = {"tcl": "Tcl", "tk": "Tk", "tommath": "LibTomMath"}
# python.org's Windows build adds these libraries' terms, with these words, to its own licence.
_IN_PYTHONS_LICENCE = {
    "ffi": "libffi",
    "vcruntime": "Microsoft Distributable Code",
    "msvcp": "Microsoft Distributable Code",
}


def of_libraries(libraries: list[Path], base: Path, python: Notice) -> list[Notice]:
    """`base` is where Python is installed. A library that nobody claims is a `TaskError`."""
    claims = [
        *_pythons_own(libraries, base, python),
        *_from_wheels(libraries),
        *_from_conda(libraries, base),
        *_from_debian(libraries),
        *_from_this_repository(libraries),
    ]
    if unclaimed := sorted(set(libraries) - {library for library, _notice in claims}):
        lines = (f"  {path}: put its terms in {_terms_file(path)}" for path in unclaimed)
        raise TaskError("\n".join(["These libraries are bundled, but have no notice:", *lines]))
    return list(dict(notice for _library, notice in claims).items())


def of_python_package(package: metadata.Distribution) -> Notice:
    files = [
        file
        for file in package.files or ()
        if ".dist-info" in file.parts[0]
        and ("licenses" in file.parts or file.name.upper().startswith(_LICENCE_NAMES))
    ]
    if not files:
        raise TaskError(f"{package.name} is bundled, but has no licence file.")
    source = f"Source code: https://pypi.org/project/{package.name}/{package.version}/"
    texts = (read(Path(file.locate())) for file in files)
    return f"{package.name} {package.version}", "\n\n".join([source, *texts])


def read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")


def _pythons_own(libraries: list[Path], base: Path, python: Notice) -> Iterator[_Claim]:
    for library in libraries:
        name = _plain_name(library)
        is_module = library.parent.name == "lib-dynload" or (
            library.suffix == ".pyd" and library.parent.resolve() == (base / "DLLs").resolve()
        )
        words = _IN_PYTHONS_LICENCE.get(name) if library.suffix.lower() == ".dll" else None
        if name == "python" or is_module or (words and words in python[1]):
            yield library, python


def _from_wheels(libraries: list[Path]) -> Iterator[_Claim]:
    """A wheel's licence files also cover the libraries inside it."""
    folders = {up for path in libraries for up in path.parents if up.name == "site-packages"}
    for package in metadata.distributions(path=sorted(map(str, folders))):
        for library in _among(libraries, (Path(file.locate()) for file in package.files or ())):
            yield library, of_python_package(package)


def _from_conda(libraries: list[Path], base: Path) -> Iterator[_Claim]:
    for record in sorted(base.glob("conda-meta/*.json")):
        package = json.loads(read(record))
        if package["name"] == "python":
            continue
        for library in _among(libraries, (base / file for file in package["files"])):
            folder = Path(base, package["extracted_package_dir"], "info", "licenses")
            if texts := [read(f) for f in sorted(folder.rglob("*")) if _is_plain_text(f)]:
                title = f"{package['name']} {package['version']}"
                yield library, (title, "\n\n".join([f"Licence: {package['license']}", *texts]))


def _from_debian(libraries: list[Path]) -> Iterator[_Claim]:
    libraries = [library for library in libraries if library.parts[1] in ("usr", "lib")]
    if not libraries or not shutil.which("dpkg-query"):
        return
    # By name, since dpkg may know /usr/lib as /lib.
    command = ["dpkg-query", "--search", *(f"*/{library.name}" for library in libraries)]
    for line in subprocess.run(command, capture_output=True, text=True).stdout.splitlines():
        package, file = line.split(":")[0], Path(line.partition(": ")[2])
        if (terms := Path("/usr/share/doc", package, "copyright")).exists():
            for library in _among(libraries, [file]):
                yield library, (package, read(terms))


def _from_this_repository(libraries: list[Path]) -> Iterator[_Claim]:
    for library in libraries:
        if (terms := _terms_file(library)).exists():
            yield library, (_TITLES.get(terms.stem, terms.stem), read(terms))


def _terms_file(library: Path) -> Path:
    return TERMS_FOLDER / f"{_plain_name(library)}.txt"


def _plain_name(library: Path) -> str:
    """`tk`, for libtk8.6.dylib, tk86t.dll, tcl9tk90.dll and Tk.framework's Tk alike."""
    name = re.sub(r"^(lib)?(tcl\d(?=tk))?", "", library.name.lower())
    return re.split(r"[-.\d]", name)[0]


def _among(libraries: list[Path], files: Iterable[Path]) -> Iterator[Path]:
    """The libraries that are these very files. One of the same name may have other terms."""
    names = {library.name.lower() for library in libraries}
    for file in files:
        if file.name.lower() in names and file.exists():
            yield from (library for library in libraries if library.samefile(file))


def _is_plain_text(path: Path) -> bool:
    return path.is_file() and path.suffix.lower() not in (".rtf", ".docx", ".pdf")
