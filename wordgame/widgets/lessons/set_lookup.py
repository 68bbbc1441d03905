"""Which words do these letters spell?"""

from typing import Any

from wordgame.lexicon.spelling import game_word, letter_set
from wordgame.prose import counted, joined
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.state import State
from wordgame.widgets.base.words_panel import Words, WordsPanel


class SetLookup(WordsPanel):
    """A box that finds every listed word made of the letters typed into it."""

    _template = "set_lookup"

    def __init__(self, letters: str = "later", lexicon: Words = None, **options: Any) -> None:
        super().__init__(lexicon, **options)
        self._look_up(letters)
        self._draw()

    @State
    def letters(self) -> str:
        """The letters that were last looked up."""
        return self._letters

    @letters.setter
    def _look_up(self, letters: str) -> None:
        self._letters: str = game_word(letters)
        self._screen.fill(letters=self._letters)
        self._words_changed()

    value = letters.alias()

    def _context(self) -> dict[str, Any]:
        return {"letters": self._letters, "words": self._spelled, "lexicon": self._lexicon}

    def _do_look_up(self, event: Event) -> None:
        self._look_up(event.text("letters"))

    def _words_changed(self) -> None:
        self._spelled = self._lexicon.listed(self._lexicon.anagrams(self._letters))
        common = [word for word in self._spelled if self._lexicon.is_common(word)]
        found = counted(len(self._spelled), "listed word")
        favourites = f" Common: {joined(common)}." if common else ""
        self._screen.say(f"The letters {letter_set(self._letters)} spell {found}.{favourites}")
