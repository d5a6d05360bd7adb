import sys

import pytest

from tests.support import run_dropcard


@pytest.mark.skipif(sys.platform != "linux", reason="only there is Tk loaded in another way")
@pytest.mark.parametrize("damage", ["", "del _tkinter.__file__", "tempfile.tempdir = '/nowhere'"])
def test_tk_starts_whichever_way_it_can(screen, damage):
    code = f"""
import _tkinter, os, tempfile
from dropcard_tk.view.shell.starting import start_tk
{damage}
root = start_tk(lambda: print("meanwhile")).root
print(root.winfo_class(), "XCOMPOSECACHE" in os.environ)"""
    assert run_dropcard(code=code).stdout.split() == ["meanwhile", "Dropcard", "False"]


def test_the_title_loads_nothing_for_other_screens_sound_speech_or_phones(screen):
    code = """
import sys, tkinter
from dropcard_tk.cli import main
tkinter.Tk.mainloop = lambda root: root.update()
main([])
print(*sys.modules)"""
    loaded = {name.removeprefix("dropcard_tk.") for name in run_dropcard(code=code).stdout.split()}
    assert "view.screens.title" in loaded
    later = {"phones", "view.screens.setup", "view.sound", "view.speech", "view.table"}
    assert not loaded & later
