"""Strategies that play a whole game, and how many turns they take."""

from functools import cache
from itertools import product

from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.lexicon.spelling import check_length
from wordgame.mastermind.engine.book import heading, shipped_chapter
from wordgame.mastermind.engine.choosing import (
    fewer_bits,
    first_candidate,
    largest_group,
    least_penalty,
)
from wordgame.mastermind.engine.planning import plan_tree
from wordgame.mastermind.engine.search import check_effort, check_jobs, searched_guess
from wordgame.mastermind.engine.table import Candidates, position, table_for
from wordgame.mastermind.engine.tree import Progress, Route, following, lengths
from wordgame.mastermind.engine.tree import total_guesses as total_guesses
from wordgame.mastermind.rules import DEFAULT_LENGTH, Clues, as_clues
from wordgame.prose import excerpt, joined, number_word

__all__ = ["STRATEGIES", "Solver", "classic_lexicon", "game_lengths", "total_guesses"]

STRATEGIES = ("simple", "minimax", "entropy", "best")


class Solver:
    """A player that follows one of the `STRATEGIES`.

    `effort` is how many guesses "best" tries in each position. Left alone, it reads the shipped
    strategy where that applies, and elsewhere searches as much as a second or so allows.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        strategy: str = "best",
        length: int = DEFAULT_LENGTH,
        effort: int | None = None,
    ) -> None:
        if strategy not in STRATEGIES:
            raise WordGameError(
                f"{excerpt(strategy)} is not a strategy. Choose {joined(STRATEGIES, 'or')}."
            )
        self.lexicon = lexicon
        self.strategy = strategy
        self.length = check_length(length)
        self.effort = None if effort is None else check_effort(effort)
        self._table = table_for(lexicon, length)
        reads_book = strategy == "best" and effort is None
        self._chapter = shipped_chapter(self._table) if reads_book else None

    def next_guess(self, clues: Clues = ()) -> str:
        """The guess to play after these clues, whoever chose the guesses in them."""
        checked = as_clues(clues)
        if checked and len(checked[0].guess) != self.length:
            raise WordGameError(
                f"This solver plays {number_word(self.length)}-letter words, "
                f"and {checked[0].guess} is not one."
            )
        table, candidates = position(checked, self.lexicon, self.length)
        known = self._chapter and self._chapter.guess_after(checked)
        return known or table.words[self._choose(candidates)]

    def __repr__(self) -> str:
        return f"<Solver: {self.strategy}, {number_word(self.length)} letters>"

    def _choose(self, candidates: Candidates) -> int:
        match self.strategy:
            case "simple":
                return first_candidate(self._table, candidates)
            case "minimax":
                return least_penalty(self._table, candidates, largest_group)
            case "entropy":
                return least_penalty(self._table, candidates, fewer_bits)
            case _:
                return searched_guess(self._table, candidates, self.effort)

    def _choose_on_route(self, route: Route, candidates: Candidates) -> int:
        known = self._chapter and self._chapter.guesses.get(heading(self._table, route))
        return self._table.index(known) if known else self._choose(candidates)


def game_lengths(
    lexicon: Lexicon,
    strategy: str = "best",
    *,
    length: int = DEFAULT_LENGTH,
    effort: int | None = None,
    progress: Progress | None = None,
    jobs: int = 1,
) -> dict[int, int]:
    """How many hidden words the `Solver` finds in each number of turns.

    `progress` is called now and then with the share of the work that is done. A search at a
    given `effort` is spread over `jobs` processes.
    """
    solver = Solver(lexicon, strategy, length, effort)
    table, jobs = solver._table, check_jobs(jobs)
    if strategy == "best" and effort is not None:
        return lengths(table, following(table, plan_tree(table, effort, jobs, progress)))
    return lengths(table, solver._choose_on_route, progress)


@cache
def classic_lexicon() -> Lexicon:
    """Classic Mastermind: four pegs in six colours, as the 1,296 "words" AAAA to FFFF."""
    return Lexicon(map("".join, product("ABCDEF", repeat=4)))
