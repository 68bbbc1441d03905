"""From a typed claim, in a proof's words or a child's, to the conditions that it sets."""

import re
from collections.abc import Callable
from functools import cache
from itertools import product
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
from wordgame.mastermind.deduction.claim_wording import reading_of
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

_LETTERS = rf"(?:(?P<either>either )|both |(?P<neither>neither ))?(?P<letters>{list_of(LETTER)})"
_POSITIONS = rf"(?:either |both |(?P<nowhere>neither ))?(?P<positions>{list_of(POSITION)})"
_NOT = r"(?:both |all )?(?P<not>not |never )?(?P<not_all>(?<=not )(?:both|all) )?"
_IS = rf"(?:is )?{_NOT}"
_PRESENCE = r"(?:in|(?P<out>out))"
_TIMES = rf"(?P<amount>{AMOUNT})(?:(?<=ce)| times?)"
_SHARE = rf"(?P<amount>{AMOUNT}|neither|either|any|both|all) of"
_NO_SUBJECT = re.compile(r"(?:it|is|not|never|appears|can only) ")
_AND = re.compile(r",? (?:and|but) |, | (?=not )")
# These lean on the clause before them: "R is first, not S", "R is in and E is not".
_OTHER_LETTERS = re.compile(rf"not ({list_of(LETTER)})|({list_of(LETTER)}) is not")
# "One of A, E" is only the start of "one of A, E and T".
_UNFINISHED_LIST = re.compile(r"\bof (?!.* (?:and|n?or|is) )")
_MOST_READINGS = 4


class AmbiguousClaimError(WordGameError):
    """A claim that can be read in several ways. `readings` has each, by its plain words."""

    def __init__(self, text: str, readings: dict[str, list[Condition]]) -> None:
        ways = " Or: ".join(readings)
        super().__init__(
            f"{excerpt(text, 100)} can be read in more than one way. Do you mean: {ways}"
        )
        self.readings = readings


def read_claim(text: str, length: int = DEFAULT_LENGTH) -> list[Condition]:
    """The conditions, all of which hold if a claim such as "T is in, but not third" is true."""
    if isinstance(text, str) and len(text) > _LONGEST_TEXT:
        raise WordGameError(
            f"{excerpt(text)} is not a claim that can be checked: "
            f"it has more than {_LONGEST_TEXT} characters."
        )
    meanings = _meanings(plain(text), length) if isinstance(text, str) else []
    if len(meanings) == 1:
        return meanings[0]
    if meanings:
        raise AmbiguousClaimError(text, {reading_of(each, length): each for each in meanings})
    raise WordGameError(
        f"{excerpt(text)} is not a claim that can be checked. Name the letters, as in “T is in”, "
        "“no E or K”, “R is first”, “S is not 3rd”, “A appears twice” or “one of B and U is in”."
    )


def _meanings(whole: str, length: int) -> list[list[Condition]]:
    """Every way to read all of it. A comma or an "and" may join clauses or letters."""

    @cache
    def read(text: str, before: str) -> list[list[Condition]]:
        found = _read_clause(_completed(text, before), length)
        for joint in _AND.finditer(text):
            first = _completed(text[: joint.start()], before)
            if not _UNFINISHED_LIST.search(first) and (heads := _read_clause(first, length)):
                found += [
                    head + tail for head in heads for tail in read(text[joint.end() :], first)
                ]
        return _distinct(found)

    meanings: list[list[Condition]] = [[]]
    for sentence in re.split(r"[;.] ", whole):
        meanings = _distinct([start + end for start in meanings for end in read(sentence, "")])
    return meanings


def _completed(text: str, before: str) -> str:
    """The clause, with what it borrows from the one before it."""
    if not before:
        return text
    match, meaning = _form_of(before) or (None, None)
    parts = match.groupdict("") if match else {}
    if other := _OTHER_LETTERS.fullmatch(text.rstrip(".!? ")):
        if meaning is _at_an_end and not parts["run"]:
            parts["positions"] = "last" if parts["verb"] in ("end", "finish") else "first"
        is_plainly_in = meaning is _presence and not parts.get("out")
        said = parts.get("positions") or "in" * is_plainly_in
        # "R is not first and E is not" says nothing sure about E.
        is_sure = said and not (other[2] and (parts.get("not") or parts.get("no")))
        return f"{other[1] or other[2]} is not {said}" if is_sure else ""
    if _NO_SUBJECT.match(text) and not _form_of(text):
        subject = parts.get("letters", "")
        return f"{subject} {text.removeprefix('it ')}" if subject else ""
    return text


def _distinct(meanings: list[list[Condition]]) -> list[list[Condition]]:
    def essence(conditions: list[Condition]) -> frozenset[Condition]:
        return frozenset(part for condition in conditions for part in condition.parts())

    return list({essence(each): each for each in meanings}.values())[:_MOST_READINGS]


def _form_of(text: str) -> tuple[re.Match[str], Meaning] | None:
    for form, meaning in _FORMS:
        # A question mark may end a question, or stand for the last letter of a pattern.
        if match := form.fullmatch(text if meaning is _pattern else text.rstrip(".!? ")):
            return match, meaning
    return None


def _read_clause(text: str, length: int) -> list[list[Condition]]:
    if not (found := _form_of(text)):
        return []
    match, meaning = found
    parts = dict.fromkeys(_PART_NAMES, "") | match.groupdict("")
    scopes = _scopes(parts) if meaning in (_presence, _standing, _at_an_end) else [parts["not_all"]]
    return list(filter(None, (meaning(parts | {"not_all": scope}, length) for scope in scopes)))


def _scopes(parts: Parts) -> list[str]:
    """Whether a denial is of each thing in a list, or only of all of them together."""
    letters, positions = parts["letters"], parts["positions"]
    if parts["not_all"] or not _is_denied(parts):
        return [parts["not_all"]]
    is_subject = not (parts["no"] or parts["neither"] or parts["verb"] or parts["place_first"])
    if is_choice(letters) and is_subject:
        return ["all"] if parts["either"] or parts["out"] else ["", "all"]
    is_joint = " and " in positions or (" and " in letters and bool(parts["no"]))
    return ["", "all"] if is_joint else [""]


def _is_denied(parts: Parts) -> bool:
    return sum(bool(parts[name]) for name in ("no", "not", "out", "neither", "nowhere")) % 2 == 1


def _cells(letters: list[str], positions: list[int]) -> Facts:
    return union(cell(letter, position) for letter in letters for position in positions)


def _presence(parts: Parts, length: int) -> list[Condition]:
    """As in "A and B are in", "no P or K", "there is a second S"."""
    facts = read_copies(parts["letters"])
    is_choice_of_any = is_choice(parts["letters"]) and not (parts["no"] or parts["neither"])
    # "Not both out" leaves at least one in.
    is_about_any = is_choice_of_any or bool(parts["not_all"])
    if not _is_denied(parts):
        return [Condition.any_of(facts) if is_about_any else Condition.all_of(facts)]
    return [_denial(facts, parts)]


def _denial(facts: Facts, parts: Parts) -> Condition:
    return Condition(facts, 0, facts.bit_count() - 1 if parts["not_all"] else 0)


def _standing(parts: Parts, length: int) -> list[Condition]:
    """As in "T is second or fourth", "A and B cannot be third", "the last letter is E or Y"."""
    copies, positions = read_copies(parts["letters"]), read_positions(parts["positions"], length)
    letters = list(dict.fromkeys(item.split()[-1][0].upper() for item in items(parts["letters"])))
    if _is_denied(parts):
        return [_denial(_cells(letters, positions), parts)]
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
    if is_choice(parts["letters"]) or parts["not_all"]:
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
    if parts["not_all"]:
        return []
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
    (rf"{_LETTERS} {_IS}{_PRESENCE}", _presence),
    (rf"{_LETTERS} (?P<not>not |never )?appears(?: in)?", _presence),
    (rf"(?:has |(?:has )?(?P<no>not?) ){_LETTERS}(?: in)?", _presence),
    (rf"{_LETTERS} (?P<not>not )?(?:appears (?:in )?|is in )?{_TIMES}", _times),
    (rf"{_LETTERS} appears (?P<amount>{AMOUNT})", _times),
    (rf"{_LETTERS} {_IS}(?:repeated|repeats?)", _times),
    (rf"(?:has )?(?P<amount>{AMOUNT}) (?P<letters>{LETTER})(?: in)?", _times),
    (rf"has (?P<no>no) (?P<amount>{AMOUNT}) (?P<letters>{LETTER})(?: in)?", _times),
    (rf"{_LETTERS} {_IS}{_POSITIONS}", _standing),
    (rf"(?:has |(?:has )?(?P<no>no) ){_LETTERS} {_POSITIONS}", _standing),
    (rf"(?P<no>no) (?P<letters>{LETTER}) is {_POSITIONS}", _standing),
    (rf"(?P<place_first>{_POSITIONS}) (?:is |(?:is )?(?P<not>not) ){_LETTERS}", _standing),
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
