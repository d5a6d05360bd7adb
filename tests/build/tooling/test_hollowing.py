import shutil
import subprocess
import sys
from pathlib import Path

import PIL
import pytest

from tooling import ROOT, hollowing


@pytest.mark.skipif(sys.platform != "linux", reason="only the Linux executable has them")
def test_pillow_reads_a_picture_with_hollow_libraries(tmp_path):
    pillow = Path(PIL.__file__).parent
    (extension,) = pillow.glob("_imaging.*.so")
    entries = [(f"PIL/{extension.name}", str(extension), "EXTENSION")]
    entries += [
        (f"pillow.libs/{f.name}", str(f), "BINARY") for f in pillow.glob("../pillow.libs/*")
    ]
    shutil.copytree(pillow, tmp_path / "PIL")
    (hollow := tmp_path / "pillow.libs").mkdir()
    list(hollowing.with_hollow_libraries(entries, hollow))
    shutil.copy(ROOT / "images/logo.png", tmp_path)
    code = "import PIL.Image as I; print(I.__file__, I.open('logo.png').copy().size)"
    result = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True
    )
    assert result.stdout == f"{tmp_path}/PIL/Image.py (1200, 300)\n"
    assert result.stderr == ""
    assert sum(file.stat().st_size for file in hollow.iterdir()) < 200_000
