"""Checks on what a notebook passes to a panel."""

from collections.abc import Collection
from numbers import Integral
from random import Random
from typing import Any

from wordgame.errors import WordGameError
from wordgame.prose import excerpt, joined
from wordgame.widgets.core.diagnostics import fresh_rng


def require(value: object, kind: Any, wanted: str) -> None:
    if not isinstance(value, kind):
        raise WordGameError(f"Give {wanted}, not {excerpt(repr(value))}.")


def require_choice(value: object, choices: Collection[str], noun: str) -> None:
    if not isinstance(value, str) or value not in choices:
        raise WordGameError(f"There is no {noun} {excerpt(value)}. Choose {joined(choices, 'or')}.")


def number_in(allowed: range, value: Any, name: str) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) not in allowed:
        raise WordGameError(
            f"`{name}` is a whole number from {allowed[0]:,} to {allowed[-1]:,} here, "
            f"not {excerpt(repr(value))}."
        )
    return int(value)


def given_or_fresh(rng: Random | None) -> Random:
    require(rng, Random | None, "a random.Random as `rng`")
    return rng or fresh_rng()
