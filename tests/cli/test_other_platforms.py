"""The commands, under a narrow encoding and an old Python."""

import ast
import io
import sys
from pathlib import Path

import pytest
from helpers import paths

from wordgame.cli import main

RUN = paths.ROOT / "run.py"


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "ascii"])
def test_commands_finish_whatever_the_terminal_can_print(encoding, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    terminal = io.TextIOWrapper(printed := io.BytesIO(), encoding, write_through=True)
    monkeypatch.setattr(sys, "stdout", terminal)
    monkeypatch.setattr(sys, "stderr", io.TextIOWrapper(io.BytesIO(), encoding))
    assert main(["worksheet", "anagrams", "-o", "Łódź"]) == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["Łódź-key.html", "Łódź.html"]
    assert b"d?-key.html" in printed.getvalue()
    assert main(["worksheet", "anagrams", "-o", "Łódź"]) == 1
    Path("clues.txt").write_text("Łucja's word\nCRAFT 2-2", "utf-8")
    assert main(["solve", "clues.txt"]) == 0


def test_an_old_python_gets_as_far_as_the_message(monkeypatch):
    source = RUN.read_text("utf-8")
    ast.parse(source, feature_version=(3, 6))
    # Before Python 3.9, these took no subscripts. Before 3.10, types took no `|`.
    old = {name: object() for name in ("list", "tuple", "dict", "set", "int", "bool")}
    script = old | {"str": lambda value: f"{value}", "__name__": "__main__", "__file__": str(RUN)}
    monkeypatch.setattr(sys, "version_info", (3, 8, 20))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or later"):
        exec(source, script)
