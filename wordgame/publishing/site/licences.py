"""The licences of all that the site passes on to its visitors."""

import re
from collections.abc import Mapping
from importlib.metadata import distribution, packages_distributions
from pathlib import Path
from zipfile import ZipFile

from wordgame.publishing.site.downloads import PYODIDE, WHEELS
from wordgame.publishing.site.sources import LIBRARIES, ON_DEMAND
from wordgame.resources import bundled

_LICENCE = re.compile(r"\.dist-info/.*(licen[cs]e|copying|notice)", re.IGNORECASE)
_TEXTS = Path(__file__).with_name("texts")


def licences(wheels: Mapping[str, Path]) -> dict[str, str]:
    """Each one's text, under the name of what it covers."""
    source = (
        f"It is unchanged. Its source, with those of the libraries that are built into it, is at "
        f"https://github.com/pyodide/pyodide/tree/{PYODIDE.version}\n\n"
    )
    owners, packages = packages_distributions(), LIBRARIES + ON_DEMAND
    return dict(map(_of_distribution, ["wordgame", *(owners[name][0] for name in packages)])) | {
        "The word lists": (bundled("data") / "words/NOTICE").read_text("utf-8"),
        f"Pyodide {PYODIDE.version}": source + (_TEXTS / "MPL-2.0.txt").read_text("utf-8"),
        "Python": "It is compiled to bytecode, less the modules that the site does not use.\n\n"
        + (_TEXTS / "Python.txt").read_text("utf-8"),
        **{f"{pin.name} {pin.version}": _of_wheel(wheels[name]) for name, pin in WHEELS.items()},
    }


def _of_wheel(file: Path) -> str:
    with ZipFile(file) as wheel:
        names = filter(_LICENCE.search, wheel.namelist())
        return "\n\n".join(wheel.read(name).decode() for name in names)


def _of_distribution(name: str) -> tuple[str, str]:
    found = distribution(name)
    files = [file for file in found.files or () if _LICENCE.search(file.as_posix())]
    stated = found.metadata.get_all("License-Expression") or found.metadata.get_all("License") or []
    return f"{found.name} {found.version}", "\n\n".join(
        [file.read_text() for file in files] or stated
    )
