"""A word file, read and ready to become a lexicon.

`Lexicon.from_file` needs `word_list`, so what needs a `Lexicon` in turn is kept here, above both.
"""

from dataclasses import dataclass

from wordgame.jobs import Job, finish
from wordgame.lexicon.reading.entries import Take
from wordgame.lexicon.reading.word_list import FoundWords, finding_words
from wordgame.lexicon.words import Lexicon, lexicon_of


@dataclass(frozen=True)
class WordReading(FoundWords):
    """The words of a file, in its order, and an account of the reading."""

    def lexicon(self) -> Lexicon:
        """The words as a lexicon that never draws a rude word, nor a dictionary's obscure ones."""
        return lexicon_of(self.words)


def read_words(data: bytes, name: str = "", *, take: Take = "auto") -> WordReading:
    """The words in a text, CSV or xlsx file: the first of each line, every one, or as fits."""
    return finish(reading_words(data, name, take))


def reading_words(data: bytes, name: str, take: Take) -> Job[WordReading]:
    """`read_words` as a job."""
    found = yield from finding_words(data, name, take)
    return WordReading(found.words, found.left_out, found.take, found.summary)
