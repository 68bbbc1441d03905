"""What a learner is told about an attempt, and what is kept from an autograder."""

import io
import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass


@dataclass(frozen=True, repr=False)
class Feedback:
    """Whether the attempt was right, and what to say about it."""

    right: bool
    text: str

    def enforced(self) -> "Feedback":
        """The same for an autograded cell, which it fails by raising if the attempt was wrong."""
        if not self.right:
            raise AssertionError(self.text)
        return _Passed(self.right, self.text)

    def __bool__(self) -> bool:
        return self.right

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        # A notebook shows the repr of a cell's last value, so this is what the learner reads.
        return f"{'✓' if self.right else '✗'} {self.text}"


class _Passed(Feedback):
    """It is printed, and is not its cell's value, which nbgrader would try to read as a mark."""

    def _ipython_display_(self) -> None:
        print(repr(self))


@contextmanager
def quietly() -> Iterator[None]:
    """Hide what a learner's code prints, logs or warns of.

    It would be said hundreds of times, and nbgrader gives nothing for a cell that writes to stderr.
    """
    # A log's handler keeps the stream that it was made with, so redirecting does not reach it.
    disabled = logging.root.manager.disable
    logging.disable()
    try:
        with (
            redirect_stdout(io.StringIO()),
            redirect_stderr(io.StringIO()),
            warnings.catch_warnings(action="ignore"),
        ):
            yield
    finally:
        logging.disable(disabled)
