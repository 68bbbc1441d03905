"""How typed text becomes a word: upper case, A to Z."""

import unicodedata
from collections.abc import Iterable, Iterator
from string import ascii_uppercase

from wordgame.errors import WordGameError
from wordgame.prose import counted, excerpt, number_word

LENGTHS = range(4, 9)


def fold(text: str) -> str:
    """Upper case, without accents or invisible format characters."""
    if text.isascii():
        return text.upper()
    parts = unicodedata.normalize("NFKD", text)
    bare = "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
    return bare.upper().replace("Æ", "AE").replace("Œ", "OE")


def is_word(text: str) -> bool:
    """Whether folded text is made of the letters A to Z alone."""
    return text.isascii() and text.isalpha()


def clean_word(text: str, length: int | None = None) -> str:
    """The word that someone typed, whatever its case and spaces, or an error that says why not."""
    if not isinstance(text, str):
        raise WordGameError(f"A word is text, and {excerpt(text)} is not.")
    word = "".join(fold(text).split())
    if not word:
        raise WordGameError("Type a word first.")
    if not is_word(word):
        intruder = "digits" if any(char.isdigit() for char in word) else "other characters"
        raise WordGameError(f"{excerpt(text)} has {intruder} in it. Use only the letters A to Z.")
    if length is not None and len(word) != length:
        raise WordGameError(f"{its_length(word)}, and it needs {number_word(length)}.")
    return word


def clean_words(words: Iterable[str]) -> Iterator[str]:
    """Each word, cleaned. One string is refused, or it would be taken for its letters."""
    if isinstance(words, str) or not isinstance(words, Iterable):
        raise WordGameError(f"Give a list of words, not {excerpt(words)}.")
    for word in words:
        is_clean = isinstance(word, str) and word.isupper() and is_word(word)
        yield word if is_clean else clean_word(word)


def check_length(length: int) -> int:
    """The word length, if the games can be played at it."""
    if not isinstance(length, int) or length not in LENGTHS:
        raise WordGameError(
            f"Words have {LENGTHS[0]} to {LENGTHS[-1]} letters here, not {excerpt(length)}."
        )
    return length


def game_word(text: str) -> str:
    """The cleaned word, if the games can be played at its length."""
    word = clean_word(text)
    if len(word) not in LENGTHS:
        raise WordGameError(
            f"{its_length(word)}, and words here have {LENGTHS[0]} to {LENGTHS[-1]}."
        )
    return word


def its_length(word: str) -> str:
    """The start of a message, such as "CAT has three letters"."""
    shown = word if len(word) <= 20 else excerpt(word, 20)
    return f"{shown} has {counted(len(word), 'letter')}"


def one_slip_away(word: str) -> set[str]:
    """The strings with one letter changed, or with two neighbouring letters swapped."""
    places = range(len(word))
    changed = {word[:i] + letter + word[i + 1 :] for i in places for letter in ascii_uppercase}
    swapped = {word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in places[:-1]}
    return (changed | swapped) - {word}


def letter_set(word: str) -> str:
    """The sorted letters, which all of a word's anagrams share."""
    return "".join(sorted(word))
