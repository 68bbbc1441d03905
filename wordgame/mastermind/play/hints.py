"""The hint ladder: how many words remain, then a fact about a letter, then a good guess.

Saves keep earlier hints as text, so what a player has been told is read back from that text.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence

from wordgame import mastermind
from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.mastermind.deduction.facts import CELLS, Facts, Known, cells_in, copy, letter_of
from wordgame.mastermind.deduction.wording import ordinal
from wordgame.mastermind.play.notepad import Notepad
from wordgame.mastermind.rules import Clue, as_clues, candidates
from wordgame.prose import counted, number_word, sentence

RUNGS = 3
_LONGEST_HINT = 500
# Among this few words, a player could list them and find that the count is too high.
_FEW_WORDS = 20

_PATTERN = re.compile(r"From the clues alone, (the word .*)")
_IN_EVERY_WORD = re.compile(r"(?:Every|The only) (?:common )?word that fits (has .*)")
_IN_SOME_WORDS = re.compile(r"(The letter [A-Z] is \w+) (?:in )?[\d,]+ of the ")


def hint(
    rung: int,
    clues: Sequence[Clue],
    lexicon: Lexicon,
    *,
    length: int,
    notepad: Notepad,
    told: Collection[str] = (),
    pool: str = "accepted",
) -> str:
    """The hint on rung 0, 1 or 2. Its news is neither on the notepad nor already `told`."""
    if rung >= RUNGS:
        raise WordGameError("Those are all the hints for this turn.")
    if rung == 0:
        return _how_many(clues, lexicon, length, pool, told)
    words = candidates(clues, lexicon, length=length, pool=pool)
    noun = "common word" if pool == "common" else "word"
    if rung == 1:
        return next(_letter_facts(as_clues(clues), words, noun, lexicon, length, notepad, told))
    return _good_guess(clues, words, noun, lexicon, length, pool, told)


def suggested_in(text: str) -> str:
    """The guess that a hint names, if it names one."""
    match = re.match(r"(?:Try|After .* is still) ([A-Z]+)", text)
    return match[1] if match else ""


def words_left(clues: Sequence[Clue], lexicon: Lexicon, length: int, pool: str) -> str:
    """How many words fit, in terms of the pool that the hidden word came from."""
    words = candidates(clues, lexicon, length=length)
    common = sum(map(lexicon.is_common, words))
    rarer = len(words) - common
    if pool == "common":
        text = counted(common, "common word fits", "common words fit")
        text += f", and {counted(rarer, 'rarer one')}" if rarer else ""
    else:
        text = counted(len(words), "word fits", "words fit")
        if pool == "familiar" and len(words) > 1:
            text += f", {number_word(common) if common else 'none'} of them common"
    unlisted = sum(map(lexicon.is_unlisted, words))
    if unlisted and len(words) <= _FEW_WORDS:
        text += f", counting {number_word(unlisted)} that this workbook does not print"
    return f"{sentence(text)}."


def _how_many(
    clues: Sequence[Clue], lexicon: Lexicon, length: int, pool: str, told: Collection[str]
) -> str:
    text = words_left(clues, lexicon, length, pool)
    return f"Guess {len(clues)} ruled out no word. {text}" if text in told else text


def _letter_facts(
    clues: tuple[Clue, ...],
    words: Sequence[str],
    noun: str,
    lexicon: Lexicon,
    length: int,
    notepad: Notepad,
    told: Collection[str],
) -> Iterator[str]:
    """What there is to say of the letters: by logic if it can, and then from the dictionary."""
    # Proofs load NumPy, which a visitor who takes no hint need not pay for.
    from wordgame.mastermind.deduction.excerpts import conclusions_in, excerpts, facts_in, outcome

    marked = Known(sum(map(copy, notepad.ins)), sum(map(copy, notepad.outs)))
    in_patterns = _facts_matching(_PATTERN, told, length)
    said = _together(
        [in_patterns, _facts_matching(_IN_EVERY_WORD, told, length)]
        + [conclusions_in(text, length) for text in told]
    )
    if clues and words:
        for excerpt in excerpts(clues, length, said, marked):
            text = _without_unlisted(excerpt, clues, lexicon)
            if len(text) <= _LONGEST_HINT and not any(text in earlier for earlier in told):
                yield text
        end = outcome(clues, length)
        reached = _together([facts_in(end.summary, length)]).yes
        is_news = reached & CELLS & ~in_patterns.yes or reached & ~said.yes & ~marked.yes
        if is_news and not lexicon.is_unlisted(end.pattern):
            yield f"From the clues alone, t{end.summary[1:]}"
    stale = said.yes | marked.yes | _facts_matching(_IN_SOME_WORDS, told, length).yes
    yield from _dictionary_facts(words, noun, stale)
    yield f"Guess {len(clues)} leaves nothing new to say about the letters."


def _facts_matching(opening: re.Pattern[str], told: Collection[str], length: int) -> Known:
    """What the earlier hints of one kind were about."""
    from wordgame.mastermind.deduction.excerpts import facts_in

    return _together(facts_in(match[1], length) for match in map(opening.match, told) if match)


def _together(parts: Iterable[Known]) -> Known:
    known = Known(0, 0)
    for part in parts:
        known = known.learn(*part)
    return known


def _without_unlisted(text: str, clues: Sequence[Clue], lexicon: Lexicon) -> str:
    """The text, with any unlisted word that the player guessed called by its number."""
    for turn, (guess, _) in enumerate(clues, 1):
        if lexicon.is_unlisted(guess):
            text = text.replace(guess, f"Guess {turn}")
    return text


def _dictionary_facts(words: Sequence[str], noun: str, stale: Facts) -> Iterator[str]:
    """The commonest letters of the words that fit, and then their commonest positions."""
    letters = Counter(copy(letter) for word in words for letter in sorted(set(word)))
    cells = Counter(fact for word in words for fact in cells_in(word))
    for fact, count in letters.most_common() + cells.most_common():
        if not fact & stale:
            yield _tally(fact, count, len(words), noun)


def _tally(fact: Facts, count: int, total: int, noun: str) -> str:
    letter = letter_of(fact)
    where = f" {ordinal(fact)}" if fact & CELLS else ""
    if count < total:
        return f"The letter {letter} is{where} in {count:,} of the {total:,} {noun}s that fit."
    which = "Every" if total > 1 else "The only"
    return f"{which} {noun} that fits has the letter {letter}{where}."


def _good_guess(
    clues: Sequence[Clue],
    words: Sequence[str],
    noun: str,
    lexicon: Lexicon,
    length: int,
    pool: str,
    told: Collection[str],
) -> str:
    if not (listed := lexicon.listed(words)):
        text = "What fits is nothing that this workbook prints."
        return f"Guess {len(clues)} leaves no word to suggest." if text in told else text
    best = mastermind.suggest(clues, lexicon, length=length, pool=pool)
    if len(words) == 1:
        why = f"it is the only {noun} left"
    elif listed == [best.guess]:
        why = f"of the {number_word(len(words))} words left, this workbook prints no other"
    else:
        why = f"on average it leaves {best.expected:,.1f} of the {len(words):,} {noun}s"
    text = f"Try {best.guess}: {why}."
    if best.guess not in words:
        text += " It cannot be the word, but it tells the words that can apart."
    return (
        f"After guess {len(clues)}, the word to try is still {best.guess}."
        if text in told
        else text
    )
