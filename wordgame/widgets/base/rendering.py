"""Templates, and the front-end files. Every value is escaped here, by Jinja, and nowhere else."""

import re
from numbers import Integral, Real
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from wordgame.prose import counted, joined, sentence

FRONT = Path(__file__).parent / "front"
_LOCAL_IMPORT = re.compile(r'^import .* from "\./.*";$', re.MULTILINE)


def script() -> str:
    """The JavaScript files as the one module that anywidget takes."""
    files = sorted(FRONT.glob("*.js"))
    return "\n".join(_LOCAL_IMPORT.sub("", file.read_text("utf-8")) for file in files)


def styles() -> str:
    files = ("theme.css", "panel.css", "tiles.css")
    return "\n".join((FRONT / file).read_text("utf-8") for file in files)


def figure(value: object) -> str:
    """A table's cell as a person reads it."""
    if value is None or value != value:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Integral):
        return f"{value:,}"
    return f"{value:z,.2f}" if isinstance(value, Real) else str(value)


def minutes(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


TEMPLATES = Environment(
    loader=FileSystemLoader(sorted(Path(__file__).parents[1].glob("*/templates"))),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.filters.update(
    counted=counted, figure=figure, joined=joined, minutes=minutes, sentence=sentence
)
