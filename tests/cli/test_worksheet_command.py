import re
from pathlib import Path

import pytest

from wordgame.cli import main
from wordgame.formats import load_puzzle, read_code, read_link
from wordgame.mastermind import candidates


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def read(name):
    return Path(name).read_text("utf-8")


def codes_in(name):
    return [read_code(code) for code in re.findall("<code>(.*?)</code>", read(name))]


def test_puzzles_come_with_their_key(lexicon):
    options = ["--level", "medium", "--count", "2", "--length", "4", "--seed", "1"]
    assert main(["worksheet", "puzzles", *options, "--title", "Zoë’s class", "-o", "a/b.html"]) == 0
    assert "Zoë’s class" in read("a/b.html")
    [first], [second] = (candidates(code.clues, lexicon) for code in codes_in("a/b.html"))
    assert len(first) == 4
    assert f"<li>{first}</li><li>{second}</li>" in read("a/b-key.html")


def test_the_printed_seed_makes_the_same_sheet_again(capsys):
    main(["worksheet", "anagrams", "--board", "long"])
    seed = capsys.readouterr().out.split()[-1]
    main(["worksheet", "anagrams", "--board", "long", "--seed", seed, "-o", "again"])
    assert read("again.html") == read("worksheet.html")
    assert len(codes_in("again.html")[0].letter_sets) == 10


@pytest.mark.parametrize(("option", "judges"), [("--words", False), ("--draw-from", True)])
def test_a_list_either_replaces_the_dictionary_or_is_drawn_from(option, judges, capsys):
    Path("week.txt").write_text("alert\nblast\n")
    assert main(["worksheet", "anagrams", option, "week.txt", "--seed", "1"]) == 0
    assert "only two rounds" in capsys.readouterr().out
    assert sorted(codes_in("worksheet.html")[0].letter_sets) == ["ABLST", "AELRT"]
    assert ("LATER" in read("worksheet-key.html")) == judges


def test_a_cache_puzzle_is_saved_and_can_be_printed_again():
    place = "N 42 11.234 W 071 05.678"
    assert main(["worksheet", "cache", place, "--level", "medium", "--seed", "1"]) == 0
    assert "N 42° 11.234 W 071° 05.678" in read("worksheet-key.html")
    assert load_puzzle("worksheet.toml").formula in read("worksheet.html")
    assert main(["worksheet", "cache", "--puzzle", "worksheet.toml", "-o", "again"]) == 0
    assert read("again.html") == read("worksheet.html")


def test_a_key_is_not_replaced_by_accident(capsys):
    Path("worksheet-key.html").write_text("yesterday")
    assert main(["worksheet", "anagrams", "--seed", "1"]) == 1
    assert "--force" in capsys.readouterr().err
    assert read("worksheet-key.html") == "yesterday"
    assert main(["worksheet", "anagrams", "--seed", "1", "--force", "-o", "."]) == 0
    assert "Answer key" in read("worksheet-key.html")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["puzzles", "--count", "500"], "1 to 20"),
        (["puzzles", "--level", "brutal"], "not a level"),
        (["puzzles", "--length", "9"], "4 to 8"),
        (["anagrams", "--count", "-1"], "1 to 10"),
        (["anagrams", "--draw-from", "missing.txt"], "missing.txt"),
        (["cache", "N 42 61.000 W 071 05.678"], "61 minutes"),
    ],
)
def test_a_bad_request_says_why_and_writes_nothing(arguments, message, capsys):
    assert main(["worksheet", *arguments]) == 1
    assert message in capsys.readouterr().err
    assert not list(Path().iterdir())


def test_a_spelling_sheet_keeps_its_words_for_the_key_and_says_what_was_left_out(capsys):
    Path("week.txt").write_text("Week 4\nmañana: <tomorrow>\nI\ndon't: I don't.\n", "utf-8")
    assert main(["worksheet", "spelling", "week.txt", "--address", "https://h.example/"]) == 0
    out, err = capsys.readouterr()
    assert "“I” has one tile" in err
    assert read_link(out).answers == ("mañana", "don't")
    sheet, key = read("worksheet.html"), read("worksheet-key.html")
    assert "&lt;tomorrow&gt;" in sheet
    assert "I _____." in sheet
    assert ("mañana" in sheet, "mañana" in key) == (False, True)
