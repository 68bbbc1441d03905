"""A notebook as it is published: its cells, and what they display."""

import json
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

# Set for the kernels of `wordgame serve`.
SERVED_VARIABLE = "WORDGAME_SERVED"


class Cell(NamedTuple):
    number: int
    is_code: bool
    source: str
    attachments: dict[str, Any]


class Output(NamedTuple):
    """A widget's `text` is its id, and its `frame` is HTML to show until it is running."""

    kind: Literal["widget", "markdown", "html", "error"]
    text: str
    frame: str = ""


# By the number of the cell.
Outputs: TypeAlias = dict[int, list[Output]]


def published_cells(notebook: Path) -> list[Cell]:
    """The prose and the code, but for what is tagged `lab-only`."""
    cells = json.loads(notebook.read_text("utf-8"))["cells"]
    return [
        Cell(number, kind == "code", "".join(cell["source"]), cell.get("attachments", {}))
        for number, cell in enumerate(cells)
        if (kind := cell["cell_type"]) != "raw"
        and "lab-only" not in cell["metadata"].get("tags", ())
    ]


def read_outputs(text: str) -> Outputs:
    """Outputs from their JSON."""
    return {int(cell): [Output(*each) for each in row] for cell, row in json.loads(text).items()}
