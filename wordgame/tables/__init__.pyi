from .guessing import elimination, ranking, review, split, strategies
from .letters import (
    beside_the_original,
    fixed_points,
    largest_sets,
    meeting_chances,
    moving_every_letter,
    set_sizes,
)

__all__ = [
    "beside_the_original",
    "elimination",
    "fixed_points",
    "largest_sets",
    "meeting_chances",
    "moving_every_letter",
    "ranking",
    "review",
    "set_sizes",
    "split",
    "strategies",
]
