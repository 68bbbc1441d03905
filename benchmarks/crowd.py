"""A class arrives at each page at once, as light clients. The baseline is the Anagram game.

python benchmarks/crowd.py [--visitors 30] [--seconds 10] [--no-fork] [PAGE ...]
"""

import argparse
import asyncio
import sys
from pathlib import Path
from statistics import median

import psutil

from wordgame.publishing.workbook import PAGES

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from helpers.light_visitor import LightVisitor, crowd
from helpers.servers import Server

BASELINE = "anagram-game"


def processor_seconds(server):
    """All that the server and its children have used, those that have ended included."""
    top = psutil.Process(server.process.pid)
    return sum(sum(each.cpu_times()[:4]) for each in [top, *top.children(recursive=True)])


async def measure(server, page, options):
    before = processor_seconds(server)
    await (await LightVisitor(server.page(page)).open()).leave()
    await asyncio.sleep(1)
    first, before = processor_seconds(server) - before, processor_seconds(server)
    arrivals = await crowd(server.page(page), options.visitors, options.seconds)
    visitors = [each for each in arrivals if isinstance(each, LightVisitor)]
    figures = {
        "first": first,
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
        board = None
        for page in dict.fromkeys([BASELINE, *(options.pages or (each.name for each in PAGES))]):
            got = await measure(server, page, options)
            board = board or got
            processor, memory = (got[name] / board[name] for name in ("processor", "memory"))
            print(
                f"{page:18} {got['processor']:.3f} s a visitor, {processor:.2f} x; "
                f"{got['memory']:.0f} MB of its own, {memory:.2f} x; text in {got['text']:.2f} s, "
                f"playable in {got['wait']:.2f} s; the first visit {got['first']:.1f} s; "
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
