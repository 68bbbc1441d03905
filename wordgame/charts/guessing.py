"""Word Mastermind's charts. Each takes the table of the same name."""

from collections.abc import Mapping
from itertools import cycle

from matplotlib.ticker import MaxNLocator, StrMethodFormatter
from pandas import DataFrame

from wordgame.charts.chart import (
    ACCENT,
    INK,
    SOFT,
    WARM,
    Chart,
    add_legend,
    add_paired_bars,
    label_ticks,
    recite,
    require_rows,
    use_log_counts,
)
from wordgame.mastermind.solver import total_guesses
from wordgame.prose import counted, sentence

_MOST_LABELS = 10


def elimination(table: DataFrame, *, clues: int = 0) -> Chart:
    """The fall in candidates, on a log scale. `clues` leaves room for those still to come."""
    require_rows(table)
    counts = [int(table["before"].iloc[0]), *table["remaining"]]
    title = sentence(
        f"{counted(len(table), 'clue cuts', 'clues cut')} {counts[0]:,} words to {counts[-1]:,}"
    )
    chart = Chart(
        title,
        "Clues used",
        "Words that fit (log scale)",
        recite(["Start", *table["guess"]], counts),
    )
    axes, last = chart.axes, max(clues, len(table))
    axes.plot(counts, color=ACCENT, marker="o", linewidth=2, clip_on=False)
    use_log_counts(chart, max(counts[0], 1) * 4)
    axes.set_xlim(-0.3, last + 0.6)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    if last <= _MOST_LABELS:
        for used, count in enumerate(counts):
            axes.annotate(
                f"{count:,}", (used, count), (4, 6), textcoords="offset points", color=INK
            )
    return chart


def review(table: DataFrame) -> Chart:
    """Each turn's expected bits beside the best guess's, and what it really gained."""
    require_rows(table)
    possible, luck = table["best_bits"].sum(), table["luck"].sum()
    skill = table["bits"].sum() / possible if possible else 1
    fortune = f"luck {'took' if luck < 0 else 'added'} {abs(luck):.1f} bits"
    title = f"The guesses offered {skill:.0%} of the best possible, and {fortune}"
    chart = Chart(
        title, "Turn", "Bits", "Bits gained. " + recite(table["guess"], table["gained"], ".1f")
    )
    chart.axes.plot(table["gained"].to_numpy(), "D", color=INK, label="Gained", clip_on=False)
    every = len(table) // (2 * _MOST_LABELS) + 1
    turns = [str(turn) if turn % every == 0 else "" for turn in range(1, len(table) + 1)]
    add_paired_bars(chart, turns, {"Bits expected": table["bits"], "Best bits": table["best_bits"]})
    return chart


def split(table: DataFrame) -> Chart:
    """How many candidates give each assessment."""
    require_rows(table)
    sizes, labels = table["words"], list(table["assessment"])
    largest = int(sizes.argmax())
    total = counted(int(sizes.sum()), "word")
    title = f"The largest group, {labels[largest]}, holds {sizes.max():,} of {total}"
    chart = Chart(title, "Assessment (shared-placed)", "Words", recite(labels, sizes))
    chart.axes.bar(range(len(table)), sizes, color=ACCENT)
    chart.axes.yaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    chart.axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    crowded = len(labels) > 27
    label_ticks(
        chart,
        [label if not crowded or label.endswith("-0") else "" for label in labels],
        upright=True,
    )
    return chart


def strategies(game_lengths: Mapping[str, Mapping[int, int]]) -> Chart:
    """The distribution of game lengths, for each strategy's `mastermind.game_lengths`."""
    require_rows(game_lengths)
    means = {
        name: total_guesses(games) / sum(games.values()) for name, games in game_lengths.items()
    }
    winner = min(means, key=means.__getitem__)
    verb = "is quickest, at" if len(means) > 1 else "takes"
    title = f"“{winner}” {verb} {means[winner]:.2f} guesses a word"
    chart = Chart(
        title,
        "Guesses needed",
        "% of hidden words",
        "Mean guesses. " + recite(means, means.values(), ".2f"),
    )
    turns = range(1, max(map(max, game_lengths.values())) + 1)
    looks = cycle([(ACCENT, "o-"), (WARM, "s--"), (INK, "^:"), (SOFT, "x-.")])
    for name in sorted(means, key=means.__getitem__):
        games, (colour, style) = game_lengths[name], next(looks)
        shares = [100 * games.get(turn, 0) / sum(games.values()) for turn in turns]
        chart.axes.plot(turns, shares, style, color=colour, label=name, markersize=5)
    chart.axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    add_legend(chart)
    return chart
