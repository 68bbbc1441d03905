"""What it takes to find a fault again: where a panel crashed, and how its games were dealt."""

import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from random import Random

LOG_VARIABLE = "WORDGAME_LOG"
SEED_VARIABLE = "WORDGAME_SEED"


def report_crash(error: Exception) -> None:
    # The error's own text could hold the hidden word, so only its place is reported.
    place = "".join(traceback.format_tb(error.__traceback__))
    report = f"{type(error).__name__} in a panel:\n{place}"
    print(report, file=sys.__stderr__, flush=True)
    _log(report)


def fresh_rng() -> Random:
    """Chance for a panel that was given none. One seed repeats all of a kernel's panels."""
    return Random(dealer().getrandbits(64))


@cache
def dealer() -> Random:
    seed = os.environ.get(SEED_VARIABLE) or os.urandom(8).hex()
    _log(f"A kernel deals from {SEED_VARIABLE}={seed}")
    return Random(seed)


@contextmanager
def dealing_from(seed: int) -> Iterator[None]:
    """Panels that are made inside this deal the same every time."""
    state = dealer().getstate()
    dealer().seed(seed)
    try:
        yield
    finally:
        dealer().setstate(state)


def _log(text: str) -> None:
    if path := os.environ.get(LOG_VARIABLE):
        with Path(path).open("a", encoding="utf-8") as log:
            print(text, file=log)
