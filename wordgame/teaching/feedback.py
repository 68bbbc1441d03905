"""What a learner is told about an attempt."""

from dataclasses import dataclass


@dataclass(frozen=True, repr=False)
class Feedback:
    """Whether the attempt was right, and what to say about it."""

    right: bool
    text: str

    def enforced(self) -> "Feedback":
        """Itself if the attempt was right. Otherwise it raises, which fails an autograded cell."""
        if not self.right:
            raise AssertionError(self.text)
        return self

    def __bool__(self) -> bool:
        return self.right

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        # A notebook shows the repr of a cell's last value, so this is what the learner reads.
        return f"{'✓' if self.right else '✗'} {self.text}"
