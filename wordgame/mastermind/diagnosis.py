"""What someone's clues come to: one word, several, or none and the likeliest slip."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.mastermind.deduction import count_strings
from wordgame.mastermind.ranking import suggest
from wordgame.mastermind.rules import (
    DEFAULT_LENGTH,
    Assessment,
    Clue,
    Clues,
    as_clues,
    candidates,
    compare,
    word_length,
)
from wordgame.prose import counted, joined, number_word, sentence

# Rough odds, which only order the repairs: setters choose familiar words, and slips are small.
_COMMON_WORD_ODDS = 20
_ODDS_PER_MISCOUNT = 0.1
_WORDS_IN_A_SENTENCE = 6


@dataclass(frozen=True)
class Repair:
    """A change to the clue at `index` that would leave `total` words, of which these are listed."""

    index: int
    clue: Clue
    assessment: Assessment
    words: tuple[str, ...]
    total: int

    def __str__(self) -> str:
        return (
            f"If clue {self.index + 1}, {self.clue.guess}, were {self.assessment} and not "
            f"{self.clue.assessment}, it would leave {_some(self.words, self.total)}."
        )


@dataclass(frozen=True)
class Diagnosis:
    """The words that fit; a guess to part them if there are several; repairs if there are none."""

    words: tuple[str, ...]
    shown: tuple[str, ...]
    text: str
    best_guess: str | None = None
    repairs: tuple[Repair, ...] = ()
    strings: int | None = None

    def __str__(self) -> str:
        return self.text


def diagnose(clues: Clues, lexicon: Lexicon, *, length: int = DEFAULT_LENGTH) -> Diagnosis:
    """Which words fit the clues, and what to do next if that is not exactly one."""
    checked = as_clues(clues)
    length = word_length(checked, length)
    if not lexicon.words(length):
        raise WordGameError(f"The word list has no words of {number_word(length)} letters.")
    words = tuple(candidates(checked, lexicon, length=length))
    shown = tuple(lexicon.listed(words))
    if not words:
        return _none_fits(checked, lexicon)
    if len(words) == 1:
        text = f"One word fits: {shown[0]}." if shown else "One word fits, but it is never shown."
        return Diagnosis(words, shown, text)
    text = f"{sentence(counted(len(words), 'word'))} fit"
    if not shown:
        return Diagnosis(words, shown, f"{text}, but they are never shown.")
    best = suggest(checked, lexicon, length=length)
    outcome = "would settle it" if best.worst == 1 else f"would leave at most {best.worst:,}"
    text += f": {_some(shown, len(words))}. The guess {best.guess} {outcome}."
    return Diagnosis(words, shown, text, best_guess=best.guess)


def _none_fits(clues: Sequence[Clue], lexicon: Lexicon) -> Diagnosis:
    strings = count_strings(clues)
    repairs = _repairs(clues, lexicon)
    if strings:
        text = (
            f"No word in the dictionary fits, though {counted(strings, 'string')} of letters "
            f"{'does' if strings == 1 else 'do'}. The word may be a name or missing from the "
            "dictionary, or a clue may be wrong."
        )
    else:
        text = "No word fits, nor any string of letters, so a clue must be wrong."
    advice = str(repairs[0]) if repairs else "No change to a single assessment would leave a word."
    return Diagnosis((), (), f"{text} {advice}", repairs=repairs, strings=strings)


def _repairs(clues: Sequence[Clue], lexicon: Lexicon) -> tuple[Repair, ...]:
    """Every word that breaks exactly one clue points to a repair of that clue."""
    near_misses: dict[tuple[int, Assessment], list[str]] = defaultdict(list)
    for word in lexicon.words(len(clues[0].guess)):
        answers = ((i, compare(clue.guess, word)) for i, clue in enumerate(clues))
        broken = ((i, answer) for i, answer in answers if answer != clues[i].assessment)
        first = next(broken)
        if next(broken, None) is None:
            near_misses[first].append(word)
    repairs = [
        Repair(index, clues[index], assessment, tuple(lexicon.listed(words)), len(words))
        for (index, assessment), words in sorted(near_misses.items())
    ]
    return tuple(sorted(repairs, key=lambda repair: -_odds(repair, lexicon)))


def _odds(repair: Repair, lexicon: Lexicon) -> float:
    given, needed = repair.clue.assessment, repair.assessment
    # One overlooked letter can lower both numbers at once.
    shared, placed = needed.shared - given.shared, needed.placed - given.placed
    miscounts = (
        abs(shared) + abs(placed) + max(abs(shared), abs(placed), abs(shared - placed))
    ) / 2
    words = sum(_COMMON_WORD_ODDS if lexicon.is_common(word) else 1 for word in repair.words)
    return float(words * _ODDS_PER_MISCOUNT**miscounts)


def _some(shown: Sequence[str], total: int) -> str:
    """A few of the words by name, and the rest as a number."""
    named = list(shown[:_WORDS_IN_A_SENTENCE])
    if not named:
        return f"{counted(total, 'word')} that the game never shows"
    rest = total - len(named)
    return joined(named + [counted(rest, "other")] * bool(rest))
