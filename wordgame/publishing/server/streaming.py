"""What the Voilà template `wordgame` does: the text at once, and then each cell as it is run."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from contextvars import ContextVar
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from markupsafe import Markup
from nbconvert.preprocessors.base import Preprocessor
from nbformat import NotebookNode

from wordgame.publishing.notebook import Notebook
from wordgame.publishing.notices import say_once
from wordgame.publishing.theme.edition import Edition, macros
from wordgame.publishing.theme.outputs import Output, outputs_html, widget_of
from wordgame.publishing.theme.page_text import PageText
from wordgame.publishing.workbook import Page


@dataclass
class Visit:
    """One request for a page. Under plain Voilà it has no seat, and so no turn to wait for."""

    text: PageText
    kernel_id: str = ""
    turn: Callable[[], AbstractAsyncContextManager[Any]] = nullcontext
    has_left: bool = False
    has_stock_widgets: bool = False

    async def stream(
        self, notebook: NotebookNode, config: dict[str, Any], start: Any, run_cells: Any
    ) -> AsyncIterator[str]:
        """`start` and `run_cells` are what Voilà gives to every template."""
        text, voila = self.text, macros("voila.html")
        yield text.render("served.html", config=config, kernel_id=self.kernel_id, outputs={})
        try:
            async with self.turn():
                kernel_id, sent = await start(notebook), []
                async for cell in run_cells(notebook, kernel_id):
                    if self.has_left:
                        return
                    if not cell.source:
                        raise RuntimeError("its kernel died")
                    sent.append(deepcopy(cell))
                    yield self._cell(cell)
            # A later cell may have updated what an earlier one displayed.
            for cell, earlier in zip(notebook.cells, sent, strict=False):
                if cell.outputs != earlier.outputs:
                    yield self._cell(cell)
            config = config | {"baseUrl": text.edition.home, "kernelId": kernel_id}
            yield voila.ending(config, self.has_stock_widgets, text.edition)
        # Voilà would leave the browser waiting for ever.
        except Exception as error:
            if not isinstance(error, ConnectionAbortedError):
                say_once(f"{text.page.file} did not open: {error}")
            yield voila.unopened()

    def _cell(self, node: NotebookNode) -> Markup:
        cell = self.text.page.notebook.cell(node.id)
        html = outputs_html(self.text, cell, node.outputs, self._for_front_end)
        return Markup(macros("voila.html").cell(cell.number, html))

    def _for_front_end(self, output: Output) -> Markup:
        widget, (model, placeholder) = macros("widget.html"), widget_of(output)
        self.has_stock_widgets |= placeholder is None
        return Markup(widget.place(model, placeholder, widget.for_voila(model, output)))


# Voilà's hooks are not told which request they serve.
current_visit = ContextVar[Visit]("current_visit")


class PublishedCells(Preprocessor):
    """The template's `conf.json` names this. It hands the template its visit."""

    def preprocess(self, nb: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
        if not (visit := current_visit.get(None)):
            name = resources["metadata"]["name"]
            page = Page(Path(f"{name}.ipynb"), Notebook.of(nb, name))
            visit = Visit(PageText(page, None, Edition(resources["base_url"], "", "", ".ipynb")))
            nb = page.notebook.to_run()
        resources["stream_page"] = visit.stream
        return nb, resources
