"""Charts of a class's results. Each takes a table of `teaching.class_results`."""

from collections.abc import Sequence

from pandas import DataFrame

from wordgame.charts.chart import ACCENT, LINE, Chart, recite, whole_numbers
from wordgame.charts.lettering import LINE_HEIGHT
from wordgame.errors import WordGameError
from wordgame.prose import counted

_MOST_BARS = 12


def missed_words(words: DataFrame) -> Chart:
    """The words that the most pupils gave up on, took a hint for, or misspelt."""
    _require(words, "word", "missed")
    ranked = words.sort_values("missed", ascending=False, kind="stable")
    most = int(ranked["missed"].iloc[0])
    shown = (ranked[ranked["missed"] > 0] if most else ranked).head(_MOST_BARS)
    level = ranked["word"][ranked["missed"] == most]
    hardest = f"“{level.iloc[0]}” was" if len(level) == 1 else f"{len(level)} words were"
    title = f"{hardest} missed most, by {counted(most, 'pupil')}" if most else "No word was missed"
    return _bars(title, "Pupils who missed it", list(shown["word"]), list(shown["missed"]))


def effort(pupils: DataFrame) -> Chart:
    """How many guesses a hidden word took each pupil who found it, or how many hints a puzzle."""
    _require(pupils, "found", "hints")
    measure, noun = ("guesses", "guess") if "guesses" in pupils else ("hints", "hint")
    counts = pupils[measure][pupils["found"]].value_counts().sort_index()
    labels = [counted(number, noun, measure) for number in counts.index]
    title = f"{counts.sum()} of {len(pupils)} found the word"
    return _bars(title, "Pupils", [*labels, "not found"], [*counts, len(pupils) - counts.sum()])


def _require(table: DataFrame, *columns: str) -> None:
    if not isinstance(table, DataFrame) or not set(columns) <= set(table) or table.empty:
        raise WordGameError("This chart needs a DataFrame of rows from teaching.class_results.")


def _bars(title: str, measure: str, labels: Sequence[str], counts: Sequence[int]) -> Chart:
    chart = Chart(title, measure, "", recite(labels, counts))
    chart.make_room(within=(len(labels) - 9) * 1.4 * LINE_HEIGHT if len(labels) > 9 else 0)
    axes = chart.axes
    axes.barh(range(len(labels)), counts, 0.7, color=ACCENT)
    axes.set_yticks(range(len(labels)), labels, parse_math=False)
    axes.set_ylim(max(len(labels), 4) - 0.5, -0.5)
    axes.set_xlim(0, max(*counts, 1))
    axes.xaxis.set_major_locator(whole_numbers(6 if max(counts) < 10 else 3))
    axes.grid(axis="y", visible=False)
    axes.grid(axis="x", color=LINE)
    return chart
