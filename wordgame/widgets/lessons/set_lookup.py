"""Which words do these letters spell?"""

from typing import Any

from wordgame.lexicon.alphabet import game_word, letter_set
from wordgame.prose import counted, joined
from wordgame.widgets.core.event import Event
from wordgame.widgets.core.panel import Panel
from wordgame.widgets.core.traits import Trait
from wordgame.widgets.lists.words import Words, WordSource


class SetLookup(Panel[str]):
    """A box that finds every listed word made of the letters typed into it."""

    _template = "set_lookup"

    def __init__(self, letters: str = "later", lexicon: WordSource = None, **options: Any) -> None:
        self._words = self._hold(Words(lexicon))
        super().__init__(self._words_changed(letters), **options)

    @Trait
    def letters(self) -> str:
        """The letters that were last looked up."""
        return self._state

    @letters.setter
    def _look_up(self, _: str, letters: str) -> str:
        letters = game_word(letters, self._words.lexicon.alphabet)
        words = self._spelled(letters)
        common = list(filter(self._words.lexicon.is_common, words))
        favourites = f" Common: {joined(common)}." if common else ""
        found = counted(len(words), "listed word")
        self._say(f"The letters {letter_set(letters)} spell {found}.{favourites}")
        self._say.fill(letters=letters)
        return letters

    value = letters.alias()

    def _context(self, letters: str) -> dict[str, Any]:
        return {"letters": letters, "words": self._spelled(letters)}

    def _do_look_up(self, letters: str, event: Event) -> str:
        return self._look_up(letters, event.text("letters"))

    def _spelled(self, letters: str) -> list[str]:
        return self._words.lexicon.listed(self._words.lexicon.anagrams(letters))

    def _words_changed(self, letters: str) -> str:
        return self._look_up(letters, self._words.example_for(letters))
