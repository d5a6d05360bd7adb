"""Helping PyInstaller to find the libraries that Linux wheels bring with them."""

import sysconfig
from pathlib import Path
from typing import Any


def find_them_by_name() -> None:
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
