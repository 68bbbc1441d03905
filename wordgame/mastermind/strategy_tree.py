"""A strategy written out in full: its guess, and what it does after each answer."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.lexicon.alphabet import alphabet_of, clean_word
from wordgame.mastermind.engine.tree import total_guesses
from wordgame.prose import counted, excerpt


@dataclass(frozen=True, eq=False, repr=False)
class StrategyTree:
    """`words` may be hidden here. Each but `guess` itself goes on to the branch of its answer.

    `found` is the answer that `guess` gets when it is the hidden word.
    """

    name: str
    lexicon: Lexicon
    pool: str
    words: list[str]
    guess: str
    found: Any
    branches: dict[Any, "StrategyTree"] = field(default_factory=dict)

    @cached_property
    def turns(self) -> dict[str, int]:
        """For each of the words, how many guesses find it from here."""
        turns = dict.fromkeys(self.words, 0)
        waiting = [(self, 1)]
        while waiting:
            tree, turn = waiting.pop()
            if tree.guess in tree.words:
                turns[tree.guess] = turn
            waiting += [(branch, turn + 1) for branch in tree.branches.values()]
        return turns

    @property
    def lengths(self) -> dict[int, int]:
        """How many of the words take each number of turns."""
        return dict(sorted(Counter(self.turns.values()).items()))

    @property
    def mean(self) -> float:
        """The mean turns. In the familiar pool, each word counts by its familiarity."""
        games = weighted_lengths(self)
        return total_guesses(games) / sum(games.values())

    @property
    def worst(self) -> int:
        return max(self.turns.values())

    def path(self, word: str) -> list[tuple[str, Any]]:
        """The guesses that find this word, each with its answer."""
        word = clean_word(word, None, alphabet_of(self.turns))
        if word not in self.turns:
            raise WordGameError(f"{word[:40]} is not among the words that may be hidden here.")
        path, tree = [], self
        while tree.guess != word:
            answer = next(
                answer for answer, branch in tree.branches.items() if word in branch.words
            )
            path.append((tree.guess, answer))
            tree = tree.branches[answer]
        return [*path, (word, tree.found)]

    def __repr__(self) -> str:
        return (
            f"<{self.name}: {counted(len(self.words), 'word')}, found in {self.mean:.2f} turns on "
            f"average and {self.worst} at worst>"
        )


def weighted_lengths(tree: StrategyTree) -> dict[int, int]:
    """`tree.lengths`, with each word counted as often as its pool hides it."""
    games: Counter[int] = Counter()
    for word, turns in tree.turns.items():
        games[turns] += tree.lexicon.familiarity(word) if tree.pool == "familiar" else 1
    return games


def require_tree(tree: object) -> None:
    if not isinstance(tree, StrategyTree):
        raise WordGameError(f"Give a tree from mastermind.play_out, not {excerpt(repr(tree))}.")
