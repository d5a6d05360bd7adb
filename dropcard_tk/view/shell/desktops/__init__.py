"""All that the window does differently on X11, Windows and macOS."""

import sys

from dropcard_tk.view.shell.desktops.desktop import Desktop

if sys.platform == "win32":
    from dropcard_tk.view.shell.desktops.windows import Windows as _Native
elif sys.platform == "darwin":
    from dropcard_tk.view.shell.desktops.macos import MacOS as _Native
else:
    from dropcard_tk.view.shell.desktops.x11 import X11 as _Native  # noqa: N811

NATIVE_DESKTOP: type[Desktop] = _Native
