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
    about,
    copy,
    each,
    letters_of,
    lowest_copies,
    number_of,
)
from wordgame.mastermind.deduction.inference import Inference, Rule, Situation, union
from wordgame.mastermind.deduction.wording import ORDINALS, clauses, names, ordinals, state, times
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
        found = _infer(Rule.WORD_FULL, 0, rest, present, lambda _: text.format(names(present)))
        return found._replace(gist="there is no room for any other letter or repeat")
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
    undecided = letters_of(FIRST_COPIES & ~now.known.settled)
    homeless = sum(copy(letter) for letter in undecided if not CELLS_OF[letter] & ~now.known.no)
    return _nowhere_to_stand(homeless) if homeless else None


def no_place_for_repeats(now: Situation) -> Inference | None:
    """A letter cannot appear more often than it has places left."""
    extra = 0
    for letter in letters_of(FIRST_COPIES & ~now.known.no):
        spots = (CELLS_OF[letter] & ~now.known.no).bit_count()
        if spots < now.known.bounds(letter)[1]:
            extra |= copy(letter, spots + 1)
    return _too_few_places(extra, now.known) if extra else None


def already_placed(now: Situation) -> Inference | None:
    """Every copy of a letter has its position, so the letter stands nowhere else."""
    known = now.known
    letters = [
        letter
        for letter in letters_of(known.yes & CELLS)
        if CELLS_OF[letter] & ~known.settled
        and (CELLS_OF[letter] & known.yes).bit_count() == known.bounds(letter)[1]
    ]
    return _nowhere_else(letters, known) if letters else None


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
            theirs = about(letters)
            others = columns & ~theirs & ~no
            if spare < 0 or (spare == 0 and others):
                needs = theirs & (yes | no & CELLS)
                return _crowded(letters, columns, others * (spare == 0), needs)
    return None


def _infer(
    rule: Rule, yes: Facts, no: Facts, needs: Facts, reason: Callable[[Known], str]
) -> Inference:
    return Inference(rule, yes, no, needs, frozenset(), reason)


def _nowhere_to_stand(copies: Facts) -> Inference:
    letters = letters_of(copies)
    text = f"Every position is taken or ruled out for {joined(letters)}."
    found = _infer(Rule.NO_PLACE_LEFT, 0, copies, about(letters) & CELLS, lambda _: text)
    gist = "they are all out" if len(letters) > 2 else ""
    return found._replace(gist=gist, narrowed=lambda facts: _nowhere_to_stand(copies & facts))


def _too_few_places(extra: Facts, known: Known) -> Inference:
    letters = letters_of(extra)
    spots = [ordinals(CELLS_OF[letter] & ~known.no, "or") for letter in letters]
    only = [f"{c} can only be {at}" for c, at in zip(letters, spots, strict=True)]
    rule = "A letter cannot appear more often than it has positions to stand in"
    text = f"{rule}: {clauses(only)}." if len(letters) <= 3 else f"{rule}."
    found = _infer(Rule.NO_PLACE_LEFT, 0, extra, about(letters) & CELLS & known.no, lambda _: text)
    return found._replace(narrowed=lambda facts: _too_few_places(extra & facts, known))


def _nowhere_else(letters: list[str], known: Known) -> Inference:
    cells = about(letters) & CELLS
    fixed, limits = cells & known.yes, lowest_copies(about(letters) & known.no)
    found = _infer(
        Rule.ALREADY_PLACED,
        0,
        cells & ~fixed,
        fixed | limits,
        lambda _: f"{state(fixed, limits)}.",
    )
    return found._replace(
        gist=f"{joined(letters)} cannot be anywhere else",
        narrowed=lambda facts: _nowhere_else(letters_of(facts), known),
    )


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
            if not spots:
                return f"But every position is taken or ruled out for {letter}, which must be in."
            return f"But {present}, and has only {counted(spots.bit_count(), 'position')} left."
        left = ordinals(spots)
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
        positions = ordinals(columns & ABOUT["A"])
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
