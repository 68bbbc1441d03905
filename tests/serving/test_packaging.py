import importlib
import os
import re
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest
from servers import Server

ROOT = Path(__file__).parents[2]
PACKAGES = [
    "anagram",
    "charts",
    "formats",
    "geocache",
    "mastermind",
    "tables",
    "teaching",
    "widgets",
]


def test_the_wheel_serves_the_workbook_from_any_folder(new_visitor, tmp_path):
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
    borrowed = {**os.environ, "JUPYTER_PATH": str(Path(sys.prefix, "share/jupyter"))}

    where = "from wordgame.resources import bundled; print(bundled('data'))"
    assert str(tmp_path) in subprocess.check_output([python, "-c", where], cwd=tmp_path, text=True)
    command = Path(places["scripts"], "wordgame")
    assert "RUSTY" in subprocess.check_output(
        [command, "solve", "bonnie-and-clyde"], cwd=tmp_path, text=True
    )
    subprocess.run([command, "lab", "--copy-only"], cwd=tmp_path, check=True)
    assert (tmp_path / "wordgame-notebooks/start.ipynb").exists()
    with Server.wordgame(
        "serve", "--preheat", "0", python=python, cwd=tmp_path, env=borrowed
    ) as server:
        player = new_visitor().open(server.page("anagram-game"))
        assert "is right" in player.keys(player.answer(), "Enter").status


def test_the_conda_environment_lists_the_same_dependencies():
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    listed = re.findall(r"(?m)^  - (\S+>=\S+)$", (ROOT / "environment.yml").read_text())
    assert [line.replace("matplotlib-base", "matplotlib") for line in listed] == wanted


@pytest.mark.parametrize("package", PACKAGES)
def test_every_public_name_exists_and_is_in_the_manual(package):
    module = importlib.import_module(f"wordgame.{package}")
    manual = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    assert all(getattr(module, name) is not None for name in module.__all__)
    assert [name for name in module.__all__ if not re.search(rf"`(\w+\.)?{name}\b", manual)] == []


@pytest.mark.parametrize(
    "game", ['AnagramBoard("mixed", widgets.WordPicker())', "MastermindGame()"]
)
def test_opening_a_game_loads_no_heavy_library(game):
    script = f"""
import sys
from wordgame import widgets
widgets.{game}
print({{"numpy", "pandas", "matplotlib", "openpyxl"}} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
