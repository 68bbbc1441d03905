"""A fresh pencil puzzle, with the steps of its proof as hints."""

from dataclasses import replace
from random import Random
from typing import Any

from wordgame.errors import WordGameError
from wordgame.formats.codes import SharedPuzzle
from wordgame.formats.results import Mark
from wordgame.formats.saves.hosted_game import load_attempt, save_attempt
from wordgame.formats.shared_game import Game
from wordgame.jobs import Job
from wordgame.lexicon import Lexicon
from wordgame.mastermind.deduction import explain
from wordgame.mastermind.play.attempt import Attempt
from wordgame.mastermind.puzzles import LEVELS
from wordgame.mastermind.rules import Clue
from wordgame.prose import counted
from wordgame.teaching.puzzle_sets import making_puzzles
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.base.state import State
from wordgame.widgets.base.words_panel import Words
from wordgame.widgets.games.game_panel import GamePanel


class PuzzleGame(GamePanel[Attempt]):
    """An "easy", "medium" or "hard" puzzle. Give an `rng` for a repeatable, unsaved one."""

    _template = "puzzle_game"
    _deal_message = "Making a puzzle…"

    def __init__(
        self, level: str = "easy", lexicon: Words = None, rng: Random | None = None, **options: Any
    ) -> None:
        variant = "" if level == "easy" else f".{level}"
        super().__init__("puzzle", variant, lexicon, rng, save_attempt, load_attempt, **options)
        self._level = level
        self._deal_first()
        self._draw()

    _dealt_traits = frozenset({"clues", "game", "value"})

    @State
    def clues(self) -> tuple[Clue, ...]:
        """The puzzle's clues."""
        return self._game.clues

    @State
    def game(self) -> Attempt:
        """The player's attempt, as it stands."""
        return self._game

    value = clues.alias()

    def _deal(self, lexicon: Lexicon) -> Job[Attempt]:
        (puzzle,) = yield from making_puzzles(1, self._level, lexicon, self._rng)
        return Attempt(tuple(puzzle.clues), puzzle.answer, lexicon, puzzle.level)

    def _from_share(self, shared: Game, lexicon: Lexicon) -> Attempt | None:
        return Attempt.at(shared.clues, lexicon) if isinstance(shared, SharedPuzzle) else None

    def _marked(self) -> tuple[list[Mark], str]:
        ending, hints = self._game.ending, self._game.hints
        summary = ", ".join(filter(None, (ending, counted(hints, "hint"))))
        return [Mark(ending or "not reached", hints)], summary

    def _to_share(self) -> SharedPuzzle:
        return SharedPuzzle(self._game.clues)

    def _begin(self, game: Attempt, code: str = "") -> None:
        self._proof = explain(game.clues)
        super()._begin(game, code)
        self._level = game.level or self._level
        self._screen.fill(answer="")
        self._screen.say(self._ending() if game.ending else "Which word fits every clue?")

    def _ending(self) -> str:
        game = self._game
        if game.ending == "solved":
            return f"{game.answer} is right, with {counted(game.hints, 'hint')}."
        return f"The word is {game.answer}."

    def _context(self) -> dict[str, Any]:
        game = self._game
        return super()._context() | {
            "attempt": game,
            "table": PlainTable("Clues", ["guess", "assessment"], game.clues),
            "levels": {level: level.capitalize() for level in LEVELS},
            "level": self._level,
            "steps": self._proof[: None if game.ending else game.hints],
            "has_more": game.hints < len(self._proof),
            "look_up": game.ending and self._proof.look_up(game.lexicon).text,
        }

    def _do_answer(self, event: Event) -> None:
        if self._game.ending:
            raise WordGameError("This puzzle is over.")
        self._game = self._game.solve(event.text("answer"))
        self._screen.say(self._ending(), "good")

    def _do_mark(self, event: Event) -> None:
        self._game = replace(self._game, notepad=self._game.notepad.pressed(event.text()))

    def _do_hint(self, _: Event) -> None:
        proof, taken = self._proof, self._game.hints
        last = proof[-1].summary if proof else ""
        closing = f"That is all that logic can tell. {last} Which word is it?"
        if self._game.ending or taken >= len(proof):
            raise WordGameError(closing)
        self._game = replace(self._game, hints=taken + 1)
        text = f"Step {taken + 1}: {proof[taken].text}"
        self._screen.say(f"{text} {closing}" if taken + 1 == len(proof) else text)

    def _do_give_up(self, _: Event) -> None:
        def concede() -> None:
            self._game = replace(self._game, ending="gave up")
            self._screen.say(self._ending())

        self._ask_before_giving_up(concede)

    def _do_new(self, event: Event) -> None:
        self._level = event.choice(LEVELS, "level")
        super()._do_new(event)
