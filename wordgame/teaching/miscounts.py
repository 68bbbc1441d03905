"""The usual ways to get an assessment wrong, and how to show the right way."""

from collections.abc import Callable
from typing import NamedTuple

from wordgame.mastermind.rules import Assessment, compare
from wordgame.prose import joined, number_word


class Miscount(NamedTuple):
    """A mistaken way to assess a guess against a hidden word, and what puts it right."""

    assess: Callable[[str, str], Assessment]
    advice: str


def _every_letter_of_the_guess(guess: str, hidden: str) -> Assessment:
    return compare(guess, hidden)._replace(shared=sum(letter in hidden for letter in guess))


def _every_letter_of_the_hidden_word(guess: str, hidden: str) -> Assessment:
    return _every_letter_of_the_guess(hidden, guess)


def _each_letter_once(guess: str, hidden: str) -> Assessment:
    return compare(guess, hidden)._replace(shared=len(set(guess) & set(hidden)))


def _placed_left_out(guess: str, hidden: str) -> Assessment:
    shared, placed = compare(guess, hidden)
    return Assessment(shared - placed, placed)


def _swapped(guess: str, hidden: str) -> Assessment:
    shared, placed = compare(guess, hidden)
    return Assessment(placed, shared)


GUESS_REPEAT = Miscount(
    _every_letter_of_the_guess,
    "A repeat in the guess was counted twice. Each copy needs a partner of its own in the "
    "hidden word.",
)
HIDDEN_REPEAT = Miscount(
    _every_letter_of_the_hidden_word,
    "A repeat in the hidden word was counted twice. Each copy needs a partner of its own in the "
    "guess.",
)
REPEAT_ONCE = Miscount(
    _each_letter_once,
    "A letter that both words repeat was counted only once. It is shared as often as it occurs "
    "in both.",
)
PLACED_LEFT_OUT = Miscount(
    _placed_left_out,
    "The placed letters were left out of shared. A placed letter is shared too, so it counts in "
    "both numbers.",
)
SWAPPED = Miscount(_swapped, "The numbers are swapped. Shared comes first, and then placed.")

MISCOUNTS = (GUESS_REPEAT, HIDDEN_REPEAT, REPEAT_ONCE, PLACED_LEFT_OUT, SWAPPED)
# A swap shows at a glance, as more placed than shared. These give assessments that look possible.
SUBTLE_MISCOUNTS = MISCOUNTS[:-1]


def working(guess: str, hidden: str) -> str:
    """An assessment, worked letter by letter."""
    assessment = compare(guess, hidden)
    pairs = {letter: min(guess.count(letter), hidden.count(letter)) for letter in guess}
    shared = [letter + _times(count) for letter, count in pairs.items() if count]
    if not shared:
        return f"{guess} and {hidden} share no letter, which makes {assessment}."
    spare = "".join(
        f" {word} has {letter}{_times(word.count(letter))}, but {other} has it only"
        f"{_times(count) or ' once'}."
        for letter, count in pairs.items()
        for word, other in ((guess, hidden), (hidden, guess))
        if 0 < count < word.count(letter)
    )
    placed = [
        f"{letter} in position {position}"
        for position, (letter, other) in enumerate(zip(guess, hidden, strict=True), 1)
        if letter == other
    ]
    places = f"Both have {joined(placed)}" if placed else "No letter stands in the same position"
    return f"{guess} and {hidden} share {joined(shared)}.{spare} {places}. That makes {assessment}."


def _times(count: int) -> str:
    return {1: "", 2: " twice"}.get(count, f" {number_word(count)} times")
