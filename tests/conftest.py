import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from wordgame import Lexicon


@pytest.fixture(scope="session")
def lexicon():
    return Lexicon.default()


@pytest.fixture(scope="session")
def needs():
    """Skip a test for want of a program; in CI, where nothing may be skipped, fail it."""

    def missing(advice):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(advice)

    return missing


def find_chromium(playwright):
    if chosen := os.environ.get("WORDGAME_CHROMIUM"):
        return shutil.which(chosen)
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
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
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser
        browser.close()
