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


# Short lists, as a teacher would paste them.
GREEK_WORDS = (
    "λογος πορτα χαρτι μηλια βαρκα σπιτι γατες φυλλο δασος κηπος ηλιος ποταμι θαλασσα δρομος "
    "καφες ζωακι μερες νυχτα χιονι βροχη αερας φωτια πετρα ψαρια αλογο λυκος φιλος παιδι ματια "
    "ποδια χερια καρτα λαμπα τοπος χορος ξυλο αυριο τυρια ρυζια κρεας σουπα φετος θειος ταξη"
)
HEBREW_WORDS = (
    "שולחן תלמיד מחברת ילדים ספרים משפחה חברים פרחים כלבים מדינה עבודה תמונה ארוחה מנורה "
    "גבינה חולצה שמיכה מכונה עיתון טלפון סיפור ציפור כיתות אנשים בקבוק מטריה זריחה שקיעה"
)
