"""What stands above clues: a heading says whose they are, and a header what each column holds.

Each is a whole line, or a whole cell. Nothing is picked out of a sentence.
"""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import dropwhile, takewhile
from typing import NamedTuple

_EDGE = ' \t#*_|=-,;:"[]'
_ANSWERS = r"assess(?:es|ed|ments?)?|(?:answer|score|result|response|say)s?|repl(?:y|ies)|feedback"
# The first that fits a label is its role.
_ROLES = {
    "owner": r"owner|assessor|whose",
    "notes": r"notes?|comments?|remarks?|date",
    "misplaced": r"misplaced|wrong \w+|cows?",
    "placed": r"placed?|positions?|exact|bulls?",
    "shared": r"shared|common|letters",
    "answer": rf"{_ANSWERS}|against|(?<='s )word|word \d|\w+(?:st|nd) word",
    "guess": r"guess(?:es|ed)?|words?|tr(?:y|ies)",
}
_FILLER = re.compile(
    r"(?i)clues?|turns?|rounds?|moves?|steps?|attempts?|rows?|no|nr|number|puzzles?|table|hints?"
    r"|stage|level|page|sheet|week|game|part|first|second|third|next|last|one|two"
    r"|final|then|and|the|my|your|our|more|continued"
)
_NUMBERED = re.compile(
    r"(?i)(?:first|second|third|1st|2nd) (?:hidden )?word|(?:hidden )?word #?(?:[1-9A-C]|one|two)"
)
# An owner in quotes is taken letter for letter, whatever it looks like: Word 1: "Team | 2-1"
_QUOTED = re.compile(r'(Word [12]): ("(?:[^"\\]|\\["\\])*+") *+')
_OWNED = re.compile(
    r"(?i)(?:(?:clues )?for )?([^\t|]{1,60}?)'s? (?:hidden |secret )?(?:word|clues)"
    rf"|(?:against|vs\.?|(?:assessed|answered) by) (\w+)|(\w+)(?:'s?)? (?:{_ANSWERS})"
)
_GUESSER = re.compile(r"(?i)(\w+)(?:'s?)? guess(?:es)?")
_NAME = re.compile(r"[^\W\d]+(?: [^\W\d]+| \d)?")
_LONGEST_NAME = 4


class Heading(NamedTuple):
    """A line that starts a word's clues. A bare name, with no "'s word", may be a mere title."""

    text: str
    owner: str = ""
    is_bare: bool = False


class Header(NamedTuple):
    """A table's column labels, the mark between them, and the labels in the row above."""

    labels: Sequence[str] = ()
    mark: str = ""
    above: Sequence[str] = ()

    @property
    def roles(self) -> list[str]:
        return [role(label) for label in self.labels]

    @property
    def order(self) -> list[str]:
        """What an assessment's two numbers count, if the labels say."""
        roles = [role(part) for label in self.labels for part in re.split("[-/]", label)]
        counts = [each for each in roles if each in ("shared", "placed", "misplaced")][:2]
        return counts if counts.count("placed") == 1 and len(counts) == 2 else []

    @property
    def names_numbers(self) -> bool:
        return bool(self.order) or "answer" in self.roles

    @property
    def owners(self) -> tuple[str, str]:
        """Of a table's left and right words. A word's owner is the one who assesses."""
        labels = [label for label in self.labels if label]
        two_rows = [f"{name} {label}" for name, label in zip(self.above, labels, strict=False)]
        for names in (
            *([_owner(label) for label in row] for row in (labels, two_rows, self.above)),
            [found[1] for found in map(_GUESSER.fullmatch, labels[::-1]) if found],
            [label for label in labels if not role(label)],
        ):
            names = [name for name in names if name and not is_stock(name)]
            if len(names) == len(set(names)) == 2:
                return names[0], names[1]
        return "", ""


@lru_cache(maxsize=1000)
def role(label: str) -> str:
    """What a column with this label holds: one of the keys of `_ROLES`, or ""."""
    roles = (name for name, words in _ROLES.items() if re.search(rf"(?i)\b(?:{words})\b", label))
    return next(roles, "")


def is_stock(word: str) -> bool:
    """Whether titles and headers are apt to use this word, so that it is nobody's name."""
    return bool(_FILLER.fullmatch(word) or (word.isalpha() and role(word)))


def read_heading(text: str) -> Heading | None:
    """The heading in "Ann's word", "Second word" or "Ann:"."""
    if quoted := _QUOTED.fullmatch(text):
        return Heading(quoted[1], json.loads(quoted[2], strict=False))
    text = text.replace("’", "'").replace("\xa0", " ").strip(_EDGE)
    is_name = _NAME.fullmatch(text) and (text.istitle() or " " not in text)
    is_bare = is_name and not any(map(is_stock, text.split()))
    text = text.rpartition(" (")[0] if text.endswith(")") else text
    guesser, owned = _GUESSER.fullmatch(text), _OWNED.fullmatch(text)
    if _NUMBERED.fullmatch(text) or (guesser and not is_stock(guesser[1])):
        return Heading(text)
    if owned and not is_stock(owned[2] or owned[3] or ""):
        return Heading(text, _owner(text))
    return Heading(text, text, is_bare=True) if is_bare else None


def read_header(above: Sequence[str], is_stacked: bool = False) -> Header | None:
    """The header that these lines end in. A stacked table has one label to a line."""
    *earlier, last = [_labels(text) for text in above[-2:]] or [[]]
    over = [label for labels in earlier for label in labels if label]
    mark = next((mark for mark in "\t|;," if len(last) > 1 and mark in above[-1]), "")
    if is_stacked and not mark:
        texts = [text.strip(_EDGE) for text in above[-12:]]
        short = list(takewhile(lambda text: text.count(" ") < 2, texts[::-1]))[::-1]
        last = list(dropwhile(lambda text: not role(text), short)) or last
        over = short[: -len(last)]
    labels = [label for label in last if label]
    if len(labels) < 2 or any(label[0].isdigit() or label.count(" ") > 4 for label in labels):
        return None
    roles = [role(label) if label.count(" ") < 2 else "" for label in labels]
    has_corner = not last[0] and len(labels) == 2
    if not ("guess" in roles or all(roles) or has_corner) or labels[-1].endswith("!"):
        return None
    if over and len(over[-1].split()) == len(labels) > 2:
        over = over[-1].split()
    return Header(last, mark, over[-len(labels) :])


def _labels(text: str) -> list[str]:
    """A header's cells, whether marks part them or only spaces."""
    cells = [cell.strip(_EDGE) for cell in re.split(r"[\t|;,]", text[:500])]
    if sum(map(bool, cells)) > 1:
        return cells
    words = " ".join(cells).split()
    if all(map(role, words)) or (len(words) == 3 and role(words[0]) and text.istitle()):
        return words
    twos = [" ".join(words[i : i + 2]) for i in range(0, len(words), 2)]
    is_in_twos = len(words) % 2 == 0 and all(map(role, twos))
    return twos if is_in_twos else re.split("  +", "".join(cells))


def _owner(text: str) -> str:
    """The name in a heading. "Against BLAST" names the word itself, and a sentence is no name."""
    owned = _OWNED.fullmatch(text)
    name = "".join(owned.groups("")) if owned and not (owned[2] or "").isupper() else ""
    return name if len(name.split()) <= _LONGEST_NAME else ""
