from .clues import (
    clue_orders,
    needed_clues,
    smallest_clue_sets,
)
from .for_panels import (
    elimination,
    elimination_causes,
    fixed_points,
    letter_positions,
    review,
    split,
    strategies,
)
from .guessing import ranking
from .letters import (
    beside_the_original,
    largest_sets,
    meeting_chances,
    moving_every_letter,
    set_sizes,
)
from .rule_comparison import rules
from .trees import hardest_words, word_by_word

__all__ = [
    "beside_the_original",
    "clue_orders",
    "elimination",
    "elimination_causes",
    "fixed_points",
    "hardest_words",
    "largest_sets",
    "letter_positions",
    "meeting_chances",
    "moving_every_letter",
    "needed_clues",
    "ranking",
    "review",
    "rules",
    "set_sizes",
    "smallest_clue_sets",
    "split",
    "strategies",
    "word_by_word",
]
