"""A pytest plugin: the package as a wheel, in an environment of its own."""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from helpers.paths import ROOT


@pytest.fixture
def installed_wheel(tmp_path):
    """That environment's Python, and the variables to run it with."""
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(tmp_path)]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "env")
    places = sysconfig.get_paths(
        "venv", vars={"base": tmp_path / "env", "platbase": tmp_path / "env"}
    )
    python = str(Path(places["scripts"], "python"))
    subprocess.run(
        [
            sys.executable,
            "-m",
            "pip",
            "--python",
            python,
            "install",
            "--no-deps",
            "--no-index",
            wheel,
        ],
        check=True,
        capture_output=True,
    )
    # The dependencies are borrowed. A plain path does not bring in the editable checkout with them.
    Path(places["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    borrowed = {
        **os.environ,
        "PYTHONPATH": "",
        "JUPYTER_PATH": str(Path(sys.prefix, "share/jupyter")),
    }
    return python, borrowed
