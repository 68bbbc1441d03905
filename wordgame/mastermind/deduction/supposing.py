"""The hard rules: a supposition that fails, a split into cases, and at worst a search.

The survey of strings says which facts are worth trying for, but a supposition or a split stands on
its own reasoning.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from wordgame.mastermind.deduction.cases import Assumption, Case, Fork, Trial, attempt, forks
from wordgame.mastermind.deduction.chains import DIRECT, follow
from wordgame.mastermind.deduction.facts import (
    CELLS,
    FIRST_COPIES,
    Alphabet,
    Facts,
    Known,
    each,
    number_of,
)
from wordgame.mastermind.deduction.inference import Inference, Rule, Situation, union
from wordgame.mastermind.deduction.wording import state
from wordgame.prose import joined, number_word, sentence

# Work is counted in inferences times tallies, and not in seconds, so a proof is always the same.
_EFFORT = 250_000
_SHORTLIST = 4
_SHORT_CHAIN = 7
_MOST_AT_ONCE = 4


class Supposer:
    """Finds the hard steps of one proof, until its effort is spent."""

    def __init__(self, forced: Known) -> None:
        self._forced = forced
        self._effort = _EFFORT
        self._trials: dict[tuple[Known, Assumption], Trial] = {}

    def settle(self, now: Situation, targets: Facts, *, briefly: bool = False) -> Inference | None:
        """The most readable way to prove one or more of the targets, if there is a way.

        `briefly` gives up unless that way is one short supposition, about more than details.
        """
        are_details = not targets & (self._forced.yes | FIRST_COPIES)
        if briefly and are_details:
            return None
        self._trials.clear()
        refuted = {}
        for fact in each(targets):
            if self._effort > 0 and (trial := self._try(now, self._denial(fact))).fails:
                refuted[fact] = trial.case()
        if refuted and are_details:
            return _rule_out_together(refuted, now.alphabet)
        best = refuted[self._most_useful(now, refuted)] if refuted else None
        if best and best.size <= _SHORT_CHAIN:
            return _suppose(best)
        if briefly:
            return None
        if Rule.CASES in now.barred:
            return _suppose(best) if best else None
        if best:
            return self._split(now, targets, best.size) or _suppose(best)
        return self._split(now, targets) or self._suppose_and_split(now, targets)

    def _denial(self, fact: Facts) -> Assumption:
        return Assumption(fact & self._forced.no, fact & self._forced.yes)

    def _try(self, now: Situation, assumed: Assumption) -> Trial:
        if (now.known, assumed) not in self._trials:
            trial = self._trials[now.known, assumed] = attempt(now, assumed)
            self._effort -= (len(trial.links) + 5) * (len(now.shared) + 10)
        return self._trials[now.known, assumed]

    def _most_useful(self, now: Situation, refuted: dict[Facts, Case]) -> Facts:
        """Of the shortest suppositions, the one that opens up most for its length."""

        def cost(fact: Facts) -> float:
            no, yes = self._denial(fact)
            _, after = follow(now.learn(yes, no), DIRECT)
            gained = after.known.settled & ~now.known.settled & FIRST_COPIES
            return refuted[fact].size / (2 + gained.bit_count())

        return min(sorted(refuted, key=lambda fact: refuted[fact].size)[:_SHORTLIST], key=cost)

    def _split(self, now: Situation, targets: Facts, longest: int = 30) -> Inference | None:
        """A few cases that all lead to the same thing."""
        best, lowest = None, float("inf")
        for fork in forks(now):
            if self._effort <= 0:
                break
            trials = [self._try(now, option) for option in fork.options]
            yes, no = self._forced.yes & targets, self._forced.no & targets
            for trial in trials:
                if not trial.fails:
                    yes, no = yes & trial.outcome.known.yes, no & trial.outcome.known.no
            for wanted in {yes | no, *each(yes | no)} - {0}:
                cases = [trial.case(wanted) for trial in trials]
                size = sum(case.size for case in cases)
                if size <= longest and (cost := size / wanted.bit_count() ** 0.5) < lowest:
                    best, lowest = _in_every_case(fork, cases, yes & wanted, no & wanted), cost
        return best

    def _suppose_and_split(self, now: Situation, targets: Facts) -> Inference | None:
        """A supposition that leads to a few cases, which all fail."""
        for fact in each(targets):
            if self._effort <= 0:
                break
            trial = self._try(now, self._denial(fact))
            found: list[tuple[Fork, list[Case]]] = []
            for fork in forks(trial.outcome):
                if self._effort <= 0 or len(found) == _SHORTLIST:
                    break
                if all(self._try(trial.outcome, option).fails for option in fork.options):
                    cases = [self._try(trial.outcome, option).case() for option in fork.options]
                    found.append((fork, cases))
            if found:
                fork, cases = min(found, key=lambda split: sum(case.size for case in split[1]))
                return _fails_in_every_case(trial, fork, cases)
        return None


def by_search(forced: Known, targets: Facts, clues: int, strings: int) -> Inference:
    """What no rule reached, taken from the survey of every string that fits."""
    fit = f"all {strings:,} letter strings that fit" if strings > 1 else "the one string that fits"
    text = (
        "No short argument was found here, so this step is by search: the computer tried every "
        f"possibility, and looked at {fit} the clues."
    )
    yes, no = forced.yes & targets, forced.no & targets
    return Inference(Rule.SEARCH, yes, no, 0, frozenset(range(clues)), lambda _: text)


def _cited(cases: Sequence[Case | Fork]) -> tuple[Facts, frozenset[int]]:
    return union(case.needs for case in cases), frozenset().union(*(c.clues for c in cases))


def _suppose(case: Case) -> Inference:
    no, yes = case.assumed
    text = f"Suppose that {case.assumption}. That turns out to be impossible, as shown below."
    return Inference(Rule.SUPPOSE, yes, no, *_cited([case]), lambda _: text, case.lines)


def _rule_out_together(refuted: dict[Facts, Case], alphabet: Alphabet) -> Inference:
    """Several small suppositions as one step. Those that run the same way are told once."""
    alike: dict[Hashable, list[Facts]] = defaultdict(list)
    for fact, case in sorted(refuted.items(), key=lambda item: item[1].size):
        shape = tuple((inference.rule, inference.clues) for inference in case.chain)
        alike[number_of(fact), shape].append(fact)
    groups = list(alike.values())[:_MOST_AT_ONCE]
    facts = [fact for group in groups for fact in group]
    if len(facts) == 1:
        return _suppose(refuted[facts[0]])

    def paragraphs(known: Known) -> list[str]:
        return [refuted[first].paragraph(known) + likewise(others) for first, *others in groups]

    def likewise(others: list[Facts]) -> str:
        letters = joined(map(alphabet.letter_of, others))
        there = " in that position" if facts[0] & CELLS else ""
        return f" The same goes for {letters}{there}." if others else ""

    what = "positions" if facts[0] & CELLS else "repeats"
    text = f"Try some {what}, one at a time. Each turns out to be impossible, as shown below."
    cited = _cited([refuted[fact] for fact in facts])
    return Inference(Rule.SUPPOSE, 0, sum(facts), *cited, lambda _: text, paragraphs)


def _in_every_case(fork: Fork, cases: list[Case], yes: Facts, no: Facts) -> Inference:
    def reason(known: Known) -> str:
        working = sum(not case.fails for case in cases)
        ending = "Those that can work agree" if working < len(cases) else "They agree"
        ending = "Only one can work" if working == 1 else ending
        return f"{fork.reason(known)} Try the {number_word(len(cases))} cases below. {ending}."

    def paragraphs(known: Known) -> list[str]:
        ordered = sorted(cases, key=lambda case: (not case.chain, not case.fails))
        return [paragraph(case, known) for case in ordered]

    def paragraph(case: Case, known: Known) -> str:
        said = union(step.yes | step.no for step in case.chain) | union(case.assumed)
        unsaid = state(yes & ~said, no & ~said, known.alphabet)
        if unsaid and not case.fails:
            return f"{case.paragraph(known)} Then {unsaid}."
        return case.paragraph(known) if case.chain else f"Or else {case.assumption}."

    return Inference(Rule.CASES, yes, no, *_cited([fork, *cases]), reason, paragraphs)


def _fails_in_every_case(trial: Trial, fork: Fork, cases: list[Case]) -> Inference:
    needs, clues = _cited([fork, *cases])
    opening = trial.case(needs)
    no, yes = opening.assumed
    text = (
        f"Suppose that {opening.assumption}. That leads to {number_word(len(cases))} cases, "
        "and none of them works, as shown below."
    )

    def lines(known: Known) -> list[str]:
        inside = opening.outcome(known)
        branches = [case.paragraph(inside) for case in cases]
        return [*opening.lines(known), sentence(fork.reason(inside)), *branches]

    clues |= opening.clues
    return Inference(Rule.CASES, yes, no, opening.needs, clues, lambda _: text, lines)
