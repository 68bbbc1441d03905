"""Pieces of a proof that can be read alone, and what a reader knows after reading one."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from wordgame.errors import WordGameError
from wordgame.mastermind.deduction.chains import Link, trim
from wordgame.mastermind.deduction.claim_reading import read_claim
from wordgame.mastermind.deduction.conditions import Condition
from wordgame.mastermind.deduction.facts import (
    CELLS,
    CELLS_AT,
    COPIES_OF,
    FIRST_COPIES,
    Known,
    copy,
    letter_of,
)
from wordgame.mastermind.deduction.inference import Inference, Rule, Situation, union
from wordgame.mastermind.deduction.proof import Step, write_up
from wordgame.mastermind.deduction.proving import short_steps
from wordgame.mastermind.deduction.strings import survey
from wordgame.mastermind.deduction.supposing import by_search
from wordgame.mastermind.deduction.wording import tell
from wordgame.mastermind.rules import Clue

# The cases of a supposition come after its conclusion, and what they conclude is only supposed.
_CASES = re.compile(r"(\bbelow\..*?\bSo [^.]*\.).*")
_CONCLUSION = re.compile(r"\b(?:So|In particular,) ([^.]*)\.")


def excerpts(clues: tuple[Clue, ...], length: int, told: Known, marked: Known) -> Iterator[str]:
    """Each step that puts a letter in, out or in place, after the steps that it rests on.

    What was `told` is taken as given. What is `marked` is no news, but is shown where needed.
    """
    forced = survey(clues, length).forced
    given = known = Known.nothing(length).learn(told.yes & forced.yes, told.no & forced.no)
    links: list[Link] = []
    for inference in short_steps(clues, length, given):
        before, known = known, known.learn(inference.yes, inference.no)
        links.append(Link(inference, before, known))
        found = known.yes & (FIRST_COPIES | CELLS) & ~marked.yes
        lost = known.no & FIRST_COPIES & ~marked.no
        if (found | lost) & ~before.settled:
            kept, _ = trim(links, known.settled & ~before.settled, given)
            groundwork = [earlier.only(point) for earlier, point in kept[:-1]]
            if all(earlier.rule is not Rule.SUPPOSE for earlier in groundwork):
                yield _told_in_turn([*groundwork, kept[-1][0].only(~before.settled)], given)


def outcome(clues: tuple[Clue, ...], length: int) -> Step:
    """All that the clues force, in one step and without the work of a proof."""
    strings, forced = survey(clues, length)
    search = by_search(forced, forced.settled, len(clues), strings)
    return write_up(clues, Situation.opening(clues, length), strings, [search])[0]


def conclusions_in(text: str, length: int) -> Known:
    """The facts that an excerpt, or a step of a proof, concludes."""
    said = [facts_in(claim, length) for claim in _CONCLUSION.findall(_CASES.sub(r"\1", text))]
    return Known(union(facts.yes for facts in said), union(facts.no for facts in said))


def facts_in(claim: str, length: int) -> Known:
    """The facts that a claim settles. One that names no letter ("they are all out") has none."""
    conditions: list[Condition] = []
    with suppress(WordGameError):
        conditions = read_claim(claim, length)
    yes = no = 0
    for facts, low, high in conditions:
        if low == facts.bit_count():
            yes |= facts
        elif high == 0:
            no |= facts
        elif facts == COPIES_OF[letter := letter_of(facts)]:
            yes |= copy(letter, low) if low else 0
            no |= copy(letter, high + 1) if high < length else 0
        elif low:
            # "The third letter is A or B" rules every other letter out of that position.
            no |= union(column & ~facts for column in CELLS_AT if not facts & ~column)
    return Known(yes, no)


def _told_in_turn(inferences: Sequence[Inference], known: Known) -> str:
    sentences = []
    for inference in inferences:
        # A gist may not name its letters, and `conclusions_in` needs them.
        sentences += [tell(inference._replace(gist=""), known), *inference.cases(known)]
        known = known.learn(inference.yes, inference.no)
    return " ".join(sentences)
