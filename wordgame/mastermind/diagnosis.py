"""What someone's clues come to: one word, several, or none and the likeliest slip."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import filterfalse

from wordgame.errors import WordGameError
from wordgame.jobs import Job, finish
from wordgame.lexicon import Lexicon
from wordgame.lexicon.alphabet import one_slip_away
from wordgame.mastermind.deduction import count_strings
from wordgame.mastermind.ranking import suggest
from wordgame.mastermind.rules import (
    DEFAULT_LENGTH,
    Assessment,
    Clue,
    Clues,
    answers_to,
    as_clues,
    fitting,
    word_length,
)
from wordgame.prose import counted, joined, number_word, sentence

# Rough odds, which only order the repairs: setters choose familiar words, and slips are small.
_COMMON_WORD_ODDS = 20
_ODDS_PER_MISCOUNT = 0.1
WORDS_IN_A_SENTENCE = 6
_RESPELLINGS_IN_THE_TEXT = 3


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
class Respelling:
    """A word one slip from the guess at `index`. It would leave `total` words, these listed."""

    index: int
    clue: Clue
    guess: str
    words: tuple[str, ...]
    total: int

    def __str__(self) -> str:
        return (
            f"If clue {self.index + 1} were {self.guess} and not {self.clue.guess}, it would "
            f"leave {_some(self.words, self.total)}."
        )


@dataclass(frozen=True)
class Diagnosis:
    """The words that fit; a guess to part them if there are several; repairs if there are none.

    `unknown` are the guesses that are not in the dictionary, and `respellings` may mend them.
    """

    words: tuple[str, ...]
    shown: tuple[str, ...]
    text: str
    best_guess: str | None = None
    repairs: tuple[Repair, ...] = ()
    strings: int | None = None
    unknown: tuple[str, ...] = ()
    respellings: tuple[Respelling, ...] = ()

    def __str__(self) -> str:
        return self.text


def diagnose(clues: Clues, lexicon: Lexicon, *, length: int = DEFAULT_LENGTH) -> Diagnosis:
    """Which words fit the clues, and what to do next if that is not exactly one."""
    return finish(diagnosing(clues, lexicon, length=length))


def diagnosing(clues: Clues, lexicon: Lexicon, *, length: int = DEFAULT_LENGTH) -> Job[Diagnosis]:
    """`diagnose` as a job: in a huge list, trying the respellings of a guess takes seconds."""
    checked = as_clues(clues, lexicon.alphabet)
    length = word_length(checked, length)
    if not lexicon.words(length):
        raise WordGameError(f"The word list has no words of {number_word(length)} letters.")
    unknown = tuple(dict.fromkeys(guess for guess, _ in checked if guess not in lexicon))
    fits, near_misses = _fits_and_near_misses(checked, lexicon.words(length))
    respellings = yield from _respellings(checked, fits, near_misses, lexicon)
    yield 1
    words = tuple(fits)
    if words:
        found = _some_fit(words, checked, lexicon, length)
    else:
        found = _none_fits(checked, near_misses, lexicon, blames_numbers=not respellings)
    if not unknown:
        return found
    as_typed = f"As typed, {found.text[0].lower()}{found.text[1:]}"
    text = f"{_misspelt(unknown, respellings)} {as_typed}"
    return replace(found, text=text, unknown=unknown, respellings=respellings)


def _misspelt(unknown: Sequence[str], respellings: Sequence[Respelling]) -> str:
    named = list(unknown[:WORDS_IN_A_SENTENCE])
    if more := len(unknown) - len(named):
        named.append(counted(more, "other guess", "other guesses"))
    sentences = [f"{joined(named)} {'is' if len(unknown) == 1 else 'are'} not in the dictionary."]
    sentences += map(str, respellings[:_RESPELLINGS_IN_THE_TEXT])
    if more := len(respellings[_RESPELLINGS_IN_THE_TEXT:]):
        sentences.append(f"{sentence(counted(more, 'other respelling'))} would leave a word too.")
    return " ".join(sentences)


def _respellings(
    clues: Sequence[Clue], fits: list[str], near_misses: list[list[str]], lexicon: Lexicon
) -> Job[tuple[Respelling, ...]]:
    """Each listed word, one slip from an unknown guess, that would leave a word in its place."""
    found = []
    for index, clue in enumerate(clues):
        if clue.guess in lexicon:
            continue
        pool = fits + near_misses[index]
        slips = one_slip_away(clue.guess, lexicon.alphabet)
        for guess in lexicon.listed(filter(lexicon.has_exactly, slips)):
            yield index / len(clues)
            if words := fitting(pool, clue._replace(guess=guess)):
                listed = tuple(lexicon.listed(words))
                found.append(Respelling(index, clue, guess, listed, len(words)))

    def familiarity(respelling: Respelling) -> int:
        return lexicon.is_common(respelling.guess) + any(map(lexicon.is_common, respelling.words))

    return tuple(sorted(found, key=familiarity, reverse=True))


def _some_fit(
    words: tuple[str, ...], clues: Sequence[Clue], lexicon: Lexicon, length: int
) -> Diagnosis:
    shown = tuple(lexicon.listed(words))
    if len(words) == 1:
        text = f"One word fits: {shown[0]}." if shown else "One word fits, but it is never shown."
        return Diagnosis(words, shown, text)
    text = f"{sentence(counted(len(words), 'word'))} fit"
    if not shown:
        return Diagnosis(words, shown, f"{text}, but they are never shown.")
    best = suggest(clues, lexicon, length=length)
    outcome = "would settle it" if best.worst == 1 else f"would leave at most {best.worst:,}"
    text += f": {_some(shown, len(words))}. The guess {best.guess} {outcome}."
    return Diagnosis(words, shown, text, best_guess=best.guess)


def _none_fits(
    clues: Sequence[Clue], near_misses: list[list[str]], lexicon: Lexicon, *, blames_numbers: bool
) -> Diagnosis:
    strings = count_strings(clues, alphabet=lexicon.alphabet)
    repairs = _repairs(clues, near_misses, lexicon)
    if strings:
        text = (
            f"No word in the dictionary fits, though {counted(strings, 'string')} of letters "
            f"{'does' if strings == 1 else 'do'}. The word may be a name or missing from the "
            "dictionary, or a clue may be wrong."
        )
    else:
        text = "No word fits, nor any string of letters, so a clue must be wrong."
    if blames_numbers:
        text += (
            f" {repairs[0]}" if repairs else " No change to a single assessment would leave a word."
        )
    return Diagnosis((), (), text, repairs=repairs, strings=strings)


def _fits_and_near_misses(
    clues: Sequence[Clue], fits: list[str]
) -> tuple[list[str], list[list[str]]]:
    """The words that break no clue, and for each clue the words that break it alone."""
    near_misses: list[list[str]] = []
    for clue in clues:
        near_misses = [words and fitting(words, clue) for words in near_misses]
        before, fits = fits, fitting(fits, clue)
        near_misses.append(list(filterfalse(set(fits).__contains__, before)))
    return fits, near_misses


def _repairs(
    clues: Sequence[Clue], near_misses: list[list[str]], lexicon: Lexicon
) -> tuple[Repair, ...]:
    """Every word that breaks exactly one clue points to a repair of that clue."""
    by_repair: dict[tuple[int, Assessment], list[str]] = defaultdict(list)
    for index, words in enumerate(near_misses):
        for word, assessment in zip(words, answers_to(clues[index].guess, words), strict=True):
            by_repair[index, assessment].append(word)
    repairs = [
        Repair(index, clues[index], assessment, tuple(lexicon.listed(words)), len(words))
        for (index, assessment), words in sorted(by_repair.items())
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
    """A few of the words by name, and the rest as numbers that add up to the total."""
    named = list(shown[:WORDS_IN_A_SENTENCE])
    if more := len(shown) - len(named):
        named.append(counted(more, "other"))
    if unlisted := total - len(shown):
        named.append(f"{counted(unlisted, 'word')} that the game never shows")
    return joined(named)
