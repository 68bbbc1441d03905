"""Where the data and the notebooks are, in a checkout or an installed wheel."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent


def bundled(folder: Literal["data", "notebooks"]) -> Path:
    """The absolute path of a folder that ships with the package."""
    in_wheel = _PACKAGE / "bundled" / folder
    return in_wheel if in_wheel.is_dir() else _PACKAGE.parent / folder
