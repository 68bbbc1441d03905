"""Panels find what the first release stored."""

import json
from fnmatch import fnmatch

from helpers.every_widget import PUZZLE
from helpers.paths import FIXTURES
from helpers.tab import Tab

from wordgame import Lexicon, widgets


def test_a_best_is_still_shown_on_a_page_with_a_list_of_its_own():
    storage = {"wordgame.best.five": json.loads((FIXTURES / "saves-v1.json").read_text())["best"]}
    assert (
        "Personal best: 61" in Tab(widgets.AnagramBoard("five", Lexicon(["blast"])), storage).text
    )


def test_panels_look_for_their_saves_where_they_were_put():
    panels = {
        "board": widgets.AnagramBoard("mixed"),
        "small board": widgets.AnagramBoard("five", Lexicon(["blast", "craft", "planet"])),
        "match": widgets.MastermindGame(),
        "variant": widgets.MastermindGame("solo", length=6, strict=False),
        "puzzle": widgets.PuzzleGame("medium"),
        "elimination": widgets.Elimination(PUZZLE),
        "proof": widgets.ProofWalk(PUZZLE),
        "cache": widgets.CacheFinder(PUZZLE),
        "editor": widgets.PuzzleEditor(),
        "formula": widgets.FormulaSolver(),
        "desk": widgets.TeachersDesk(),
        "prediction": widgets.Prediction("How many?", {"One": 1}, 1, ""),
    }
    for name, keys in json.loads((FIXTURES / "storage-keys-v1.json").read_text()).items():
        assert all(any(fnmatch(key, each) for each in panels[name].view["watched"]) for key in keys)


def test_a_note_for_carry_on_becomes_a_label_on_its_game():
    storage, page = {}, "http://school.example/anagram-game.html"
    Tab(widgets.AnagramBoard(), storage).do("skip")
    storage["wordgame.progress.anagram-game"] = json.dumps({"text": "Round 2", "tail": ""})
    Tab(widgets.AnagramBoard(), storage, address=page).do("look")
    assert [json.loads(text)["carry"]["page"] for text in storage.values()] == ["anagram-game"]
