"""Rules that read one clue at a time."""

from wordgame.mastermind.deduction.facts import (
    ABOUT,
    CELLS,
    COPIES,
    Facts,
    Known,
    each,
    letters_of,
)
from wordgame.mastermind.deduction.inference import Inference, Rule, Situation, Tally, sources
from wordgame.mastermind.deduction.wording import guesses, names, recall, says
from wordgame.prose import counted, joined, number_word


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


def nothing(tallies: list[Tally]) -> Inference:
    """What follows from tallies of 0, all of one kind."""
    facts = 0
    for tally in tallies:
        facts |= tally.open
    is_one = len(tallies) == 1
    if tallies[0].counts_places:
        rule, what = Rule.NOTHING_PLACED, f"{'has' if is_one else 'have'} no letters placed"
    else:
        rule, what = Rule.NOTHING_SHARED, f"share{'s' * is_one} no letters with the word"
    return Inference(rule, 0, facts, 0, sources(tallies), lambda _: f"{guesses(tallies)} {what}.")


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
    tallies = now.shared + now.placed
    tally = next((tally for tally in tallies if tally.need == tally.open.bit_count()), None)
    if tally is None:
        return None
    lost = tally.facts & now.known.no

    def reason(known: Known) -> str:
        if not lost:
            return f"{says(tally)}, which is all of them."
        left = names(tally.facts & ~lost, tally)
        return f"{says(tally)}. As {recall(lost, known)}, that leaves only {left}."

    return Inference(Rule.NEEDS_ALL, tally.open, 0, lost, sources([tally]), reason)


def shared_are_placed(now: Situation) -> Inference | None:
    """Once a clue's misplaced letters are known, any other letter that it shares is placed."""
    for tally in now.placed:
        if found := _match_shared_to_placed(tally, now.copies[tally.source], now.known):
            return found
    return None


def _match_shared_to_placed(tally: Tally, copies: Facts, known: Known) -> Inference | None:
    guess, (shared, placed) = tally.clue
    spare = shared - placed
    if spare > (copies & known.yes).bit_count():
        return None
    strays: list[str] = []
    yes = no = 0
    for letter in dict.fromkeys(guess):
        present = (copies & known.yes & ABOUT[letter]).bit_count()
        spots = (tally.facts & ~known.no & ABOUT[letter]).bit_count()
        strays += [letter] * (present - spots)
        if present >= spots:
            yes |= tally.open & ABOUT[letter]
        no |= sum(list(each(copies & ABOUT[letter]))[max(present, spots) :]) & ~known.no
    if len(strays) < spare or (len(strays) == spare and not yes | no):
        return None
    if len(strays) > spare:
        yes = no = 0

    def evidence(letters: list[str]) -> Facts:
        about = sum(ABOUT[letter] for letter in set(letters))
        return about & (copies & known.yes | tally.facts & known.no)

    astray, rest = evidence(strays), evidence(letters_of(yes | no))

    def reason(known: Known) -> str:
        if not yes | no:
            allowed = f"only {number_word(spare)}" if spare else "none"
            return (
                f"But {recall(astray, known)}. That gives {guess} "
                f"{counted(len(strays), 'shared letter')} out of place, and {shared}-{placed} "
                f"allows {allowed}."
            )
        if spare:
            rule = (
                f"{guess} is {shared}-{placed}, so it has just {counted(spare, 'shared letter')} "
                f"out of place: {joined(strays)}, as {recall(astray, known)}. Any other letter "
                "that it shares is placed"
            )
        else:
            rule = f"{guess} is {shared}-{placed}, so every letter that it shares is placed"
        others = rest & ~astray
        return f"{rule}. We know that {recall(others, known)}." if others else f"{rule}."

    needs = (astray | rest) & (COPIES | CELLS)
    return Inference(Rule.SHARED_ARE_PLACED, yes, no, needs, sources([tally]), reason)


def _too_many(tally: Tally, had: Facts) -> Inference:
    def reason(known: Known) -> str:
        return f"But {says(tally)}, and now it has {number_word(had.bit_count())}: " + (
            f"{names(had, tally)}."
        )

    return Inference(Rule.USED_UP, 0, 0, had, sources([tally]), reason)


def _too_few(tally: Tally, lost: Facts) -> Inference:
    def reason(known: Known) -> str:
        left = tally.facts & ~lost
        remainder = f"only {names(left, tally)}" if left else "none"
        return f"But {says(tally)}. As {recall(lost, known)}, that leaves {remainder}."

    return Inference(Rule.NEEDS_ALL, 0, 0, lost, sources([tally]), reason)
