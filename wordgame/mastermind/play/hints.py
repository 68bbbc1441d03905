"""The hint ladder: how many words remain, then a fact about a letter, then a good guess."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise
from string import ascii_uppercase

from wordgame import mastermind
from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.mastermind.play.notepad import Notepad
from wordgame.mastermind.rules import Clue, candidates
from wordgame.prose import counted, sentence

RUNGS = 3
_LONGEST_HINT = 500


def hint(
    rung: int,
    clues: Sequence[Clue],
    lexicon: Lexicon,
    *,
    length: int,
    notepad: Notepad,
    told: Collection[str] = (),
) -> str:
    """The hint on rung 0, 1 or 2. It tells nothing that is on the notepad or already `told`."""
    if rung >= RUNGS:
        raise WordGameError("Those are all the hints for this turn.")
    words = candidates(clues, lexicon, length=length)
    if rung == 0:
        return sentence(f"{counted(len(words), 'word fits', 'words fit')} the clues so far.")
    if rung == 1:
        return _next_deduction(clues, notepad, told) or _telling_letter(words, notepad)
    if not lexicon.listed(words):
        return "What fits is nothing that this workbook prints."
    best = mastermind.suggest(clues, lexicon, length=length)
    if len(words) == 1:
        return f"Try {best.guess}: it is the only word left."
    return (
        f"Try {best.guess}: on average it leaves {best.expected:,.1f} of the {len(words):,} words."
    )


def _next_deduction(clues: Sequence[Clue], notepad: Notepad, told: Collection[str]) -> str | None:
    """The first short step of the proof that puts a letter in, out or in place, and is news."""
    proof = mastermind.explain(clues) if clues else None
    for before, step in pairwise([proof.start, *proof] if proof else []):
        ins = {c for c in ascii_uppercase if step.counts[c][0] and not before.counts[c][0]}
        outs = {c for c in ascii_uppercase if before.counts[c][1] and not step.counts[c][1]}
        is_news = bool(ins - notepad.ins or outs - notepad.outs) or step.pattern != before.pattern
        text = " ".join([step.text, *step.cases])
        if is_news and len(text) <= _LONGEST_HINT and text not in told:
            return text
    return None


def _telling_letter(words: Sequence[str], notepad: Notepad) -> str:
    """Where logic has no more to say, the dictionary still does."""
    tally = Counter(letter for word in words for letter in sorted(set(word)))
    unmarked = [letter for letter in tally if letter not in notepad.ins] or list(tally)
    letter = max(unmarked, key=tally.__getitem__)
    if tally[letter] == len(words):
        return f"Every word that fits has the letter {letter}."
    return f"The letter {letter} is in {tally[letter]:,} of the {len(words):,} words that fit."
