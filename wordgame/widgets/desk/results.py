"""A set's results as the desk shows them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from wordgame.formats.saves.desk import DeskSet
from wordgame.formats.shared_game import SharedGame
from wordgame.prose import counted
from wordgame.tables.rows import Rows
from wordgame.teaching.results import ClassResults, class_results
from wordgame.widgets.base.drawn_chart import DrawnChart
from wordgame.widgets.base.plain_table import PlainTable


@dataclass(frozen=True)
class ShownResults:
    summary: str = ""
    notes: Sequence[str] = ()
    tables: list[PlainTable] = field(default_factory=list)
    chart: DrawnChart | None = None


def results_of(made: DeskSet, sets: Sequence[DeskSet]) -> ShownResults:
    if not made.results.strip():
        return ShownResults()
    others = tuple(game for each in sets for game in each.games.values())
    return _shown(made.results, tuple(made.games.items()), others)


@lru_cache(maxsize=2)
def _shown(
    text: str, games: tuple[tuple[str, SharedGame], ...], others: tuple[SharedGame, ...]
) -> ShownResults:
    results = class_results(text, dict(games), others)
    if not results.pupils:
        example = "Each ends with a part in square brackets, which starts [wordgame."
        return ShownResults(f"This text has no result of this set. {example}", results.notes)
    finished = sum(row["finished"] for row in results.pupils)
    summary = (
        f"Read {counted(len(results.pupils), 'result')}; {counted(finished, 'game')} finished."
    )
    tables = [_table("The class", results.pupils)]
    if len(results.words) > 1:
        tables.append(_table("The words, most missed first", results.words))
    return ShownResults(summary, results.notes, tables, _chart(results))


def _rows(records: Sequence[dict[str, Any]]) -> Rows:
    return Rows(tuple(records[0]), tuple(tuple(record.values()) for record in records))


def _table(caption: str, records: Sequence[dict[str, Any]]) -> PlainTable:
    rows = _rows(records)
    return PlainTable(caption, rows.columns, rows.cells)


def _chart(results: ClassResults) -> DrawnChart:
    is_one_word = len(results.words) == 1 and "found" in results.pupils[0]
    name, rows = ("effort", results.pupils) if is_one_word else ("missed_words", results.words)
    return DrawnChart.named(name, _rows(rows))
