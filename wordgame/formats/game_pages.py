"""The page that opens each kind of game. Links and codes lead there, in every workbook."""

from typing import NamedTuple


class GamePage(NamedTuple):
    name: str
    title: str

    @property
    def file(self) -> str:
        return f"{self.name}.ipynb"


GAME_PAGES = {
    "word": GamePage("word-mastermind", "Word Mastermind"),
    "puzzle": GamePage("new-puzzles", "New puzzles"),
    "five": GamePage("anagram-game", "Anagram game"),
    "long": GamePage("anagram-puzzle", "Anagram puzzle"),
    "mixed": GamePage("word-scramble", "Word scramble"),
    "spelling": GamePage("spelling-board", "Spelling board"),
    "match": GamePage("play-a-friend", "Play a friend"),
}
