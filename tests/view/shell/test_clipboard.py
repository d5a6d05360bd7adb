import subprocess
import sys

import pytest

from tests.support import ROOT

LINE = "Drop Card · 2027-03-10 · ★★☆"
# It does what an X11 desktop's clipboard manager does, when a program asks it to.
MANAGER = """
import tkinter as tk
root = tk.Tk()
root.withdraw()

def save(*_range):
    text = root.clipboard_get()
    root.clipboard_clear()
    root.clipboard_append(text)
    return ""

root.selection_handle(save, selection="CLIPBOARD_MANAGER", type="SAVE_TARGETS")
root.selection_own(selection="CLIPBOARD_MANAGER")
root.update()
print("ready", flush=True)
root.mainloop()"""
COPY_AND_QUIT = f"""
import tkinter as tk
from dropcard_tk.app import open_window
from dropcard_tk.controller.session import Session
from dropcard_tk.storage.home import home_folder
from dropcard_tk.view.shell.desktops import NATIVE_DESKTOP
from dropcard_tk.view.shell.tk_clock import TkClock

root = tk.Tk()
navigator = open_window(NATIVE_DESKTOP(root), Session(home_folder(), TkClock(root)))
navigator.copy_text({LINE!a})
root.after(50, navigator.close)
root.mainloop()"""
PASTE = "import tkinter; print(ascii(tkinter.Tk().clipboard_get()))"


def run(code):
    command = [sys.executable, "-c", code]
    pipes = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True}
    return subprocess.run(command, cwd=ROOT, timeout=60, check=True, **pipes)


@pytest.fixture
def _manager(screen):
    if sys.platform != "linux":
        yield
        return
    with subprocess.Popen([sys.executable, "-c", MANAGER], stdout=subprocess.PIPE) as manager:
        manager.stdout.readline()
        yield
        manager.kill()


@pytest.mark.usefixtures("_manager")
def test_a_copied_line_can_be_pasted_after_quitting():
    run(COPY_AND_QUIT)
    assert run(PASTE).stdout.strip() == ascii(LINE)


def test_quitting_is_quiet_where_nothing_can_keep_the_line(screen):
    assert run(COPY_AND_QUIT).stderr == ""
