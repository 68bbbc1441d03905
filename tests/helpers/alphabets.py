"""English words, written letter for letter in other alphabets."""

from string import ascii_uppercase

from wordgame import Lexicon

# Each has 26 letters, in its own order.
ALPHABETS = {
    "marked": "AÁBCÇDEÉFGHIİJKLMNÑOÖPRSŞT",
    "greek": "ΑΆΒΓΔΕΈΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "cyrillic": "АБВГҐДЕЁЄЖЗИІЙКЛМНОПРСТУФХ",
    "arabic": "ابتثجحخدذرزسشصضطظعغفقكلمنه",
}


def relabelled(text, alphabet):
    return text.translate(str.maketrans(ascii_uppercase, alphabet))


def relabelled_lexicon(words, alphabet):
    return Lexicon([relabelled(word, alphabet) for word in words], alphabet=alphabet)
