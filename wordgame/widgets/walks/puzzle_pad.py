"""Solve a puzzle yourself, with the key and the coordinates as the reward."""

from dataclasses import replace
from string import ascii_uppercase
from typing import Any
from zlib import crc32

from wordgame.formats.puzzle_file import PuzzleFile, PuzzleLike, as_puzzle_file
from wordgame.formats.saves.pad import load_pads, save_pads
from wordgame.geocache import Location
from wordgame.mastermind.play.attempt import require_fit
from wordgame.mastermind.play.pad import Pad
from wordgame.mastermind.rules import word_length
from wordgame.teaching.cache_working import Working, leads_to_a_cache, work_out
from wordgame.widgets.base.confirmation import Confirmation
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.state import State
from wordgame.widgets.base.storage import Kept
from wordgame.widgets.base.words_panel import Words
from wordgame.widgets.walks.puzzle_panel import PuzzlePanel
from wordgame.widgets.walks.waypoint import waypoint_file

_LONGEST_TYPED = 40


class PuzzlePad(PuzzlePanel):
    """A letter grid to mark and a box for each word. The browser keeps the reader's work."""

    _template = "puzzle_pad"
    _worked_out: Working | None

    def __init__(
        self, puzzle: PuzzleLike, lexicon: Words = None, *, which: int = 0, **options: Any
    ) -> None:
        self._fixed = as_puzzle_file(puzzle)
        super().__init__(self._fixed, lexicon, **options)
        lengths = list(map(word_length, self._columns))
        self._blank = list(map(Pad.blank, lengths))
        clues = " / ".join(" ".join(map(str, clues)) for clues in self._columns)
        self._pads = self._hold(
            Kept(
                self._storage,
                f"wordgame.pad.{crc32(clues.encode()):08x}",
                self._blank,
                save_pads,
                lambda text: load_pads(text, lengths),
            )
        )
        self._confirmation = self._hold(Confirmation(self._screen))
        self._show_word(which)
        self._screen.say("")
        self._draw()

    @State
    def found(self) -> tuple[str | None, ...]:
        """For each hidden word, the reader's right answer, or None."""
        return tuple(pad.found or None for pad in self._pads.value)

    @State
    def location(self) -> Location | None:
        """The cache's place, once every word is found."""
        return self._reward.location

    value = found.alias()

    @property
    def _reward(self) -> Working:
        if leads_to_a_cache(self._fixed) and all(self.found):
            self._worked_out = self._worked_out or work_out(self._fixed, self._lexicon)
            return self._worked_out
        return Working([])

    def _study(self, puzzle: PuzzleFile) -> None:
        self._worked_out = None

    def _describe(self) -> str:
        return f"The grid is for {self._about_puzzle()['titles'][self._which]}."

    def _shown(self) -> dict[str, Any]:
        pads = self._pads.value
        return {"pads": pads, "is_blank": pads == self._blank, "reward": self._reward}

    def _resume(self, event: Event) -> None:
        unfound = (which for which, word in enumerate(self.found) if not word)
        if self.found[self._which]:
            self._which = next(unfound, self._which)

    def _put(self, which: int, pad: Pad) -> None:
        self._pads.value = [pad if i == which else old for i, old in enumerate(self._pads.value)]

    def _do_mark(self, event: Event) -> None:
        pad = self._pads.value[self._which]
        cells = [f"{row}{letter}" for row in range(len(pad.rows)) for letter in ascii_uppercase]
        cell = event.choice(cells)
        self._put(self._which, pad.pressed(int(cell[0]), cell[1]))

    def _do_draft(self, event: Event) -> None:
        which = self._box(event)
        self._put(which, replace(self._pads.value[which], typed=event.text()[:_LONGEST_TYPED]))

    def _do_answer(self, event: Event) -> None:
        which = self._box(event)
        word = require_fit(event.text(event.source), self._columns[which], self._lexicon)
        self._put(which, replace(self._pads.value[which], typed="", found=word))
        if all(self.found):
            self._screen.say(f"{word} is right, and the puzzle is solved.", "good")
            self._screen.focus("[data-reward]")
        else:
            self._which = self.found.index(None)
            self._screen.say(f"{word} is right. One word to go.", "good")
            self._screen.focus(f"[name=word{self._which}]")

    def _box(self, event: Event) -> int:
        return int(event.source == "word1" and len(self._columns) == 2)

    def _do_wipe(self, _: Event) -> None:
        def wipe() -> None:
            self._pads.value, self._which = self._blank, 0
            self._screen.fill(word0="", word1="")
            self._screen.say("The grids and the words are wiped.")

        if self._pads.value != self._blank:
            self._confirmation.ask("Wipe your marks and your words?", "Yes, start again", wipe)

    def _do_waypoint(self, _: Event) -> None:
        self._screen.download(*waypoint_file(self.location, self._fixed.title))
