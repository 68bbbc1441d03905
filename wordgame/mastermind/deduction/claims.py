"""A reader's own deduction: does it follow from the clues, and if not, what shows that?"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.lexicon.shipped import unprintable_words
from wordgame.lexicon.spelling import LENGTHS, fold, is_word
from wordgame.mastermind.deduction.conflicts import conflict_in
from wordgame.mastermind.deduction.strings import checked_clues, fitting_strings
from wordgame.mastermind.deduction.wording import ORDINALS, times
from wordgame.mastermind.rules import DEFAULT_LENGTH, Assessment, Clue, Clues, candidates
from wordgame.prose import excerpt, number_word

KINDS = ("in", "out", "at", "not at", "exactly")
_LONGEST_TEXT = 100

_NUMBERS = {
    **{word: number for number, word in enumerate(ORDINALS, 1)},
    **{number_word(number): number for number in range(1, 11)},
    "zero": 0,
    "once": 1,
    "twice": 2,
}
_LETTER = r"(?:the letter |letter |the |an? )?(?P<letter>[a-z])"
_POSITION = (
    rf"(?:in |at )?(?:the )?(?:position |place |letter |slot )?(?P<number>{'|'.join(_NUMBERS)}"
    r"|last|[0-9]{1,3})(?:st|nd|rd|th)?(?: letter| position| place| slot)?"
)
_COUNT = rf"(?:exactly |only |just )?(?P<number>{'|'.join(_NUMBERS)}|[0-9]{{1,3}})"
_HAS = r"(?:there is |there are |(?:it|the word) (?:has|contains) )"
_IS, _IS_NOT = r"(?:is |must be |comes |goes )?", r"(?:is not|not|cannot be) "
_WORD = r"(?: the (?:hidden )?word| it)?"
_SEVERAL = re.compile(
    r"(?P<letters>[a-z](?:(?:, ?|,? and )[a-z])+) are (?:both |all )?(?P<rest>.+)", re.I
)
_FORMS = (
    ("in", rf"{_LETTER} {_IS}(?:in{_WORD}|present|there)"),
    ("in", rf"{_HAS}{_LETTER}(?: in{_WORD})?"),
    ("out", rf"{_LETTER} (?:{_IS}(?:out|absent)|{_IS_NOT}(?:in{_WORD}|present|there))"),
    ("out", rf"{_HAS}?(?:no|not) {_LETTER}(?:'?s)?(?: in{_WORD})?"),
    ("exactly", rf"{_LETTER} (?:appears|occurs|is used) {_COUNT}(?: times?)?"),
    ("exactly", rf"{_LETTER} (?:is in{_WORD} )?{_COUNT}(?:(?<=ce)| times?)"),
    ("exactly", rf"{_HAS}?{_COUNT} {_LETTER}(?:'?s)?"),
    ("at", rf"{_LETTER} {_IS}{_POSITION}"),
    ("at", rf"{_POSITION} is {_LETTER}"),
    ("at", rf"(?:it |the word )?(?P<number>starts|begins|ends) (?:with|in) {_LETTER}"),
    ("not at", rf"{_LETTER} {_IS_NOT}{_POSITION}"),
    ("not at", rf"{_POSITION} {_IS_NOT}{_LETTER}"),
)


@dataclass(frozen=True)
class Claim:
    """Something said of one letter. `number` is a position from 1, or for "exactly" a count."""

    letter: str
    kind: str
    number: int | None = None

    def __post_init__(self) -> None:
        letter = fold(self.letter).strip() if isinstance(self.letter, str) else ""
        if len(letter) != 1 or not is_word(letter):
            raise WordGameError(f"A claim is about one letter, A to Z, not {excerpt(self.letter)}.")
        if self.kind not in KINDS:
            raise WordGameError(
                f"{excerpt(self.kind)} is not a kind of claim. Use one of: {', '.join(KINDS)}."
            )
        object.__setattr__(self, "letter", letter)
        _check_number(self.kind, self.number, LENGTHS[-1])
        if self.kind in ("in", "out"):
            object.__setattr__(self, "number", None)

    def is_true_of(self, string: str) -> bool:
        """Whether the claim holds for a string in upper case."""
        if self.kind == "exactly":
            return string.count(self.letter) == self.number
        part = string[self.number - 1] if self.number else string
        return (self.letter in part) == (self.kind in ("in", "at"))

    def __str__(self) -> str:
        if self.kind == "exactly" and self.number:
            return f"{self.letter} appears exactly {times(self.number)}"
        if self.number:
            return f"{self.letter} is {'not ' * (self.kind != 'at')}{ORDINALS[self.number - 1]}"
        return f"{self.letter} is {'in' if self.kind == 'in' else 'out'}"


@dataclass(frozen=True)
class Verdict:
    """Whether a claim follows. If not, the counter-example fits the clues and breaks the claim."""

    follows: bool
    counter_example: str | None
    text: str

    def __str__(self) -> str:
        return self.text


def read_claim(text: str, length: int = DEFAULT_LENGTH) -> Claim:
    """The claim in words such as "T is in", "no E", "S is not 3rd" or "A appears twice"."""
    if isinstance(text, str) and len(text) <= _LONGEST_TEXT:
        plain = " ".join(fold(text).lower().replace("’", "'").split()).rstrip(".!? ")
        plain = plain.replace("can't", "cannot").replace("isn't", "is not")
        for kind, form in _FORMS:
            if match := re.fullmatch(form, plain):
                said = match.groupdict().get("number") or "0"
                said = "first" if said in ("starts", "begins") else said
                number = int(said) if said.isdigit() else _NUMBERS.get(said, length)
                _check_number(kind, number, length)
                return Claim(match["letter"], kind, number)
    raise WordGameError(
        f"{excerpt(text)} is not a claim that can be checked. Say one thing about one letter, "
        "such as “T is in”, “no E”, “R is first”, “S is not 3rd” or “A appears twice”."
    )


def check_claim(
    claim: Claim | str,
    clues: Clues,
    lexicon: Lexicon | None = None,
    *,
    length: int = DEFAULT_LENGTH,
) -> Verdict:
    """Whether the clues force a claim. With a lexicon, a counter-example is a word if one fits."""
    checked, length = checked_clues(clues, length)
    is_text = isinstance(claim, str) and len(claim) <= _LONGEST_TEXT
    if is_text and (several := _SEVERAL.fullmatch(" ".join(str(claim).split()))):
        letters = re.findall(r"\b\w\b", several["letters"])
        each = [
            check_claim(f"{letter} is {several['rest']}", checked, lexicon, length=length)
            for letter in letters
        ]
        failed = (verdict for verdict in each if not verdict.follows)
        return next(failed, Verdict(True, None, "Yes, that follows, for each of those letters."))
    claim = claim if isinstance(claim, Claim) else read_claim(claim, length)
    _check_number(claim.kind, claim.number, length)
    if not any(fitting_strings(checked, length)):
        raise conflict_in(checked)
    against = _strings_where(claim, False, checked, length)
    if (first := next(against, None)) is None:
        return Verdict(True, None, f"Yes, that follows: in every string that fits, {claim}.")

    words = lexicon.listed(candidates(checked, lexicon, length=length)) if lexicon else []
    examples = chain((word for word in words if not claim.is_true_of(word)), [first], against)
    printable = (
        string
        for string in examples
        if string not in unprintable_words() and not (lexicon and lexicon.is_unlisted(string))
    )
    example = next(printable, None)
    if any(_strings_where(claim, True, checked, length)):
        text = "That could be true, but it does not follow from the clues."
    else:
        text = "No: the clues rule that out."
    if example:
        text += f" {example} fits every clue, and {_why_not(claim, example)}."
        if lexicon and example not in lexicon:
            text += " It is not in the dictionary, but the clues alone cannot tell that."
    return Verdict(False, example, text)


def _check_number(kind: str, number: int | None, length: int) -> None:
    what, lowest = ("count", 0) if kind == "exactly" else ("position", 1)
    is_allowed = type(number) is int and lowest <= number <= length
    if kind not in ("in", "out") and not is_allowed:
        raise WordGameError(
            f"That claim needs a {what} from {lowest} to {length}, not {excerpt(number)}."
        )


def _strings_where(
    claim: Claim, truth: bool, clues: tuple[Clue, ...], length: int
) -> Iterator[str]:
    """The strings that fit, of which the claim is true, or false. It is put as one more clue."""
    if claim.number and claim.kind != "exactly":
        probe = claim.letter.rjust(claim.number, "?").ljust(length, "?")
        stands_there = truth == (claim.kind == "at")
        answers = [(1, 1)] if stands_there else [(0, 0), (1, 0)]
    else:
        probe = claim.letter * length
        counts = range(length + 1)
        answers = [(n, n) for n in counts if claim.is_true_of(claim.letter * n) == truth]
    for answer in answers:
        yield from fitting_strings([*clues, Clue(probe, Assessment(*answer))], length)


def _why_not(claim: Claim, string: str) -> str:
    if claim.number and claim.kind != "exactly":
        return f"its {ORDINALS[claim.number - 1]} letter is {string[claim.number - 1]}"
    count = string.count(claim.letter)
    return f"{claim.letter} appears in it {times(count)}" if count else f"it has no {claim.letter}"
