"""The project's shape: its layers, its images and its wheel."""

import ast
import os
import subprocess
import sys
import zipfile

import pytest

from dropcard_tk.view.art.shapes import GLYPHS
from dropcard_tk.view.resources import SOUND_NAMES, SOUNDS
from tests.support import ROOT, run_dropcard

PACKAGE = ROOT / "dropcard_tk"
MAY_IMPORT = {
    "engine": set(),
    "text": {"engine"},
    "computer": {"engine"},
    "storage": {"engine", "text"},
    "controller": {"engine", "text", "computer", "storage"},
    "view": {"engine", "text", "storage", "controller"},
}
ENGINE_MAY_USE = {"collections", "enum", "functools", "typing", "unicodedata", "dropcard_tk"}


def imports_of(layer):
    for file in (PACKAGE / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.split(".")


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_run_one_way(layer):
    imports = list(imports_of(layer))
    layers = {parts[1] for parts in imports if parts[0] == "dropcard_tk" and parts[1:]}
    assert layers <= MAY_IMPORT[layer] | {layer}
    roots = {parts[0] for parts in imports}
    assert bool(roots & {"tkinter", "PIL"}) == (layer == "view")
    assert layer != "engine" or roots <= ENGINE_MAY_USE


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
        assert "dropcard_tk/sounds/win.wav" in wheel.namelist()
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
    assert (result.stdout.strip(), result.stderr) == (b"Drop Card", b"")
