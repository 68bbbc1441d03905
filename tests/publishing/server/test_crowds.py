"""A class arrives at once, reloads and leaves, and the server's own ground gives way."""

import asyncio
import json
import os
import re
import resource
import shutil
import signal
import sys
from contextlib import suppress
from uuid import uuid4

import psutil
import pytest
from helpers.light_visitor import LightVisitor, TurnedAwayError, crowd
from helpers.servers import Server, wait_until
from tornado.httpclient import HTTPClientError
from tornado.websocket import websocket_connect

from wordgame.prose import counted
from wordgame.resources import bundled

BOARD = "anagram-game"


def run(coroutine):
    return asyncio.run(asyncio.wait_for(coroutine, 200))


def serve(*arguments, **options):
    return Server.wordgame("serve", "--preheat", "0", *arguments, **options)


def file_limits(soft, hard):
    return lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


async def play_and_leave(arrivals):
    """How many could play. Any failure but being turned away is raised."""
    for each in arrivals:
        if isinstance(each, BaseException) and not isinstance(each, TurnedAwayError):
            raise each
    seated = [each for each in arrivals if isinstance(each, LightVisitor)]
    for visitor in seated:
        board = next(name for name, view in visitor.views.items() if "Round 1" in view["html"])
        assert "Round 2" in (await visitor.act(board, do="skip"))["html"]
    await asyncio.gather(*(visitor.leave() for visitor in seated))
    return len(seated)


async def first_sight(server, page=BOARD):
    visitor = await LightVisitor(server.page(page)).open()
    await visitor.leave()
    return visitor.html + "".join(view["html"] for view in visitor.views.values())


def test_a_low_limit_on_files_is_raised_and_a_class_that_reloads_is_all_seated():
    async def reload_once(visitor):
        await LightVisitor(visitor.url).load(until="kernelId")
        await visitor.open()

    async def lesson():
        return await play_and_leave(await crowd(server.page(BOARD), 30, 1, reload_once))

    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    with serve("--max-visitors", "30", preexec_fn=file_limits(256, hard)) as server:
        assert run(lesson()) == 30
        wait_until(lambda: not server.kernels())
        wait_until(lambda: psutil.Process(server.process.pid).num_fds() < 30)
        assert server.log.splitlines()[1:] == [
            "It has room for 30 open pages.",
            "Press Ctrl-C to stop.",
        ]


def test_visitors_who_leave_at_any_moment_leave_nothing_behind():
    async def give_up(patience):
        visitor = LightVisitor(server.page(BOARD))
        opening = asyncio.create_task(visitor.open())
        await asyncio.wait([opening], timeout=patience)
        if "kernelId" in visitor.html:
            await visitor.say_goodbye()
            with suppress(ConnectionError, HTTPClientError):
                await opening
            await visitor.leave()
        else:
            await (await opening).leave()

    async def churn():
        await first_sight(server)
        for wave in range(8):
            await asyncio.gather(*(give_up((wave + 8 * each) / 40) for each in range(4)))

    with serve() as server:
        run(churn())
        wait_until(lambda: not server.kernels())
        wait_until(lambda: psutil.Process(server.process.pid).num_fds() < 20)
        assert server.log.endswith("Press Ctrl-C to stop.\n")


def test_a_limit_that_cannot_be_raised_caps_the_seats_and_says_so():
    async def lesson():
        return await play_and_leave(await crowd(server.page(BOARD), 30, 1))

    with Server.wordgame("serve", preexec_fn=file_limits(256, 256)) as server:
        seated = run(lesson())
        assert 4 < seated < 13
        assert "only 256 files open" in server.log
        assert re.search(r"room for (\w+)", server.log)[1] == counted(seated, "page").split()[0]
        assert "Traceback" not in server.log


def test_a_dead_preheated_kernel_is_passed_over():
    with Server.wordgame("serve") as server:
        wait_until(lambda: len(server.kernels()) == 4)
        assert "Round 1" in run(first_sight(server))
        wait_until(lambda: len(server.kernels()) == 4)
        for kernel in (killed := server.kernels()):
            kernel.kill()
        psutil.wait_procs(killed, 30)
        assert "Round 1" in run(first_sight(server))
        assert "Traceback" not in server.log


@pytest.mark.skipif(sys.platform != "linux", reason="Kernels are forked on Linux alone.")
def test_forks_outlive_neither_the_server_nor_its_need_of_the_warm_process():
    with serve() as server:
        run(LightVisitor(server.page(BOARD)).load())
        (orphan,) = server.kernels()
        warm = orphan.parent()
        assert warm.pid != server.process.pid
        warm.kill()
        wait_until(lambda: has_ended(warm))
        run(LightVisitor(server.page(BOARD)).load())
        started = [orphan, *psutil.Process(server.process.pid).children(recursive=True)]
        assert server.kernels()
        server.stop(signal.SIGKILL)
        wait_until(lambda: all(map(has_ended, started)))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("options", [[], ["--no-fork"]], ids=["forked", "afresh"])
def test_a_list_that_moves_or_breaks_is_kept_and_one_that_changes_is_taken_up(options, tmp_path):
    week = tmp_path / "week.txt"
    week.write_text("blast\nsassy\n")
    with serve("--draw-from", str(week), *options) as server:
        week.rename(tmp_path / "last-week.txt")
        assert "Make it" in run(first_sight(server, "teachers-desk"))
        assert "Round 1 of 2" in run(first_sight(server))
        assert len(re.findall(r"week\.txt.*go on with the words", server.log)) == 1
        week.write_text("blast\nsassy\nvixen\n")
        assert "Round 1 of 3" in run(first_sight(server))
        week.write_text("1 2 3")
        assert "Round 1 of 3" in run(first_sight(server))
        assert "Traceback" not in server.log


def test_stale_tabs_are_refused_quietly(server):
    async def knock(kernel):
        address = f"ws://127.0.0.1:{server.port}/api/kernels/{kernel}/channels?session_id=old"
        with pytest.raises(HTTPClientError, match="404"):
            await websocket_connect(address)

    async def stale():
        visitor = await LightVisitor(server.page(BOARD)).open()
        await visitor.leave()
        await knock(visitor.kernel)
        await knock(uuid4())

    run(stale())
    assert server.log.endswith("Press Ctrl-C to stop.\n")


def test_the_text_and_a_sign_of_loading_come_before_any_kernel():
    with serve("--no-fork") as server:
        visitor = run(LightVisitor(server.page("best-guess")).load(until="</main>"))
        assert "<progress" in visitor.html
        assert visitor.html.count("<h2") > 3
        assert "data-model" not in visitor.html


def test_an_edited_notebook_is_served_as_it_now_runs(tmp_path):
    for name in ("wordgame", "notebooks", "data"):
        shutil.copytree(bundled("data").parent / name, tmp_path / name)
    notebook = tmp_path / f"notebooks/{BOARD}.ipynb"
    shipped = notebook.read_text()

    def edit(code):
        notebook.write_text(shipped.replace('"words"', json.dumps(code)))

    with serve(cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(tmp_path)}) as server:
        assert "Round 1" in run(first_sight(server))
        notebook.write_text(shipped[:100])
        assert "Round 1" in run(first_sight(server))
        assert f"{notebook.name} cannot be read" in server.log
        edit("import random, IPython\nIPython.display.Markdown(f'Lot {random.random()}')")
        lots = {re.search(r"Lot \S+", run(first_sight(server)))[0] for _ in range(2)}
        assert len(lots) == 2
        assert len(re.findall("run afresh for each visitor.*it imports random", server.log)) == 1
        edit("1 / 0")
        broken = run(first_sight(server))
        assert "This part of the page could not be made" in broken
        assert "Round 1" in broken
        assert "ZeroDivisionError" in server.log
        assert "ZeroDivisionError" not in broken
