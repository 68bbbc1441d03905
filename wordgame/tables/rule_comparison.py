"""One guess under several rules for answering it."""

from collections.abc import Mapping

from pandas import DataFrame

from wordgame import mastermind
from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.lexicon.alphabet import clean_word
from wordgame.mastermind.pools import as_lexicon
from wordgame.mastermind.rules import RuleLike
from wordgame.prose import excerpt


def rules(
    guess: str,
    lexicon: Lexicon,
    *,
    pool: str = "accepted",
    own: Mapping[str, RuleLike] | None = None,
) -> DataFrame:
    """What an opening guess tells under each rule, least first. `own` names more rules."""
    if not isinstance(own, Mapping | None):
        raise WordGameError(f"`own` is a dict from names to rules, not {excerpt(repr(own))}.")
    guess, rows = clean_word(guess, None, as_lexicon(lexicon, 0)[0].alphabet), []
    for name, rule in {**{name: name for name in mastermind.RULES}, **(own or {})}.items():
        groups = mastermind.split(guess, [], lexicon, pool=pool, rule=rule)
        (ranked,) = mastermind.rank_guesses(
            [], lexicon, length=len(guess), pool=pool, rule=rule, guesses=[guess]
        )
        filled = sum(map(bool, groups.values()))
        rows.append((name, filled, ranked.bits, ranked.expected, ranked.worst))
    table = DataFrame(rows, columns=["rule", "groups", "bits", "expected", "worst"])
    return table.sort_values("bits", kind="stable", ignore_index=True)
