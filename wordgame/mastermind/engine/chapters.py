"""Building the chapters of a strategy book, and checking them against a word list."""

from wordgame.errors import WordGameError
from wordgame.mastermind.engine.book import Chapter, heading
from wordgame.mastermind.engine.choosing import first_candidate, most_bits
from wordgame.mastermind.engine.planning import plan_opener, plan_tree
from wordgame.mastermind.engine.shortening import shortened
from wordgame.mastermind.engine.table import Candidates, Table
from wordgame.mastermind.engine.tree import Progress, Route, following, weighted_total

OPENERS_TRIED = 4
# A search for the mean would let a rare word wait for as long as it helps the familiar ones.
MOST_TURNS = 10


def strategy_chapter(table: Table, effort: int, jobs: int, progress: Progress | None) -> Chapter:
    """A whole strategy, searched at this effort."""
    tree = plan_tree(table, effort, jobs, progress)
    if table.weights:
        tree = shortened(table, tree, MOST_TURNS)
    total = weighted_total(table, following(table, tree))
    guesses = {heading(route): table.words[guess] for route, guess in tree.items()}
    return Chapter(table.fingerprint, effort, _most_informative(table), total, guesses)


def opener_chapter(table: Table, jobs: int, progress: Progress | None) -> Chapter:
    """Only the first guess."""
    # Playing out every long word by its weight would take an hour, so there the forecast decides.
    tries = 1 if table.weights else OPENERS_TRIED
    opener = table.words[plan_opener(table, tries, jobs, progress)]
    return Chapter(table.fingerprint, 1, _most_informative(table), None, {"": opener})


def check_chapter(table: Table, chapter: Chapter) -> None:
    """Raise an error unless the chapter is for these words, and all that it says is so."""
    if chapter.fingerprint != table.fingerprint:
        raise WordGameError("It was built for other words.")
    if chapter.most_informative != (informative := _most_informative(table)):
        raise WordGameError(f"Its most informative opener should be {informative}.")

    def choose(route: Route, candidates: Candidates) -> int:
        if len(candidates) <= 2:
            return first_candidate(table, candidates)
        if (said := heading(route)) not in chapter.guesses:
            raise WordGameError(f"It has no guess after {said}." if said else "It has no opener.")
        guess = table.index(chapter.guesses[said])
        if guess in table.unlisted and guess not in table.playable(candidates):
            raise WordGameError("It plays an unlisted word where another word fits.")
        return guess

    if chapter.total is None:
        choose((), table.everything)
    elif chapter.total != (total := weighted_total(table, choose)):
        raise WordGameError(f"It claims {chapter.total} guesses, and takes {total}.")


def _most_informative(table: Table) -> str:
    return table.words[most_bits(table, table.guesses(table.everything), table.everything)]
