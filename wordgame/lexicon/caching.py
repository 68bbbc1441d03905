"""Slow results that depend on a lexicon alone, which never changes."""

from collections.abc import Callable, Hashable
from copy import copy
from functools import wraps
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

from wordgame.lexicon.words import Lexicon

Function = TypeVar("Function", bound=Callable[..., Any])


def cached_per_lexicon(work: Function) -> Function:
    """Each caller gets a copy of its own, and the result goes when its lexicon does."""
    results = WeakKeyDictionary[Lexicon, dict[Hashable, Any]]()

    @wraps(work)
    def recall(lexicon: Lexicon, *arguments: Hashable, **options: Hashable) -> Any:
        known, key = results.setdefault(lexicon, {}), (arguments, tuple(options.items()))
        if key not in known:
            known[key] = work(lexicon, *arguments, **options)
        return copy(known[key])

    return cast(Function, recall)
