"""From hidden words to text that reads back as them."""

import json
from collections.abc import Iterable, Sequence

from wordgame.errors import WordGameError
from wordgame.mastermind.reading.puzzle import HiddenWord, read_puzzle
from wordgame.mastermind.rules import as_clues


def write_clues(words: Iterable[HiddenWord]) -> str:
    """Text that `read_puzzle` reads back as these words."""
    tidy = tuple(HiddenWord(" ".join(owner.split()), as_clues(clues)) for owner, clues in words)
    # The reader makes allowances for typing, so it alone can say when the plain form will do.
    plain, exact = _text(tidy, exact=False), _text(tidy, exact=True)
    return exact if not _reads_as(plain, tidy) and _reads_as(exact, tidy) else plain


def _text(words: Sequence[HiddenWord], *, exact: bool) -> str:
    sections = []
    for number, (owner, clues) in enumerate(words, 1):
        if owner and exact:
            heading = [f"Word {number}: {json.dumps(owner, ensure_ascii=False)}"]
        elif owner:
            heading = [f"{owner}'s word:"]
        else:
            heading = [f"Word {number}:"] if exact or len(words) > 1 else []
        sections.append("".join(f"{line}\n" for line in [*heading, *clues]))
    return "\n".join(sections)


def _reads_as(text: str, words: tuple[HiddenWord, ...]) -> bool:
    try:
        return read_puzzle(text) == words
    except WordGameError:
        return False
