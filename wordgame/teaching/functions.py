"""The checker for functions that a learner writes in a notebook."""

import inspect
import io
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import redirect_stdout
from copy import deepcopy
from itertools import islice
from numbers import Real
from typing import NamedTuple

from wordgame.errors import WordGameError
from wordgame.teaching.feedback import Feedback
from wordgame.teaching.function_grading import READY_MADE, grade_strategy, sample_positions
from wordgame.teaching.function_tasks import Arguments, Function, Task
from wordgame.teaching.own_tasks import are_equal, task_for

_KINDS = {int: "a whole number", float: "a number", list: "a list of words", str: "a string"}
_LONGEST_SHOWN = 120
_MOST_YIELDED = 100


class _Attempt(NamedTuple):
    """One call of the learner's function."""

    arguments: Arguments
    result: object
    error: BaseException | None
    printed: bool
    changed_its_arguments: bool


def check_function(
    name: str,
    function: Function,
    *,
    reference: Function | None = None,
    cases: Iterable[object] | None = None,
    raises: bool = False,
) -> Feedback:
    """Try a function on many cases; name the first that fails, and the likely reason.

    An instructor may give the right function as `reference`, and the arguments to try as `cases`.
    With `raises`, a failure is an AssertionError, as an autograder needs.
    """
    if not callable(function):
        raise WordGameError(
            f'Give the function itself, without calling it: check_function("{name}", {name}).'
        )
    if name == "strategy" and reference is None and cases is None:
        feedback = _check_strategy(function)
    else:
        feedback = _check_task(name, function, task_for(name, reference, cases))
    return feedback.enforced() if raises else feedback


def _check_task(name: str, function: Function, task: Task) -> Feedback:
    if not _accepts(function, next(task.cases())):
        return _wrong_parameters(name, task.parameters)
    attempts = [_attempt(function, arguments) for arguments in task.cases()]
    is_answered = task.solution(*deepcopy(attempts[0].arguments)) is not None
    if is_answered and all(map(_is_unwritten, attempts)):
        return _not_written(name, _KINDS.get(task.returns, "its result"), attempts)
    for attempt in attempts:
        if not _agrees(attempt, task.solution, task.returns):
            call = f"{name}({', '.join(map(repr, attempt.arguments))})"
            outcome = _outcome(attempt, task.solution(*deepcopy(attempt.arguments)))
            return Feedback(False, f"{call} {outcome}\n{_advice(attempt, attempts, task)}".strip())
    if _calls(function, attempts[-1].arguments, [task.solution, *task.shortcuts]):
        return _borrowed(name)
    return Feedback(True, f"{name} is right in {_all(len(attempts))}.")


def _all(cases: int) -> str:
    return "the one case" if cases == 1 else f"all {cases:,} cases"


def _calls(function: Function, arguments: Arguments, others: Iterable[Function]) -> bool:
    """Whether running the function runs one of the others."""
    called: set[object] = set()
    profiler = sys.getprofile()
    sys.setprofile(lambda frame, *_: called.add(frame.f_code))
    try:
        _attempt(function, arguments)
    finally:
        sys.setprofile(profiler)
    return any(getattr(inspect.unwrap(other), "__code__", None) in called for other in others)


def _borrowed(name: str) -> Feedback:
    return Feedback(
        False, f"{name} calls a function that does the exercise. Write it without that."
    )


def _check_strategy(function: Function) -> Feedback:
    """A strategy has no one right result, so once it is written it is played and graded."""
    positions = sample_positions()
    if not _accepts(function, positions[0]):
        return _wrong_parameters("strategy", "words, clues")
    attempts = [_attempt(function, arguments) for arguments in positions]
    if all(map(_is_unwritten, attempts)):
        return _not_written("strategy", "the word to guess", attempts)
    if _calls(function, positions[0], READY_MADE):
        return _borrowed("strategy")
    with redirect_stdout(io.StringIO()):
        return grade_strategy(function)


def _wrong_parameters(name: str, parameters: str) -> Feedback:
    return Feedback(False, f"The function has to begin: def {name}({parameters}):")


def _not_written(name: str, result: str, attempts: Sequence[_Attempt]) -> Feedback:
    if any(attempt.printed for attempt in attempts):
        return Feedback(False, f"{name} prints, but returns nothing. Use return for the result.")
    return Feedback(False, f"{name} is not written yet. Make it return {result}.")


def _accepts(function: Function, arguments: Arguments) -> bool:
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError:
        return False
    except ValueError:
        pass  # Some built-in functions have no signature, and calling them will tell.
    return True


def _attempt(function: Function, arguments: Arguments) -> _Attempt:
    lent = deepcopy(arguments)
    result, error = None, None
    # A print left in for debugging would otherwise run hundreds of times.
    with redirect_stdout(io.StringIO()) as printed:
        try:
            result = function(*lent)
            if isinstance(result, Iterator):
                result = list(islice(result, _MOST_YIELDED))
        except (Exception, SystemExit) as raised:
            error = raised
    return _Attempt(
        arguments, result, error, bool(printed.getvalue()), not are_equal(lent, arguments)
    )


def _is_unwritten(attempt: _Attempt) -> bool:
    if attempt.error is not None:
        return isinstance(attempt.error, NotImplementedError)
    return attempt.result is None or attempt.result is Ellipsis


def _agrees(attempt: _Attempt, version: Function, returns: type) -> bool:
    if attempt.error is not None or attempt.changed_its_arguments:
        return False
    result, expected = attempt.result, version(*deepcopy(attempt.arguments))
    if returns is object:
        return are_equal(result, expected)
    if not _is_like(result, type(expected)):
        return False
    if isinstance(result, list | tuple | set):
        return sorted(result) == sorted(expected)
    return are_equal(result, expected)


def _is_like(result: object, kind: type) -> bool:
    if kind is list:
        return isinstance(result, list | tuple | set) and all(isinstance(x, str) for x in result)
    if kind is str:
        return isinstance(result, str)
    return isinstance(result, Real) and not isinstance(result, bool)


def _outcome(attempt: _Attempt, expected: object) -> str:
    if attempt.error is not None:
        raised = f"{type(attempt.error).__name__}: {attempt.error}"[:_LONGEST_SHOWN].rstrip(": ")
        return f"should give {_shown(expected)}, but it raised {raised}."
    if attempt.changed_its_arguments:
        return "changed the list that it was given."
    return f"should give {_shown(expected)}, but it gave {_shown(attempt.result)}."


def _advice(failed: _Attempt, attempts: Sequence[_Attempt], task: Task) -> str:
    if isinstance(failed.error, IndexError):
        return "Check your indexes. They start at 0, and not every word has five letters."
    if failed.error is not None:
        return "Make that call in a cell of its own, to see the line where it goes wrong."
    if failed.changed_its_arguments:
        return "Build a new list. Removing words from a list while looping over it skips some."
    if failed.result is None:
        return "It reached its end without a return. Every path through it needs one."
    if task.returns is not object and not _is_like(failed.result, task.returns):
        joining = ' "".join(letters) makes one from a list.' if task.returns is str else ""
        return f"It has to return {_KINDS[task.returns]}.{joining}"
    # Only a mistake that explains every result is named; one case alone could be a coincidence.
    for advice, version in task.mistakes.items():
        if all(_agrees(attempt, version, task.returns) for attempt in attempts):
            return advice
    return task.hint


def _shown(value: object) -> str:
    text = repr(round(value, 6) if isinstance(value, float) else value)
    return text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}…"
