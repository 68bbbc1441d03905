"""Runs the cells that a published page shows, and collects what they display."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from wordgame.publishing.workbook import Output, published_cells
from wordgame.widgets.base.jupyter import WIDGET_VIEW


def run_cells(notebook: Path) -> dict[int, list[Output]]:
    shell, outputs = InteractiveShell.instance(), {}
    for cell in published_cells(notebook):
        if not cell.is_code:
            continue
        with capture_output() as captured:
            result = shell.run_cell(cell.source)
        outputs[cell.number] = [kept for shown in captured.outputs if (kept := _kept(shown.data))]
        if error := result.error_before_exec or result.error_in_exec:
            outputs[cell.number].append(Output("error", ""))
            place = f"Cell {cell.number + 1} of {notebook.name}"
            print(f"{place} failed: {error!r}", file=sys.__stderr__, flush=True)
    return outputs


def run_for_a_visitor(notebook: str, outputs: str) -> None:
    """In a visitor's kernel, for a page that could not be prepared."""
    Path(outputs).write_text(json.dumps(run_cells(Path(notebook))), "utf-8")


def _kept(data: Mapping[str, Any]) -> Output | None:
    if WIDGET_VIEW in data:
        return Output("widget", data[WIDGET_VIEW]["model_id"])
    if "text/markdown" in data:
        return Output("markdown", data["text/markdown"])
    return Output("html", data["text/html"]) if "text/html" in data else None
