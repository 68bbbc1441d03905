"""Templates and styles. Every value is escaped here, by Jinja, and nowhere else."""

import re
from functools import cache
from numbers import Integral, Real
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from wordgame.display.direction import direction, isolated
from wordgame.prose import counted, day_in_words, joined, sentence

_HERE = Path(__file__).parent
# Only the static edition has this folder. A browser would be slow to compile the templates.
COMPILED = _HERE / "compiled"


class _IsolatingTemplate(Template):
    def render(self, *given: Any, **named: Any) -> str:
        return isolated(super().render(*given, **named))


@cache
def templates(*folders: Path) -> Environment:
    """The templates of these folders, which may import the shared ones."""
    environment = Environment(
        loader=FileSystemLoader([*folders, _HERE / "templates"]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=FileSystemBytecodeCache(str(COMPILED)) if COMPILED.is_dir() else None,
    )
    environment.template_class = _IsolatingTemplate
    environment.filters.update(
        counted=counted,
        day=day_in_words,
        direction=direction,
        figure=figure,
        joined=joined,
        minutes=minutes,
        sentence=sentence,
    )
    return environment


@cache
def styles() -> str:
    files = (_HERE / "styles" / f"{name}.css" for name in ("theme", "panel", "tiles"))
    text = "\n".join(file.read_text("utf-8") for file in files)
    # A saved notebook holds one copy for each output.
    return " ".join(re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL).split())


def standalone(html: str) -> str:
    """The HTML with its styles, so that it needs nothing from the page around it."""
    wrapper = Markup('<style>{}</style><div class="wg wg-snapshot">{}</div>')
    return str(wrapper.format(Markup(styles()), Markup(html)))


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
