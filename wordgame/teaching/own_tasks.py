"""An instructor's own exercise, from a right function and the cases to try."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from inspect import signature
from numbers import Real
from typing import Any

from wordgame.errors import WordGameError
from wordgame.prose import excerpt, joined
from wordgame.teaching.function_tasks import TASKS, Function, Task

_TOLERANCE = 1e-6


def task_for(name: str, reference: Function | None, cases: Iterable[object] | None) -> Task:
    """One of our tasks lends whichever of the two is not given."""
    task = TASKS.get(name) if isinstance(name, str) else None
    if task is None and (reference is None or cases is None):
        raise WordGameError(
            f"There is no exercise {excerpt(name)}. Choose {joined([*TASKS, 'strategy'], 'or')}, "
            "or give both a reference and cases of your own."
        )
    if reference is not None:
        if not callable(reference):
            raise WordGameError("Give the right function itself as the reference.")
        parameters = ", ".join(signature(reference).parameters)
        task = Task(parameters, object, reference, task.cases if task else lambda: iter(()), {}, "")
    assert task
    if cases is None:
        return task
    is_list = isinstance(cases, Iterable) and not isinstance(cases, str)
    calls = [case if isinstance(case, tuple) else (case,) for case in cases] if is_list else []
    if not calls:
        raise WordGameError("Give the cases as a list, with a tuple of arguments for each.")
    return replace(task, cases=lambda: iter(calls))


def are_equal(first: Any, second: Any) -> bool:
    """Equal, but for rounding, and for the difference between a list and a tuple."""
    if all(isinstance(each, Real) for each in (first, second)):
        return bool(second - _TOLERANCE <= first <= second + _TOLERANCE)
    if isinstance(first, Mapping) and isinstance(second, Mapping):
        return first.keys() == second.keys() and all(are_equal(first[k], second[k]) for k in first)
    if isinstance(first, list | tuple) and isinstance(second, list | tuple):
        return len(first) == len(second) and all(map(are_equal, first, second))
    # pandas and NumPy compare cell by cell.
    if hasattr(first, "equals") or hasattr(second, "equals"):
        return type(first) is type(second) and bool(first.equals(second))
    if hasattr(first, "tolist") or hasattr(second, "tolist"):
        return are_equal(*(x.tolist() if hasattr(x, "tolist") else x for x in (first, second)))
    return bool(first == second)
