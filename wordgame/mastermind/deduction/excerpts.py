"""Pieces of a proof that can be read alone, and what a reader knows after reading one."""

from collections.abc import Iterator, Sequence

from wordgame.mastermind.deduction.chains import Link, trim
from wordgame.mastermind.deduction.facts import (
    CELLS,
    FIRST_COPIES,
    Alphabet,
    Known,
)
from wordgame.mastermind.deduction.inference import Inference, Rule, Situation
from wordgame.mastermind.deduction.proof import Step, write_up
from wordgame.mastermind.deduction.proving import short_steps
from wordgame.mastermind.deduction.strings import survey
from wordgame.mastermind.deduction.supposing import by_search
from wordgame.mastermind.deduction.wording import tell
from wordgame.mastermind.rules import Clue


def excerpts(
    clues: tuple[Clue, ...], length: int, told: Known, marked: Known
) -> Iterator[tuple[str, Known]]:
    """Each step that puts a letter in, out or in place, after the steps that it rests on.

    It comes with what it concludes. What was `told` is taken as given. What is `marked` is no
    news, but is shown where needed.
    """
    forced = survey(clues, length, told.alphabet).forced
    nothing = Known.nothing(length, told.alphabet)
    given = known = nothing.learn(told.yes & forced.yes, told.no & forced.no)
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


def outcome(clues: tuple[Clue, ...], length: int, alphabet: Alphabet) -> Step:
    """All that the clues force, in one step and without the work of a proof."""
    strings, forced = survey(clues, length, alphabet)
    search = by_search(forced, forced.settled, len(clues), strings)
    return write_up(clues, Situation.opening(clues, length, alphabet), strings, [search])[0]


def _told_in_turn(inferences: Sequence[Inference], known: Known) -> tuple[str, Known]:
    sentences, yes, no = [], 0, 0
    for inference in inferences:
        # A gist may not name its letters, and a hint is read alone.
        sentences += [tell(inference._replace(gist=""), known), *inference.cases(known)]
        known = known.learn(inference.yes, inference.no)
        yes, no = yes | inference.yes, no | inference.no
    return " ".join(sentences), Known(known.alphabet, yes, no)
