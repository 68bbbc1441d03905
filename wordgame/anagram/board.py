"""An anagram game's state and moves. Each move returns a new board."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from operator import eq
from random import Random
from typing import Self

from wordgame.anagram.dealing import Round, board_kind, deal
from wordgame.anagram.scoring import MAX_HINTS, Result
from wordgame.anagram.scrambling import find_scramble, scramble
from wordgame.anagram.tiles import Tiles
from wordgame.display.displayed import Displayed
from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.lexicon.spelling import clean_word
from wordgame.prose import counted, joined, number_word


@dataclass(frozen=True)
class Board(Displayed):
    """A game in play. `message` tells the player what the last move did.

    A move that the rules don't allow raises `WordGameError`; a wrong word is a legal move.
    """

    _shown_by = "board.html"

    kind: str
    rounds: tuple[Round, ...] = field(repr=False)
    tiles: Tiles
    lexicon: Lexicon = field(repr=False, compare=False)
    index: int = 0
    results: tuple[Result, ...] = ()
    seconds: float = 0
    message: str = field(default="", compare=False)

    @classmethod
    def new(cls, kind: str, lexicon: Lexicon, rng: Random, *, rounds: Sequence[Round] = ()) -> Self:
        """A fresh game on the "five", "long" or "mixed" board, dealt unless rounds are given."""
        board_kind(kind)
        rounds = tuple(rounds or deal(kind, lexicon, rng))
        scrambles = [scramble(round_.letters, lexicon, rng) for round_ in rounds]
        return cls(kind, rounds, Tiles(scrambles[0]), lexicon)

    @property
    def over(self) -> bool:
        return self.index == len(self.rounds)

    @property
    def round(self) -> Round:
        """The round in play, or the last one once the game is over."""
        return self.rounds[min(self.index, len(self.rounds) - 1)]

    @property
    def solved(self) -> bool:
        """Whether the word on the board has been judged right."""
        return len(self.results) > self.index

    @property
    def score(self) -> int:
        return sum(result.points for result in self.results)

    @property
    def tray(self) -> list[str | None]:
        return self.tiles.tray

    @property
    def slots(self) -> list[str | None]:
        return self.tiles.slots

    @property
    def hints(self) -> int:
        """Hints taken on this word. They lock that many slots, from the left."""
        return self.tiles.hints

    @property
    def decided(self) -> bool:
        """Whether every round has its result, which is when the clock stops."""
        return len(self.results) == len(self.rounds)

    @property
    def under_way(self) -> bool:
        return not self.decided and bool(self.results or self.tiles.moves)

    def at(self, seconds: float) -> Self:
        """The board with its clock moved on to this many seconds of play."""
        return self if self.decided else replace(self, seconds=max(self.seconds, seconds))

    def place(self, tile: int) -> Self:
        """Move the tile at this position of the tray to the first empty slot."""
        self._require_unsolved()
        if tile not in range(len(self.tray)) or self.tray[tile] is None:
            raise WordGameError("There is no tile at that place in the tray.")
        slot = self.slots.index(None)
        return self._with(self.tiles.put(tile, slot), f"{self.tray[tile]} in slot {slot + 1}.")

    def type(self, letters: str) -> Self:
        """Move the tile of each letter, in turn, to the first empty slot."""
        self._require_unsolved()
        board = self
        for letter in clean_word(letters):
            if letter not in board.tray:
                raise WordGameError(f"There is no {letter} in the tray.")
            board = board.place(board.tray.index(letter))
        return board

    def beyond_hints(self, letters: str) -> str:
        """What is left to place of a word as typed, which may begin with the hinted letters."""
        locked, free = self.tiles.slot_letters[: self.hints], self.clear().tray
        if all(letters.count(letter) <= free.count(letter) for letter in locked):
            return letters
        agreed = max(size for size in range(self.hints + 1) if letters.startswith(locked[:size]))
        return letters[agreed:]

    def take_back(self, slot: int | None = None) -> Self:
        """Return the tile in this slot, or else the last one that the player placed."""
        self._require_unsolved()
        unlocked = self.tiles.unlocked
        if slot is None:
            if not unlocked:
                raise WordGameError("You have no tile to take back.")
            slot = unlocked[-1]
        if slot not in unlocked:
            is_hint = slot in range(self.hints)
            raise WordGameError("A hint stays locked." if is_hint else "That slot is empty.")
        return self._with(self.tiles.emptied(slot), f"{self.slots[slot]} is back in the tray.")

    def clear(self) -> Self:
        """Return all the player's tiles. Hints stay."""
        self._require_unsolved()
        return self._with(self.tiles.emptied(*self.tiles.unlocked), "Your tiles are in the tray.")

    def check(self) -> Self:
        """Judge the word in the slots."""
        self._require_unsolved()
        if left := len(self.tiles.tray_letters):
            raise WordGameError(f"Place every letter first: {counted(left, 'tile')} to go.")
        word = self.tiles.slot_letters
        if word not in self.lexicon:
            return replace(self, message=f"{word} is not in the dictionary. Try another order.")
        result = Result(word, self.hints)
        others = [answer for answer in self.round.answers if answer != word]
        message = f"{word} is right, for {counted(result.points, 'point')}."
        if others:
            message += f" These letters also spell {joined(others)}."
        return replace(self, results=(*self.results, result), message=message)

    def hint(self) -> Self:
        """Place and lock the next letter of the answer that suits the player best."""
        self._require_unsolved()
        if self.hints == MAX_HINTS:
            raise WordGameError(f"That was the last hint: a word has {number_word(MAX_HINTS)}.")
        slots, locked = self.slots, self.tiles.slot_letters[: self.hints]
        answer = max(
            (answer for answer in self.round.answers if answer.startswith(locked)),
            key=lambda answer: (self.lexicon.is_common(answer), sum(map(eq, answer, slots))),
        )
        letter = answer[self.hints]
        message = f"Hint: {letter} is locked in slot {self.hints + 1}."
        return self._with(self.tiles.locked(letter), message)

    def shuffle(self, rng: Random) -> Self:
        """Put the tray in another order that gives nothing away."""
        self._require_unsolved()
        tiles = self.tiles.shuffled(self.lexicon.anagrams(self.round.letters), rng)
        if tiles == self.tiles:
            return replace(self, message="The tray has no other fair order.")
        return self._with(tiles, f"Shuffled: {' '.join(tiles.tray_letters)}.")

    def skip(self, rng: Random) -> Self:
        """Give the round up for no points, name its answers, and move on."""
        self._require_unsolved()
        skipped = replace(self, results=(*self.results, Result(None, self.hints)))
        board = skipped.next_word(rng)
        answers = joined(self.round.answers)
        return replace(board, message=f"Skipped. The letters spell {answers}. {board.message}")

    def next_word(self, rng: Random) -> Self:
        """Go on from a solved word."""
        self._require_playing()
        if not self.solved:
            raise WordGameError("Solve this word or skip it first.")
        board = replace(self, index=self.index + 1)
        if board.over:
            return replace(board, message=f"Game over, with {counted(board.score, 'point')}.")
        letters, answers = board.round.letters, board.round.answers
        # A game resumed on a larger dictionary may have a round that only its own answers allow.
        arrangement = find_scramble(letters, self.lexicon, rng) or scramble(
            letters, Lexicon(answers), rng
        )
        return board._with(Tiles(arrangement), f"Round {board.index + 1}: {' '.join(arrangement)}.")

    def _with(self, tiles: Tiles, message: str) -> Self:
        return replace(self, tiles=tiles, message=message)

    def _require_playing(self) -> None:
        if self.over:
            raise WordGameError("This game is over. New round starts another.")

    def _require_unsolved(self) -> None:
        self._require_playing()
        if self.solved:
            raise WordGameError("This word is solved. Go on to the next one.")
