"""Word Mastermind's tables."""

from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from typing import TypeAlias

from pandas import DataFrame

from wordgame import mastermind
from wordgame.lexicon import Lexicon
from wordgame.lexicon.spelling import check_length, clean_word
from wordgame.mastermind.pools import Words, as_lexicon
from wordgame.mastermind.rules import DEFAULT_LENGTH, Clues, Cut, as_clues, cuts, word_length
from wordgame.mastermind.solver import total_guesses
from wordgame.prose import number_word
from wordgame.tables.masking import shown

Rule: TypeAlias = str | Callable[[str, str], Hashable]

_EXAMPLES = 2


def elimination(clues: Clues, lexicon: Lexicon, *, length: int = DEFAULT_LENGTH) -> DataFrame:
    """For each clue, the words before it, those that it eliminated, and those that remain."""
    checked = as_clues(clues)
    words = lexicon.words(word_length(checked, length))
    return DataFrame(cuts(checked, words), columns=list(Cut._fields))


def review(
    clues: Clues, lexicon: Lexicon, *, pool: str = "accepted", familiar: bool = False
) -> DataFrame:
    """Each turn's skill (`bits` beside `best_bits`) and luck (`gained` less `bits`).

    `familiar` adds the best guess among the common words, which a person might have found.
    """
    clues = as_clues(clues)
    turns = mastermind.review(clues, lexicon, pool=pool)
    columns = [
        "guess",
        "assessment",
        "before",
        "after",
        "bits",
        "best_guess",
        "best_bits",
        "gained",
        "luck",
    ]
    table = DataFrame(
        [[getattr(turn, name) for name in columns] for turn in turns], columns=columns
    )
    table["assessment"] = [str(turn.assessment) for turn in turns]
    table["contradicts"] = [
        "" if turn.contradicts is None else f"clue {turn.contradicts + 1}" for turn in turns
    ]
    if familiar:
        known = [_familiar_guess(clues[:i], turn, lexicon, pool) for i, turn in enumerate(turns)]
        place = columns.index("best_bits") + 1
        table.insert(place, "familiar_guess", [guess for guess, _ in known])
        table.insert(place + 1, "familiar_bits", [bits for _, bits in known])
    return table


def _familiar_guess(
    earlier: Clues, turn: mastermind.TurnReview, lexicon: Lexicon, pool: str
) -> tuple[str, float]:
    """The common word with the most bits, and those bits; or the only word that is left."""
    length = len(turn.guess)
    if turn.before == 1:
        left = lexicon.listed(mastermind.candidates(earlier, lexicon, length=length, pool=pool))
        if left:
            return left[0], 0.0
    if lexicon.is_common(turn.best_guess):
        return turn.best_guess, turn.best_bits
    if not (common := lexicon.common(length)):
        return "", float("nan")
    best = mastermind.rank_guesses(earlier, lexicon, length=length, pool=pool, guesses=common)[0]
    return best.guess, best.bits


def split(
    guess: str, clues: Clues, lexicon: Words, *, pool: str = "accepted", rule: Rule = "mastermind"
) -> DataFrame:
    """How many candidates would give each assessment to this guess."""
    lexicon, _ = as_lexicon(lexicon, len(clean_word(guess)))
    groups = mastermind.split(guess, clues, lexicon, pool=pool, rule=rule)
    rows = [
        (shown(assessment, lexicon), len(words), _examples(words, lexicon))
        for assessment, words in groups.items()
    ]
    return DataFrame(rows, columns=["assessment", "words", "for_example"])


def _examples(words: list[str], lexicon: Lexicon) -> str:
    """A few words of a group. If they look like all of it and are not, this says so."""
    listed = lexicon.listed(words)
    examples = listed[:_EXAMPLES]
    if len(examples) < min(len(words), _EXAMPLES):
        examples.append(f"{number_word(len(words) - len(listed))} never shown")
    return ", ".join(examples)


def ranking(
    clues: Clues,
    lexicon: Words,
    *,
    length: int = DEFAULT_LENGTH,
    pool: str = "accepted",
    rule: Rule = "mastermind",
) -> DataFrame:
    """Every guess by rank, with the words that it leaves on average and at worst."""
    is_opening = rule == "mastermind" and not (clues := as_clues(clues))
    if is_opening and isinstance(lexicon, Lexicon) and pool in mastermind.POOLS:
        return _openers(lexicon, check_length(length), pool).copy()
    return _by_rank(mastermind.rank_guesses(clues, lexicon, length=length, pool=pool, rule=rule))


@lru_cache(maxsize=1)
def _openers(lexicon: Lexicon, length: int, pool: str) -> DataFrame:
    """The slowest ranking, and the one that a page asks for again and again."""
    return _by_rank(mastermind.rank_guesses([], lexicon, length=length, pool=pool))


def _by_rank(ranked: list[mastermind.RankedGuess]) -> DataFrame:
    table = DataFrame(ranked, columns=["guess", "bits", "expected", "worst", "candidate"])
    return table.set_axis(range(1, len(table) + 1)).rename_axis("rank")


def strategies(game_lengths: Mapping[str, Mapping[int, int]]) -> DataFrame:
    """A summary of each strategy's `mastermind.game_lengths`."""
    rows = [
        (name, sum(games.values()), total_guesses(games), max(games))
        for name, games in game_lengths.items()
    ]
    table = DataFrame(rows, columns=["strategy", "words", "guesses", "worst"])
    table.insert(3, "mean", table["guesses"] / table["words"])
    return table
