"""What differs between boards: which word is right, and how its tiles may be shown."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import eq
from random import Random
from typing import NamedTuple, Protocol

from wordgame.anagram.dealing import Round
from wordgame.anagram.scrambling import find_scramble, scramble
from wordgame.anagram.tiles import Tiles
from wordgame.lexicon import Lexicon
from wordgame.prose import joined


class Verdict(NamedTuple):
    """`word` is the right word as it is written, or None. The `remark` is for the player."""

    word: str | None
    remark: str = ""
    is_misspelt: bool = False


class Referee(Protocol):
    def first_tiles(self, round_: Round, rng: Random) -> Tiles: ...

    def shuffled(self, round_: Round, tiles: Tiles, rng: Random) -> Tiles: ...

    def to_hint_from(self, round_: Round, tiles: Tiles) -> str: ...

    def judge(self, tiles: Tiles, rounds_left: Sequence[Round]) -> Verdict:
        """Judge the full slots. The round in play is the first of those left."""
        ...


@dataclass(frozen=True)
class DictionaryReferee:
    """Any word of the dictionary is right."""

    lexicon: Lexicon

    def first_tiles(self, round_: Round, rng: Random) -> Tiles:
        # A game resumed on a larger dictionary may have a round that only its own answers allow.
        found = find_scramble(round_.letters, self.lexicon, rng)
        answers = Lexicon(round_.answers, alphabet=round_.letters)
        return Tiles(found or scramble(round_.letters, answers, rng))

    def shuffled(self, round_: Round, tiles: Tiles, rng: Random) -> Tiles:
        return tiles.shuffled(self.lexicon.anagrams(round_.letters), rng)

    def to_hint_from(self, round_: Round, tiles: Tiles) -> str:
        slots, locked = tiles.slots, tiles.slot_letters[: tiles.locked]
        return max(
            (answer for answer in round_.answers if answer.startswith(locked)),
            key=lambda answer: (self.lexicon.is_common(answer), sum(map(eq, answer, slots))),
        )

    def judge(self, tiles: Tiles, rounds_left: Sequence[Round]) -> Verdict:
        word = tiles.slot_letters
        if word not in self.lexicon:
            return Verdict(None, f"{word} is not {self.lexicon.where}. Try another order.")
        others = [answer for answer in rounds_left[0].answers if answer != word]
        return Verdict(word, f"These letters also spell {joined(others)}." if others else "")
