"""Work that outlasts a slice. Here a slice is a single step, so nothing depends on the clock."""

import re
from random import Random

import pytest
from helpers.every_widget import PUZZLE
from helpers.tab import Tab

from wordgame import Lexicon, widgets
from wordgame.formats.saves.desk import SETS, load_set
from wordgame.widgets.core import work

ORDER = {"kind": "puzzles", "level": "easy", "count": "2", "length": "5"}
CLUES = "CRAFT 2-2\nCRUMB 1-0"
OWN_WORDS = " ".join(Lexicon.default().common(5)[::40])


@pytest.fixture(autouse=True)
def _one_step_to_a_slice(monkeypatch):
    monkeypatch.setattr(work, "SLICE_SECONDS", 0)


def by_hand(panel, storage=None, **options):
    return Tab(panel, {} if storage is None else storage, continues=False, **options)


def desk(storage=None, words=None):
    return by_hand(widgets.TeachersDesk(words, Random(1)), storage)


def is_working(tab):
    assert tab.panel.view["working"] == ('data-do="stop"' in tab.panel.view["html"])
    return tab.panel.view["working"]


def to_the_end(tab):
    """Where the bar stood after each slice."""
    bar = []
    while is_working(tab):
        bar.append(float(re.search('<progress value="([^"]*)"', tab.html)[1]))
        tab.do("continue")
    return bar


def sets(tab):
    made = (load_set(text) for key, text in tab.storage.items() if key.startswith(SETS))
    return tuple(each._replace(id="") for each in sorted(made, key=lambda each: -each.number))


@pytest.mark.parametrize(
    "order",
    [ORDER, {"kind": "cache", "level": "easy", "coordinates": "51.47, -0.01"}],
    ids=["puzzles", "cache"],
)
def test_the_bar_advances_to_the_set_that_one_slice_would_make(order, monkeypatch):
    tab = desk().do("make", **order)
    assert tab.said == "Making it…"
    bar = to_the_end(tab)
    assert bar == sorted(bar)
    assert len(set(bar)) > 5
    assert 0.9 < bar[-1] <= 1
    monkeypatch.setattr(work, "SLICE_SECONDS", float("inf"))
    assert sets(desk().do("make", **order)) == sets(tab) != ()


def test_stopping_the_desk_early_or_late_keeps_the_earlier_sets():
    def ordered():
        tab = desk().do("make", kind="word", word="craft")
        to_the_end(tab)
        return tab.do("make", **ORDER)

    last = len(to_the_end(ordered())) - 1
    for slices in (0, last // 2, last):
        tab = ordered()
        earlier, stored = sets(tab), dict(tab.storage)
        for _ in range(slices):
            tab.do("continue")
        assert tab.do("stop").said.startswith("Stopped.")
        assert not is_working(tab.do("continue").do("stop"))
        assert (sets(tab), tab.storage) == (earlier, stored)


def test_a_second_press_makes_one_set():
    tab = desk().do("make", **ORDER).do("continue").do("make", **ORDER)
    to_the_end(tab)
    assert len(sets(tab)) == 1


def test_a_set_from_another_tab_in_the_meantime_is_kept():
    tab = desk().do("make", **ORDER)
    to_the_end(desk(tab.storage).do("make", kind="word", word="craft"))
    to_the_end(tab)
    assert [(made.number, made.kind) for made in sets(tab)] == [(2, "puzzles"), (1, "word")]


def test_a_refusal_ends_the_work():
    tab = desk(words=Lexicon(["craft", "blast"])).do("make", **ORDER)
    to_the_end(tab)
    assert "No easy puzzle could be made" in tab.said


def test_a_change_of_list_stops_the_desk():
    picker = widgets.WordPicker()
    tab = desk(words=picker).do("make", **ORDER)
    Tab(picker, tab.storage).do("paste", list=OWN_WORDS)
    assert not is_working(tab)
    assert "words have changed" in tab.said
    assert sets(tab) == ()


def test_a_puzzle_stays_in_play_through_work_a_reload_and_a_stop():
    tab = by_hand(widgets.PuzzleGame()).do("new", level="hard").do("hint")
    game = tab.panel.game
    assert (game.hints, is_working(tab)) == (1, True)
    assert by_hand(widgets.PuzzleGame(), tab.storage).panel.game == game
    assert tab.do("stop").panel.game == game
    assert "fill" not in tab.panel.view["effects"]


def test_a_question_outlasts_a_slice_and_a_puzzle_begun_meanwhile_is_asked_about():
    tab = by_hand(widgets.PuzzleGame(rng=Random(1))).do("new", level="easy").do("hint")
    assert "Give up and see the word?" in tab.do("give_up").do("continue").text
    to_the_end(tab)
    assert "Leave this game and start another?" in tab.text


@pytest.mark.parametrize("begins", [False, True])
def test_a_new_list_replaces_a_puzzle_unless_it_is_begun_meanwhile(begins):
    picker = widgets.WordPicker()
    tab = by_hand(widgets.PuzzleGame(lexicon=picker, rng=Random(1)))
    clues = tab.panel.clues
    Tab(picker, tab.storage).do("paste", list=OWN_WORDS)
    assert is_working(tab.do("hint" if begins else "look"))
    to_the_end(tab)
    assert (tab.panel.clues == clues) == begins


def test_a_saved_puzzle_wins_over_one_that_is_being_made_as_the_page_opens():
    storage = {}
    Tab(widgets.WordPicker(), storage).do("paste", list=OWN_WORDS)
    saved = Tab(widgets.PuzzleGame(lexicon=widgets.WordPicker()), storage).do("hint").panel.game
    assert saved.answer in OWN_WORDS
    tab = by_hand(widgets.PuzzleGame(lexicon=widgets.WordPicker()), storage)
    assert (tab.panel.game, is_working(tab)) == (saved, False)


def test_calls_from_python_run_to_their_end(lexicon):
    picker = widgets.WordPicker()
    tab = by_hand(widgets.PuzzleGame(lexicon=picker, rng=Random(1)))
    picker.lexicon = lexicon.drawing_from(Lexicon(OWN_WORDS.split()))
    assert (tab.panel.game.lexicon, is_working(tab)) == (picker.lexicon, False)
    tab = by_hand(widgets.PuzzleEditor()).do("solve", clues=CLUES)
    tab.panel.puzzle = PUZZLE
    assert (tab.panel.puzzle, is_working(tab)) == (PUZZLE, False)


def test_stopping_the_editor_keeps_the_typed_text_and_the_last_puzzle():
    tab = by_hand(widgets.PuzzleEditor(example=PUZZLE)).do("solve", clues=CLUES)
    to_the_end(tab)
    puzzle = tab.panel.puzzle
    for action in ("solve", "example"):
        tab.do(action, clues="MONEY 0-0").do("continue").do("stop")
        assert tab.panel.puzzle == puzzle
        assert "MONEY 0-0" in str(
            Tab(widgets.PuzzleEditor(example=PUZZLE), dict(tab.storage)).panel.view
        )


def test_text_typed_while_solving_is_not_taken_as_solved():
    tab = by_hand(widgets.PuzzleEditor()).do("solve", clues=CLUES).do("draft", clues="MONEY 0-0")
    to_the_end(tab)
    assert tab.panel.is_out_of_date


def test_a_change_of_list_starts_the_solving_again():
    picker = widgets.WordPicker()
    tab = by_hand(widgets.PuzzleEditor(picker)).do("solve", clues=CLUES).do("continue")
    picker.lexicon = Lexicon(["craft", "crumb", "blast"])
    assert not is_working(tab)
    assert "as it was last solved" not in tab.text
    assert "BLAST" in tab.html


def test_results_for_an_earlier_list_are_marked():
    picker = widgets.WordPicker()
    tab = by_hand(widgets.PuzzleEditor(picker, puzzle=PUZZLE))
    Tab(picker, tab.storage).do("paste", list=OWN_WORDS)
    assert "as it was last solved" in tab.do("stop").text


def test_stopping_the_reading_of_a_list_keeps_the_list_in_force():
    tab = by_hand(widgets.WordPicker()).do("paste", list="craft blast")
    to_the_end(tab)
    lexicon, stored = tab.panel.lexicon, dict(tab.storage)
    assert tab.do("upload", "week.txt", [b"money crumb"]).said == "Reading week.txt…"
    assert (tab.do("stop").panel.lexicon, tab.storage) == (lexicon, stored)


def test_a_review_does_not_land_on_the_next_match():
    tab = by_hand(widgets.MastermindGame("solo", rng=Random(1))).do("enter", entry="craft")
    assert is_working(tab.do("give_up").do("confirm").do("review"))
    assert not is_working(tab.do("new").do("continue"))
    assert "<table" not in tab.html
