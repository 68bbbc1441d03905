"""Results that are worked out once, when a page is prepared, and then serve all its visitors."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# Empty, except in the process that prepares a page and in those that open it.
results: dict[Hashable, Any] = {}
_is_preparing = False


def remembered(work: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """For a function that is slow, takes no chance, and whose result nobody changes."""

    @wraps(work)
    def recall(*arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
        if not (results or _is_preparing):
            return work(*arguments, **options)
        key = (work.__module__, work.__qualname__, arguments, tuple(options.items()))
        result: Result = results[key] if key in results else work(*arguments, **options)
        if _is_preparing:
            results[key] = result
        return result

    return recall


@contextmanager
def preparing() -> Iterator[None]:
    global _is_preparing
    results.clear()
    _is_preparing = True
    try:
        yield
    finally:
        _is_preparing = False
        results.clear()
