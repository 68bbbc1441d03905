"""Exercises that check themselves, with a fresh instance on each request."""

from random import Random
from types import MappingProxyType

from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.lexicon.alphabet import check_length
from wordgame.mastermind.rules import DEFAULT_LENGTH
from wordgame.prose import excerpt, joined
from wordgame.teaching.exercises import anagrams, assessing, keys, splitting
from wordgame.teaching.exercises.exercise import Exercise

_KINDS = {
    "assess": ("Assess this guess", assessing.assess_this),
    "survivor": ("Which word survives?", assessing.find_the_survivor),
    "wrong-assessment": ("Find the wrong assessment", assessing.find_the_wrong_one),
    "predict": ("How many are left?", splitting.predict_how_many),
    "best-split": ("Which guess splits best?", splitting.find_the_best_split),
    "key": ("Build this key", keys.build_the_key),
    "fair": ("Is this scramble fair?", anagrams.judge_a_scramble),
    "anagram-set": ("Find another word", anagrams.find_another_word),
}
EXERCISES = MappingProxyType({kind: title for kind, (title, _) in _KINDS.items()})


def make_exercise(
    kind: str, lexicon: Lexicon, rng: Random, *, length: int = DEFAULT_LENGTH
) -> Exercise:
    """A fresh exercise of one of the kinds in `EXERCISES`."""
    if not isinstance(kind, str) or kind not in _KINDS:
        raise WordGameError(f"There is no exercise {excerpt(kind)}. Choose {joined(_KINDS, 'or')}.")
    _, make = _KINDS[kind]
    return make(check_length(length), lexicon, rng)
