"""Keeps a weighted strategy from spending too many turns on the rarest words."""

from wordgame.mastermind.engine.planning import Tree
from wordgame.mastermind.engine.search import Search
from wordgame.mastermind.engine.table import Candidates, Table
from wordgame.mastermind.engine.tree import Route, following, moves
from wordgame.mastermind.rules import Clue

_EFFORT = 8


def shortened(table: Table, tree: Tree, most_turns: int) -> Tree:
    """The tree, with each game that is too long played evenly from as late a turn as will do."""
    even = Search(table.in_pool(table.pool, [1] * len(table.words)), _EFFORT)
    tree = dict(tree)
    choose = following(table, tree)

    def is_short(route: Route, candidates: Candidates) -> bool:
        return all(len(move.route) < most_turns for move in moves(table, candidates, choose, route))

    def shorten(route: Route, candidates: Candidates) -> bool:
        if is_short(route, candidates):
            return True
        if len(candidates) <= 2:
            return False
        guess = table.words[tree[route]]
        groups = table.split(guess, candidates)
        groups.pop(table.found, None)
        after = {Clue(guess, table.assessments[code]): group for code, group in groups.items()}
        if all(shorten((*route, clue), group) for clue, group in after.items()):
            return True
        for below in [other for other in tree if other[: len(route)] == route]:
            del tree[below]
        played = moves(table, candidates, lambda _, words: even.guess(words, _EFFORT), route)
        tree.update({below: guess for below, words, guess in played if len(words) > 2})
        return is_short(route, candidates)

    shorten((), table.everything)
    return dict(sorted(tree.items()))
