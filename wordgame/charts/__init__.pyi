from .chart import Chart
from .guessing import elimination, review, split, strategies
from .letters import fixed_points, meeting_chances, moving_every_letter, set_sizes

__all__ = [
    "Chart",
    "elimination",
    "fixed_points",
    "meeting_chances",
    "moving_every_letter",
    "review",
    "set_sizes",
    "split",
    "strategies",
]
