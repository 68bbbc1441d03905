import re

import nbformat
import pytest
from nbclient import NotebookClient
from playwright.sync_api import expect
from servers import Server, private_jupyter, wait_until

from wordgame import teaching
from wordgame.app.own_python import OwnPython
from wordgame.cli import main
from wordgame.pages import PAGES
from wordgame.resources import bundled


def read(file):
    return nbformat.read(bundled("notebooks") / file, as_version=4)


def links(notebook):
    return re.findall(r"\]\(([\w-]+\.ipynb)\)", "\n".join(cell.source for cell in notebook.cells))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_notebook_runs_whole_and_spoils_nothing(page):
    notebook = read(page.file)
    assert not any(cell.get("outputs") for cell in notebook.cells)
    client = NotebookClient(notebook, timeout=180)
    client.create_kernel_manager().kernel_spec_manager = OwnPython()
    client.execute(cleanup_kc=True)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any(
        "application/vnd.jupyter.widget-view+json" in output.get("data", {}) for output in outputs
    )
    assert [output for output in outputs if output.get("name") == "stderr"] == []
    if page.name in ("bonnie-and-clyde", "best-guess"):
        assert not re.search("RUSTY|TRUCK", nbformat.writes(notebook))


def test_the_notebooks_link_to_each_other():
    files = [page.file for page in PAGES]
    assert {path.name for path in bundled("notebooks").glob("*.ipynb")} == {"start.ipynb", *files}
    assert links(read("start.ipynb")) == files
    for i, file in enumerate(files):
        neighbours = {"start.ipynb", *files[max(i - 1, 0) : i + 2]} - {file}
        assert neighbours <= set(links(read(file))) <= {"start.ipynb", *files}


def test_the_folded_solutions_pass_their_checks():
    prose = "\n".join(cell.source for page in PAGES for cell in read(page.file).cells)
    solutions = re.findall(r"```python\n(def (\w+).*?)```", prose, re.DOTALL)
    assert len(solutions) == 5
    for source, name in solutions:
        namespace = {}
        exec(f"from wordgame import mastermind\n{source}", namespace)
        assert teaching.check_function(name, namespace[name]).right


def test_lab_copies_the_notebooks_and_never_overwrites_an_edit(tmp_path):
    assert main(["lab", str(tmp_path), "--copy-only"]) == 0
    (tmp_path / "start.ipynb").write_text("mine")
    (tmp_path / "best-guess.ipynb").unlink()
    assert main(["lab", str(tmp_path), "--copy-only"]) == 0
    assert (tmp_path / "start.ipynb").read_text() == "mine"
    assert (tmp_path / "best-guess.ipynb").exists()


def test_typing_on_the_board_in_jupyterlab_triggers_no_shortcut(new_visitor, tmp_path):
    environment = private_jupyter(tmp_path) | {"JUPYTER_TOKEN": "test"}
    with Server.wordgame("lab", cwd=tmp_path, env=environment) as lab:
        player = new_visitor(viewport={"width": 1280, "height": 1000})
        page = player.page
        page.goto(f"{lab.url}lab/tree/anagram-game.ipynb?token=test")
        page.get_by_text("Python | Idle").wait_for()
        page.locator(".jp-CodeCell .cm-content").first.click()
        page.keyboard.press("Control+Enter")
        page.get_by_role("button", name="Slot 1 of 5").click()
        cells = """[...document.querySelectorAll('.jp-Cell')]
            .map(cell => cell.className.match(/jp-\\w+Cell|jp-mod-active/g))"""
        before = page.evaluate(cells)

        player.keys("abxddmyrzc00ii1", "ArrowDown", "ArrowUp", "Space", "Escape")
        player.keys(player.answer(), "Enter")
        expect(page.locator(".wg [role=status]")).to_contain_text("is right")
        assert page.evaluate(cells) == before
        player.keys("Control+s")
        wait_until(
            lambda: "model_id" in (tmp_path / "wordgame-notebooks/anagram-game.ipynb").read_text()
        )
        page.goto("about:blank")
