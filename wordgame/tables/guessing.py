"""Word Mastermind's tables."""

from collections.abc import Mapping

from pandas import DataFrame

from wordgame import mastermind
from wordgame.lexicon import Lexicon
from wordgame.mastermind.rules import DEFAULT_LENGTH, Clues, Cut, as_clues, cuts, word_length
from wordgame.mastermind.solver import total_guesses
from wordgame.prose import number_word

_EXAMPLES = 2


def elimination(clues: Clues, lexicon: Lexicon, *, length: int = DEFAULT_LENGTH) -> DataFrame:
    """For each clue, the words before it, those that it eliminated, and those that remain."""
    checked = as_clues(clues)
    words = lexicon.words(word_length(checked, length))
    return DataFrame(cuts(checked, words), columns=list(Cut._fields))


def review(clues: Clues, lexicon: Lexicon) -> DataFrame:
    """Each turn's skill (`bits` beside `best_bits`) and luck (`gained` less `bits`)."""
    turns = mastermind.review(clues, lexicon)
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
    return table


def split(guess: str, clues: Clues, lexicon: Lexicon) -> DataFrame:
    """How many candidates would give each assessment to this guess."""
    groups = mastermind.split(guess, clues, lexicon)
    rows = [
        (str(assessment), len(words), _examples(words, lexicon))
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


def ranking(clues: Clues, lexicon: Lexicon, *, length: int = DEFAULT_LENGTH) -> DataFrame:
    """Every guess by rank, with the words that it leaves on average and at worst."""
    ranked = mastermind.rank_guesses(clues, lexicon, length=length)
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
