"""Where this user's files live."""

import os
from pathlib import Path


def home_folder() -> Path:
    if chosen := os.environ.get("DROPCARD_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("DropCard", appauthor=False, roaming=True)
