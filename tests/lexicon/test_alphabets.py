"""A list's alphabet is the letters that it is written in."""

import json
import re
from random import Random

import pytest
from helpers import paths
from helpers.alphabets import ALPHABETS, relabelled, relabelled_lexicon

from wordgame import Lexicon, WordGameError, anagram, mastermind
from wordgame.lexicon.reading import read_words

CASES = json.loads((paths.CASES / "alphabets.json").read_text("utf-8"))
SPANISH = ["campaña", "campana", "campanz", "árbol", "sueño", "zorro"]


def read(text, **choices):
    return read_words(text.encode(), **choices)


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_the_cases(case):
    if "assess" in case:
        assert str(mastermind.assess(*case["assess"])) == case["gives"]
        return
    reading = read(case["list"], ignore_marks=case.get("ignore_marks", ""))
    assert reading.words == case["words"]
    assert [reading.lexicon().require(word) for word in case["list"].split()] == case["words"]
    if "ignore_marks" not in case:
        assert set(Lexicon(case["list"].split())) == set(case["words"])


def test_a_marked_letter_is_sorted_after_its_plain_one():
    spanish = Lexicon(SPANISH)
    assert spanish.alphabet == "AÁBCELMNÑOPRSUZ"
    assert spanish.words(7) == ["CAMPANA", "CAMPANZ", "CAMPAÑA"]
    assert spanish.words(5) == ["ÁRBOL", "SUEÑO", "ZORRO"]
    assert Lexicon(["ґанок", "їжак", "євро", "гриб", "двір"]).alphabet == "АБВГҐДЄЖИІЇКНОР"


def test_english_has_all_of_a_to_z(lexicon):
    assert Lexicon(["blast", "café", "crypt"]).alphabet == lexicon.alphabet
    assert len(lexicon.alphabet) == 26


def test_a_typed_mark_that_the_alphabet_lacks_is_dropped(lexicon):
    spanish = Lexicon(SPANISH)
    assert (spanish.require("zórro"), lexicon.require("naïve")) == ("ZORRO", "NAIVE")
    with pytest.raises(WordGameError, match=r"SUENO is not on the list\. SUEÑO is\."):
        spanish.require("sueno")
    assert mastermind.candidates([("naïve", "5-5")], lexicon) == ["NAIVE"]


def test_turkish_has_two_is():
    turkish = Lexicon(["ışık", "iğne", "kitap", "kapı"])
    assert mastermind.candidates([("kitap", "5-5")], turkish) == ["KİTAP"]
    assert mastermind.split("iğne", [], turkish)[4, 4] == ["İĞNE"]
    assert str(mastermind.assess("ışık", "iğne")) == "0-0"


def test_a_name_does_not_make_a_dictionary_turkish():
    assert read("İzmir\nsiglo\nsiglo's\ntigre\nviña").words == ["SIGLO", "TIGRE", "VIÑA"]


def test_a_list_in_another_alphabet_is_judged_by_itself(lexicon):
    spanish = Lexicon(SPANISH)
    assert list(lexicon.drawing_from(spanish)) == list(spanish)
    without_accents = read("\n".join(SPANISH), ignore_marks="á").lexicon()
    assert without_accents.drawing_from(Lexicon(["árbol", "perdí"])).common(5) == ["ARBOL", "PERDI"]


@pytest.mark.parametrize(
    "words",
    [
        ["किताब", "स्कूल", "कमलनयन"],
        ["".join(chr(0x4E00 + 4 * word + place) for place in range(4)) for word in range(17)],
    ],
    ids=["clusters", "68 letters"],
)
def test_a_script_that_does_not_fit_is_sent_to_the_spelling_board(words):
    with pytest.raises(WordGameError, match="Spelling board"):
        read("\n".join(words))
    with pytest.raises(WordGameError, match="Spelling board"):
        Lexicon(words)


def test_vowel_points_can_be_ignored():
    with pytest.raises(WordGameError, match="ignore all marks"):
        read("שָׁלוֹם\nתַּלְמִיד")
    assert read("שָׁלוֹם\nתַּלְמִיד", ignore_marks=True).words == ["שלומ", "תלמיד"]


def test_only_marked_letters_can_be_ignored():
    with pytest.raises(WordGameError, match="letters that have marks"):
        read("sueño", ignore_marks="list.txt")


def test_a_stray_letter_is_pointed_out(lexicon):
    words = [relabelled(word, ALPHABETS["greek"]) for word in lexicon.common(5)]
    # Its last letter is a Latin one.
    assert "Only a few words have P (“ΑΣΤΕP”)" in read("\n".join([*words, "ΑΣΤΕP"])).summary


@pytest.mark.parametrize("name", ALPHABETS)
def test_a_relabelled_list_plays_the_same(name, lexicon):
    alphabet, rng = ALPHABETS[name], Random(name)
    words = rng.sample(lexicon.common(5), 60)
    english, other = Lexicon(words), relabelled_lexicon(words, alphabet)

    def same(ask):
        wanted = re.sub("'[A-Z]+'", lambda word: own(word[0]), repr(ask(english, str)))
        return repr(ask(other, own)) == wanted

    def own(word):
        return relabelled(word, alphabet)

    guess, hidden = rng.sample(words, 2)
    answer = mastermind.assess(guess, hidden)
    assert other.alphabet == alphabet
    assert same(lambda _, own: [mastermind.assess(own(guess), own(word)) for word in words])
    assert same(lambda words, own: mastermind.candidates([(own(guess), answer)], words))
    assert same(lambda words, own: mastermind.split(own("QUIZZ"), [], words))
    for rule in mastermind.RULES:
        assert same(lambda words, _, rule=rule: mastermind.rank_guesses([], words, rule=rule))
    assert same(lambda words, _: mastermind.optimal([], words).turns)
    assert same(lambda words, own: mastermind.Solver(words).next_guess([(own(guess), answer)]))
    assert same(lambda words, _: anagram.deal("five", words, Random(1)))
