"""Follow the rules as far as they go, and then keep only the inferences that mattered."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from wordgame.mastermind.deduction import clue_rules, combining_rules, grid_rules, misplaced
from wordgame.mastermind.deduction.facts import (
    Facts,
    Known,
)
from wordgame.mastermind.deduction.inference import Inference, Situation

Finder: TypeAlias = Callable[[Situation], Inference | None]

DIRECT: tuple[Finder, ...] = (
    clue_rules.broken_count,
    clue_rules.nothing_shared,
    clue_rules.nothing_placed,
    clue_rules.used_up,
    clue_rules.needs_all,
    grid_rules.word_full,
    clue_rules.repeated_letter,
    misplaced.shared_are_placed,
    grid_rules.one_place_left,
    grid_rules.one_letter_left,
    grid_rules.no_place_left,
    grid_rules.already_placed,
)
COMBINING: tuple[Finder, ...] = (
    combining_rules.compare_two,
    combining_rules.accounted_for,
    combining_rules.counted_twice,
    grid_rules.places_taken,
    combining_rules.places_accounted_for,
    combining_rules.compare_three,
    # This one is easy, but tried sooner it rules out places that later steps would rule out anyway.
    misplaced.there_or_nowhere,
)
# Limits on repeats are easy but seldom lead anywhere, so they wait until the end.
TIDYING: tuple[Finder, ...] = (combining_rules.no_room, grid_rules.no_place_for_repeats)


class Link(NamedTuple):
    """An inference, with what was known before and after it."""

    inference: Inference
    before: Known
    after: Known


def easiest(now: Situation, finders: Iterable[Finder]) -> Inference | None:
    for find in finders:
        # A contradiction is always seen, as no rule can reason on from one.
        if (found := find(now)) and (found.fails or found.rule not in now.barred):
            return found
    return None


def follow(now: Situation, finders: Sequence[Finder]) -> tuple[list[Link], Situation]:
    """Apply the easiest rule again and again, until none applies or there is a contradiction."""
    links = []
    while found := easiest(now, finders):
        before, now = now.known, now.learn(found.yes, found.no)
        links.append(Link(found, before, now.known))
        if found.fails:
            break
    return links, now


def trim(
    links: Sequence[Link], wanted: Facts, given: Known
) -> tuple[list[tuple[Inference, Facts]], Facts]:
    """The inferences that lead to the wanted facts or to a contradiction, each with its point.

    Also the facts that they need from before the first link. What was `given` is never re-proved.
    """

    def reasons(facts: Facts, known: Known) -> Facts:
        return facts & given.settled | known.grounds(facts & ~given.settled)

    kept = []
    wanted = reasons(wanted, links[-1].after) if links else wanted
    for inference, before, after in reversed(links):
        point = wanted & after.settled & ~before.settled
        if not point and not inference.fails:
            continue
        # What this inference shows again need not be shown by an earlier one.
        point |= wanted & inference.no
        wanted &= ~point
        # A copy may be known only because of where the letter stands, or from a later copy.
        for letter in given.alphabet.letters_of(point & after.yes & ~inference.yes):
            point |= inference.yes & letter.facts
            wanted |= before.yes & letter.cells
        if inference.narrowed and point:
            inference = inference.narrowed(point)
        wanted |= reasons(inference.needs, before)
        kept.append((inference, point))
    return kept[::-1], wanted
