"""The static edition in Chromium on loopback, beside our own served page in the same run.

python benchmarks/static_site.py [--runs 7]
"""

import argparse
import gzip
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from random import Random
from statistics import median
from threading import Event, Thread

import psutil
from classroom import PAINT_TIMER
from playwright.sync_api import sync_playwright

from wordgame import Lexicon, mastermind

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from conftest import find_chromium
from helpers.servers import Server, Site
from helpers.visitor import Visitor, until

BOARD = "anagram-game"
KEPT = "navigator.serviceWorker.controller?.state === 'activated'"
SHIFTS = """window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
    .observe({ type: "layout-shift", buffered: true });"""


def timed(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


@contextmanager
def slowed(times):
    """Our browser's pages run for only a part of every 20 ms. DevTools cannot slow a worker."""
    done = Event()

    def hold_back():
        pages, found_at = [], 0
        while not done.wait(0.02 / times):
            if time.monotonic() - found_at > 0.2:
                pages, found_at = list(renderers()), time.monotonic()
            for act, pause in (("suspend", 0.02 - 0.02 / times), ("resume", 0)):
                for page in pages:
                    with suppress(psutil.Error):
                        getattr(page, act)()
                time.sleep(pause)

    def renderers():
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if "--type=renderer" in " ".join(child.cmdline()):
                    yield child

    thread = Thread(target=hold_back)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def opening(browser, url, *, returning=False, slowing=nullcontext):
    """Seconds until the first paint and until the board can be played, and the layout's shift."""
    visitor = Visitor(browser.new_context())
    visitor.page.add_init_script(SHIFTS)
    if returning:
        visitor.open(url).page.wait_for_function(KEPT)
    visitor.page.goto("about:blank")
    with slowing():
        seconds = timed(visitor.open, url)
    paint, shift = visitor.page.evaluate(
        "[performance.getEntriesByName('first-contentful-paint')[0].startTime / 1000, shift]"
    )
    leave(visitor)
    return paint, seconds, shift


def leave(visitor):
    visitor.page.goto("about:blank")
    visitor.context.close()
    time.sleep(0.5)


def key_to_paint(browser, url):
    visitor = Visitor(browser.new_context()).open(url)
    time.sleep(2)
    letter = visitor.tiles("Tray")[0]
    visitor.page.evaluate(PAINT_TIMER, "[data-key=slots]")
    for count in range(1, 61):
        visitor.page.keyboard.press(letter if count % 2 else "Backspace")
        visitor.page.wait_for_function(f"paints.length == {count}")
        time.sleep(0.03)
    milliseconds = median(visitor.page.evaluate("paints"))
    leave(visitor)
    return milliseconds


def megabytes(browser, site):
    """What a first visit fetches: until it can play, and with all that it keeps for later."""

    def fetched():
        names = re.findall(rf'"GET /{Site.PATH}/(\S*) HTTP/1.1" 200', site.log[start:])
        files = [site.folder / (name or "index.html") for name in names]
        return sum(len(gzip.compress(file.read_bytes())) for file in files) / 1e6

    sizes = []
    for workers in ("block", "allow"):
        start = len(site.log)
        visitor = Visitor(browser.new_context(service_workers=workers)).open(site.page(BOARD))
        visitor.page.wait_for_function(KEPT if workers == "allow" else "true")
        sizes.append(fetched())
        leave(visitor)
    return sizes


def slowest_moves(browser, url, length, matches, slowing):
    """The slowest hint and computer move, against the master. The first may load NumPy."""
    lexicon, rng, hints, moves = Lexicon.default(), Random(length), [], []
    for word in rng.sample(lexicon.listed(lexicon.words(length)), matches):
        player = Visitor(browser.new_context()).open(url)
        player.choose("Play", "master").choose("Word length", str(length))
        with slowing():
            for _ in until(player.button("Reveal").count):
                hints += [timed(player.press, "Hint") for _ in range(3)]
                guess = rng.choice(lexicon.common(length))
                moves.append(timed(player.enter, "Your guess", guess))
                pending, _ = player.clues("Computer guesses")[-1]
                moves.append(timed(player.keys, str(mastermind.assess(pending, word)), "Enter"))
        leave(player)
    return max(hints), max(moves)


def main(options, browser, site, served, afresh):
    ways = {
        "served, cold": lambda: opening(browser, served.page(BOARD)),
        "served, cold, with --no-fork": lambda: opening(browser, afresh.page(BOARD)),
        "site, first visit": lambda: opening(browser, site.page(BOARD)),
        "site, later visit": lambda: opening(browser, site.page(BOARD), returning=True),
        "site, first visit, slowed": lambda: opening(browser, site.page(BOARD), slowing=slow),
    }
    for server in (served, afresh):
        opening(browser, server.page(BOARD))
    runs = [[measure() for measure in ways.values()] for _ in range(options.runs)]
    medians = [list(map(median, zip(*way, strict=True))) for way in zip(*runs, strict=True)]
    for name, (paint, seconds, shift) in zip(ways, medians, strict=True):
        print(
            f"{name}: text in {paint:.2f} s, playable in {seconds:.2f} s, "
            f"{seconds / medians[0][1]:.2f} x; layout shift {shift:.3f}"
        )
    there, here = (key_to_paint(browser, each.page(BOARD)) for each in (served, site))
    print(f"Key to paint: served {there:.1f} ms, site {here:.1f} ms, {here / there:.2f} x")
    print("A first visit: {:.2f} MB to play, {:.2f} MB in all".format(*megabytes(browser, site)))
    for length in (5, 8) * bool(options.matches):
        for name, edition, slowing in (
            ("served", served, nullcontext),
            ("site, slowed", site, slow),
        ):
            url = edition.page("word-mastermind")
            hint, move = slowest_moves(browser, url, length, options.matches, slowing)
            print(f"{length} letters, {name}: slowest hint {hint:.1f} s, slowest move {move:.1f} s")


def slow():
    return slowed(4)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--matches", type=int, default=3)
    parser.add_argument("--host", type=Path, help=f"a folder that has a site in {Site.PATH}")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        root = options.host or Path(scratch)
        if not options.host:
            subprocess.run([sys.executable, "-m", "wordgame", "site", root / Site.PATH], check=True)
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        with (
            Site(root) as site,
            Server.wordgame("serve", "--preheat", "0") as served,
            Server.wordgame("serve", "--preheat", "0", "--no-fork") as afresh,
        ):
            main(options, browser, site, served, afresh)
