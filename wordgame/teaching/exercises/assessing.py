"""Exercises on what an assessment means."""

import re
from collections.abc import Iterator, Sequence
from random import Random

from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.mastermind.rules import Assessment, assessments, compare
from wordgame.prose import excerpt
from wordgame.teaching.exercises.exercise import Exercise, Row, multiple_choice, right, wrong
from wordgame.teaching.feedback import Feedback
from wordgame.teaching.miscounts import MISCOUNTS, SUBTLE_MISCOUNTS, Miscount, working
from wordgame.teaching.sampling import best_of, teaching_words, told_apart

_PAIRS_TO_TRY = 3000
_WORDS_TO_TRY = 30
_ROWS = 4
# Wider than the game's own reader, because an impossible reply such as 1-3 deserves feedback.
_TWO_NUMBERS = re.compile(
    r"\W*([0-9])\W*(?:shared\W*)?(?:and\W*)?([0-9])\W*(?:placed\W*)?", re.IGNORECASE
)


def assess_this(length: int, lexicon: Lexicon, rng: Random) -> Exercise:
    """Assess a guess, on which three miscounts give three different wrong replies."""
    words = teaching_words(length, lexicon, rng, at_least=2)

    def merit(pair: Sequence[str]) -> int:
        return told_apart(compare(*pair), (miscount.assess(*pair) for miscount in MISCOUNTS))

    guess, hidden = best_of((rng.sample(words, 2) for _ in range(_PAIRS_TO_TRY)), merit, 3)
    truth = compare(guess, hidden)

    def judge(reply: str) -> Feedback:
        numbers = _TWO_NUMBERS.fullmatch(reply)
        if not numbers:
            raise WordGameError(
                f"{excerpt(reply)} is not an assessment. Give two numbers, shared then placed, "
                "with a dash between them."
            )
        given = Assessment(*map(int, numbers.groups()))
        if given == truth:
            return right(working(guess, hidden))
        likely = [each.advice for each in MISCOUNTS if each.assess(guess, hidden) == given]
        return wrong(likely[0] if likely else _which_number_is_off(given, truth))

    return Exercise(
        "How does the owner of the hidden word assess this guess? Give shared, then placed.",
        (Row("Hidden word", hidden), Row("Guess", guess)),
        str(truth),
        working(guess, hidden),
        judge,
    )


def _which_number_is_off(given: Assessment, truth: Assessment) -> str:
    pair_off = "Pair each letter of the guess with one in the hidden word, using none twice."
    columns = "Read down each column, and count those where both words have the same letter."
    if given.shared == truth.shared:
        return f"Shared is right, but placed is not. {columns}"
    if given.placed == truth.placed:
        return f"Placed is right, but shared is not. {pair_off}"
    return f"Both numbers are off. For shared: {pair_off} For placed: {columns}"


def find_the_survivor(length: int, lexicon: Lexicon, rng: Random) -> Exercise:
    """Pick the word that fits a clue, from others that each fit under one misconception."""
    words = teaching_words(length, lexicon, rng, at_least=4)

    def instances() -> Iterator[tuple[str, str, dict[str, str]]]:
        for _ in range(_WORDS_TO_TRY * 3):
            guess, survivor = rng.sample(words, 2)
            clue = compare(guess, survivor)
            if clue.placed and (decoys := _decoys(guess, clue, words)):
                yield guess, survivor, decoys

    guess, survivor, decoys = best_of(instances(), lambda instance: len(instance[2]), 3)
    clue = compare(guess, survivor)
    responses = {survivor: working(guess, survivor)} | {
        word: f"If {word} were hidden, {guess} would get {compare(guess, word)}. {advice}"
        for word, advice in decoys.items()
    }
    others = " ".join(f"{word} would give {compare(guess, word)}." for word in sorted(decoys))
    return multiple_choice(
        "Which one of these could be the hidden word?",
        [Row("Clue", guess, str(clue))],
        dict(sorted(responses.items())),
        answer=survivor,
        solution=f"Assess the guess against each word in turn. {responses[survivor]} {others}",
    )


def _decoys(guess: str, clue: Assessment, words: Sequence[str]) -> dict[str, str]:
    """Up to three words that do not fit the clue, each with the one reason why it seems to."""
    by_reason: dict[str, str] = {}
    for word in words:
        truth = compare(guess, word)
        if word == guess or truth == clue:
            continue
        reasons = [each.advice for each in SUBTLE_MISCOUNTS if each.assess(guess, word) == clue]
        if truth.shared == clue.shared:
            reasons.append("Only shared was checked. A survivor has to match placed as well.")
        if len(reasons) == 1:
            by_reason.setdefault(reasons[0], word)
        if len(by_reason) == 3:
            break
    return {word: reason for reason, word in by_reason.items()}


def find_the_wrong_one(length: int, lexicon: Lexicon, rng: Random) -> Exercise:
    """Spot a miscounted row, among true ones that look wrong under one misconception each."""
    words = teaching_words(length, lexicon, rng, at_least=_ROWS + 1)
    instances = ((hidden, _traps(hidden, words)) for hidden in words[:_WORDS_TO_TRY])
    hidden, traps = best_of(
        (instance for instance in instances if instance[1]),
        lambda instance: len(instance[1]),
        _ROWS - 1,
    )
    slip = rng.choice(list(traps))
    culprit, *_ = traps[slip]
    miscounted = slip.assess(culprit, hidden)
    solution = (
        f"{culprit} was given {miscounted}, and that is the wrong one. "
        f"{working(culprit, hidden)} {slip.advice}"
    )
    responses = {culprit: solution}
    for miscount, guesses in traps.items():
        if guesses[-1] != culprit and len(responses) < _ROWS:
            responses[guesses[-1]] = (
                f"That one is true. {working(guesses[-1], hidden)} Did you expect "
                f"{miscount.assess(guesses[-1], hidden)}? {miscount.advice}"
            )
    for guess in words:
        if guess != hidden and len(responses) < _ROWS:
            responses.setdefault(guess, f"That one is true. {working(guess, hidden)}")
    order = sorted(responses)
    given = {guess: compare(guess, hidden) for guess in order} | {culprit: miscounted}
    return multiple_choice(
        "A wrong assessment forfeits the game. Which guess was assessed wrongly?",
        [Row("Hidden word", hidden), *(Row("Guess", guess, str(given[guess])) for guess in order)],
        {guess: responses[guess] for guess in order},
        answer=culprit,
        solution=solution,
    )


def _traps(hidden: str, words: Sequence[str]) -> dict[Miscount, list[str]]:
    """For each miscount, up to two guesses that it alone gets wrong, with a believable result."""
    possible = assessments(len(hidden))
    traps: dict[Miscount, list[str]] = {}
    for guess in words:
        truth = compare(guess, hidden)
        misled = [each for each in SUBTLE_MISCOUNTS if each.assess(guess, hidden) != truth]
        if len(misled) == 1 and misled[0].assess(guess, hidden) in possible:
            traps.setdefault(misled[0], []).append(guess)
    return {miscount: guesses[:2] for miscount, guesses in traps.items()}
