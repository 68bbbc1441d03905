"""The panels of a puzzle follow the alphabet of their list."""

import random

import pytest
from helpers.alphabets import ALPHABETS, relabelled_lexicon
from helpers.brute_force import clues_for
from helpers.tab import Tab
from selectolax.lexbor import LexborHTMLParser

from wordgame import Lexicon
from wordgame.mastermind import explain
from wordgame.widgets import ClueMixer, Elimination, ProofWalk, PuzzleGame, PuzzlePad

HEBREW = Lexicon(["שלום", "ספרים", "מלכה", "ילדה", "שמלה", "כלבה", "תודה"])
CLUES = clues_for("שמלה", ["מלכה", "ילדה", "שלום", "כלבה", "שדדה"])


def texts(tab, selector):
    return [node.text() for node in LexborHTMLParser(tab.html).css(selector)]


def test_a_hebrew_proof_runs_from_right_to_left_and_its_text_stays_plain():
    walk = ProofWalk(CLUES, HEBREW)
    tab = Tab(walk, {}).do("step", "end")
    assert "".join(texts(tab, ".wg-grids[dir=rtl] tbody th")) == HEBREW.alphabet
    assert walk.proof[-1].pattern in texts(tab, "p bdi")
    assert all(char.isascii() or char in HEBREW.alphabet for char in str(walk.proof))
    tab.do("build", "letter:ה").do("build", "place:4").do("claim")
    assert tab.said.startswith("Yes, that follows")


def test_a_pad_has_every_letter_of_a_long_alphabet_and_keeps_its_marks():
    alphabet = "".join(map(chr, [*range(0x410, 0x430), *range(0x531, 0x551)]))
    words = Lexicon(alphabet[start : start + 4] for start in range(0, 64, 4))
    clues, storage = clues_for(alphabet[-4:], ["АБВГ", alphabet[-4:][::-1]]), {}
    Tab(PuzzlePad(clues, words), storage).do("mark", f"2{alphabet[-1]}")
    tab = Tab(PuzzlePad(clues, words), storage)
    assert "".join(texts(tab, "[aria-label='In the word'] button")) == words.alphabet
    assert texts(tab, ".wg-pad-row .wg-out") == [alphabet[-1]]
    assert "is right" in tab.do("answer", source="word0", word0=alphabet[-4:].lower()).said


def test_why_not_reads_a_word_as_the_list_spells_it():
    tab = Tab(Elimination(CLUES, HEBREW, step=5), {})
    assert "fits every clue" in tab.do("why_not", word="שִׂמְלָה").said


@pytest.mark.parametrize("panel", [ProofWalk, PuzzlePad, Elimination, ClueMixer])
def test_clues_may_have_letters_that_the_list_lacks(panel):
    tab = Tab(panel(clues_for("שמלה", ["ЖABC", "שלום"]), HEBREW), {})
    assert tab.panel.clues[0].guess == "ЖABC"
    assert "Ж" in tab.text or panel is Elimination


def test_a_puzzles_hints_are_the_proof_in_its_alphabet(lexicon):
    greek = relabelled_lexicon(lexicon.common(5), ALPHABETS["greek"])
    game = PuzzleGame("easy", greek, random.Random(0))
    tab = Tab(game, {}).do("give_up").do("confirm")
    assert explain(game.clues, alphabet=greek.alphabet).look_up(greek).text in tab.text
