"""Where Demilune keeps what it can make again."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    return Path(os.environ.get("DEMILUNE_CACHE") or platformdirs.user_cache_dir("demilune", appauthor=False))
