"""Starts `python -m MODULE`: as a fork of a warm process where that is sound, or else afresh."""

import asyncio
import multiprocessing
import os
import runpy
import subprocess
import sys
from collections.abc import Mapping, Sequence
from multiprocessing.connection import wait
from threading import Thread
from typing import Protocol

from jupyter_client.launcher import launch_kernel

from wordgame.widgets.base.front_end import LINKED_VARIABLE

# On macOS, the system's libraries may crash in a fork. Windows has none.
CAN_FORK = sys.platform == "linux"
_WARM_MODULES = [__name__, "wordgame.cli", "wordgame.publishing.site.prepared.warm"]


class Process(Protocol):
    """The part of `subprocess.Popen` that is used here."""

    def poll(self) -> int | None: ...

    def kill(self) -> None: ...


class Launcher:
    """Make it inside the event loop. It starts to warm up at once."""

    def __init__(self, *, forks: bool) -> None:
        os.environ[LINKED_VARIABLE] = "1"
        os.environ.update(
            # One thread a visitor: the maths library would otherwise start one for each core.
            OPENBLAS_NUM_THREADS="1",
            # A teacher's random.py in the current folder must not stand in for Python's.
            PYTHONSAFEPATH="1",
            MPLBACKEND="module://matplotlib_inline.backend_inline",
            # Tells the panels that they are published, by Voilà's own sign.
            VOILA_PREHEAT="False",
        )
        forks = forks and CAN_FORK
        self._warming = asyncio.create_task(asyncio.to_thread(_warm_up)) if forks else None

    async def launch(
        self, command: Sequence[str], folder: str, extra: Mapping[str, str]
    ) -> Process:
        """`command` is a module and its arguments, and `extra` adds to the environment."""
        if self._warming:
            await asyncio.shield(self._warming)
            return _Fork(command, folder, extra)
        arguments = [sys.executable, "-m", *command]
        return launch_kernel(
            arguments, stdout=subprocess.DEVNULL, env={**os.environ, **extra}, cwd=folder
        )


async def finished(process: Process) -> int:
    while (status := process.poll()) is None:
        await asyncio.sleep(0.02)
    return status


def _warm_up() -> None:
    multiprocessing.set_forkserver_preload(_WARM_MODULES)
    first = multiprocessing.get_context("forkserver").Process()
    first.start()
    first.join()
    first.close()


class _Fork:
    def __init__(self, command: Sequence[str], folder: str, extra: Mapping[str, str]) -> None:
        self._process = multiprocessing.get_context("forkserver").Process(
            target=_run, args=(list(command), folder, dict(extra)), daemon=True
        )
        self._process.start()
        self._status: int | None = None

    def poll(self) -> int | None:
        if self._status is None and (status := self._process.exitcode) is not None:
            self._status = status
            self._process.close()
        return self._status

    def kill(self) -> None:
        if self.poll() is None:
            self._process.kill()


def _run(command: list[str], folder: str, extra: dict[str, str]) -> None:
    os.setsid()
    os.chdir(folder)
    os.environ.update(extra)
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 1)
    Thread(target=_end_with_the_server, daemon=True).start()
    sys.argv[:] = command
    sys.modules.pop(command[0], None)
    runpy.run_module(command[0], run_name="__main__")


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        wait([server.sentinel])
        os._exit(1)
