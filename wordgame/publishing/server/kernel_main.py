"""A visitor's kernel: ipykernel, less the debugger that nobody can reach."""

import sys

sys.modules["debugpy"] = None  # type: ignore[assignment]

from ipykernel.kernelapp import launch_new_instance  # noqa: E402

if __name__ == "__main__":
    launch_new_instance()
