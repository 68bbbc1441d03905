"""Rules that need no clue, only the grid of letters by positions."""

from collections.abc import Callable
from itertools import combinations

from wordgame.mastermind.deduction.facts import (
    ABOUT,
    CELLS,
    CELLS_AT,
    CELLS_OF,
    COPIES,
    COPIES_OF,
    FIRST_COPIES,
    Facts,
    Known,
    copy,
    each,
    letters_of,
    lowest_copies,
    number_of,
)
from wordgame.mastermind.deduction.inference import Inference, Rule, Situation, union
from wordgame.mastermind.deduction.wording import ORDINALS, names, ordinal, state, times
from wordgame.prose import counted, joined, number_word


def word_full(now: Situation) -> Inference | None:
    """Every letter of the word is known, or only just enough letters are left to fill it."""
    present, possible = now.known.yes & COPIES, COPIES & ~now.known.no
    size = number_word(now.length)
    if present.bit_count() > now.length:
        text = f"But {{}} make more than {size} letters."
        return _infer(Rule.WORD_FULL, 0, 0, present, lambda _: text.format(names(present)))
    if possible.bit_count() < now.length:
        text = f"But only {{}} are left, and the word needs {size} letters."
        lost = lowest_copies(now.known.no)
        return _infer(Rule.WORD_FULL, 0, 0, lost, lambda _: text.format(names(possible)))
    if present == possible:
        return None
    if present.bit_count() == now.length:
        text = f"We have all {size} letters: {{}}."
        rest = possible & ~present
        return _infer(Rule.WORD_FULL, 0, rest, present, lambda _: text.format(names(present)))
    if possible.bit_count() == now.length:
        text = f"The word needs {size} letters, and only {{}} are left."
        rest, lost = possible & ~present, lowest_copies(now.known.no)
        return _infer(Rule.WORD_FULL, rest, 0, lost, lambda _: text.format(names(possible)))
    return None


def one_place_left(now: Situation) -> Inference | None:
    """A letter that is in has only as many places left as it needs."""
    yes, no = now.known
    for letter in letters_of(yes & FIRST_COPIES):
        low, high = now.known.bounds(letter)
        spots, fixed = CELLS_OF[letter] & ~no, CELLS_OF[letter] & yes
        if fixed.bit_count() > high:
            return _placed_too_often(letter, fixed, high)
        if spots.bit_count() < low or (spots.bit_count() == low and spots != fixed):
            return _must_stand(letter, low, spots, now.known)
    return None


def one_letter_left(now: Situation) -> Inference | None:
    """Every letter but one is ruled out of a position."""
    for position in range(now.length):
        left = CELLS_AT[position] & ~now.known.no
        if left.bit_count() <= 1 and not left & now.known.yes:
            return _only_letter(position, left)
    return None


def no_place_left(now: Situation) -> Inference | None:
    """A letter is ruled out of every position."""
    known = now.known
    undecided = letters_of(FIRST_COPIES & ~known.settled)
    letters = [letter for letter in undecided if not CELLS_OF[letter] & ~known.no]
    if not letters:
        return None
    return _infer(
        Rule.NO_PLACE_LEFT,
        0,
        sum(map(copy, letters)),
        sum(CELLS_OF[letter] for letter in letters),
        lambda _: f"Every position is taken or ruled out for {joined(letters)}.",
    )


def no_place_for_repeats(now: Situation) -> Inference | None:
    """A letter cannot appear more often than it has places left."""
    extra = needs = 0
    for letter in letters_of(FIRST_COPIES & ~now.known.no):
        spots = (CELLS_OF[letter] & ~now.known.no).bit_count()
        if spots < now.known.bounds(letter)[1]:
            extra |= copy(letter, spots + 1)
            needs |= CELLS_OF[letter] & now.known.no
    if not extra:
        return None
    text = "A letter cannot appear more often than it has positions left to stand in."
    return _infer(Rule.NO_PLACE_LEFT, 0, extra, needs, lambda _: text)


def already_placed(now: Situation) -> Inference | None:
    """Every copy of a letter has its position, so the letter stands nowhere else."""
    known = now.known
    elsewhere = fixed = limits = 0
    for letter in letters_of(known.yes & CELLS):
        here, others = CELLS_OF[letter] & known.yes, CELLS_OF[letter] & ~known.settled
        if others and here.bit_count() == known.bounds(letter)[1]:
            elsewhere, fixed = elsewhere | others, fixed | here
            limits |= lowest_copies(known.no & COPIES_OF[letter])
    if not elsewhere:
        return None
    return _infer(
        Rule.ALREADY_PLACED,
        0,
        elsewhere,
        fixed | limits,
        lambda _: f"We know that {state(fixed, limits)}.",
    )


def places_taken(now: Situation) -> Inference | None:
    """Some letters need as many positions as they have between them, so no others stand there."""
    yes, no = now.known
    homeless, spots = {}, {}
    for letter in letters_of(yes & FIRST_COPIES):
        if missing := (yes & COPIES_OF[letter]).bit_count() - (yes & CELLS_OF[letter]).bit_count():
            homeless[letter] = missing
            cells = each(CELLS_OF[letter] & ~(yes | no))
            spots[letter] = sum(CELLS_AT[number_of(fact) - 1] for fact in cells)
    for size in range(2, min(len(homeless), 4) + 1):
        for letters in combinations(homeless, size):
            columns = union(spots[letter] for letter in letters)
            spare = (columns & ABOUT["A"]).bit_count() - sum(map(homeless.__getitem__, letters))
            theirs = sum(ABOUT[letter] for letter in letters)
            others = columns & ~theirs & ~no
            if spare < 0 or (spare == 0 and others):
                needs = theirs & (yes | no & CELLS)
                return _crowded(letters, columns, others * (spare == 0), needs)
    return None


def _infer(
    rule: Rule, yes: Facts, no: Facts, needs: Facts, reason: Callable[[Known], str]
) -> Inference:
    return Inference(rule, yes, no, needs, frozenset(), reason)


def _placed_too_often(letter: str, fixed: Facts, high: int) -> Inference:
    limit = copy(letter, high + 1)
    return _infer(
        Rule.ALREADY_PLACED,
        0,
        0,
        fixed | limit,
        lambda _: f"But now {state(fixed, 0)}, though {state(0, limit)}.",
    )


def _must_stand(letter: str, low: int, spots: Facts, known: Known) -> Inference:
    barred = CELLS_OF[letter] & known.no
    fails = spots.bit_count() < low

    def reason(known: Known) -> str:
        present = f"{letter} is in" if low == 1 else f"{letter} appears {times(low)}"
        if fails:
            room = f"only {counted(spots.bit_count(), 'position')}" if spots else "no position"
            return f"But {present}, and it has {room} left to stand in."
        left = joined(map(ordinal, each(spots)))
        return f"{present}, and every position but the {left} is taken or ruled out for it."

    found = 0 if fails else spots & ~known.yes
    return _infer(Rule.ONE_PLACE_LEFT, found, 0, copy(letter, low) | barred, reason)


def _only_letter(position: int, left: Facts) -> Inference:
    def reason(known: Known) -> str:
        if not left:
            return f"But now no letter can be {ORDINALS[position]}."
        return f"Every letter but {letters_of(left)[0]} is out or cannot be {ORDINALS[position]}."

    return _infer(Rule.ONE_LETTER_LEFT, left, 0, CELLS_AT[position] & ~left, reason)


def _crowded(letters: tuple[str, ...], columns: Facts, others: Facts, needs: Facts) -> Inference:
    def reason(known: Known) -> str:
        positions = joined(map(ordinal, each(columns & ABOUT["A"])))
        waiting = 0
        for letter in letters:
            placed = (needs & known.yes & CELLS_OF[letter]).bit_count()
            waiting |= sum(list(each(needs & COPIES_OF[letter]))[placed:])
        count = (columns & ABOUT["A"]).bit_count()
        only = f"only the {positions} position{'s' * (count > 1)}"
        if not others:
            return f"But {names(waiting)} must all fit in, and have {only} between them."
        return f"We must fit in {names(waiting)}, which have {only} between them, and fill those."

    return _infer(Rule.PLACES_TAKEN, 0, others, needs, reason)
