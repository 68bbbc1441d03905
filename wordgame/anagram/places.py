"""How many letters an order leaves in place, against hundreds of answers at once.

A set of answers is the bits of an integer. A tally is a list of such sets: at each number, the
answers that have scored at least that.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce

Letters = Sequence[str]


class Places:
    """Which answers have each letter in each slot. All are orders of the same letters."""

    def __init__(self, answers: Sequence[Letters]) -> None:
        self._having: list[dict[str, int]] = [defaultdict(int) for _ in answers[0]]
        for number, answer in enumerate(answers):
            for slot, letter in zip(self._having, answer, strict=True):
                slot[letter] |= 1 << number
        self._to_come: dict[tuple[str, int], list[int]] = {}

    def most_in_place(self, order: Letters) -> int:
        return len(self._in_place(order)) - 1

    def is_hopeless(self, start: Letters, left: Mapping[str, int], most: int) -> bool:
        """Whether any ending leaves too many in place: a letter with too few other slots stays."""
        in_place, slots = self._in_place(start), len(self._having) - len(start)
        if len(in_place) > most + 1:
            return True
        for letter, count in left.items():
            to_come = self._copies_to_come(letter, len(start))
            for placed, answers in enumerate(in_place):
                too_many = most + 1 - placed + slots - count
                if too_many < len(to_come) and answers & to_come[too_many]:
                    return True
        return False

    def fair_orders(self, letters: str, most: int) -> Iterator[str]:
        """Each different-looking order that leaves at most so many in place."""

        def onward(start: str, left: str, in_place: list[int]) -> Iterator[str]:
            if not left:
                yield start
            for letter in dict.fromkeys(left):
                matched = self._having[len(start)][letter]
                if len(in_place) <= most or not in_place[most] & matched:
                    rest = left.replace(letter, "", 1)
                    yield from onward(start + letter, rest, _scored(in_place, matched))

        return onward("", letters, _tally(()))

    def _in_place(self, start: Letters) -> list[int]:
        return _tally(slot[letter] for slot, letter in zip(self._having, start, strict=False))

    def _copies_to_come(self, letter: str, first: int) -> list[int]:
        if (letter, first) not in self._to_come:
            self._to_come[letter, first] = _tally(slot[letter] for slot in self._having[first:])
        return self._to_come[letter, first]


def _tally(scorers: Iterable[int]) -> list[int]:
    everyone = -1
    return reduce(_scored, scorers, [everyone])


def _scored(tally: list[int], scorers: int) -> list[int]:
    """The tally after a point for each of these answers. It ends at the top score."""
    after = [*tally, 0]
    for score, answers in enumerate(tally):
        after[score + 1] |= answers & scorers
    return after if after[-1] else after[:-1]
