"""Where the player's data lies."""

from pathlib import Path

import platformdirs

APP_ID = "ubongo-desktop"


def data_folder() -> Path:
    return platformdirs.user_data_path(APP_ID, appauthor=False)


def database_file() -> Path:
    return data_folder() / "ubongo.sqlite3"


def log_file() -> Path:
    return data_folder() / "errors.log"
