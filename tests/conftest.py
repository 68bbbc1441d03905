import os
import shutil
import subprocess
import sys
from itertools import filterfalse
from pathlib import Path

import pytest
from filelock import FileLock
from helpers.servers import Server, Site
from helpers.visitor import Visitor
from playwright.sync_api import sync_playwright

from wordgame import Lexicon, formats

pytest_plugins = ["helpers.crashes", "pytester", "helpers.wheel_install"]
# Their tests start servers, kernels or builds.
SLOW_FOLDERS = {"notebooks", "pages", "server", "site"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out browsers and servers")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=list(filter(is_slow, items)))
        items[:] = filterfalse(is_slow, items)


def is_slow(item):
    return "browser" in item.fixturenames or item.path.parent.name in SLOW_FOLDERS


@pytest.fixture(scope="session")
def lexicon():
    return Lexicon.default()


@pytest.fixture(scope="session")
def outlaws():
    """Bonnie's clues and Clyde's, by owner."""
    return dict(formats.load_puzzle("bonnie-and-clyde").words)


@pytest.fixture(scope="session")
def needs():
    """Skip a test for want of a program; in CI, where nothing may be skipped, fail it."""

    def missing(advice):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(advice)

    return missing


def find_chromium(playwright):
    if chosen := os.environ.get("WORDGAME_CHROMIUM"):
        return shutil.which(chosen)
    # The headless shell opens a page for about half the work of the whole browser.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
    on_path = next(filter(None, map(shutil.which, names)), None)
    own = playwright.chromium.executable_path
    return on_path or (own if Path(own).exists() else None)


# Playwright keeps an event loop running, so it must not outlive the module that asked for it.
@pytest.fixture(scope="module")
def browser(needs):
    with sync_playwright() as playwright:
        chromium = find_chromium(playwright)
        if not chromium:
            needs(
                "No Chromium was found. Install it (apt install chromium, or "
                ".venv/bin/playwright install chromium), or set WORDGAME_CHROMIUM to its path."
            )
        # Optimising Python's WebAssembly afresh for each short visit would double its cost,
        # so it is put off until a page has real work.
        patient = "--js-flags=--wasm-tiering-budget=2000000000"
        flags = [patient, "--disable-gpu"]
        browser = playwright.chromium.launch(executable_path=chromium, args=flags)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def served():
    with Server.wordgame("serve", "--preheat", "0") as running:
        yield running


@pytest.fixture(scope="session")
def site(needs, tmp_path_factory, worker_id):
    if not (shutil.which("node") and shutil.which("npm")):
        needs("Building the static edition needs Node.js (apt install npm).")
    own = tmp_path_factory.getbasetemp()
    # One build serves all the workers of a run.
    root = (own if worker_id == "master" else own.parent) / "host"
    with FileLock(root.with_suffix(".lock")):
        if not (root / Site.PATH).exists():
            subprocess.run([sys.executable, "-m", "wordgame", "site", root / Site.PATH], check=True)
    with Site(root) as running:
        yield running


@pytest.fixture(scope="session")
def server(served):
    """The tests in `publishing/pages/` get each edition in turn by this name."""
    return served


@pytest.fixture
def new_visitor(browser):
    """Makes visitors, each with their own storage. An error in any console fails the test."""
    visitors = []

    def arrive(**options):
        visitors.append(Visitor(browser.new_context(**options)))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        errors = list(visitor.errors)
        if not visitor.page.is_closed():
            visitor.page.goto("about:blank")
        visitor.context.close()
        assert errors == []


@pytest.fixture
def visit(new_visitor, server):
    """Opens a page of the shared server as a new visitor."""
    return lambda name, **options: new_visitor(**options).open(server.page(name))
