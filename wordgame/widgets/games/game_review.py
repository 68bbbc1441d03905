"""One player's game, reviewed turn by turn, as a table and a chart."""

from typing import NamedTuple

from wordgame.lexicon import Lexicon
from wordgame.mastermind.rules import Clues
from wordgame.tables import plain
from wordgame.widgets.base.drawn_chart import DrawnChart
from wordgame.widgets.base.plain_table import PlainTable

_COUNTED = {
    "common": "The computer hid a common word, so these figures count only common words.",
    "familiar": "A person chose the word, so these figures take well-known words as likelier.",
    "accepted": "The opponent could settle on any word, so these figures count them all alike.",
}


class GameReview(NamedTuple):
    table: PlainTable
    chart: DrawnChart
    counted: str


def review_of(title: str, clues: Clues, lexicon: Lexicon, pool: str) -> GameReview:
    table = plain.review(clues, lexicon, pool=pool, familiar=True)
    table = table.without("familiar_bits")  # With it, the table is wider than the page.
    chart = DrawnChart.named("review", table)
    return GameReview(PlainTable.of(title, table), chart, _COUNTED[pool])
