"""Results that are worked out once, when a site is built, and then serve all its visitors."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from wordgame.jobs import Job, at_once, finish

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# Empty, except in the process that prepares a page and in those that open it.
results: dict[Hashable, Any] = {}
_is_preparing = False


def cached(work: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """For a function that is slow, uses no randomness, and whose result nobody changes."""

    @wraps(work)
    def recall(*arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
        job = at_once(lambda: work(*arguments, **options))
        return finish(_recalling(job, work, arguments, options))

    return recall


def cached_job(make: Callable[Arguments, Job[Result]]) -> Callable[Arguments, Job[Result]]:
    @wraps(make)
    def recall(*arguments: Arguments.args, **options: Arguments.kwargs) -> Job[Result]:
        return _recalling(make(*arguments, **options), make, arguments, options)

    return recall


def _recalling(
    job: Job[Result], work: Callable[..., object], arguments: Hashable, options: dict[str, Any]
) -> Job[Result]:
    if not (results or _is_preparing):
        return (yield from job)
    key = (work.__module__, work.__qualname__, arguments, tuple(options.items()))
    result: Result = results[key] if key in results else (yield from job)
    if _is_preparing:
        results[key] = result
    return result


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
