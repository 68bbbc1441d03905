"""The hint ladder: how many words remain, then a fact about a letter, then a good guess."""

from collections import Counter
from collections.abc import Collection, Sequence
from string import ascii_uppercase

from wordgame import mastermind
from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.mastermind.notepad import Notepad
from wordgame.mastermind.rules import Clue, candidates
from wordgame.prose import counted, sentence

RUNGS = 3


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
    """The first step of the proof that is news to the player."""
    if not clues:
        return None
    proof = mastermind.explain(clues)
    for before, step in zip([proof.start, *proof], proof, strict=False):
        changed = {
            letter for letter in ascii_uppercase if step.counts[letter] != before.counts[letter]
        }
        ins = {letter for letter in changed if step.counts[letter][0]}
        outs = {letter for letter in changed if not step.counts[letter][1]}
        is_noted = bool(ins or outs) and ins <= notepad.ins and outs <= notepad.outs
        text = " ".join([step.text, *step.cases])
        if not (is_noted or step.is_detail or text in told):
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
