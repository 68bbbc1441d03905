"""One player's game, reviewed turn by turn, as a table and a chart."""

from typing import NamedTuple

from wordgame.mastermind.play.hints import suggested_in
from wordgame.mastermind.play.hosted_game import HostedGame
from wordgame.tables import plain
from wordgame.widgets.base.drawn_chart import DrawnChart
from wordgame.widgets.base.plain_table import PlainTable
from wordgame.widgets.games import commentary

_COUNTED = {
    "common": "The computer hid a common word, so these figures count only common words.",
    "familiar": "These figures take well-known words as likelier, as a person's choice would be.",
    "accepted": "The opponent could settle on any word, so these figures count them all alike.",
}


class GameReview(NamedTuple):
    """There is no table if the very first assessment was wrong."""

    table: PlainTable | None
    chart: DrawnChart | None
    note: str


def review_of(hosted: HostedGame, player: int) -> GameReview:
    title, pool = commentary.review_titles(hosted)[player], hosted.pools[player]
    clues, left_out = hosted.true_columns[player], ""
    if len(clues) < len(hosted.columns[player]):
        left_out = (
            f" {title} from turn {len(clues) + 1} on are left out, as they cannot be judged by "
            "assessments that were wrong, or that fit no word."
        )
    if not clues:
        return GameReview(None, None, left_out.strip())
    table = plain.review(clues, hosted.lexicon, pool=pool, familiar=True)
    table = table.without("familiar_bits")  # With it, the table is wider than the page.
    hinted = {
        (each.turn, suggested_in(each.text)) for each in hosted.hints if each.player == player
    }
    cells = tuple(
        (*row[:-1], "a hint's probe") if row[-1] and (turn, row[0]) in hinted else row
        for turn, row in enumerate(table.cells)
    )
    shown = PlainTable.of(title, table._replace(cells=cells))
    return GameReview(shown, DrawnChart.named("review", table), _COUNTED[pool] + left_out)
