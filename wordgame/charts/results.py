"""Charts of a class's results. Each takes a table of `teaching.class_results`."""

from pandas import DataFrame

from wordgame.charts.bar_chart import labelled_bars
from wordgame.charts.chart import Chart
from wordgame.errors import WordGameError
from wordgame.prose import counted

_MOST_BARS = 12


def missed_words(words: DataFrame) -> Chart:
    """The words that the most pupils gave up on, took a hint for, or misspelt."""
    _require(words, "word", "missed")
    reached = words.dropna(subset="missed").astype({"missed": int})
    if reached.empty:
        return labelled_bars("No word was reached", "Pupils who missed it", ["none"], [0])
    ranked = reached.sort_values("missed", ascending=False, kind="stable")
    most = int(ranked["missed"].iloc[0])
    shown = (ranked[ranked["missed"] > 0] if most else ranked).head(_MOST_BARS)
    level = ranked["word"][ranked["missed"] == most]
    hardest = f"“{level.iloc[0]}” was" if len(level) == 1 else f"{len(level)} words were"
    title = f"{hardest} missed most, by {counted(most, 'pupil')}" if most else "No word was missed"
    return labelled_bars(title, "Pupils who missed it", list(shown["word"]), list(shown["missed"]))


def effort(pupils: DataFrame) -> Chart:
    """How many guesses a hidden word took each pupil who found it, or how many hints a puzzle."""
    _require(pupils, "found", "hints")
    measure, noun = ("guesses", "guess") if "guesses" in pupils else ("hints", "hint")
    counts = pupils[measure][pupils["found"]].value_counts().sort_index()
    labels = [counted(number, noun, measure) for number in counts.index]
    title = f"{counts.sum()} of {len(pupils)} found the word"
    return labelled_bars(
        title, "Pupils", [*labels, "not found"], [*counts, len(pupils) - counts.sum()]
    )


def _require(table: DataFrame, *columns: str) -> None:
    if not isinstance(table, DataFrame) or not set(columns) <= set(table) or table.empty:
        raise WordGameError("This chart needs a DataFrame of rows from teaching.class_results.")
