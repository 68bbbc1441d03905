"""One player's game, reviewed turn by turn, as a table and a chart."""

from typing import TYPE_CHECKING, NamedTuple

import wordgame
from wordgame.lexicon import Lexicon
from wordgame.mastermind.rules import Clues
from wordgame.widgets.base.plain_table import PlainTable

if TYPE_CHECKING:
    from wordgame.charts import Chart


class Reviewed(NamedTuple):
    sheet: PlainTable
    chart: "Chart"


def reviewed(title: str, clues: Clues, lexicon: Lexicon) -> Reviewed:
    # pandas and matplotlib load here, so a game that is never reviewed never pays for them.
    table = wordgame.tables.review(clues, lexicon)
    return Reviewed(PlainTable.of(title, table), wordgame.charts.review(table))
