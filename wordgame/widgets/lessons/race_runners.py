"""The strategies that a race is given, each under the name that it runs by."""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import TypeAlias

from wordgame.errors import WordGameError
from wordgame.mastermind.solver import STRATEGIES, Strategy
from wordgame.widgets.base.arguments import require, require_choice

Strategies: TypeAlias = Strategy | Iterable[Strategy] | Mapping[str, Strategy]


def named_runners(strategies: Strategies) -> dict[str, Strategy]:
    """A function runs under its own name, with a number if another has that name too."""
    if isinstance(strategies, str) or callable(strategies):
        strategies = [strategies]
    require(strategies, Iterable, "a list of strategies")
    runners: dict[str, Strategy] = {}
    if isinstance(strategies, Mapping):
        for name, strategy in strategies.items():
            require(name, str, "text as a strategy's name")
            runners[name] = _checked(strategy)
    else:
        for strategy in map(_checked, strategies):
            if strategy not in runners.values():
                runners[_free_name(strategy, runners)] = strategy
    if not runners:
        raise WordGameError("A race needs a strategy or more.")
    return runners


def _checked(strategy: Strategy) -> Strategy:
    if not callable(strategy):
        require_choice(strategy, STRATEGIES, "strategy")
    return strategy


def _free_name(strategy: Strategy, taken: Mapping[str, Strategy]) -> str:
    name = strategy if isinstance(strategy, str) else getattr(strategy, "__name__", "strategy")
    name = name.strip("<>")
    numbered = (f"{name} {number}" for number in count(2))
    return next(each for each in numbered if each not in taken) if name in taken else name
