"""Where Demilune keeps its files on this machine."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return Path(os.environ.get("DEMILUNE_DATA") or platformdirs.user_data_dir("demilune", appauthor=False))


def cache_folder() -> Path:
    """For what can be made again."""
    return Path(os.environ.get("DEMILUNE_CACHE") or platformdirs.user_cache_dir("demilune", appauthor=False))
