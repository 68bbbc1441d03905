"""A game as it is handed out, with the words that it needs beyond the shipped dictionary."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias
from zlib import crc32

from wordgame.anagram.dealing import round_of
from wordgame.anagram.spelling import check_spelling_game
from wordgame.errors import WordGameError
from wordgame.formats.codes import Shared, SharedPuzzle, SharedRounds, SharedWord, write_code
from wordgame.formats.game_pages import GAME_PAGES, GamePage
from wordgame.lexicon import Lexicon
from wordgame.lexicon.shipped import unprintable_words
from wordgame.lexicon.spelling_list import SpellingList
from wordgame.mastermind.rules import candidates
from wordgame.prose import excerpt

MAX_TITLE = 200
TAGS = 1 << 24


@dataclass(frozen=True)
class SharedSpellings:
    """A spelling list, and the help that goes with it. Only a link can hold one."""

    spellings: SpellingList
    help: str = "meaning"

    def __post_init__(self) -> None:
        check_spelling_game(self.spellings, self.help)
        if self.help != "meaning":
            # Meanings that are never shown would only make the link longer.
            object.__setattr__(self, "spellings", SpellingList(self.spellings.words))


Game: TypeAlias = Shared | SharedSpellings


@dataclass(frozen=True)
class SharedGame:
    """`words` join the shipped ones. If `exact`, they replace those that this game could meet.

    `drawn` are the answers to name first, where the shipped dictionary would choose others.
    `set_id` tells a retest of the same words from the test before it.
    """

    game: Game
    title: str = ""
    words: tuple[str, ...] = ()
    exact: bool = False
    drawn: tuple[str, ...] = ()
    set_id: str = ""

    @property
    def kind(self) -> str:
        match self.game:
            case SharedRounds(board=board):
                return board
            case SharedSpellings():
                return "spelling"
        return "word" if isinstance(self.game, SharedWord) else "puzzle"

    @property
    def page(self) -> GamePage:
        return GAME_PAGES[self.kind]

    @property
    def code(self) -> str:
        """The code to type, or nothing if it would not give this game by itself."""
        match self.game:
            case SharedSpellings():
                return ""
            case SharedRounds():
                works_alone = all(word in Lexicon.default() for word in self.words)
            case SharedPuzzle():
                works_alone = not (self.words or self.exact)
            case SharedWord():
                # The word is in its code, and needs only the right language to be guessed in.
                works_alone = not self.exact
        return write_code(self.game) if works_alone else ""

    @cached_property
    def tag(self) -> int:
        """Tells this game's results from another's."""
        game = self.game
        if isinstance(game, SharedSpellings):
            text = json.dumps([game.spellings.words, game.help])
        else:
            text = write_code(game)
        return crc32((text + self.set_id).encode()) % TAGS

    @property
    def tags(self) -> set[int]:
        """Its tag, and that of the game that its typed code opens, which has no `set_id`."""
        return {self.tag, SharedGame(self.game).tag} if self.code else {self.tag}

    @cached_property
    def lexicon(self) -> Lexicon:
        """The dictionary to play on, whatever list the player or their server has loaded."""
        shipped = Lexicon.default()
        if not (self.words or self.exact or self.drawn):
            return shipped
        dropped = _words_met(self.game, shipped) if self.exact else set()
        kept = {word for size in _lengths(self.game) for word in shipped.words(size)} - dropped
        words = kept.union(self.words)
        usual = [word for word in kept if shipped.is_common(word)]
        common = words.intersection(self.drawn or [*usual, *self.words])
        return Lexicon(words, common, unprintable_words() & words)

    @property
    def answers(self) -> tuple[str, ...]:
        """A word to call each round by."""
        match self.game:
            case SharedSpellings(spellings):
                return spellings.words
            case SharedRounds(letter_sets=sets):
                return tuple(round_of(letters, self.lexicon).answers[0] for letters in sets)
            case SharedWord(word):
                return (word,)
        return tuple(self.lexicon.listed(_words_met(self.game, self.lexicon))[:1])


def share(game: Game, lexicon: Lexicon, *, title: str = "") -> SharedGame:
    """The game, with all that it needs of the lexicon that it was made from."""
    if not isinstance(game, Game):
        raise WordGameError(
            "Share a SharedWord, a SharedPuzzle, a SharedRounds or a SharedSpellings, "
            f"not {excerpt(repr(game))}."
        )
    title, shipped = checked_title(title), Lexicon.default()
    if isinstance(game, SharedSpellings) or lexicon is shipped:
        return SharedGame(game, title)
    own, usual = _words_met(game, lexicon), _words_met(game, shipped)
    exact = not own >= usual
    drawn: tuple[str, ...] = ()
    if isinstance(game, SharedRounds):
        common = tuple(sorted(filter(lexicon.is_common, own)))
        drawn = common if set(common) != set(filter(shipped.is_common, usual)) else ()
    return SharedGame(game, title, tuple(sorted(own if exact else own - usual)), exact, drawn)


def checked_title(title: str) -> str:
    """The title on one line, without anything that cannot be printed or saved."""
    if not isinstance(title, str) or len(title) > MAX_TITLE:
        raise WordGameError(f"A title is text of at most {MAX_TITLE} characters.")
    return "".join(filter(str.isprintable, " ".join(title.split())))


def _words_met(game: Game, lexicon: Lexicon) -> set[str]:
    """The words on which the game turns: its possible answers, or all that may be guessed."""
    match game:
        case SharedRounds(letter_sets=sets):
            return {word for letters in sets for word in lexicon.anagrams(letters)}
        case SharedPuzzle(clues=clues):
            return set(candidates(clues, lexicon))
        case SharedWord(word):
            return set(lexicon.words(len(word)))
    return set()


def _lengths(game: Game) -> set[int]:
    match game:
        case SharedRounds(letter_sets=sets):
            return set(map(len, sets))
        case SharedPuzzle(clues=clues):
            return {len(clues[0].guess)}
        case SharedWord(word):
            return {len(word)}
    return set()
