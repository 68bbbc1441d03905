"""The dictionary that pages start with."""

import os
from functools import cache

from wordgame.lexicon import Lexicon

WORDS_VARIABLE = "WORDGAME_WORDS"
DRAW_VARIABLE = "WORDGAME_DRAW_FROM"


def configured_lexicon() -> Lexicon:
    """The lists given to `wordgame serve` or `wordgame lab`, or else the shipped one."""
    return _lexicon_from(os.environ.get(WORDS_VARIABLE), os.environ.get(DRAW_VARIABLE))


@cache
def _lexicon_from(judging: str | None, drawing: str | None) -> Lexicon:
    lexicon = Lexicon.from_file(judging) if judging else Lexicon.default()
    return lexicon.drawing_from(Lexicon.from_file(drawing)) if drawing else lexicon
