"""No modules import each other in a circle, even from inside functions or through lazy names."""

import ast
from graphlib import CycleError, TopologicalSorter
from importlib.util import find_spec, resolve_name
from pathlib import Path

import grimp
import pytest


def imports_in(package):
    """What each module of the package imports."""
    graph = grimp.build_graph(package, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # A lazy package's imports are in its stub, which grimp does not read. The root's stub is left
    # out: it names every layer, and the widgets go through it to load a layer only when needed.
    root = Path(find_spec(package).origin).parent
    for stub in root.glob("*/**/__init__.pyi"):
        lazy = ".".join(stub.parent.relative_to(root.parent).parts)
        imports[lazy] |= set(named_in_stub(stub, lazy))
    return imports


def named_in_stub(stub, package):
    for node in ast.parse(stub.read_text("utf-8")).body:
        if isinstance(node, ast.ImportFrom):
            names = [node.module] if node.module else [alias.name for alias in node.names]
            yield from (resolve_name("." * node.level + name, package) for name in names)


def circle_in(package):
    try:
        TopologicalSorter(imports_in(package)).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return []


def test_wordgame_has_no_circle():
    assert " -> ".join(circle_in("wordgame")) == ""


@pytest.mark.parametrize(
    ("way_back", "circle"),
    [
        ("", set()),
        ("def late():\n    from toy.egg import EGG", {"toy.egg", "toy.farm.hen"}),
        ("from toy.farm import COW", {"toy.farm", "toy.farm.hen"}),
    ],
)
def test_a_hidden_circle_is_found(way_back, circle, tmp_path, monkeypatch):
    (tmp_path / "toy/farm").mkdir(parents=True)
    for name, text in {
        "__init__.py": "",
        "egg.py": "from toy.farm.hen import HEN",
        "farm/__init__.py": "",
        "farm/__init__.pyi": "from .hen import HEN",
        "farm/hen.py": way_back,
    }.items():
        (tmp_path / "toy" / name).write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    assert set(circle_in("toy")) == circle
