"""The spelling board's rules: one round for each word of a list, and only its words are right."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from wordgame.anagram.dealing import Round
from wordgame.anagram.fairest import fairest, most_in_place
from wordgame.anagram.places import Letters
from wordgame.anagram.referees import Verdict
from wordgame.anagram.scrambling import allowance, is_printable
from wordgame.anagram.tiles import Tiles
from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.lexicon.alphabet import fold
from wordgame.lexicon.letters import (
    faces_of,
    lacks_only_marks,
    letters_of,
    pattern_of,
    signs_in,
    tile_set,
    tiles_of,
)
from wordgame.lexicon.shipped import (
    long_unprintable_words,
    short_unprintable_words,
    words_of_other_lengths,
)
from wordgame.lexicon.spelling_list import SpellingList
from wordgame.prose import excerpt, joined

HELPS = {
    "meaning": "The meaning",
    "first-letter": "The first letter",
    "bank": "A word bank",
    "none": "None",
}


def check_spelling_game(spellings: SpellingList, help: str) -> None:
    if not isinstance(spellings, SpellingList):
        raise WordGameError(f"Give a SpellingList, not {excerpt(repr(spellings))}.")
    if not isinstance(help, str) or help not in HELPS:
        raise WordGameError(f"There is no help {excerpt(help)}. Choose {joined(HELPS, 'or')}.")


def spelling_round(word: str) -> Round:
    return Round(tile_set(word), (word,))


@dataclass(frozen=True)
class ListReferee:
    """The lexicon only tells a real word from a misspelling."""

    spellings: SpellingList
    help: str
    lexicon: Lexicon

    @property
    def bank(self) -> list[str]:
        """The words to choose from, if that is the help."""
        return sorted(self.spellings.words, key=fold) if self.help == "bank" else []

    def meaning(self, word: str) -> str:
        """The meaning to show, with a gap for the word itself and for any other of the list."""
        if self.help != "meaning":
            return ""
        meaning = self.spellings.meanings[self.spellings.words.index(word)]
        # Folded a character at a time, so that places in it are places in the meaning.
        plain = "".join(fold(char)[:1] or char for char in meaning)
        for spelt in reversed(list(_giveaways(self.spellings, word).finditer(plain))):
            meaning = f"{meaning[: spelt.start()]}_____{meaning[spelt.end() :]}"
        return meaning

    def answer_typed(self, wanted: str, typed: Sequence[str]) -> str | None:
        """The word with these tiles that was typed, with or without its accents."""
        pairs = ((word, letters_of(word)) for word in self.rivals(wanted))
        return next(
            (
                word
                for word, tiles in pairs
                if len(typed) == len(tiles) and all(map(lacks_only_marks, typed, tiles))
            ),
            None,
        )

    def refusal(self, shown: str) -> str:
        plain = shown.upper()
        if plain.isascii() and (plain in self.lexicon or plain in words_of_other_lengths()):
            return f"{excerpt(shown)} is a real word, but not the one wanted here. Try again."
        return f"{excerpt(shown)} is not how it is spelt. Try again."

    def rivals(self, word: str) -> list[str]:
        """The list's words that fit this word's slots, with itself first."""
        given = int(self.help == "first-letter")

        def slots(word: str) -> object:
            return pattern_of(word), letters_of(word)[:given]

        fitting = (each for each in self._anagrams(word) if slots(each) == slots(word))
        return sorted(fitting, key=lambda each: each != word)

    def first_tiles(self, round_: Round, rng: Random) -> Tiles:
        letters, answers = letters_of(round_.answers[0]), self._answers(round_)

        def laid_out(order: Letters) -> Tiles:
            tiles = Tiles("".join(order))
            return tiles.starting_with(letters[0]) if self.help == "first-letter" else tiles

        def is_discreet(order: Letters) -> bool:
            return not _gives_away(laid_out(order), answers)

        def is_no_answer(order: Letters) -> bool:
            return order not in answers and _is_decent(order)

        # When every order spells something, as for "zzz", the word is still played.
        tests = (is_discreet, is_no_answer, _is_decent)
        orders = (fairest(letters, answers, suits, rng) for suits in tests)
        tiles = laid_out(next(filter(None, orders), letters))
        return self.shuffled(round_, tiles, rng) if tiles.letters[::-1] in answers else tiles

    def shuffled(self, round_: Round, tiles: Tiles, rng: Random) -> Tiles:
        answers = self._answers(round_)

        def suits(order: Letters) -> bool:
            moved = tiles.arranged_as(order)
            return (
                moved.tray_letters != tiles.tray_letters
                and not _gives_away(moved, answers)
                and moved.letters[::-1] not in answers
            )

        can_differ = len(set(filter(None, tiles.tray))) > 1
        order = can_differ and fairest(tiles.letters, answers, suits, rng)
        most = max(allowance(len(tiles.letters)), most_in_place(tiles.letters, answers))
        is_fair = order and most_in_place(order, answers) <= most
        return tiles.arranged_as(order) if order and is_fair else tiles

    def to_hint_from(self, round_: Round, tiles: Tiles) -> str:
        return round_.answers[0]

    def judge(self, tiles: Tiles, rounds_left: Sequence[Round]) -> Verdict:
        (wanted,), spelt = rounds_left[0].answers, tiles.slot_letters
        word = next((each for each in self.rivals(wanted) if tiles_of(each) == spelt), None)
        if word == wanted:
            return Verdict(word)
        if word and self.meaning(wanted):
            return Verdict(None, f"“{word}” is on the list too, but it does not mean this.", True)
        if word and spelling_round(word) in rounds_left:
            return Verdict(word)
        if word:
            return Verdict(
                None, f"“{word}” has had its round. These tiles spell another word too.", True
            )
        return Verdict(None, self.refusal(_as_written(spelt, wanted)), is_misspelt=True)

    def _anagrams(self, word: str) -> list[str]:
        return _by_tiles(self.spellings)[tile_set(word)]

    def _answers(self, round_: Round) -> list[list[str]]:
        return [letters_of(word) for word in self._anagrams(round_.answers[0])]


def _gives_away(tiles: Tiles, answers: Sequence[Letters]) -> bool:
    """Whether the tiles, or those of them in the tray, read as an answer or as a rude word."""
    letters, tray = tiles.letters, list(filter(None, tiles.tray))
    if letters in answers or not (_is_decent(letters) and _is_decent(tray)):
        return True
    empty = [slot for slot, letter in enumerate(tiles.slots) if letter is None]
    return any(tray == [answer[slot] for slot in empty] for answer in answers)


def _giveaways(spellings: SpellingList, word: str) -> re.Pattern[str]:
    """The word within any other, and the list's other words whole, without their marks."""

    def pattern(text: str) -> str:
        plain = "".join(fold(char)[:1] or char for char in text)
        return re.sub(r"['’]|\\[- ]", r"\\W?", re.escape(plain))

    # Two letters, such as "to", lie by chance inside many words.
    itself = pattern(word) if len(letters_of(word)) > 2 else rf"(?<!\w){pattern(word)}"
    others = (rf"(?<!\w){pattern(each)}(?!\w)" for each in spellings.words)
    return re.compile("|".join([itself, *others]))


@lru_cache(maxsize=4)
def _by_tiles(spellings: SpellingList) -> dict[str, list[str]]:
    sets: dict[str, list[str]] = {}
    for word in spellings.words:
        sets.setdefault(tile_set(word), []).append(word)
    return sets


def _is_decent(letters: Letters) -> bool:
    plain = fold("".join(letters))
    has_long = any(word in plain for word in long_unprintable_words())
    return is_printable(plain) and not has_long and plain not in short_unprintable_words()


def _as_written(spelt: str, word: str) -> str:
    signs, faces = signs_in(word), faces_of(word)
    tiles = enumerate([*letters_of(spelt), ""])
    return "".join(signs.get(i, "") + faces.get(each, each) for i, each in tiles)
