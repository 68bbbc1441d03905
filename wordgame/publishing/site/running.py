"""Runs a page's notebook once, and finds which of its panels a browser can make again."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import DeadKernelError
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from wordgame.errors import WordGameError
from wordgame.publishing.kernels import ONE_THREAD, PUBLISHED, CellClient, OwnPython
from wordgame.publishing.site.prepared import recording, trial
from wordgame.publishing.workbook import Page
from wordgame.widgets.base.front_end import LINKED_VARIABLE

_WIDGET_STATE = "application/vnd.jupyter.widget-state+json"
# Panels and drawings number their parts as they are made.
_SERIAL = re.compile(r"wg\d+|\b[mp][0-9a-f]{10}\b")


@dataclass
class RecordedPanel:
    kind: str
    html: str
    snapshot: str
    # Whether the notebook's own code watches it, as by `observe`, `link` or `interact`.
    is_followed: bool
    # Why it cannot be live on the site, if it cannot.
    problem: str


class Run(NamedTuple):
    """Outputs are by their cells' numbers, and widgets by their ids."""

    outputs: Mapping[int, list[NotebookNode]]
    stock: Mapping[str, Any]
    panels: Mapping[str, RecordedPanel]
    packed: bytes

    @property
    def live(self) -> list[str]:
        return [name for name, panel in self.panels.items() if not panel.problem]


class _Manager(AsyncKernelManager):
    def __init__(self, **options: Any) -> None:
        super().__init__(kernel_spec_manager=OwnPython(), client_factory=CellClient, **options)


def run_page(page: Page, folder: Path, lists: Mapping[str, str]) -> Run:
    environment = os.environ | PUBLISHED | ONE_THREAD | {LINKED_VARIABLE: "1", **lists}
    with TemporaryDirectory() as scratch:
        packed, report = Path(scratch, "packed"), Path(scratch, "report")
        notebook = page.notebook.to_run()
        own = list(notebook.cells)
        ending = _calling(recording.finish, str(packed), str(report))
        notebook.cells = [_calling(recording.start), *own, ending]
        _execute(page, notebook, folder, environment)
        if not report.exists():
            cause = "".join(f" {each.get('evalue', '')}" for each in ending.outputs)
            raise WordGameError(f"The panels of {page.file} could not be kept.{cause}")
        recorded = json.loads(report.read_text("utf-8"))
        outputs = {int(cell.id): cell.outputs for cell in own}
        widgets = notebook.metadata.get("widgets", {}).get(_WIDGET_STATE, {}).get("state", {})
        stock = {name: widget for name, widget in widgets.items() if name not in recorded}
        # A panel is on the page if an output or a stock box names it.
        mentions = json.dumps([outputs, [_contents(each["state"]) for each in stock.values()]])
        panels = {
            name: RecordedPanel(**each) for name, each in recorded.items() if name in mentions
        }
        run = Run(outputs, stock, panels, packed.read_bytes())
        if run.live:
            _try_out(run, packed, environment)
    return run


def _contents(state: Mapping[str, Any]) -> object:
    return state.get("children"), state.get("outputs")


def _calling(function: Callable[..., None], *arguments: str) -> NotebookNode:
    """A cell that leaves no name behind in the notebook."""
    module = f"__import__('importlib').import_module({function.__module__!r})"
    cell: NotebookNode = new_code_cell(f"{module}.{function.__name__}(*{arguments!r})")
    return cell


def _execute(page: Page, notebook: NotebookNode, folder: Path, environment: dict[str, str]) -> None:
    begun: list[str] = []
    client = NotebookClient(
        notebook,
        kernel_manager_class=_Manager,
        allow_errors=True,
        record_timing=False,
        shutdown_kernel="immediate",
        on_cell_execute=lambda cell, **_: begun.append(cell.id),
    )
    try:
        client.execute(cwd=str(folder), env=environment, stdout=subprocess.DEVNULL)
    except DeadKernelError:
        place = f", {page.notebook.cell(begun[-1])}" if begun[-1].isdigit() else ""
        raise WordGameError(f"{page.file}{place}: Python stopped while it ran.") from None


def _try_out(run: Run, packed: Path, environment: dict[str, str]) -> None:
    command = [sys.executable, "-P", "-m", trial.__name__, str(packed), *run.live]
    result = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
    if result.returncode:
        raise WordGameError(f"A page's panels could not be made again.\n{result.stderr[-600:]}")
    for name, twin in json.loads(result.stdout.splitlines()[-1]).items():
        panel = run.panels[name]
        is_same = _SERIAL.sub("", twin.get("html", "")) == _SERIAL.sub("", panel.html)
        differs = "it would not come out there as it did in the notebook"
        panel.problem = "" if is_same else twin.get("problem", differs)
