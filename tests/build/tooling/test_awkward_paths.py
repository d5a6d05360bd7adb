import sys
from types import SimpleNamespace

from tests.build.installations import write
from tooling import awkward_paths


def test_a_wheels_library_is_found_where_pyinstaller_cuts_its_path_short(tmp_path, monkeypatch):
    library = write(tmp_path / "Drop Card (2)" / "pillow.libs" / "libjpeg-6dc8.so.62")
    answer = {(library.name, str(tmp_path / "Drop Card")), ("libc.so.6", "/lib/libc.so.6")}
    bindepend = SimpleNamespace(get_imports=lambda _file, _places: answer)
    monkeypatch.setitem(sys.modules, "PyInstaller.depend", SimpleNamespace(bindepend=bindepend))
    monkeypatch.setattr("sysconfig.get_path", lambda _name: library.parents[1])
    awkward_paths.find_wheel_libraries()
    found = dict(bindepend.get_imports("_imaging.so", []))
    assert found == {library.name: str(library), "libc.so.6": "/lib/libc.so.6"}
