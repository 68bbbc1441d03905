"""From clues to a proof: apply the easiest rule that makes progress, until all is known."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from wordgame.errors import WordGameError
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
    REPEATS,
    Alphabet,
    Facts,
    Known,
    lowest_copies,
)
from wordgame.mastermind.deduction.inference import Inference, Rule, Situation, union
from wordgame.mastermind.deduction.proof import Proof, write_up
from wordgame.mastermind.deduction.repeats import without_repeats
from wordgame.mastermind.deduction.strings import Survey, checked_clues, survey
from wordgame.mastermind.deduction.supposing import Supposer, by_search
from wordgame.mastermind.rules import DEFAULT_LENGTH, Clue, Clues
from wordgame.prose import excerpt, joined


def explain(
    clues: Clues,
    *,
    length: int = DEFAULT_LENGTH,
    repeats: bool = True,
    without: Iterable[str] = (),
    alphabet: str = "",
) -> Proof:
    """All that the clues force, with no dictionary, in steps that a person can follow.

    If not `repeats`, the word is known to repeat no letter. `without` names rules to leave out.
    With "By search" among them, the proof stops where the others run out.
    The word's letters are those of the `alphabet`, or else A to Z, and any others in the clues.
    """
    checked, length, letters = checked_clues(clues, length, alphabet)
    opening = Situation.opening(checked, length, letters)._replace(barred=_rules_named(without))
    if not (found := survey(checked, length, letters)).strings:
        raise conflict_in(checked, letters)
    found = found if repeats else survey(checked, length, letters, repeats=False)
    if not found.strings:
        raise WordGameError("Every string that fits these clues repeats a letter.")
    opening = opening if repeats else opening.learn(no=REPEATS & letters.facts)
    links = [link for link in _reason(opening, len(checked), found, Rule.SEARCH) if link]
    return write_up(checked, opening, found.strings, _tidied(links, opening))


def _rules_named(names: Iterable[str]) -> frozenset[Rule]:
    rules = {rule.casefold(): rule for rule in Rule}
    given = [names] if isinstance(names, str) or not isinstance(names, Iterable) else list(names)
    for name in given:
        if str(name).casefold() not in rules:
            choices = joined((f"“{rule}”" for rule in Rule), "or")
            raise WordGameError(f"There is no rule {excerpt(name)}. Choose {choices}.")
    return frozenset(rules[str(name).casefold()] for name in given)


def outline(
    clues: tuple[Clue, ...], length: int, alphabet: Alphabet, hardest: Rule = Rule.SEARCH
) -> list[Inference] | None:
    """The inferences of the proof, or None if it would take a rule harder than `hardest`.

    If that is `Rule.SUPPOSE`, each supposition must also be short, and about more than details.
    """
    opening = Situation.opening(clues, length, alphabet)
    links = []
    for link in _reason(opening, len(clues), survey(clues, length, alphabet), hardest):
        if link is None:
            return None
        links.append(link)
    return _tidied(links, opening)


def short_steps(clues: tuple[Clue, ...], length: int, given: Known) -> list[Inference]:
    """A proof from facts that the clues force, as far as it goes with short suppositions."""
    opening = Situation.opening(clues, length, given.alphabet).learn(given.yes, given.no)
    links = _reason(opening, len(clues), survey(clues, length, given.alphabet), Rule.SUPPOSE)
    return _tidied([link for link in links if link], opening)


def _tidied(links: Sequence[Link], opening: Situation) -> list[Inference]:
    if not links:
        return []
    kept, _ = trim(links, links[-1].after.settled & ~opening.known.settled, opening.known)
    return without_repeats(_merged(kept, opening), opening.known)


def _reason(now: Situation, clues: int, goal: Survey, hardest: Rule) -> Iterator[Link | None]:
    strings, forced = goal
    supposer = Supposer(forced)
    while unknown := forced.settled & ~now.known.settled:
        targets = _targets(unknown, forced)
        found = easiest(now, DIRECT + COMBINING)
        if not found and not unknown & (forced.yes | FIRST_COPIES | CELLS):
            found = easiest(now, TIDYING)
        if not found and hardest.rank >= Rule.SUPPOSE.rank and Rule.SUPPOSE not in now.barred:
            found = supposer.settle(now, targets, briefly=hardest is Rule.SUPPOSE)
        found = found or by_search(forced, targets, clues, strings)
        if found.rule.rank > hardest.rank or found.rule in now.barred:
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
