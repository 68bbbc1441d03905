"""Widgets on a site. Our panels stay live, and anything else is drawn as it stood."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from markupsafe import Markup, escape

from wordgame.publishing.notebook import Cell
from wordgame.publishing.site.running import Run
from wordgame.publishing.theme.edition import macros
from wordgame.publishing.theme.outputs import Output, outputs_html, widget_of
from wordgame.publishing.theme.page_text import PageText

_AS_IT_STOOD = "This is shown as it stood. To change it, run the notebook."
_NOT_FOLLOWED = "The rest of this page stays as it is when you change this."
_NO_SCRIPT = "Part of this needs a script, which runs only in the notebook."


class StillCell:
    """Draws one cell's outputs, and tells the reader and the author what is not live."""

    def __init__(self, text: PageText, run: Run, cell: Cell) -> None:
        self._text, self._run, self._cell = text, run, cell
        self._notes: dict[str, None] = {}

    def html(self) -> Markup:
        drawn = self._outputs(self._run.outputs[self._cell.number])
        return drawn + Markup().join(
            map(Markup('<p class="site-still">{}</p>').format, self._notes)
        )

    def _note(self, line: str, news: str) -> None:
        self._notes[line] = None
        self._text.say(self._cell, news)

    def _outputs(self, outputs: Iterable[Output]) -> Markup:
        drawn = outputs_html(self._text, self._cell, outputs, self._active)
        if re.search("<script", drawn, re.IGNORECASE):
            self._note(_NO_SCRIPT, "a site runs none of a notebook's scripts.")
        return drawn

    def _active(self, output: Output) -> Markup:
        if name := widget_of(output)[0]:
            return self._widget(name)
        self._note(_NO_SCRIPT, "a site runs none of a notebook's scripts.")
        return Markup()

    def _widget(self, name: str) -> Markup:
        if panel := self._run.panels.get(name):
            if panel.problem:
                self._note(_AS_IT_STOOD, f"its {panel.kind} is not live, as {panel.problem}.")
                return Markup('<div class="site-output wg">{}</div>').format(Markup(panel.snapshot))
            if panel.is_followed:
                self._note(
                    _NOT_FOLLOWED, f"what follows its {panel.kind} will not do so on a site."
                )
            return Markup(macros("widget.html").place(name, panel.html))
        widget = self._run.stock.get(name)
        return self._stock(widget) if widget else Markup()

    def _stock(self, widget: Mapping[str, Any]) -> Markup:
        kind, state = widget["model_name"].removesuffix("Model"), widget["state"]
        still = macros("still_widgets.html")
        if "children" in state:
            children = [self._widget(each.removeprefix("IPY_MODEL_")) for each in state["children"]]
            return Markup(still.box(kind, children, state.get("titles", ())))
        if kind == "Output":
            return self._outputs(state["outputs"])
        if kind in ("HTML", "HTMLMath", "Label"):
            shown = escape(state["value"]) if kind == "Label" else state["value"]
            draw = self._text.html if kind == "HTML" else self._text.prose
            return Markup(still.control("HTML", state | {"value": draw(self._cell, shown)}))
        if kind == "Image" and state["format"] != "url":
            data = "".join(buffer["data"] for buffer in widget.get("buffers", ()))
            return Markup(still.picture(f"data:image/{state['format']};base64,{data}"))
        if not widget["model_module"].startswith("@jupyter-widgets/"):
            self._note(_NO_SCRIPT, f"a site cannot draw its {kind} widget.")
            return Markup()
        self._note(_AS_IT_STOOD, "its stock controls cannot be live on a site.")
        return Markup(still.control(kind, state))
