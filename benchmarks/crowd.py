"""A class arrives at each page at once, as light clients. The baseline is plain Voilà.

python benchmarks/crowd.py [--visitors 30] [--seconds 10] [--no-fork] [PAGE ...]
"""

import argparse
import asyncio
import sys
import tempfile
from pathlib import Path
from statistics import median

import nbformat
import psutil

from wordgame.publishing.notebook import is_published
from wordgame.publishing.workbook import Workbook

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from helpers.light_visitor import LightVisitor, crowd
from helpers.servers import Server

# Plain Voilà would take minutes over a whole class, and each of its visitors costs the same.
PLAIN_VISITORS = 3


def processor_seconds(server):
    """All that the server and its children have used, those that have ended included."""
    top = psutil.Process(server.process.pid)
    return sum(sum(each.cpu_times()[:4]) for each in [top, *top.children(recursive=True)])


async def plain_voila_seconds(page):
    """The processor time that a visitor costs plain Voilà, on the cells that we publish."""
    notebook = nbformat.read(page.path, as_version=4)
    notebook.cells = list(filter(is_published, notebook.cells))
    with tempfile.TemporaryDirectory() as folder:
        nbformat.write(notebook, Path(folder, page.file))
        with Server.plain_voila(folder) as server:
            visitors = [await LightVisitor(server.page(page.name)).open()]
            before = processor_seconds(server)
            visitors += [await LightVisitor(visitors[0].url).open() for _ in range(PLAIN_VISITORS)]
            seconds = (processor_seconds(server) - before) / PLAIN_VISITORS
            await asyncio.gather(*(visitor.leave() for visitor in visitors))
    return seconds


async def measure(server, page, options):
    await (await LightVisitor(server.page(page)).open()).leave()
    await asyncio.sleep(1)
    before = processor_seconds(server)
    arrivals = await crowd(server.page(page), options.visitors, options.seconds)
    visitors = [each for each in arrivals if isinstance(each, LightVisitor)]
    figures = {
        "processor": (processor_seconds(server) - before) / len(visitors),
        "memory": median(kernel.memory_full_info().uss for kernel in server.kernels()) / 1e6,
        "text": median(visitor.text_seconds for visitor in visitors),
        "wait": median(visitor.seconds for visitor in visitors),
        "files": psutil.Process(server.process.pid).num_fds(),
        "failed": len(arrivals) - len(visitors),
    }
    await asyncio.gather(*(visitor.leave() for visitor in visitors))
    await asyncio.sleep(1)
    return figures


async def main(options):
    arguments = ["--preheat", "0", "--max-visitors", str(options.visitors + 1)]
    with Server.wordgame("serve", *arguments, *["--no-fork"] * options.no_fork) as server:
        # This keeps the server's own start out of the first page's figures.
        await (await LightVisitor(server.page("word-scramble")).open()).leave()
        published = Workbook.read().published
        for page in options.pages or published:
            plain = await plain_voila_seconds(published[page])
            got = await measure(server, page, options)
            print(
                f"{page:18} {got['processor']:.2f} s a visitor, {got['processor'] / plain:.2f} x "
                f"plain Voilà's {plain:.2f} s; {got['memory']:.0f} MB of its own; "
                f"text in {got['text']:.2f} s, playable in {got['wait']:.2f} s; "
                f"{got['files']} descriptors; {got['failed']} failed",
                flush=True,
            )
        print(f"The server's terminal:\n{server.log}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", metavar="PAGE")
    parser.add_argument("--visitors", type=int, default=30)
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--no-fork", action="store_true")
    asyncio.run(main(parser.parse_args()))
