"""No command writes over its own input, or over another's file unless it is forced to."""

import subprocess
import sys
from pathlib import Path

import pytest
from helpers.workbooks import write_notebook

from wordgame import WordGameError
from wordgame.cli import main
from wordgame.files import Writer
from wordgame.publishing.site.folder import write_site
from wordgame.resources import CACHE_VARIABLE, bundled

SOLVE = "solve p.toml --gpx"
PROVE = "strategy prove --jobs 1 --words mine.txt --record"
BUILD = "strategy build --jobs 1 --words mine.txt --book"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "cache"))
    Path("p.toml").write_bytes((bundled("data") / "puzzles/bonnie-and-clyde.toml").read_bytes())
    for name in ("mine.txt", "list.html"):
        Path(name).write_text("beast\nblast\ncraft\nfeast\nleast\n")
    Path("link.txt").symlink_to("mine.txt")
    Path("theirs").write_text("theirs")


def contents():
    return {path: path.read_bytes() for path in Path().glob("*") if path.is_file()}


@pytest.mark.parametrize(
    "command",
    [
        f"{SOLVE} p.toml",
        f"{SOLVE} ./mine.txt --words mine.txt",
        f"{PROVE} mine.txt",
        f"{PROVE} link.txt",
        f"{BUILD} mine.txt",
        "worksheet spelling mine.txt -o theirs/in",
        "worksheet spelling list.html -o list",
        "worksheet anagrams --draw-from list.html -o list",
    ],
)
def test_not_even_force_replaces_an_input(command, capsys):
    before = contents()
    assert main([*command.split(), "--force"]) == 1
    cause = "not a folder" if "theirs" in command else "This command reads"
    assert cause in capsys.readouterr().err
    assert contents() == before


def test_standard_input_is_an_input():
    before = contents()
    command = [sys.executable, "-m", "wordgame", "solve", "-", "--gpx", "p.toml", "--force"]
    with Path("p.toml").open() as puzzle:
        assert subprocess.run(command, stdin=puzzle, capture_output=True).returncode == 1
    assert contents() == before


@pytest.mark.parametrize(("command", "again"), [(SOLVE, 1), (PROVE, 0), (BUILD, 0)])
def test_another_file_needs_force_and_an_earlier_book_or_record_does_not(command, again, capsys):
    arguments = [*command.split(), "theirs"]
    assert main(arguments) == 1
    assert "--force" in capsys.readouterr().err
    assert Path("theirs").read_text() == "theirs"
    assert main([*arguments, "--force"]) == 0
    assert "version" in Path("theirs").read_text()
    assert main(arguments) == again


def test_a_site_goes_among_other_files_only_by_force_and_spares_its_inputs():
    forced = Writer(force=True).reading([Path("list.html")])
    with pytest.raises(WordGameError, match="This command reads"):
        write_site(Path(), {"index.html": b"1", "list.html": b"1"}, forced)
    assert not Path("index.html").exists()
    write_site(Path(), {"index.html": b"1", "theirs": b"1"}, forced)
    with pytest.raises(WordGameError, match="This command reads"):
        write_site(Path(), {"index.html": b"2"}, Writer().reading([Path("theirs")]))
    assert Path("theirs").read_bytes() == b"1"


@pytest.mark.parametrize("name", ["marks.ipynb", "start.ipynb", "today.ipynb"])
def test_lab_adds_nothing_to_a_folder_of_ones_own(name):
    own = write_notebook(Path("own", name), "1")
    assert main(["lab", "own", "--copy-only"]) == 0
    assert list(Path("own").iterdir()) == [own]
