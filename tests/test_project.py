"""The project's shape: its layers, its images and its wheel."""

import ast
import os
import subprocess
import sys
import zipfile
from functools import cache
from graphlib import TopologicalSorter

from dropcard_tk.view.drawing.resources import SOUNDS
from dropcard_tk.view.drawing.shapes import GLYPHS
from dropcard_tk.view.sound.names import SOUND_NAMES
from tests.support import ROOT, run_dropcard

PACKAGE = ROOT / "dropcard_tk"
# Each part may import itself and what it names here, with all that those may import.
BENEATH = {
    "engine": (),
    "text": ("engine",),
    "robots": ("engine",),
    "puzzles": ("engine",),
    "storage": ("text", "puzzles"),
    "people": ("storage",),
    "console": ("phones",),
    "phones": ("controller",),
    "controller": ("people", "robots"),
    "view.drawing": ("controller",),
    "view.controls": ("view.drawing", "phones"),
    "view.sound": ("view.drawing",),
    "view.table": ("view.controls", "view.sound"),
    "view.screens": ("view.table", "phones"),
    "view.speech": ("view.controls",),
    "view.shell": ("view.screens", "view.speech"),
    "app": ("view.shell",),
    "cli": ("app", "console"),
    "__main__": ("cli",),
}
ENGINE_MAY_USE = {
    "collections",
    "dataclasses",
    "enum",
    "functools",
    "typing",
    "unicodedata",
    "dropcard_tk",
}
MODULES = {
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file
    for file in PACKAGE.rglob("*.py")
}


@cache
def imports_of(module):
    """Wherever they stand: in a function, or under TYPE_CHECKING."""
    found = set()
    for node in ast.walk(ast.parse(MODULES[module].read_text("utf-8"))):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            found |= {name if name in MODULES else node.module for name in names}
    return found


def part_of(module):
    (part,) = (part for part in BENEATH if f"{module}.".startswith(f"dropcard_tk.{part}."))
    return part


def reach_of(part):
    return {part}.union(*map(reach_of, BENEATH[part]))


def test_imports_run_one_way():
    for module in MODULES.keys() - {"dropcard_tk", "dropcard_tk.view"}:
        part, imports = part_of(module), imports_of(module)
        parts = set(map(part_of, imports & MODULES.keys() - {"dropcard_tk"}))
        assert parts <= reach_of(part), module
        assert not (part.startswith("view") and "robots" in parts), module
        assert not (part.startswith("view") and "dropcard_tk.engine.legality" in imports), module
        roots = {name.split(".")[0] for name in imports}
        assert part.startswith(("view", "app", "cli")) or not roots & {"tkinter", "PIL"}, module
        assert part != "engine" or roots <= ENGINE_MAY_USE, module


def test_no_modules_import_each_other_in_a_circle():
    graph = {module: imports_of(module) & MODULES.keys() for module in MODULES}
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)


def test_the_console_commands_load_neither_tk_nor_pillow():
    code = """
import sys
from dropcard_tk.cli import main
main(["--simulate", "1"]), main(["--replay", "tests/fixtures/save-v1.json", "--json"])
sys.exit(bool({"tkinter", "PIL"} & set(sys.modules)))"""
    assert run_dropcard(code=code).returncode == 0


def test_the_images_are_complete_and_small():
    assert len(list((ROOT / "images" / "cards").glob("*.png"))) == 42
    assert {file.stem for file in (ROOT / "images" / "glyphs").iterdir()} == set(GLYPHS)
    assert {file.stem for file in SOUNDS.iterdir()} == set(SOUND_NAMES)
    assert sum(file.stat().st_size for file in (ROOT / "images").rglob("*.png")) <= 1_500_000


def test_the_wheel_opens_its_window_from_any_folder(tmp_path, screen):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(tmp_path)]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        assert {"dropcard_tk/sounds/star.flac", "dropcard_tk/locale/fa.mo"} <= set(wheel.namelist())
    code = """
import tkinter
from importlib.metadata import entry_points
tkinter.Tk.mainloop = lambda root: print(root.title())
(script,) = entry_points(group="console_scripts", name="dropcard")
script.load()([])"""
    env = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
    result = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, env=env, capture_output=True
    )
    assert result.stdout.strip() == b"Drop Card"
    assert result.stderr == b""
