"""A visitor's kernel: ipykernel, with no debugger, whose faults go to the terminal."""

import sys
import traceback
from pathlib import Path
from typing import Any

from wordgame.publishing.notices import FAILURE_MARK, failure, say_once


def kernel_app() -> type[Any]:
    # Nobody can reach the debugger, and it is slow to load.
    sys.modules["debugpy"] = None  # type: ignore[assignment]
    from ipykernel.ipkernel import IPythonKernel
    from ipykernel.kernelapp import IPKernelApp
    from ipykernel.zmqshell import ZMQInteractiveShell
    from traitlets import Type

    class Shell(ZMQInteractiveShell):
        def showtraceback(self, *arguments: Any, **options: Any) -> None:
            """The server hears of a cell that fails. Here, a widget has caught the error."""
            if options.get("running_compiled_code"):
                return super().showtraceback(*arguments, **options)
            kind, error, trace = sys.exc_info()
            frames = [each for each in traceback.extract_tb(trace) if "ipykernel_" in each.filename]
            place = "".join(f", at “{frame.line}”" for frame in frames[-1:])
            say_once(f"A widget's code {failure(getattr(kind, '__name__', ''), str(error))}{place}")
            return self.display_pub.publish({"text/html": FAILURE_MARK})

    class Kernel(IPythonKernel):
        shell_class = Type(Shell)

    class App(IPKernelApp):
        kernel_class = Type(Kernel)

        def init_io(self) -> None:
            super().init_io()
            sys.stderr = sys.__stderr__

    return App


def run(arguments: list[str]) -> None:
    app = kernel_app().instance(capture_fd_output=False)
    # A fork imported ipywidgets before there was a kernel for it to register with.
    app.initialize([*arguments, "--ext=ipywidgets"])
    # As in JupyterLab, a cell may import a file beside it, but Python's own modules come first.
    sys.path.append(str(Path.cwd()))
    app.start()


if __name__ == "__main__":
    run(sys.argv[1:])
