"""Tables of what each of a puzzle's clues contributes. Clues are numbered from 1."""

from pandas import DataFrame

from wordgame import mastermind
from wordgame.lexicon import Lexicon
from wordgame.mastermind.rules import DEFAULT_LENGTH, Clues, as_clues


def needed_clues(clues: Clues, lexicon: Lexicon) -> DataFrame:
    """The words left by each clue alone and by all the others, and whether it is needed."""
    needs = mastermind.needed_clues(clues, lexicon)
    rows = [
        (number, clue.guess, str(clue.assessment), alone, without, needed)
        for number, (clue, alone, without, needed) in enumerate(needs, 1)
    ]
    columns = ["clue", "guess", "assessment", "left_alone", "left_without", "needed"]
    # With no rows the column would hold objects, and `table[table.needed]` would lose its columns.
    return DataFrame(rows, columns=columns).astype({"needed": bool})


def smallest_clue_sets(
    clues: Clues, lexicon: Lexicon, *, length: int = DEFAULT_LENGTH
) -> DataFrame:
    """Each smallest set of clues that leaves the same words as all of them do."""
    checked = as_clues(clues, lexicon.alphabet)
    sets = mastermind.smallest_clue_sets(checked, lexicon)
    remaining = len(mastermind.candidates(checked, lexicon, length=length))
    rows = [
        (
            ", ".join(str(index + 1) for index in indices),
            ", ".join(checked[index].guess for index in indices),
            len(indices),
            remaining,
        )
        for indices in sets
    ]
    return DataFrame(rows, columns=["clues", "guesses", "size", "remaining"])


def clue_orders(clues: Clues, lexicon: Lexicon, *, length: int = DEFAULT_LENGTH) -> DataFrame:
    """The words left after so many clues, in each of `mastermind.clue_orders`."""
    orders = mastermind.clue_orders(clues, lexicon, length=length)
    table = DataFrame({name: order.remaining for name, order in orders.items()})
    return table.rename_axis("clues_used")
