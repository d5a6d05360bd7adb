"""A small log of unexpected errors, for bug reports."""

import traceback
from datetime import datetime
from pathlib import Path

from dropcard_tk import __version__
from dropcard_tk.storage.home import LOG_FILE
from dropcard_tk.storage.safe_files import write_atomically
from dropcard_tk.storage.user_file import UserFile

LARGEST_LOG = 128 * 1024


def log_error(home: Path, error: BaseException) -> Path | None:
    """Add the error, dropping the oldest text to make room. Returns the log, if it was written."""
    path = home / LOG_FILE
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Drop Card {__version__}\n"
    report = heading + "".join(traceback.format_exception(error)) + "\n"
    try:
        home.mkdir(parents=True, exist_ok=True)
        earlier = UserFile(path, bytes).read().value or b""
        log = earlier + report.encode(errors="backslashreplace")
        write_atomically(path, log[-LARGEST_LOG:])
    except OSError:
        return None
    return path
