"""The names, signatures, traits and links in the manual are the package's own."""

import importlib
import inspect
import re

import pytest
from helpers.manual_examples import PAGES, ROOT

import wordgame
from wordgame import widgets
from wordgame.widgets.core.traits import Trait

MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)
PACKAGES = [name for name in wordgame.__all__ if name.islower()]
MODULES = [
    importlib.import_module(name)
    for name in ("wordgame", "wordgame.mastermind.deduction", *(f"wordgame.{p}" for p in PACKAGES))
]
# A table's row that starts with a call whose arguments are names, and so is a signature.
SIGNATURES = re.findall(r"(?m)^\| `((?:\w+\.)?\w+)\(((?:[*a-z][^`]*)?)\)`", MANUAL)


def public(name):
    """Everything public that goes by this name, which may start with a package or a class."""
    first, _, rest = name.partition(".")
    found = [getattr(module, first) for module in MODULES if first in module.__all__]
    return [getattr(holder, rest) for holder in found] if rest else found


def parameters(function):
    return [
        (each.name, each.kind, each.default)
        for each in inspect.signature(function).parameters.values()
        if each.kind != each.VAR_KEYWORD
    ]


def test_the_signatures_are_found():
    assert len(SIGNATURES) > 70


@pytest.mark.parametrize(("name", "arguments"), SIGNATURES, ids=[name for name, _ in SIGNATURES])
def test_a_signature_is_the_real_one(name, arguments):
    written = parameters(eval(f"lambda {arguments}: 0", vars(wordgame.mastermind.solver)))
    # A cache has one walk, so its panel has no use for `which`.
    real = [
        [each for each in parameters(found) if (name, each[0]) != ("CacheFinder", "which")]
        for found in public(name)
    ]
    assert written in real


def test_every_dotted_name_is_exported():
    for dotted in set(re.findall(rf"(?<![\w./-])(?:{'|'.join(PACKAGES)})(?:\.\w+)+", MANUAL)):
        if not dotted.endswith((".md", ".py", ".ipynb")):
            holder = wordgame
            for name in dotted.split("."):
                assert not inspect.ismodule(holder) or name in holder.__all__, dotted
                holder = getattr(holder, name)


def test_the_table_of_traits_is_true():
    text = (ROOT / "docs/notebooks.md").read_text("utf-8").partition("## Their state")[2]
    rows = re.findall(r"(?m)^\| `(\w+)` \|(.*)\|(.*)\|(.*)\|$", text)
    assert len(rows) > 15
    for name, *columns in rows:
        settable, readable, _ = (
            re.findall(r"`([a-z_]+)`", re.sub(r"\(.*?\)", "", c)) for c in columns
        )
        traits = getattr(widgets, name).class_traits()
        assert all(isinstance(traits[trait], Trait) for trait in [*settable, *readable, "value"])
        assert [t for t in settable + readable if traits[t].read_only] == readable


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
