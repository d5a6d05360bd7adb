"""Mending PyInstaller where it misreads the path of the clone."""

import sysconfig
from pathlib import Path
from types import SimpleNamespace
from typing import Any


def find_hooks() -> None:
    """PyInstaller reads the path of its own hooks as a pattern, in which "[1]" means "1".

    It then runs none of them, and leaves out Tcl's and Tk's scripts without a word.
    """
    from PyInstaller.depend import imphook

    def glob(pattern: str) -> list[str]:
        return list(map(str, Path(pattern).parent.glob(Path(pattern).name)))

    imphook.glob = SimpleNamespace(glob=glob)


def find_wheel_libraries() -> None:
    """PyInstaller cuts each path that `ldd` prints at the first " (", as in "Drop Card (2)".

    A wheel's libraries have a hash in their names, so the name alone says which one is meant.
    """
    from PyInstaller.depend import bindepend

    packages = Path(sysconfig.get_path("platlib"))
    by_name = {library.name: str(library) for library in packages.glob("*.libs/*.so*")}
    ask_ldd = bindepend.get_imports

    def get_imports(*arguments: Any, **options: Any) -> set[tuple[str, str | None]]:
        return {(name, by_name.get(name, path)) for name, path in ask_ldd(*arguments, **options)}

    bindepend.get_imports = get_imports
