"""What a claim was understood to mean, in plain words."""

from collections.abc import Sequence

from wordgame.mastermind.deduction.conditions import Condition
from wordgame.mastermind.deduction.facts import (
    ALPHABET,
    CELLS,
    COPIES_OF,
    Facts,
    each,
    letter_of,
    letters_of,
    number_of,
)
from wordgame.mastermind.deduction.wording import ORDINALS, times
from wordgame.prose import joined, number_word


def reading_of(conditions: Sequence[Condition], length: int) -> str:
    text = "; ".join(dict.fromkeys(_said(condition, length) for condition in conditions))
    return f"{text[:1].upper()}{text[1:]}."


def _said(condition: Condition, length: int) -> str:
    facts, low, high = condition
    letters, size = letters_of(facts), facts.bit_count()
    if not facts:
        return "nothing is said of any letter"
    if facts == COPIES_OF[letters[0]]:
        return _how_often(letters[0], low, high, length)
    if high == 0 and len(letters) > len(ALPHABET) // 2 and not facts & CELLS:
        spared, most = sorted(set(ALPHABET) - set(letters)), number_of(facts & -facts) - 1
        but = f" but {joined(spared)}" * bool(spared)
        return (
            f"no letter{but} appears more than {times(most)}"
            if most
            else f"every letter{but} is out"
        )
    if high == 0 or low == size:
        return joined(_fact(fact, is_true=bool(high)) for fact in each(facts))
    statements = [_fact(fact, is_true=True) for fact in each(facts)]
    if (low, high) == (1, size):
        return joined(statements, "or")
    verb = "is" if high == 1 else "are"
    return f"{_amount(low, high, size)} of these {verb} true: {', '.join(statements)}"


def _fact(fact: Facts, *, is_true: bool) -> str:
    letter, number = letter_of(fact), number_of(fact)
    if fact & CELLS:
        return f"{letter} is {'' if is_true else 'not '}{ORDINALS[number - 1]}"
    if number > 1:
        return f"there is {'a' if is_true else 'no'} {ORDINALS[number - 1]} {letter}"
    return f"{letter} is {'in' if is_true else 'out'}"


def _how_often(letter: str, low: int, high: int, length: int) -> str:
    if high == 0:
        return f"{letter} is out"
    if low == high:
        return f"{letter} appears exactly {times(low)}"
    if low and high >= length:
        return f"{letter} appears at least {times(low)}"
    return f"{letter} appears {f'{times(low)} or' if low else 'at most'} {times(high)}"


def _amount(low: int, high: int, size: int) -> str:
    if low == high:
        return f"exactly {number_word(low)}"
    if high >= size:
        return f"at least {number_word(low) if low else 'none'}"
    return f"{f'{number_word(low)} or' if low else 'at most'} {number_word(high)}"
