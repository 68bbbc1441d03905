"""A game as the workbook hosts it: who plays, the game itself, and each player's aids."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Self

from wordgame import mastermind
from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.lexicon.alphabet import clean_word
from wordgame.mastermind.play.hints import Hint, hint
from wordgame.mastermind.play.match import MAX_TURNS, Match, Outcome
from wordgame.mastermind.play.modes import Setup
from wordgame.mastermind.play.notepad import Notepad
from wordgame.mastermind.play.solo import Solo, draw_word
from wordgame.mastermind.rules import Clue, cuts
from wordgame.prose import number_word


@dataclass(frozen=True)
class HostedGame:
    """`game` is None while two people hide their words, of which `hidden` holds the first.

    A revealed word that would spoil the match may be a typing slip, so it waits in `unconfirmed`.
    """

    setup: Setup
    game: Match | Solo | None
    lexicon: Lexicon = field(repr=False, compare=False)
    hidden: str | None = field(default=None, repr=False)
    notepads: tuple[Notepad, ...] = (Notepad(), Notepad())
    hints: tuple[Hint, ...] = ()
    counting: bool = False
    unconfirmed: str | None = None
    # The pool that a handed-out word came from.
    shared_pool: str = ""
    # For each assessment that was put right: its turn, and how many guesses the computer had made.
    corrections: tuple[tuple[int, int], ...] = ()

    @classmethod
    def new(cls, setup: Setup, lexicon: Lexicon, rng: Random) -> Self:
        word = draw_word(lexicon, rng, length=setup.length)
        return cls(setup, setup.way.start(word, setup, lexicon), lexicon)

    @property
    def phase(self) -> str:
        """A match's phase, or "hide", or "confirm"."""
        if self.unconfirmed:
            return "confirm"
        if isinstance(self.game, Solo):
            return "over" if self.game.over else "guess"
        return self.game.phase if self.game else "hide"

    @property
    def columns(self) -> tuple[tuple[Clue, ...], ...]:
        if isinstance(self.game, Solo):
            return (self.game.clues,)
        return self.game.clues if self.game else ((), ())

    @property
    def true_columns(self) -> tuple[tuple[Clue, ...], ...]:
        """The columns that can be reviewed: each while its guesser had only true clues."""
        game = self.game
        if not isinstance(game, Match):
            return self.columns
        ends = {1 - mistake.player: mistake.turn - 1 for mistake in reversed(game.mistakes)}
        if misled := [turn for turn, guesses in self.corrections if guesses > turn]:
            ends[1] = min(*misled, ends.get(1, MAX_TURNS))
        columns = [clues[: ends.get(player)] for player, clues in enumerate(game.clues)]
        words = self.lexicon.words(self.setup.length)
        return tuple(
            clues[: sum(cut.remaining > 0 for cut in cuts(clues, words))] for clues in columns
        )

    @cached_property
    def pools(self) -> tuple[str, ...]:
        """For each column, the pool that the word which it guesses at came from."""
        game = self.game
        pool = self.shared_pool or self.setup.way.pool
        drawn = game.hidden if isinstance(game, Solo) else game and game.words[1]
        # A game that has outlived its list may hide a word that is not common now.
        if pool == "common" and not self.lexicon.is_common(drawn or ""):
            pool = "familiar"
        return (pool, "familiar")[: len(self.columns)]

    @property
    def player(self) -> int:
        """The person at the keyboard."""
        if not self.setup.way.shares_screen:
            return 0
        return self.game.guesser if isinstance(self.game, Match) else int(bool(self.hidden))

    @property
    def under_way(self) -> bool:
        has_hidden_words = self.setup.way.shares_screen and bool(self.game or self.hidden)
        return self.phase != "over" and (bool(self.columns[0]) or has_hidden_words)

    @property
    def decided(self) -> bool:
        return self.phase == "over"

    @property
    def earlier_hints(self) -> list[Hint]:
        """The hints that this player took before the guess that is now due, if one is."""
        turn = len(self.columns[self.player]) if self.phase == "guess" else None
        return [given for given in self.hints if given.player == self.player and given.turn != turn]

    @property
    def hints_now(self) -> list[str]:
        """The hints that this player has taken on this turn."""
        now = (self.player, len(self.columns[self.player]))
        return [given.text for given in self.hints if (given.player, given.turn) == now]

    @property
    def own(self) -> str | None:
        """The word that the computer's opponent has named as theirs."""
        game = self.game
        return game.words[0] if isinstance(game, Match) and game.by_hand[0] else None

    def with_own(self, text: str) -> Self:
        """With the player's word named, so that each assessment is checked as it is given."""
        if not isinstance(self.game, Match) or not self.game.by_hand[0]:
            return self
        words = (self.lexicon.require(text, self.setup.length), self.game.words[1])
        return replace(self, game=replace(self.game, words=words))

    def enter(self, text: str, rng: Random) -> Self:
        """Make whichever move the game waits for, and then the computer's."""
        game = self.game
        if game is None:
            return self._hide(text)
        if isinstance(game, Solo):
            return replace(self, game=game.guess(text))
        moves = {"assess": game.assess, "reveal": game.reveal, "correct": game.correct}
        after = moves.get(game.phase, game.guess)(text)
        if game.phase == "reveal" and (after.mistakes or after.outcome == Outcome("void")):
            return replace(self, unconfirmed=clean_word(text, None, game.lexicon.alphabet))
        if game.phase == "correct":
            made = game.mistakes[0].turn, len(game.clues[1]) + bool(game.pending)
            return replace(self, corrections=(*self.corrections, made))._with_reply(after, rng)
        return self._with_reply(after, rng)

    def confirm_word(self, rng: Random) -> Self:
        """Stand by the word that was revealed."""
        if not (self.unconfirmed and isinstance(self.game, Match)):
            raise WordGameError("No word is waiting to be confirmed.")
        return self._with_reply(self.game.reveal(self.unconfirmed), rng)

    def _with_reply(self, game: Match, rng: Random) -> Self:
        opponent = self.setup.way.opponent
        if opponent and game.phase == "guess" and game.guesser == 1:
            game = game.guess(
                mastermind.computer_guess(
                    opponent, game.clues[1], self.lexicon, rng, length=game.length
                )
            )
        return replace(self, game=game, unconfirmed=None)

    def give_up(self) -> Self:
        if self.game is None:
            raise WordGameError("The match has not begun.")
        game = (
            self.game.give_up() if isinstance(self.game, Solo) else self.game.give_up(self.player)
        )
        return replace(self, game=game, unconfirmed=None)

    def mark(self, letter: str) -> Self:
        notepads = list(self.notepads)
        notepads[self.player] = notepads[self.player].pressed(letter)
        return replace(self, notepads=tuple(notepads))

    def hint(self) -> Self:
        """Climb one rung of this turn's ladder."""
        if self.phase != "guess":
            raise WordGameError("Hints come when it is your turn to guess.")
        clues = self.columns[self.player]
        new = hint(
            len(self.hints_now),
            clues,
            self.lexicon,
            length=self.setup.length,
            notepad=self.notepads[self.player],
            pool=self.pools[self.player],
            told=[given for given in self.hints if given.player == self.player],
            player=self.player,
        )
        return replace(self, hints=(*self.hints, new))

    def _hide(self, text: str) -> Self:
        try:
            word = self.lexicon.require(text, self.setup.length)
        except WordGameError:
            # The usual messages quote the word, and the other player is watching.
            typed = "".join(text.split())
            fault = f"is not {self.lexicon.where}"
            if not typed.isalpha():
                fault = "must be made of letters alone"
            elif len(typed) != self.setup.length:
                fault = f"must have {number_word(self.setup.length)} letters"
            raise WordGameError(f"That word {fault}.") from None
        if self.hidden is None:
            return replace(self, hidden=word)
        return replace(self, hidden=None, game=Match.new(self.hidden, word, self.lexicon))
