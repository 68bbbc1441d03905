"""One player's game, reviewed turn by turn, as a table and a chart."""

from typing import NamedTuple

import wordgame
from wordgame.lexicon import Lexicon
from wordgame.mastermind.rules import Clues
from wordgame.widgets.base.drawn_chart import DrawnChart
from wordgame.widgets.base.plain_table import PlainTable


class GameReview(NamedTuple):
    table: PlainTable
    chart: DrawnChart


def review_of(title: str, clues: Clues, lexicon: Lexicon) -> GameReview:
    # pandas and matplotlib load here, so a game that is never reviewed never pays for them.
    table = wordgame.tables.review(clues, lexicon)
    return GameReview(PlainTable.of(title, table), DrawnChart(wordgame.charts.review, table))
