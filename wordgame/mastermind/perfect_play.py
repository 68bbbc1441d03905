"""Perfect play: the strategy with the least total, and what a player's own guesses cost."""

from collections.abc import Callable
from typing import NamedTuple

from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.lexicon.alphabet import clean_word
from wordgame.mastermind.engine.exact import ANY_TURNS, IMPOSSIBLE, ExactSearch
from wordgame.mastermind.engine.table import Candidates, Table, position
from wordgame.mastermind.pools import Words, as_lexicon, check_pool
from wordgame.mastermind.rules import DEFAULT_LENGTH, Clues, as_clues
from wordgame.mastermind.strategy_tree import StrategyTree
from wordgame.prose import counted, excerpt

# Words that fit, times words that may be guessed. The search keeps five bytes or more for each.
MOST_PAIRS = 12_000_000
# Beyond this, trying every first guess is work for `wordgame strategy prove`.
MOST_PAIRS_WITHOUT_OPENER = 3_500_000
# A review must not keep a page waiting.
_MOST_TO_REVIEW, _MOST_PAIRS_TO_REVIEW = 60, 1_000_000


class TurnCost(NamedTuple):
    """The mean turns from this position on: under perfect play, and after the guess played."""

    turn: int
    guess: str
    words: int
    perfect: float
    after_guess: float

    @property
    def cost(self) -> float:
        return self.after_guess - self.perfect


def optimal(
    clues: Clues,
    lexicon: Words,
    *,
    length: int = DEFAULT_LENGTH,
    pool: str = "accepted",
    opener: str | None = None,
    most_turns: int | None = None,
    progress: Callable[[float], None] | None = None,
) -> StrategyTree:
    """The tree with the least total of guesses from these clues on. It is exact, or it raises.

    `opener` is its first guess, and no game takes more than `most_turns`. `progress` is called
    often, with the share that is done, and may raise to stop the work.
    """
    if most_turns is not None and (type(most_turns) is not int or most_turns < 1):
        raise WordGameError(f"`most_turns` is a whole number from 1, not {excerpt(most_turns)}.")
    lexicon, length = as_lexicon(lexicon, length)
    lengths = {len(word) for word in lexicon} if not lexicon.words(length) else ()
    table, words = exact_position(clues, lexicon, min(lengths, default=length), pool)
    first = (
        None if opener is None else table.index(clean_word(opener, table.length, lexicon.alphabet))
    )
    if first is None and len(words) * len(table.words) > MOST_PAIRS_WITHOUT_OPENER:
        most = MOST_PAIRS_WITHOUT_OPENER // len(table.words)
        raise WordGameError(
            f"{counted(len(words), 'word')} fit, and with no opener the limit here is {most:,}. "
            "Give an opener or more clues, or run `wordgame strategy prove`."
        )
    turns, done = most_turns or ANY_TURNS, 0.0
    search = ExactSearch(table, words, lambda: progress(done) if progress else None)
    best, guess = IMPOSSIBLE, first
    trials = [(first, 0)] if first is not None else search.worth_trying(words, best, turns)
    for tried, (trial, at_least) in enumerate(trials):
        if first is not None:
            # The groups are the steps, and the total below finds them solved.
            for group in search.groups(first, words).values():
                search.total(group, turns=turns - 1)
                done += len(group) / len(words)
        else:
            done = tried / len(trials)
        if at_least < best and (total := search.total_after(trial, words, best, turns)) < best:
            best, guess = total, trial
    if guess is None or best == IMPOSSIBLE:
        start = "" if first is None else f" that opens {table.words[first]}"
        raise WordGameError(
            f"No strategy{start} finds all {len(words):,} words within {counted(turns, 'turn')}."
        )

    def tree(guess: int, words: Candidates, turns: int) -> StrategyTree:
        branches = {
            table.assessments[code]: tree(search.best_guess(group, turns - 1), group, turns - 1)
            for code, group in sorted(search.groups(guess, words).items())
        }
        names, found = [table.words[word] for word in words], table.assessments[table.found]
        return StrategyTree(
            "perfect play", lexicon, pool, names, table.words[guess], found, branches
        )

    return tree(guess, words, turns)


def exact_position(
    clues: Clues, lexicon: Lexicon, length: int, pool: str
) -> tuple[Table, Candidates]:
    """The position, if it is one that can be searched."""
    if check_pool(pool) == "familiar":
        raise WordGameError("Perfect play counts each word once. Choose accepted or common.")
    table, words = position(clues, lexicon, length, pool)
    if len(words) * len(table.words) > MOST_PAIRS:
        raise WordGameError(
            f"{counted(len(words), 'word')} fit, and with this dictionary an exact search takes at "
            f"most {MOST_PAIRS // len(table.words):,}. Give more clues, or choose the common pool."
        )
    return table, words


def turn_costs(clues: Clues, lexicon: Lexicon) -> list[TurnCost]:
    """What each guess cost, from the first turn at which few enough common words fitted."""
    checked, costs, search = as_clues(clues, lexicon.alphabet), [], None
    for turn, (guess, _) in enumerate(checked):
        table, words = position(checked[:turn], lexicon, len(guess), "common")
        is_small = len(words) <= min(_MOST_TO_REVIEW, _MOST_PAIRS_TO_REVIEW // len(table.words))
        if is_small and guess in lexicon:
            search = search or ExactSearch(table, words)
            totals = search.total(words), search.total_after(table.index(guess), words)
            costs.append(TurnCost(turn + 1, guess, len(words), *(t / len(words) for t in totals)))
    return costs
