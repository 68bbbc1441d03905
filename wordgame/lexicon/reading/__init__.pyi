from .rows import MAX_WORDS
from .word_list import MAX_BYTES
from .word_reading import WordReading, read_words

__all__ = ["MAX_BYTES", "MAX_WORDS", "WordReading", "read_words"]
