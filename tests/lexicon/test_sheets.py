"""One reader serves spelling lists and dictionaries, whatever program saved the sheet."""

import csv
import json
import random

import pytest
from helpers import paths
from helpers.spreadsheets import as_csv, ods, xlsx

from wordgame import SpellingList
from wordgame.lexicon.reading import read_words

CASES = json.loads((paths.CASES / "sheets.json").read_text("utf-8"))
SAVERS = [as_csv, lambda rows: as_csv(rows, ";"), lambda rows: as_csv(rows, "\t"), xlsx, ods]
TITLES = ["Week 2: Animals", "Autumn spellings", "Year 4", "French vocabulary", "Key words"]
HEADERS = ["Word", "word", "Spelling", "Spellings", "Vocabulary", "Tricky words", "English"]
# Each of these would be a heading, a separator or a comment, if it stood elsewhere.
WORDING = ["Week 1", "a word", "It is 7:30, in Year 4", "one; two | three", "# 3", "", "a - b"]
WORDING += ['He said "spelling"', "12", "easy", "the French for (it)", "words, words, words"]
LIKE_HEADINGS = ["word", "words", "spelling", "french", "list", "term", "week"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"][:12])
def test_the_cases_as_text_and_as_files(case):
    text = case["text"]
    delimiter = next((mark for mark in "\t;," if mark in text.split("\n")[0]), "\t")
    rows = list(csv.reader(text.splitlines(), delimiter=delimiter))
    playable = [word.upper() for word in case["words"] if word.isalpha() and 4 <= len(word) <= 8]
    for source in (text, text.encode(), *(save(rows) for save in SAVERS)):
        assert list(SpellingList.read(source).words) == case["words"]
        if playable and isinstance(source, bytes):
            assert read_words(source).words == playable


def random_sheet(rng, words):
    """The words in one column, perhaps under titles and a header, among other columns."""
    has_header = rng.random() < 0.7
    before = rng.randrange(3) if has_header else 0
    after = rng.randrange(3)
    rows = [[title] for title in rng.sample(TITLES, rng.randrange(3))] + [[]] * rng.randrange(2)
    if has_header:
        others = rng.sample(["Week", "No.", "Sentence", "Notes", "1st try", "Date"], before + after)
        rows.append([*others[:before], rng.choice(HEADERS), *others[before:]])
    is_numbered = rng.random() < 0.3
    for number, word in enumerate(words, 1):
        cells = rng.choices(WORDING, k=before + after)
        rows.append(
            [*cells[:before], f"{number}. {word}" if is_numbered else word, *cells[before:]]
        )
    width = max(map(len, rows))
    return [row + [""] * (width - len(row)) for row in rows]


@pytest.mark.parametrize("seed", range(6))
def test_known_words_come_back_from_random_sheets(seed, lexicon):
    rng = random.Random(seed)
    for _ in range(60):
        first, *rest = (word.lower() for word in rng.sample(lexicon.common(6), 4))
        rest += rng.sample(LIKE_HEADINGS, 2)
        words = [first, *rng.sample(rest, len(rest))]
        rows = random_sheet(rng, words)
        data = rng.choice(SAVERS)(rows)
        assert list(SpellingList.read(data).words) == words, rows
        assert read_words(data).words == [word.upper() for word in words], rows
