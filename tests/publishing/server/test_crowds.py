"""A class arrives at once, reloads and leaves, and the server's own ground gives way."""

import asyncio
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
from helpers.workbooks import prose, write_notebook
from tornado.httpclient import AsyncHTTPClient, HTTPClientError
from tornado.websocket import websocket_connect

from wordgame.prose import counted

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
        await LightVisitor(visitor.url).load(until="</head>")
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
        if "</head>" in visitor.html:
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

    before = server.log
    run(stale())
    assert server.log == before


def test_the_text_and_a_sign_of_loading_come_before_any_kernel():
    with serve("--no-fork") as server:
        visitor = run(LightVisitor(server.page("best-guess")).load(until="</main>"))
        assert "<progress" in visitor.html
        assert visitor.html.count("<h2") > 3
        assert "data-model" not in visitor.html


def test_an_edited_notebook_is_served_as_it_now_runs(tmp_path):
    notebook = write_notebook(tmp_path / "mine.ipynb", "print('first draft')")
    with serve(str(tmp_path)) as server:
        assert "first draft" in run(first_sight(server, "mine"))
        notebook.write_text(notebook.read_text()[:100])
        with pytest.raises(TurnedAwayError, match="404"):
            run(first_sight(server, "mine"))
        assert server.log.count("mine.ipynb is not a notebook that can be read") == 1
        write_notebook(notebook, prose("# Mine"), "1 / 0", "print('and on')")
        write_notebook(tmp_path / "added.ipynb", "print('a new page')")
        for _ in range(2):
            broken = run(first_sight(server, "mine"))
        assert "This part of the page could not be made" in broken
        assert "and on" in broken
        assert "ZeroDivisionError" not in broken
        assert server.log.count("mine.ipynb, cell 2 (“1 / 0”): failed with ZeroDivisionError") == 1
        assert "a new page" in run(first_sight(server, "added"))


@pytest.mark.parametrize("options", [[], ["--no-fork"]], ids=["forked", "afresh"])
def test_cells_run_in_the_workbooks_folder_and_each_visitor_has_their_own_luck(options, tmp_path):
    (tmp_path / "marks.txt").write_text("beside it")
    (tmp_path / "my_helpers.py").write_text("NAME = 'my own module'")
    (tmp_path / "random.py").write_text("raise SystemExit")
    write_notebook(
        tmp_path / "luck.ipynb",
        "import random, numpy, my_helpers\nprint(open('marks.txt').read(), my_helpers.NAME)",
        "print('Lots', random.random(), numpy.random.random(), 'drawn')",
    )
    with serve(str(tmp_path), *options) as server:
        pages = [run(first_sight(server, "luck")) for _ in range(2)]
    assert "beside it my own module" in pages[0]
    assert (
        len({lot for page in pages for lot in re.search(r"Lots (\S+) (\S+)", page).groups()}) == 4
    )


def test_a_cell_that_kills_its_kernel_or_never_ends_costs_nobody_else_a_seat(tmp_path):
    write_notebook(tmp_path / "dies.ipynb", "import os\nos._exit(1)")
    write_notebook(tmp_path / "hangs.ipynb", "print('begun')", "import time\ntime.sleep(999)")
    with serve(str(tmp_path), "--max-visitors", "1") as server:
        assert "wordgame:unopened" in run(LightVisitor(server.page("dies")).load()).html
        assert "dies.ipynb did not open" in server.log
        run(LightVisitor(server.page("hangs")).load(until="begun"))
        assert "Round 1" in run(first_sight(server))
        wait_until(lambda: not server.kernels())
        wait_until(lambda: psutil.Process(server.process.pid).num_fds() < 20)
        assert "Traceback" not in server.log


def test_pages_still_open_after_the_temporary_folder_is_cleared(tmp_path):
    (tmp_path / "week.txt").write_text("blast\nsassy\n")
    (scratch := tmp_path / "scratch").mkdir()
    options = "--draw-from", str(tmp_path / "week.txt"), "--preheat", "1"
    with serve(*options, env=os.environ | {"TMPDIR": str(scratch)}) as server:
        assert "Round 1 of 2" in run(first_sight(server))
        folders = list(scratch.iterdir())
        assert folders
        for folder in folders:
            shutil.rmtree(folder)
        for _ in range(2):
            assert "Round 1 of 2" in run(first_sight(server))
        assert server.log.endswith("Press Ctrl-C to stop.\n")


def test_a_dead_kernel_is_reported_even_if_its_seat_is_freed_first(tmp_path):
    write_notebook(tmp_path / "dies.ipynb", "print('begun')", "import os\nos._exit(1)")

    async def load_while_asking(server):
        visitor = LightVisitor(server.page("dies"))
        loading = asyncio.create_task(visitor.load())
        while not loading.done():
            await asyncio.sleep(0.02)
            if "begun" in visitor.html:
                status = f"{server.url}api/kernels/{visitor.kernel}"
                await AsyncHTTPClient().fetch(status, raise_error=False)
        return visitor.html

    with serve(str(tmp_path)) as server:
        assert "wordgame:unopened" in run(load_while_asking(server))
        assert "dies.ipynb did not open" in server.log
