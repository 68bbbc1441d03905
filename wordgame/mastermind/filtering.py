"""The words that fit some clues, under any rule of answering."""

from wordgame.mastermind import rules
from wordgame.mastermind.pools import Words, as_lexicon


def candidates(
    clues: rules.Clues,
    lexicon: Words,
    *,
    length: int = rules.DEFAULT_LENGTH,
    pool: str = "accepted",
    rule: rules.RuleLike = "mastermind",
) -> list[str]:
    """The words of the pool that fit every clue, sorted. Each clue holds an answer of the rule."""
    if rule == "mastermind":
        return rules.candidates(clues, lexicon, length=length, pool=pool)
    # Our own rule needs no NumPy, which on the site is a download.
    from wordgame.mastermind.engine.answering import as_rule, position_under

    table, words = position_under(as_rule(rule), clues, *as_lexicon(lexicon, length), pool)
    return [table.words[word] for word in words]
