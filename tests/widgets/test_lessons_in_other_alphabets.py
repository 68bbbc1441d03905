"""Lessons, tables, charts and the clue editor follow a list in another alphabet."""

import pytest
from helpers.alphabets import ALPHABETS, relabelled, relabelled_lexicon
from helpers.tab import Tab

from wordgame import Lexicon, charts, tables, widgets

TURKISH = Lexicon(["ışık", "iğne", "kapı", "kedi", "dike", "şişe"])


def test_a_lessons_english_example_gives_way_to_a_word_of_the_list():
    picker = widgets.WordPicker()
    lookup, shuffles = widgets.SetLookup("LATER", picker), widgets.WordShuffles("ALERT", picker)
    Tab(picker, storage := {}).do("paste", list="σώμα\nτιμη\nμητι\nκαλος")
    assert (lookup.value, shuffles.value) == ("ΚΑΛΟΣ", "ΚΑΛΟΣ")
    assert "spell two listed words" in Tab(lookup, storage).do("look_up", letters="ιμητ").said


def test_typed_clues_are_read_in_the_lists_alphabet():
    editor = Tab(widgets.PuzzleEditor(TURKISH), {}).do("solve", clues="kedi 4-0")
    assert str(editor.panel.puzzle.words[0].clues[0]) == "KEDİ 4-0"
    assert "DİKE" in editor.said
    english = Tab(widgets.PuzzleEditor(), {}).do("solve", clues="naïve 4-2")
    assert english.panel.puzzle.words[0].clues[0].guess == "NAIVE"


@pytest.mark.parametrize("name", ALPHABETS)
def test_tables_and_charts_draw_the_lists_letters(name, lexicon):
    words = lexicon.common(5)[::3]
    english, other = Lexicon(words), relabelled_lexicon(words, alphabet := ALPHABETS[name])
    clues = [(relabelled("SLATE", alphabet), "2-1")]
    table = tables.letter_positions(clues, other)
    assert (
        table.values.tolist()
        == tables.letter_positions([("SLATE", "2-1")], english).values.tolist()
    )
    drawn = charts.letter_positions(table).svg
    assert all(letter in drawn for letter in alphabet)
    assert tables.set_sizes(other).equals(tables.set_sizes(english))
    largest = [relabelled(letters, alphabet) for letters in tables.largest_sets(english).letters]
    assert list(tables.largest_sets(other).letters) == largest


def test_an_assessment_after_an_arabic_word_is_not_drawn_backwards():
    assert "مدرسة\u200e 2-1" in charts.Chart("After مدرسة 2-1", "Turn", "Words", "").svg
