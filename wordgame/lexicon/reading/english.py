"""Whether a large list is English, which is the only language that the shipped lists know."""

from collections.abc import Iterable

from wordgame.lexicon.shipped import shipped_words

# English dictionaries come near 100% by each measure. French and Dutch stay under 30%.
_SHARE_OF_COMMON = 3 / 4
_SHARE_ACCEPTED = 1 / 2


def is_english(words: Iterable[str]) -> bool:
    """Whether these folded words, of 4 to 8 letters, are English and do not just borrow from it.

    A huge list holds the common words, whatever else it has. A selection holds little but English.
    """
    held = set(words)
    lengths = set(map(len, held))
    common = [word for word in shipped_words("common") if len(word) in lengths]
    if len(held.intersection(common)) > _SHARE_OF_COMMON * len(common):
        return True
    return len(held.intersection(shipped_words("accepted"))) > _SHARE_ACCEPTED * len(held)
