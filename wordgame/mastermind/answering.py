"""The ways to answer a guess: ours, Jotto's, Wordle's, and a reader's own function."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial, reduce
from numbers import Integral
from typing import Any, NamedTuple, TypeAlias

from wordgame.errors import WordGameError
from wordgame.lexicon.alphabet import clean_word, game_word, with_dots
from wordgame.mastermind import rules
from wordgame.mastermind.pools import Words, as_lexicon, pool_words
from wordgame.mastermind.rules import DEFAULT_LENGTH, Clue, RuleLike
from wordgame.prose import counted, excerpt, joined

Answer: TypeAlias = Any
# A reader's function is plain Python, and takes some seconds for this many calls.
MOST_CALLS = 3_000_000
# Other people write Wordle's answers with B for black, or paste its squares.
_COLOURS = str.maketrans("B.X_⬛⬜🟨🟩", "------YG", " \ufe0f")


class Rule(NamedTuple):
    """`answer` takes clean words. `read` takes an answer as it was given, and the word length."""

    answer: Callable[[str, str], Answer]
    read: Callable[[Any, int], Answer]
    show: Callable[[Answer], str] = str
    # The answers that a split lists even if no word gives them.
    every: Callable[[int], Iterable[Answer]] = lambda _: ()

    def clues(self, pairs: Any, alphabet: str = "") -> tuple[Clue, ...]:
        """Checked clues, from pairs of a guess and this rule's answer."""
        if self is MASTERMIND:
            return rules.as_clues(pairs, alphabet)
        checked: list[Clue] = []
        for pair in (
            pairs if isinstance(pairs, Iterable) and not isinstance(pairs, str) else [pairs]
        ):
            if not isinstance(pair, tuple | list) or len(pair) != 2:
                raise WordGameError(f"{excerpt(pair)} is not a clue: a guess and its answer.")
            length = len(checked[0].guess if checked else game_word(pair[0], alphabet))
            checked.append(Clue(clean_word(pair[0], length, alphabet), self.read(pair[1], length)))
        return tuple(checked)

    def fitting(self, words: Sequence[str], clue: Clue) -> list[str]:
        """Those of the words that would have given this clue's answer, or one that shows as it."""
        if self is MASTERMIND:
            return rules.fitting(words, clue)
        answers = (self.answer(clue.guess, word) for word in words)
        pairs = zip(words, answers, strict=True)
        return [word for word, answer in pairs if clue.assessment in (answer, self.show(answer))]


def _shared(guess: str, hidden: str) -> int:
    return rules.compare(guess, hidden).shared


def _read_shared(given: Any, length: int) -> int:
    text = str(given).strip() if isinstance(given, str | Integral) else ""
    if text not in map(str, range(length + 1)):
        raise WordGameError(
            f"{excerpt(given)} is not an answer in Jotto. Give the shared letters, 0 to {length}."
        )
    return int(text)


def colours(guess: str, hidden: str) -> str:
    """G for a letter that is placed, Y for one that is shared, and - for the rest."""
    partners = enumerate(rules.shared_letters(guess, hidden))
    return "".join(
        "-" if partner is None else "YG"[partner == place] for place, partner in partners
    )


def _read_colours(given: Any, length: int) -> str:
    text = given.upper().translate(_COLOURS) if isinstance(given, str) else ""
    if not re.fullmatch(f"[GY-]{{{length}}}", text):
        raise WordGameError(
            f"{excerpt(given)} is not an answer in Wordle. Give {counted(length, 'colour')}: G for "
            "green, Y for yellow and - for grey."
        )
    if text.count("G") == length - 1 and "Y" in text:
        raise WordGameError(f"{text} cannot happen: the yellow letter has no other place to go.")
    return text


def _own_answer(function: Callable[[str, str], Hashable], guess: str, hidden: str) -> Answer:
    try:
        hash(answer := _hashable(function(guess, hidden)))
    except Exception as error:
        raise WordGameError(
            f"The rule failed on {guess} against {hidden}: {type(error).__name__}: {error}"
        ) from error
    return answer


def _hashable(answer: Answer, _length: int = 0) -> Answer:
    """A list is the natural way to give colours, and cannot name a group."""
    return tuple(answer) if isinstance(answer, list) else answer


MASTERMIND = Rule(rules.compare, rules.as_assessment, every=rules.assessments)
JOTTO = Rule(_shared, _read_shared, every=lambda length: range(length + 1))
WORDLE = Rule(colours, _read_colours)
_NAMED = {"mastermind": MASTERMIND, "jotto": JOTTO, "wordle": WORDLE}
RULES = tuple(_NAMED)


def as_rule(rule: RuleLike) -> Rule:
    if callable(rule):
        return Rule(partial(_own_answer, rule), _hashable)
    if not isinstance(rule, str) or rule not in _NAMED:
        choices = joined([*RULES, "a function of (guess, hidden)"], "or")
        raise WordGameError(f"{excerpt(rule)} is not a rule. Choose {choices}.")
    return _NAMED[rule]


def assess(guess: str, hidden: str, *, rule: RuleLike = "mastermind") -> Answer:
    """The answer that the owner of the hidden word gives to a guess: by default, an Assessment."""
    if isinstance(guess, str) and isinstance(hidden, str):
        guess, hidden = with_dots((guess, hidden))
    hidden = clean_word(hidden)
    return as_rule(rule).answer(clean_word(guess, len(hidden)), hidden)


def candidates(
    clues: rules.Clues,
    lexicon: Words,
    *,
    length: int = DEFAULT_LENGTH,
    pool: str = "accepted",
    rule: RuleLike = "mastermind",
) -> list[str]:
    """The words of the pool that fit every clue, sorted. Each clue holds an answer of the rule."""
    answering, (lexicon, length) = as_rule(rule), as_lexicon(lexicon, length)
    checked = answering.clues(clues, lexicon.alphabet)
    words = pool_words(lexicon, rules.word_length(checked, length), pool)
    return reduce(answering.fitting, checked, words)
