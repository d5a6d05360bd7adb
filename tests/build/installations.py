from dropcard_tk import __version__

COMPLETE = f"print('Drop Card {__version__} is complete.')"

PYTHON = ("Python 3", "Python's terms")

PYTHON_ORG_MACOS = """
    Python lib/python3.11/lib-dynload/_tkinter.cpython-311-darwin.so
    lib/libtcl8.6.dylib lib/libtk8.6.dylib
"""


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def install(base, names):
    return [write(base / name) for name in names.split()]
