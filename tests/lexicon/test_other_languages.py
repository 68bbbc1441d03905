import random

import pytest

from wordgame.lexicon.reading import read_words
from wordgame.lexicon.words import lexicon_of

MERGED = "words that differ from another only in their marks"


def read(entries):
    return read_words("\n".join(entries).encode())


def invented(count, seed=0):
    """Lower-case words of no language, of five letters."""
    rng = random.Random(seed)
    words = {"".join(rng.choices("qxzjkvwy", k=5)) for _ in range(2 * count)}
    return rng.sample(sorted(words), count)


def dictionary(lower, capitalised):
    return read(sorted([*map(str.lower, lower), *map(str.title, capitalised)], key=str.lower))


def test_marks_that_english_drops_are_reported_as_written():
    reading = read(["blast", "crypt", "later", "alert", "Café", "cœur", "nai\u0308ve"])
    assert reading.words[4:] == ["CAFE", "COEUR", "NAIVE"]
    assert "dropped from three words: “Café”, “cœur” and" in reading.summary


@pytest.mark.parametrize("written", ["blast", "bla\u00adst", "ﬁrst", "\uff42last", "ice cream"])
def test_a_list_without_marks_is_not_said_to_lose_any(written):
    assert "dropped" not in read(["alert", "crypt", written]).summary


@pytest.mark.parametrize(
    ("entries", "left_out"),
    [
        (["campaña", "campana"], {MERGED: 1}),
        (["Maße", "Masse"], {MERGED: 1}),
        (["côte", "côté", "cote", "CÔTE"], {MERGED: 2, "repeats": 1}),
        (["schön", "SCHÖN", "scho\u0308n"], {"repeats": 2}),
    ],
)
def test_words_that_become_one_without_their_marks_are_not_repeats(entries, left_out):
    reading = read_words("\n".join(entries).encode(), ignore_marks=True)
    assert (len(reading.words), reading.left_out) == (1, left_out)


def test_words_of_the_wrong_length_are_quoted_as_written():
    assert "“año”, “más” and “mas”." in read(["perro", "año", "más", "mas", "Año"]).summary


def test_another_language_draws_its_own_words_beside_those_it_shares(lexicon):
    reading = dictionary([*invented(3000), *lexicon.common(5)[::3]], [])
    assert reading.lexicon().common(5) == lexicon_of(reading.words).common(5) == reading.words


def test_an_english_dictionary_full_of_oddities_draws_common_words(lexicon):
    reading = dictionary([*invented(3000), *lexicon.common(5)], [])
    assert reading.lexicon().common(5) == lexicon.common(5)


def test_a_selection_of_english_draws_common_words(lexicon):
    selection = lexicon.words(5)[::4]
    assert lexicon_of(selection).common(5) == list(filter(lexicon.is_common, selection))


def test_a_language_that_capitalises_its_nouns_keeps_them():
    words = invented(3000)
    entries = [*words[:2000], *map(str.title, words[2000:]), "Äpfel", "ADAC", "GmbH"]
    reading = read(sorted(entries, key=str.lower))
    assert set(reading.words) == {*map(str.upper, words), "ÄPFEL"}
    assert reading.left_out == {"abbreviations": 2}
    assert "kept as nouns" in reading.summary


def test_a_language_with_few_capitals_drops_them_as_names():
    words = invented(3000)
    assert dictionary(words[:2600], words[2600:]).left_out == {"names and abbreviations": 400}


def test_english_drops_its_names_however_many(lexicon):
    reading = dictionary(lexicon.words(4), invented(3000))
    assert reading.left_out == {"names and abbreviations": 3000}
