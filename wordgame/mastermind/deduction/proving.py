"""From clues to a proof: apply the easiest rule that makes progress, until all is known."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from wordgame.mastermind.deduction.chains import (
    COMBINING,
    DIRECT,
    TIDYING,
    Link,
    easiest,
    trim,
)
from wordgame.mastermind.deduction.clue_rules import nothing
from wordgame.mastermind.deduction.conflicts import conflict_in
from wordgame.mastermind.deduction.facts import (
    CELLS,
    FIRST_COPIES,
    Facts,
    Known,
    lowest_copies,
)
from wordgame.mastermind.deduction.inference import Inference, Rule, Situation, union
from wordgame.mastermind.deduction.proof import Proof, write_up
from wordgame.mastermind.deduction.repeats import without_repeats
from wordgame.mastermind.deduction.strings import checked_clues, survey
from wordgame.mastermind.deduction.supposing import Supposer, by_search
from wordgame.mastermind.rules import DEFAULT_LENGTH, Clue, Clues


def explain(clues: Clues, *, length: int = DEFAULT_LENGTH) -> Proof:
    """All that the clues force, with no dictionary, in steps that a person can follow."""
    checked, length = checked_clues(clues, length)
    strings = survey(checked, length).strings
    if not strings:
        raise conflict_in(checked)
    return write_up(checked, length, strings, outline(checked, length) or [])


def outline(
    clues: tuple[Clue, ...], length: int, hardest: Rule = Rule.SEARCH
) -> list[Inference] | None:
    """The inferences of the proof, or None if it would take a rule harder than `hardest`.

    If that is `Rule.SUPPOSE`, each supposition must also be short, and about more than details.
    """
    opening = Situation.opening(clues, length)
    links = []
    for link in _reason(opening, clues, hardest):
        if link is None:
            return None
        links.append(link)
    return _tidied(links, opening)


def short_steps(clues: tuple[Clue, ...], length: int, given: Known) -> list[Inference]:
    """A proof from facts that the clues force, as far as it goes with short suppositions."""
    opening = Situation.opening(clues, length).learn(given.yes, given.no)
    return _tidied([link for link in _reason(opening, clues, Rule.SUPPOSE) if link], opening)


def _tidied(links: Sequence[Link], opening: Situation) -> list[Inference]:
    if not links:
        return []
    kept, _ = trim(links, links[-1].after.settled & ~opening.known.settled, opening.known)
    return without_repeats(_merged(kept, opening), opening.known)


def _reason(now: Situation, clues: tuple[Clue, ...], hardest: Rule) -> Iterator[Link | None]:
    strings, forced = survey(clues, now.length)
    supposer = Supposer(forced)
    while unknown := forced.settled & ~now.known.settled:
        targets = _targets(unknown, forced)
        found = easiest(now, DIRECT + COMBINING)
        if not found and not unknown & (forced.yes | FIRST_COPIES | CELLS):
            found = easiest(now, TIDYING)
        if not found and hardest.rank >= Rule.SUPPOSE.rank:
            found = supposer.settle(now, targets, briefly=hardest is Rule.SUPPOSE)
        found = found or by_search(forced, targets, len(clues), strings)
        if found.rule.rank > hardest.rank:
            yield None
            return
        before, now = now.known, now.learn(found.yes, found.no)
        yield Link(found, before, now.known)


def _targets(unknown: Facts, forced: Known) -> Facts:
    """What to try for next: the letters, then where they can't go, then limits on repeats."""
    return unknown & (forced.yes | FIRST_COPIES) or unknown & CELLS or lowest_copies(unknown)


def _merged(kept: Sequence[tuple[Inference, Facts]], opening: Situation) -> Iterator[Inference]:
    """The inferences, with one step for all the clues that share, or place, nothing."""
    zeros = {Rule.NOTHING_SHARED: opening.shared, Rule.NOTHING_PLACED: opening.placed}
    for rule, run in groupby(kept, key=lambda pair: pair[0].rule):
        inferences, points = zip(*run, strict=True)
        if rule in zeros:
            cited = frozenset().union(*(inference.clues for inference in inferences))
            tallies = [tally for tally in zeros[rule] if tally.source in cited]
            yield nothing(tallies, union(points))
        else:
            yield from inferences
