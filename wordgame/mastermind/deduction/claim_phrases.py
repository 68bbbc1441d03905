"""The phrases that typed claims are made of: letters, positions and amounts.

Each has a pattern, for text that has been made `plain`, and a function that reads what it matched.
"""

import re
from collections.abc import Callable

from wordgame.errors import WordGameError
from wordgame.lexicon.spelling import LENGTHS, fold
from wordgame.mastermind.deduction.claims import checked_number
from wordgame.mastermind.deduction.facts import Facts, copy
from wordgame.mastermind.deduction.wording import ORDINALS
from wordgame.prose import excerpt, number_word

_NOT_ONE = "no|any|zero|two|three|four|five|six|seven|eight|[02-8]"
# Ways of saying one thing, and the way that is kept. Each rewrite sees those above it done.
_SYNONYMS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"[’‘`´]", "'"),
    (r'["“”]|(?<!\w)\'|\'(?!\w)', ""),
    (r" ?([,;]) ?", r"\1 "),
    (r" ?& ?", " and "),
    (r"^(?:so,?|then|i (?:think|know)(?: that)?) ", ""),
    (r"\bcan'?t\b|\bcan not\b", "cannot"),
    (r"\b(is|are|does|do|has|must)n'?t\b", r"\1 not"),
    (r"\b(there|it)'?s\b", r"\1 is"),
    (r"\bthe (?:hidden |secret )?(?:word|answer)\b", "it"),
    (r"\b(?:also|definitely|each) ", ""),
    (r"\b(?:cannot|must not) (both|all) be\b", r"is not \1"),
    (r"\bonly (appears?|occurs?) ", r"\1 only "),
    (r"\bdouble letters?\b", "repeated letters"),
    (r"\b(?:cannot|must not|does not|do not) (?:be|go|come|stand)\b", "is not"),
    (r"\b(?:are|must be|ha(?:s|ve) to be|comes?|go(?:es)?|stands?)\b", "is"),
    (r"\b(?:cannot|must not|does not|do not) ", "not "),
    (r"\b(?:appears?|occurs?|is used)\b", "appears"),
    (r"\b(?:must |has to )?(?:have|contains?|(?:has |is )got)\b", "has"),
    (r"\b(?:there is not|(?:it )?(?:not has|has not(?: got)?))(?: any)?\b", "has no"),
    (r"\b(?:there is|it has)\b", "has"),
    (r"\b(?:in it|in there|present|there)\b", "in"),
    # Only here is "is" the plural of I.
    (
        rf"\b({_NOT_ONE}) is(?=(?: in)?(?:[,;.!?]| and | but |$))",
        r"\1 i's",
    ),
    (r"^[a-z](?: [a-z])+(?= is )", lambda run: ", ".join(run[0].split())),
    (r"\b(?:absent|missing|ruled out)\b", "out"),
    (r"\b(?:the )?(?:last but one|(?:second|next)(?: to |[ -])last)\b", "penultimate"),
)

_CARDINALS = {"zero": 0, "none": 0, **{number_word(number): number for number in range(1, 11)}}
_TIMES = {"once": 1, "twice": 2, "thrice": 3}
_NUMBERS = {**_CARDINALS, **_TIMES, **{word: number for number, word in enumerate(ORDINALS, 1)}}
_FIRST, _LAST = ("start", "beginning", "front"), ("last", "end", "final")

_FIGURES = r"[0-9]{1,3}"
_NUMBER = rf"(?:{'|'.join([*_CARDINALS, *_TIMES])}|{_FIGURES})"
_ORDINAL = rf"(?:{'|'.join(ORDINALS)}|{_FIGURES}(?:st|nd|rd|th))"
_SPOT = r"(?:letter|position|place|slot|spot)"
_JOINT = r",? (?:and|or|nor) "


def list_of(item: str) -> str:
    """The pattern for one item, or for a list such as "A, B or C"."""
    with_commas = rf"(?:, {item})+(?:{_JOINT}{item})?"
    return rf"{item}(?:{with_commas}|(?: and {item})+|(?: n?or {item})+)?"


_SINGULAR = rf"(?:(?:the|an?|any) )?(?:(?:another|{_ORDINAL}) )?(?:letters? )?[a-z]"
LETTER = rf"(?:{_SINGULAR}|(?:any )?(?:letter )?(?!is)[a-z]'?s)\b"
POSITION = (
    rf"(?:in |at )?(?:the )?(?:{_SPOT}s? )?"
    rf"(?:{'|'.join([_ORDINAL, *_CARDINALS, _FIGURES, *_FIRST, *_LAST])}|middle|penultimate)"
    rf"(?: {_SPOT}s?)?"
)
AMOUNT = (
    r"(?:(?:exactly|only|just|at least|at most|(?:no |not )?(?:more|fewer|less) than) )?"
    rf"{_NUMBER}(?: or (?:more|fewer|less|{_NUMBER}))?"
)


def plain(text: str) -> str:
    """The text in lower case, with one way to say each thing."""
    text = " ".join(fold(text).lower().split())
    for pattern, replacement in _SYNONYMS:
        text = re.sub(pattern, replacement, text)
    return text.rstrip(".! ")


def items(text: str) -> list[str]:
    return re.split(rf"{_JOINT}|, ", text)


def is_choice(text: str) -> bool:
    """Whether a list is joined by "or"."""
    return " or " in text


def read_copies(text: str) -> Facts:
    """The facts in a list of `LETTER`s. As in a guess, a letter named again is one more copy."""
    facts, number = 0, 1
    for item in items(text):
        *lead, letter = item.split()
        # In "no second R or S" the ordinal carries on, but not in "a second R and S".
        number = number if not lead and is_choice(text) and not text.startswith("a") else 1
        for word in lead:
            if word == "another" or re.fullmatch(_ORDINAL, word):
                number = 2 if word == "another" else _number(word)
        first = checked_number(number, "count", 1, LENGTHS[-1])
        copies = (copy(letter[0].upper(), later) for later in range(first, LENGTHS[-1] + 1))
        facts |= next((fact for fact in copies if not fact & facts), 0)
    return facts


def read_positions(text: str, length: int) -> list[int]:
    """The positions in a list of `POSITION`s, counted from 0."""
    named = dict.fromkeys(_FIRST, 1) | dict.fromkeys(_LAST, length) | {"penultimate": length - 1}
    positions = []
    for item in items(text):
        word = re.sub(rf"\b(?:in|at|the|{_SPOT}s?)\b", "", item).strip()
        if word == "middle":
            number = _middle(length)
        else:
            number = named[word] if word in named else _number(word)
        positions.append(checked_number(number, "position", 1, length) - 1)
    return positions


def read_amount(text: str, most: int) -> tuple[int, int]:
    """The least and the greatest number that an `AMOUNT` allows, out of `most`."""
    said = re.findall(rf"\b{_NUMBER}\b", text)
    numbers = [checked_number(_number(word), "count", 0, most) for word in said]
    low, high = min(numbers), max(numbers)
    if high - low > 1:
        raise WordGameError(f"{excerpt(text)} leaves a gap. Check one number at a time.")
    if re.search(r"at least|or more|not? (?:fewer|less)", text):
        return low, most
    if re.search(r"at most|or (?:fewer|less)|not? more", text):
        return 0, high
    if "than" in text:
        return (low + 1, most) if "more" in text else (0, high - 1)
    return low, high


def _number(word: str) -> int:
    return _NUMBERS[word] if word in _NUMBERS else int(word.rstrip("stndrh"))


def _middle(length: int) -> int:
    if length % 2 == 0:
        raise WordGameError(
            f"A word of {number_word(length)} letters has no middle letter. Give a position."
        )
    return (length + 1) // 2
