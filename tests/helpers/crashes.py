"""A pytest plugin: a crash in any panel fails the test, in this process or in a server's kernel.

A panel answers a crash with a polite sentence, so nothing else would notice. The log also holds
each kernel's seed, and is shown when a test fails.
"""

import os
import tempfile
from pathlib import Path

import pytest

from wordgame.widgets.core import diagnostics


def pytest_configure(config):
    folder = tempfile.TemporaryDirectory(prefix="wordgame-tests-")
    config.add_cleanup(folder.cleanup)
    os.environ[diagnostics.LOG_VARIABLE] = str(Path(folder.name, "panels.log"))


def watched(item, when):
    log = Path(os.environ[diagnostics.LOG_VARIABLE])
    try:
        result = yield
    finally:
        text = log.read_text("utf-8") if log.exists() else ""
        log.write_text("")
        item.add_report_section(when, "panels", text)
    if "in a panel" in text:
        pytest.fail(text, pytrace=False)
    return result


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item):
    diagnostics.dealer().seed(item.nodeid)
    return (yield from watched(item, "setup"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    return (yield from watched(item, "call"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item):
    return (yield from watched(item, "teardown"))
