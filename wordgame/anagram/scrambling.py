"""The scramble test: tiles must not give away any of their answers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import permutations
from operator import eq
from random import Random
from typing import TypeVar

from wordgame.anagram.places import Places
from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.lexicon.alphabet import LENGTHS, clean_word, game_word, letter_set
from wordgame.lexicon.shipped import unprintable_words

Item = TypeVar("Item")
_QUICK_TRIES = 200


def allowance(length: int) -> int:
    """How many letters of a fair arrangement may stand where an answer has them."""
    return length // 4


def in_place(arrangement: str, word: str) -> int:
    """How many letters stand where the word has them."""
    word = clean_word(word)
    return sum(map(eq, clean_word(arrangement, len(word)), word))


def is_fair(arrangement: str, answers: Iterable[str]) -> bool:
    """Whether the arrangement is within the allowance against every answer."""
    most = allowance(len(arrangement))
    return all(sum(map(eq, arrangement, answer)) <= most for answer in answers)


def is_printable(tiles: str) -> bool:
    """Whether no run of the tiles spells a blocked or unlisted word."""
    runs = (tiles[i : i + size] for size in LENGTHS for i in range(len(tiles) - size + 1))
    return unprintable_words().isdisjoint(runs)


def may_show(arrangement: str, answers: Iterable[str]) -> bool:
    """The whole test that tiles pass before a player sees them."""
    return is_fair(arrangement, answers) and is_printable(arrangement)


def arrangements(letters: str) -> list[str]:
    """Every different-looking order of the letters, sorted."""
    return sorted(set(map("".join, permutations(game_word(letters)))))


def fair_arrangements(answers: Iterable[str]) -> list[str]:
    """Every arrangement that is fair against exactly these answers, sorted."""
    words = [clean_word(word) for word in ([answers] if isinstance(answers, str) else answers)]
    if len(set(map(letter_set, words))) != 1:
        raise WordGameError("Give one or more words that are all made of the same letters.")
    return [order for order in arrangements(words[0]) if is_fair(order, words)]


def quick_tries(items: Sequence[Item], rng: Random) -> Iterator[list[Item]]:
    """The shuffles that are tried before any search."""
    return (rng.sample(items, len(items)) for _ in range(_QUICK_TRIES))


def random_order(
    items: Sequence[Item], suits: Callable[[Sequence[Item]], bool], rng: Random
) -> Sequence[Item] | None:
    """An order of the items, drawn evenly from those that suit, or None if none does."""
    if lucky := next(filter(suits, quick_tries(items, rng)), None):
        return lucky
    # Shuffling until one fits would never end on a set like that of SENSE.
    suitable = [order for order in permutations(items) if suits(order)]
    return rng.choice(suitable) if suitable else None


def find_scramble(letters: str, lexicon: Lexicon, rng: Random) -> str | None:
    """A fair arrangement of clean letters, or None if they have none."""
    answers = lexicon.anagrams(letters) or [letters]
    for order in map("".join, quick_tries(letters, rng)):
        if may_show(order, answers):
            return order
    if not (shown := set(_showable(letters, answers))):
        return None
    return rng.choice([order for order in map("".join, permutations(letters)) if order in shown])


def can_scramble(letters: str, lexicon: Lexicon) -> bool:
    """Whether clean letters have a fair arrangement."""
    return any(_showable(letters, lexicon.anagrams(letters) or [letters]))


def _showable(letters: str, answers: Sequence[str]) -> Iterator[str]:
    return filter(is_printable, Places(answers).fair_orders(letters, allowance(len(letters))))


def scramble(letters: str, lexicon: Lexicon, rng: Random) -> str:
    """An arrangement of the letters that is fair against every accepted answer."""
    letters = game_word(letters, lexicon.alphabet)
    arrangement = find_scramble(letters, lexicon, rng)
    if arrangement is None:
        raise WordGameError(
            f"The letters of {letters} have no fair arrangement: every order leaves more than "
            f"{allowance(len(letters))} in place against one of their answers."
        )
    return arrangement
