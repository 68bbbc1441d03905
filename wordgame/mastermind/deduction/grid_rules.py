"""Rules that need no clue, only the grid of letters by positions."""

from collections.abc import Callable
from itertools import combinations

from wordgame.mastermind.deduction.facts import (
    CELLS,
    COPIES,
    FIRST_COPIES,
    Alphabet,
    Facts,
    Known,
    Letter,
    about,
    each,
    lowest_copies,
    number_of,
    one_row,
)
from wordgame.mastermind.deduction.inference import Inference, Rule, Situation, union
from wordgame.mastermind.deduction.wording import clauses, listing, ordinals, state, times
from wordgame.prose import counted, joined, number_word


def word_full(now: Situation) -> Inference | None:
    """Every letter of the word is known, or only just enough letters are left to fill it."""
    present, possible = now.known.yes & COPIES, now.known.possible & COPIES
    size, rest = number_word(now.length), possible & ~present

    def saying(text: str, facts: Facts) -> Callable[[Known], str]:
        return lambda known: text.format(listing(facts, known.alphabet))

    if present.bit_count() > now.length:
        reason = saying(f"But {{}} make more than {size} letters.", present)
        return _infer(Rule.WORD_FULL, 0, 0, present, reason)
    if possible.bit_count() < now.length:
        reason = saying(f"But only {{}} are left, and the word needs {size} letters.", possible)
        return _infer(Rule.WORD_FULL, 0, 0, lowest_copies(now.known.no), reason)
    if present == possible:
        return None
    if present.bit_count() == now.length:
        reason = saying(f"We have all {size} letters: {{}}.", present)
        found = _infer(Rule.WORD_FULL, 0, rest, present, reason)
        return found._replace(gist="there is no room for any other letter or repeat")
    if possible.bit_count() == now.length:
        reason = saying(f"The word needs {size} letters, and only {{}} are left.", possible)
        return _infer(Rule.WORD_FULL, rest, 0, lowest_copies(now.known.no), reason)
    return None


def one_place_left(now: Situation) -> Inference | None:
    """A letter that is in has only as many places left as it needs."""
    alphabet, yes, no = now.known
    for letter in alphabet.letters_of(yes & FIRST_COPIES):
        low, high = now.known.bounds(letter)
        spots, fixed = letter.cells & ~no, letter.cells & yes
        if fixed.bit_count() > high:
            return _placed_too_often(letter, fixed, high)
        if spots.bit_count() < low or (spots.bit_count() == low and spots != fixed):
            return _must_stand(letter, low, spots, now.known)
    return None


def one_letter_left(now: Situation) -> Inference | None:
    """Every letter but one is ruled out of a position."""
    for column in now.alphabet.cells_at[: now.length]:
        left = column & ~now.known.no
        if left.bit_count() <= 1 and not left & now.known.yes:
            return _only_letter(column, left)
    return None


def no_place_left(now: Situation) -> Inference | None:
    """A letter is ruled out of every position."""
    undecided = now.alphabet.letters_of(FIRST_COPIES & now.known.undecided)
    possible = now.known.possible
    homeless = sum(letter.copy() for letter in undecided if not letter.cells & possible)
    return _nowhere_to_stand(homeless, now.alphabet) if homeless else None


def no_place_for_repeats(now: Situation) -> Inference | None:
    """A letter cannot appear more often than it has places left."""
    extra = 0
    for letter in now.alphabet.letters_of(FIRST_COPIES & now.known.possible):
        spots = (letter.cells & ~now.known.no).bit_count()
        if spots < now.known.bounds(letter)[1]:
            extra |= letter.copy(spots + 1)
    return _too_few_places(extra, now.known) if extra else None


def already_placed(now: Situation) -> Inference | None:
    """Every copy of a letter has its position, so the letter stands nowhere else."""
    known = now.known
    letters = [
        letter
        for letter in known.alphabet.letters_of(known.yes & CELLS)
        if letter.cells & ~known.settled
        and (letter.cells & known.yes).bit_count() == known.bounds(letter)[1]
    ]
    return _nowhere_else(letters, known) if letters else None


def places_taken(now: Situation) -> Inference | None:
    """Some letters need as many positions as they have between them, so no others stand there."""
    alphabet, yes, no = now.known
    homeless, spots = {}, {}
    for letter in alphabet.letters_of(yes & FIRST_COPIES):
        if missing := (yes & letter.copies).bit_count() - (yes & letter.cells).bit_count():
            homeless[letter] = missing
            cells = each(letter.cells & ~(yes | no))
            spots[letter] = sum(alphabet.cells_at[number_of(fact) - 1] for fact in cells)
    for size in range(2, min(len(homeless), 4) + 1):
        for letters in combinations(homeless, size):
            columns = union(spots[letter] for letter in letters)
            spare = one_row(columns).bit_count() - sum(map(homeless.__getitem__, letters))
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


def _nowhere_to_stand(copies: Facts, alphabet: Alphabet) -> Inference:
    letters = alphabet.letters_of(copies)
    text = f"Every position is taken or ruled out for {joined(letters)}."
    found = _infer(Rule.NO_PLACE_LEFT, 0, copies, about(letters) & CELLS, lambda _: text)
    gist = "they are all out" if len(letters) > 2 else ""
    return found._replace(
        gist=gist, narrowed=lambda facts: _nowhere_to_stand(copies & facts, alphabet)
    )


def _too_few_places(extra: Facts, known: Known) -> Inference:
    letters = known.alphabet.letters_of(extra)
    spots = [ordinals(letter.cells & ~known.no, "or") for letter in letters]
    only = [f"{c} can only be {at}" for c, at in zip(letters, spots, strict=True)]
    rule = "A letter cannot appear more often than it has positions to stand in"
    text = f"{rule}: {clauses(only)}." if len(letters) <= 3 else f"{rule}."
    found = _infer(Rule.NO_PLACE_LEFT, 0, extra, about(letters) & CELLS & known.no, lambda _: text)
    return found._replace(narrowed=lambda facts: _too_few_places(extra & facts, known))


def _nowhere_else(letters: list[Letter], known: Known) -> Inference:
    cells = about(letters) & CELLS
    fixed, limits = cells & known.yes, lowest_copies(about(letters) & known.no)
    found = _infer(
        Rule.ALREADY_PLACED,
        0,
        cells & ~fixed,
        fixed | limits,
        lambda _: f"{state(fixed, limits, known.alphabet)}.",
    )
    return found._replace(
        gist=f"{joined(letters)} cannot be anywhere else",
        narrowed=lambda facts: _nowhere_else(known.alphabet.letters_of(facts), known),
    )


def _placed_too_often(letter: Letter, fixed: Facts, high: int) -> Inference:
    limit = letter.copy(high + 1)

    def reason(known: Known) -> str:
        alphabet = known.alphabet
        return f"But now {state(fixed, 0, alphabet)}, though {state(0, limit, alphabet)}."

    return _infer(Rule.ALREADY_PLACED, 0, 0, fixed | limit, reason)


def _must_stand(letter: Letter, low: int, spots: Facts, known: Known) -> Inference:
    barred = letter.cells & known.no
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
    return _infer(Rule.ONE_PLACE_LEFT, found, 0, letter.copy(low) | barred, reason)


def _only_letter(column: Facts, left: Facts) -> Inference:
    def reason(known: Known) -> str:
        position = ordinals(one_row(column))
        if not left:
            return f"But now no letter can be {position}."
        return f"Every letter but {known.alphabet.letter_of(left)} is out or cannot be {position}."

    return _infer(Rule.ONE_LETTER_LEFT, left, 0, column & ~left, reason)


def _crowded(letters: tuple[Letter, ...], columns: Facts, others: Facts, needs: Facts) -> Inference:
    def reason(known: Known) -> str:
        positions = ordinals(one_row(columns))
        waiting = 0
        for letter in letters:
            placed = (needs & known.yes & letter.cells).bit_count()
            waiting |= sum(list(each(needs & letter.copies))[placed:])
        count = one_row(columns).bit_count()
        only = f"only the {positions} position{'s' * (count > 1)}"
        these = listing(waiting, known.alphabet)
        if not others:
            return f"But {these} must all fit in, and have {only} between them."
        return f"We must fit in {these}, which have {only} between them, and fill those."

    return _infer(Rule.PLACES_TAKEN, 0, others, needs, reason)
