"""Rules that read one clue at a time."""

from wordgame.mastermind.deduction.facts import Facts, Known, cells_in, each
from wordgame.mastermind.deduction.inference import (
    Inference,
    Rule,
    Situation,
    Tally,
    sources,
    union,
)
from wordgame.mastermind.deduction.wording import guesses, names, ordinal, recall, says, state
from wordgame.prose import joined, number_word

_MOST_SPELLED_OUT = 8


def broken_count(now: Situation) -> Inference | None:
    """A clue has too many letters, or can no longer get enough."""
    for tally in now.shared + now.placed:
        if tally.need < 0:
            return _too_many(tally, tally.facts & now.known.yes)
        if tally.need > tally.open.bit_count():
            return _too_few(tally, tally.facts & now.known.no)
    return None


def nothing_shared(now: Situation) -> Inference | None:
    return next((nothing([tally]) for tally in now.shared if tally.total == 0), None)


def nothing_placed(now: Situation) -> Inference | None:
    return next((nothing([tally]) for tally in now.placed if tally.total == 0), None)


def nothing(tallies: list[Tally], point: Facts = 0) -> Inference:
    """What follows from tallies of 0, all of one kind. The `point` is what will matter later."""
    is_one, facts = len(tallies) == 1, union(tally.open for tally in tallies)
    if not tallies[0].counts_places:
        text = f"{guesses(tallies)} share{'s' * is_one} no letters with the word."
        return Inference(Rule.NOTHING_SHARED, 0, facts, 0, sources(tallies), lambda _: text)
    text = f"{guesses(tallies)} {'has' if is_one else 'have'} no letters placed."
    gist = f"none of {'its' if is_one else 'their'} letters stands where it was guessed"
    if 0 < point.bit_count() <= _MOST_SPELLED_OUT:
        gist += f". In particular, {state(0, point, tallies[0].alphabet)}"
    return Inference(Rule.NOTHING_PLACED, 0, facts, 0, sources(tallies), lambda _: text, gist=gist)


def used_up(now: Situation) -> Inference | None:
    """A clue's count is met by letters already known, so its others are ruled out."""
    tally = next((tally for tally in now.shared + now.placed if tally.need == 0), None)
    if tally is None:
        return None
    had = tally.facts & now.known.yes

    def reason(known: Known) -> str:
        return f"{says(tally)}, and we already have {names(had, tally)}."

    return Inference(Rule.USED_UP, 0, tally.open, had, sources([tally]), reason)


def needs_all(now: Situation) -> Inference | None:
    """A clue can meet its count only by taking every letter that it has left."""
    # Places come first: "Y is fifth" saves a step that says "Y is in".
    tallies = now.placed + now.shared
    tally = next((tally for tally in tallies if tally.need == tally.open.bit_count()), None)
    if tally is None:
        return None
    lost = tally.facts & now.known.no

    def reason(known: Known) -> str:
        if not lost:
            return f"{says(tally)}, which is all of them."
        left = f"{'it' if tally.total == 1 else 'they'} must be {_left(tally, lost)}"
        return f"{says(tally)}. As {recall(lost, known, tally)}, {left}."

    return Inference(Rule.NEEDS_ALL, tally.open, 0, lost, sources([tally]), reason)


def repeated_letter(now: Situation) -> Inference | None:
    """Copies of a letter count one after another, which a clue's number may forbid or require."""
    for tally in now.shared:
        for letter in now.alphabet.letters_of(tally.open & tally.open << 1):
            copies = list(each(tally.open & letter.facts))
            if tally.need < len(copies):
                return _too_repeated(tally, copies[tally.need], now.known)
            if (short := tally.need - (tally.open & ~letter.facts).bit_count()) > 0:
                return _must_repeat(tally, copies[short - 1], now.known)
    return None


def _too_repeated(tally: Tally, extra: Facts, known: Known) -> Inference:
    had = tally.facts & known.yes
    together = had | tally.open & known.alphabet.letter_of(extra).facts & 2 * extra - 1
    text = f"{says(tally)}, and {{}} would make {number_word(tally.total + 1)}."
    return Inference(
        Rule.REPEATED_LETTER,
        0,
        extra,
        had,
        sources([tally]),
        lambda _: text.format(names(together, tally)),
    )


def _must_repeat(tally: Tally, needed: Facts, known: Known) -> Inference:
    lost, letter = tally.facts & known.no, known.alphabet.letter_of(needed)

    def reason(known: Known) -> str:
        others = (tally.facts & ~lost & ~letter.facts).bit_count()
        since = f", as {recall(lost, known, tally)}" if lost else ""
        most = f"at most {number_word(others)}" if others else "none"
        return f"{says(tally)}. Letters other than {letter} can give it {most}{since}."

    return Inference(Rule.REPEATED_LETTER, needed, 0, lost, sources([tally]), reason)


def _left(tally: Tally, lost: Facts) -> str:
    if not tally.counts_places:
        return names(tally.facts & ~lost, tally)
    guess = tally.letters
    return joined(
        letter if guess.count(letter) == 1 else f"the {letter} in {ordinal(fact)} place"
        for letter, fact in zip(guess, cells_in(guess), strict=True)
        if not fact & lost
    )


def _too_many(tally: Tally, had: Facts) -> Inference:
    def reason(known: Known) -> str:
        count = number_word(had.bit_count())
        return f"But {says(tally)}, and now it has {count}: {names(had, tally)}. That is too many."

    return Inference(Rule.USED_UP, 0, 0, had, sources([tally]), reason)


def _too_few(tally: Tally, lost: Facts) -> Inference:
    def reason(known: Known) -> str:
        left = f"only {_left(tally, lost)}. That is too few" if tally.facts != lost else "none"
        return f"But {says(tally)}. As {recall(lost, known, tally)}, that leaves {left}."

    return Inference(Rule.NEEDS_ALL, 0, 0, lost, sources([tally]), reason)
