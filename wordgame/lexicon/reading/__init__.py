"""People's word files, as they save them."""

from wordgame.lexicon.reading.word_list import MAX_BYTES, MAX_WORDS, WordReading, read_words

__all__ = ["MAX_BYTES", "MAX_WORDS", "WordReading", "read_words"]
