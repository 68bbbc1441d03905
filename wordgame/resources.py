"""Where the data and the notebooks are, in a checkout or an installed wheel."""

import os
from pathlib import Path
from typing import Literal

CACHE_VARIABLE = "WORDGAME_CACHE"
_PACKAGE = Path(__file__).resolve().parent


def bundled(folder: Literal["data", "notebooks"]) -> Path:
    """The absolute path of a folder that ships with the package."""
    in_wheel = _PACKAGE / "bundled" / folder
    return in_wheel if in_wheel.is_dir() else _PACKAGE.parent / folder


def cache_folder() -> Path:
    """For downloads and unfinished work, which can be had again."""
    from platformdirs import user_cache_path

    folder = Path(os.environ.get(CACHE_VARIABLE) or user_cache_path("wordgame"))
    folder.mkdir(parents=True, exist_ok=True)
    return folder
