"""From a typed claim, in a proof's words or a child's, to the conditions that it sets."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, product
from typing import TypeAlias

from wordgame.errors import WordGameError
from wordgame.mastermind.deduction.claim_phrases import (
    AMOUNT,
    LETTER,
    POSITION,
    is_choice,
    items,
    list_of,
    plain,
    read_amount,
    read_copies,
    read_positions,
)
from wordgame.mastermind.deduction.conditions import Condition
from wordgame.mastermind.deduction.facts import (
    ALPHABET,
    COPIES_OF,
    FIRST_COPIES,
    REPEATS,
    Facts,
    about,
    cell,
    each,
    letters_of,
)
from wordgame.mastermind.deduction.inference import union
from wordgame.mastermind.rules import DEFAULT_LENGTH
from wordgame.prose import counted, excerpt, number_word

# The named parts of a clause, with "" for any that it lacks.
Parts: TypeAlias = dict[str, str]
Meaning: TypeAlias = Callable[[Parts, int], list[Condition]]

_LONGEST_TEXT = 300

_LETTERS = rf"(?:either |both |(?P<neither>neither ))?(?P<letters>{list_of(LETTER)})"
_POSITIONS = rf"(?:either |both |(?P<nowhere>neither ))?(?P<positions>{list_of(POSITION)})"
_IS = r"(?:is )?(?:both |all )?(?P<not>not |never )?"
_PRESENCE = r"(?:in|(?P<out>out))"
_TIMES = rf"(?P<amount>{AMOUNT})(?:(?<=ce)| times?)"
_SHARE = rf"(?P<amount>{AMOUNT}|neither|either|any|both|all) of"
_NO_SUBJECT = re.compile(r"(?:it|is|not|never|appears|can only) ")
_AND = re.compile(r",? (?:and|but) |, ")


def read_claim(text: str, length: int = DEFAULT_LENGTH) -> list[Condition]:
    """The conditions, all of which hold if a claim such as "T is in, but not third" is true."""
    if isinstance(text, str) and len(text) > _LONGEST_TEXT:
        raise WordGameError(
            f"{excerpt(text)} is not a claim that can be checked: "
            f"it has more than {_LONGEST_TEXT} characters."
        )
    if isinstance(text, str) and (conditions := _read_clauses(plain(text), length)):
        return conditions
    raise WordGameError(
        f"{excerpt(text)} is not a claim that can be checked. Name the letters, as in “T is in”, "
        "“no E or K”, “R is first”, “S is not 3rd”, “A appears twice” or “one of B and U is in”."
    )


def _read_clauses(whole: str, length: int) -> list[Condition]:
    """A comma or an "and" may join clauses or letters, so each is tried as a break in turn."""

    @cache
    def read(text: str) -> list[Condition]:
        if conditions := _read_clause(text, length):
            return conditions
        for first, rest in _breaks(text):
            if (head := _read_clause(first, length)) and (tail := read(rest)):
                return head + tail
        return []

    sentences = [read(sentence) for sentence in re.split(r"[;.] ", whole)]
    return list(chain(*sentences)) if all(sentences) else []


def _breaks(text: str) -> Iterator[tuple[str, str]]:
    # A bare "and" is the likeliest to join letters, so it is the last to be tried.
    for joint in sorted(_AND.finditer(text), key=lambda joint: joint[0] == " and "):
        first, rest = text[: joint.start()], text[joint.end() :]
        is_inside_list = re.search(rf"\b[a-z], {LETTER}$", first)
        if not is_inside_list:
            yield first, rest
            # The second clause of "T is in but not third" borrows its subject.
            subject = re.match(rf"(?:has )?({list_of(LETTER)})", first)
            if subject and _NO_SUBJECT.match(rest):
                yield first, f"{subject[1]} {rest.removeprefix('it ')}"


def _read_clause(text: str, length: int) -> list[Condition]:
    for form, meaning in _FORMS:
        # A question mark may end a question, or stand for the last letter of a pattern.
        if match := form.fullmatch(text if meaning is _pattern else text.rstrip(".!? ")):
            return meaning(dict.fromkeys(_PART_NAMES, "") | match.groupdict(""), length)
    return []


def _is_denied(parts: Parts) -> bool:
    return sum(bool(parts[name]) for name in ("no", "not", "out", "neither", "nowhere")) % 2 == 1


def _cells(letters: list[str], positions: list[int]) -> Facts:
    return union(cell(letter, position) for letter in letters for position in positions)


def _presence(parts: Parts, length: int) -> list[Condition]:
    """As in "A and B are in", "no P or K", "there is a second S"."""
    facts = read_copies(parts["letters"])
    is_about_any = is_choice(parts["letters"]) and not (parts["no"] or parts["neither"])
    if not _is_denied(parts):
        return [Condition.any_of(facts) if is_about_any else Condition.all_of(facts)]
    if is_about_any or parts["not_all"]:
        return [Condition(facts, 0, facts.bit_count() - 1)]
    return [Condition.none_of(facts)]


def _standing(parts: Parts, length: int) -> list[Condition]:
    """As in "T is second or fourth", "A and B cannot be third", "the last letter is E or Y"."""
    copies, positions = read_copies(parts["letters"]), read_positions(parts["positions"], length)
    letters = list(dict.fromkeys(item.split()[-1][0].upper() for item in items(parts["letters"])))
    if _is_denied(parts):
        return [Condition.none_of(_cells(letters, positions))]
    is_any_letter, is_any_position = is_choice(parts["letters"]), is_choice(parts["positions"])
    who = [letters] if is_any_letter else [[letter] for letter in letters]
    where = [positions] if is_any_position else [[position] for position in positions]
    # "A and B are first and second" gives each letter its own position.
    pairs = zip(who, where, strict=True) if len(who) == len(where) else product(who, where)
    repeats = [] if is_any_letter else [Condition.all_of(fact) for fact in each(copies & REPEATS)]
    return [Condition.any_of(_cells(*pair)) for pair in pairs] + repeats


def _only_there(parts: Parts, length: int) -> list[Condition]:
    """As in "T can only be second or fourth, if it is in at all"."""
    letters = letters_of(read_copies(parts["letters"]))
    allowed = _cells(letters, read_positions(parts["positions"], length))
    return [Condition.none_of(_cells(letters, list(range(length))) & ~allowed)]


def _at_an_end(parts: Parts, length: int) -> list[Condition]:
    """As in "It starts with B", "it does not end in ST"."""
    is_last = parts["verb"] in ("end", "finish")
    if not (run := parts["run"].upper()):
        return _standing(parts | {"positions": "last" if is_last else "first"}, length)
    return _pattern(parts | {"pattern": (run.rjust if is_last else run.ljust)(length, "?")}, length)


def _pattern(parts: Parts, length: int) -> list[Condition]:
    """As in "The word is R?S?Y"."""
    pattern = parts["pattern"].upper()
    pattern = pattern[:length] if pattern[length:] == "?" else pattern
    if len(pattern) != length:
        raise WordGameError(
            f"{excerpt(pattern)} has {counted(len(pattern), 'place')}, "
            f"and the word has {number_word(length)} letters."
        )
    facts = union(cell(letter, i) for i, letter in enumerate(pattern) if letter in ALPHABET)
    return (
        [*Condition.all_of(facts).opposites()]
        if parts["not"] and facts
        else [Condition.all_of(facts)]
    )


def _times(parts: Parts, length: int) -> list[Condition]:
    """As in "S appears twice", "it has at most one E", "A and B are not repeated"."""
    if is_choice(parts["letters"]):
        return []
    low, high = read_amount(parts["amount"] or "at least two", length)
    if parts["no"] or parts["not"]:
        # "It doesn't have two Ss" denies a second S, and so a third.
        if not low or re.match("exactly|only|just", parts["amount"]):
            return []
        low, high = 0, low - 1
    letters = letters_of(read_copies(parts["letters"]))
    return [Condition(COPIES_OF[letter], low, high) for letter in letters]


def _share(parts: Parts, length: int) -> list[Condition]:
    """As in "one of C, H and U is in", "at most two of A, E and O"."""
    facts = read_copies(parts["letters"])
    size = facts.bit_count()
    words = {"neither": (0, 0), "either": (1, size), "any": (1, size)}
    words |= {"both": (size, size), "all": (size, size)}
    low, high = words.get(parts["amount"]) or read_amount(parts["amount"], size)
    if parts["positions"]:
        facts = _cells(letters_of(facts), read_positions(parts["positions"], length))
    return [
        Condition(facts, size - high, size - low)
        if _is_denied(parts)
        else Condition(facts, low, high)
    ]


def _share_of_cells(parts: Parts, length: int) -> list[Condition]:
    """As in "One of S third and T fourth"."""
    named = [item.split(" ", 1) for item in items(parts["cells"])]
    facts = union(_cells([letter.upper()], read_positions(at, length)) for letter, at in named)
    return [Condition(facts, *read_amount(parts["amount"], facts.bit_count()))]


def _other_letters(parts: Parts, length: int) -> list[Condition]:
    """As in "Every letter but A and B is out", "no letter appears more than twice"."""
    spared = about(letters_of(read_copies(parts["letters"]))) if parts["letters"] else 0
    too_many, _ = read_amount(parts["amount"] or ("one" if parts["out"] else "two"), length)
    if not 0 < too_many <= length:
        return []
    return [Condition.none_of(FIRST_COPIES << too_many - 1 & ~spared)]


_TOO_OFTEN = (
    r"(?:appears (?P<amount>(?:more than |at least )?\w+)(?:(?<=ce)| times)|is repeated|repeats)"
)
_MEANINGS: tuple[tuple[str, Meaning], ...] = (
    (rf"{_LETTERS} {_IS}(?P<not_all>(?<=not )(?:both|all) )?{_PRESENCE}", _presence),
    (rf"{_LETTERS} (?P<not>not |never )?appears(?: in)?", _presence),
    (rf"(?:has |(?:has )?(?P<no>not?) ){_LETTERS}(?: in)?", _presence),
    (rf"{_LETTERS} (?P<not>not )?(?:appears (?:in )?|is in )?{_TIMES}", _times),
    (rf"{_LETTERS} appears (?P<amount>{AMOUNT})", _times),
    (rf"{_LETTERS} {_IS}(?:repeated|repeats?)", _times),
    (rf"(?:has )?(?P<amount>{AMOUNT}) (?P<letters>{LETTER})(?: in)?", _times),
    (rf"has (?P<no>no) (?P<amount>{AMOUNT}) (?P<letters>{LETTER})(?: in)?", _times),
    (rf"(?:has )?(?P<no>no )?{_LETTERS} {_IS}{_POSITIONS}", _standing),
    (rf"{_POSITIONS} (?:is |(?:is )?(?P<not>not) ){_LETTERS}", _standing),
    (
        rf"{_LETTERS} (?:can only be|is only) {_POSITIONS}(?:,? if (?:it|they) is in(?: at all)?)?",
        _only_there,
    ),
    (
        r"(?:it )?(?:must |(?P<not>not) )?(?P<verb>start|begin|end|finish)(?:e?s)? (?:with|in) "
        rf"(?:(?P<run>[a-z]{{2,8}})|{_LETTERS})",
        _at_an_end,
    ),
    (rf"(?:has )?{_SHARE} (?=.*(?:,| and | n?or )){_LETTERS}(?: {_IS}{_PRESENCE})?", _share),
    (rf"{_SHARE} {_LETTERS} is (?P<positions>{POSITION})", _share),
    (rf"(?P<amount>{AMOUNT}) of (?P<cells>{list_of(f'[a-z] {POSITION}')})", _share_of_cells),
    (rf"(?:every letter|everything) (?:but|except) {_LETTERS} is (?P<out>out)", _other_letters),
    (rf"only {_LETTERS} (?:could|can) {_TOO_OFTEN}", _other_letters),
    (rf"no letters? {_TOO_OFTEN}", _other_letters),
    (
        r"(?:has )?no (?:repeats|repeated letters?)|all (?:the )?letters is different",
        _other_letters,
    ),
    (
        # "It is third" is said of a letter, though THIRD is a word.
        rf"(?:it is (?P<not>not )?(?!(?:{POSITION}|{AMOUNT}|repeated)\??$)|(?=[a-z]*[?_][a-z?_]))"
        r"(?P<pattern>[a-z?_]{4,9})",
        _pattern,
    ),
)
_FORMS = [(re.compile(form), meaning) for form, meaning in _MEANINGS]
_PART_NAMES = {name for form, _ in _FORMS for name in form.groupindex}
