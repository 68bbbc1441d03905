from .bar_chart import bars
from .chart import Chart
from .clues import clue_orders, elimination_causes
from .guessing import elimination, review, split, strategies
from .letter_map import letter_positions
from .letters import fixed_points, meeting_chances, moving_every_letter, set_sizes
from .results import effort, missed_words
from .trees import tree

__all__ = [
    "Chart",
    "bars",
    "clue_orders",
    "effort",
    "elimination",
    "elimination_causes",
    "fixed_points",
    "letter_positions",
    "meeting_chances",
    "missed_words",
    "moving_every_letter",
    "review",
    "set_sizes",
    "split",
    "strategies",
    "tree",
]
