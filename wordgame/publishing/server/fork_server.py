"""The warm process. For each line that it reads, it forks a kernel and prints the kernel's pid.

It uses pipes, where `multiprocessing` would use a socket in a temporary folder that may be cleared.
"""

import json
import os
import signal
import sys
from contextlib import suppress
from threading import Thread

from wordgame.publishing.kernel import main as kernel_main


def serve_forks(lifeline: int) -> None:
    from wordgame.publishing.server.warm import reseed, warm_up

    warm_up()
    signal.signal(signal.SIGCHLD, _reap)
    for request in sys.stdin:
        if pid := os.fork():
            print(pid, flush=True)
            continue
        arguments, folder, environment = json.loads(request)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        os.setsid()
        os.chdir(folder)
        os.environ.update(environment)
        for pipe in (0, 1):
            os.dup2(os.open(os.devnull, os.O_RDWR), pipe)
        Thread(target=_end_with_the_server, args=(lifeline,), daemon=True).start()
        reseed()
        kernel_main.run(arguments)
        return


def _reap(*_: object) -> None:
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def _end_with_the_server(lifeline: int) -> None:
    os.read(lifeline, 1)
    os.killpg(0, signal.SIGKILL)


if __name__ == "__main__":
    serve_forks(int(sys.argv[1]))
