"""NOTICES.txt: the licence notices of all that an executable bundles."""

import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from tooling import ROOT, TaskError, licences


def write_notices(path: Path, modules: Iterable[str], binaries: Iterable[Path]) -> None:
    """`modules` are the bundled modules' names, and `binaries` the bundled libraries' sources."""
    owners = metadata.packages_distributions()
    names = {owner for module in modules for owner in owners.get(module.split(".")[0], ())}
    packages = map(metadata.distribution, sorted(names, key=str.lower))
    python = _python()
    notices = dict(
        [
            ("Roboto Slab", licences.read(ROOT / "images" / "FONT-LICENSE.txt")),
            python,
            # Python's own licence file leaves these out.
            ("Software inside Python", licences.read(licences.TERMS_FOLDER / "inside-python.txt")),
            *map(licences.of_python_package, packages),
            *licences.of_libraries(list(binaries), Path(sys.base_prefix), python),
        ]
    )
    contents = "Drop Card includes the following.\n\n" + "\n".join(notices)
    sections = (f"{'=' * 60}\n{title}\n{'=' * 60}\n{text}" for title, text in notices.items())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n\n".join([contents, *sections]), "utf-8")


def _python() -> licences.Notice:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    licence = next((found for folder in folders for found in folder.glob("LICENSE*.txt")), None)
    if licence is None:
        raise TaskError("This Python has no LICENSE.txt to bundle.")
    return f"Python {sys.version.split()[0]}", licences.read(licence)
