"""The published workbook in real browsers on loopback, beside a bare Voilà page with one button.

python benchmarks/classroom.py [--runs 7] [--visitors 30]
"""

import argparse
import asyncio
import sys
import tempfile
import time
from operator import sub
from pathlib import Path
from statistics import median, quantiles

import nbformat
import psutil
from playwright.async_api import Error as PlaywrightError
from playwright.async_api import async_playwright

from wordgame import Lexicon

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from conftest import find_chromium
from helpers.servers import Server, free_port
from helpers.visitor import SETTLED

BARE = """
import ipywidgets
button = ipywidgets.Button(description="0")
button.on_click(lambda _: setattr(button, "description", str(int(button.description) + 1)))
button
"""
TILES = "[data-tray] button"
# From each key or click to the frame that follows the change which it caused.
PAINT_TIMER = """selector => {
    window.paints = [];
    let pressed = null;
    const press = () => pressed = performance.now();
    for (const type of ["keydown", "click"]) addEventListener(type, press, true);
    const changes = {subtree: true, childList: true, characterData: true};
    new MutationObserver(() => {
        const since = pressed;
        pressed = null;
        if (since) requestAnimationFrame(() => paints.push(performance.now() - since));
    }).observe(document.querySelector(selector), changes);
}"""


def bare_server(folder):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BARE)])
    nbformat.write(notebook, folder / "bare.ipynb")
    port = free_port()
    command = [sys.executable, "-m", "voila", str(folder / "bare.ipynb"), "--no-browser"]
    return Server([*command, "--Voila.ip=127.0.0.1", f"--port={port}"], port)


async def arrive(browser, url, ready):
    """A new visitor with an empty cache, and the seconds until the page can be used."""
    page = await (await browser.new_context()).new_page()
    page.set_default_timeout(120_000)
    complaints = []
    page.on("pageerror", lambda error: complaints.append(str(error)))
    page.on("console", lambda line: line.type == "error" and complaints.append(line.text[:200]))
    start = time.perf_counter()
    await page.goto(url, wait_until="commit")
    try:
        await page.locator(ready).first.wait_for()
        await page.wait_for_function(SETTLED)
    except PlaywrightError as error:
        raise RuntimeError(complaints) from error
    return page, time.perf_counter() - start


async def leave(page):
    await page.goto("about:blank")
    await page.context.close()


async def tray(page):
    return "".join(await page.locator(TILES).all_inner_texts())


async def paint_time(page, watched, press):
    # Either page goes on loading things for a moment after it can be used.
    await asyncio.sleep(2)
    await page.evaluate(PAINT_TIMER, watched)
    for count in range(1, 61):
        await press(count)
        await page.wait_for_function(f"paints.length == {count}")
        await asyncio.sleep(0.03)
    return median(await page.evaluate("paints"))


async def one_at_a_time(browser, bare, cold, hot, runs):
    button = ".jupyter-button"
    pages = {
        "bare": (bare.url, button),
        "cold": (cold.page("anagram-game"), TILES),
        "preheated": (hot.page("anagram-game"), TILES),
    }
    times = {name: [] for name in pages}
    for _ in range(runs):
        for name, target in pages.items():
            page, seconds = await arrive(browser, *target)
            times[name].append(seconds)
            await leave(page)
            await asyncio.sleep(3)
    for name, seconds in times.items():
        ratio = median(seconds) / median(times["bare"])
        print(f"Until playable, {name}: {median(seconds):.2f} s, {ratio:.2f} x")

    page, _ = await arrive(browser, *pages["bare"])
    click = await paint_time(page, button, lambda _: page.click(button))
    await leave(page)
    page, _ = await arrive(browser, *pages["cold"])
    letter = (await tray(page))[0]
    key = await paint_time(
        page, "[data-key=slots]", lambda n: page.keyboard.press(letter if n % 2 else "Backspace")
    )
    await leave(page)
    print(f"Click to paint, bare: {click:.1f} ms. Key to paint: {key:.1f} ms, {key / click:.2f} x")


async def pupil(browser, url, delay, rounds):
    """Arrives, and solves some rounds at a brisk human pace. Every key must count."""
    await asyncio.sleep(delay)
    page, load = await arrive(browser, url, TILES)
    moves = []
    for _ in range(rounds):
        for key in [*Lexicon.default().anagrams(await tray(page))[0], "Enter", "Enter"]:
            start = time.perf_counter()
            await page.keyboard.press(key)
            await page.wait_for_function(SETTLED)
            moves.append(time.perf_counter() - start)
            await asyncio.sleep(1)
    lost = f"Score {5 * rounds}" not in await page.locator(".wg-scoreline").inner_text()
    return page, load, moves, lost


def processor_seconds(server):
    """What the server and its live kernels have used, and what the whole machine has."""
    processes = [psutil.Process(server.process.pid), *server.kernels()]
    machine = psutil.cpu_times()
    return sum(sum(process.cpu_times()[:2]) for process in processes), machine.user + machine.system


def p95(values):
    return quantiles(values, n=20, method="inclusive")[-1] if len(values) > 1 else values[0]


async def whole_class(browser, server, size):
    pooled = len(server.kernels())
    for count in (1, size):
        pupils = (
            pupil(browser, server.page("anagram-game"), 60 * i / count, 8) for i in range(count)
        )
        before = processor_seconds(server)
        results = await asyncio.gather(*pupils, return_exceptions=True)
        ours, everything = map(sub, processor_seconds(server), before)
        print(f"Processor: the server used {ours:.0f} s of the machine's {everything:.0f} s")
        for failure in results:
            if isinstance(failure, Exception):
                print(f"A page failed: {failure}")
        pages, loads, moves, lost = zip(
            *(r for r in results if not isinstance(r, Exception)), strict=True
        )
        moves = [move for each in moves for move in each]
        print(
            f"{count} visiting: {count - len(pages)} failed pages, "
            f"{sum(lost)} games with a lost move in {len(moves):,} moves; "
            f"p95 until playable {p95(loads):.2f} s, "
            f"p95 move {1000 * p95(moves):.0f} ms"
        )
        # Half say goodbye, as a closed tab does. The rest vanish, as a crashed browser does.
        for i, context in enumerate(browser.contexts):
            await (context.close() if i % 2 else leave(context.pages[0]))
    await asyncio.sleep(60)
    print(f"Kernels a minute after all have left: {len(server.kernels())} ({pooled} preheated)")


async def main(options, folder):
    async with async_playwright() as playwright:
        # The bare page asks a CDN for fonts. Failing that at once keeps the run on this machine.
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = await playwright.chromium.launch(
            executable_path=find_chromium(playwright), args=[offline]
        )
        with (
            bare_server(folder) as bare,
            Server.wordgame("serve", "--preheat", "0") as cold,
            Server.wordgame("serve") as hot,
        ):
            await asyncio.sleep(10)
            if options.runs:
                await one_at_a_time(browser, bare, cold, hot, options.runs)
            if options.visitors:
                await whole_class(browser, hot, options.visitors)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--visitors", type=int, default=30)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(parser.parse_args(), Path(scratch)))
