"""Word Mastermind's charts. Each takes the table of the same name."""

import re
from collections.abc import Mapping, Sequence
from itertools import cycle

from matplotlib.ticker import StrMethodFormatter
from pandas import DataFrame

from wordgame.charts.chart import (
    ACCENT,
    INK,
    SOFT,
    WARM,
    Chart,
    add_legend,
    add_paired_bars,
    recite,
    require_rows,
    use_log_counts,
    whole_numbers,
)
from wordgame.charts.layout import GAP, PLOT_HEIGHT, PLOT_WIDTH
from wordgame.charts.lettering import LINE_HEIGHT, TEXT_SIZE, text_width, uncrowded
from wordgame.mastermind.solver import total_guesses
from wordgame.prose import counted, sentence

_HEADROOM = 1.05
_MOST_LABELS = 10
_MOST_UPRIGHT_LABELS = 20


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
    if last <= _MOST_LABELS:
        _label_counts(chart, counts)
    return chart


def _label_counts(chart: Chart, counts: Sequence[int]) -> None:
    """Writes each count beside its point, where there is room. The last matters most."""
    axes = chart.axes
    to_plot = axes.transData + axes.transAxes.inverted()
    boxes, shifts = {}, {}
    for used in (len(counts) - 1, *range(len(counts) - 1)):
        x, y = to_plot.transform((used, counts[used])) * (PLOT_WIDTH, PLOT_HEIGHT)
        width = text_width(f"{counts[used]:,}")
        shifts[used] = min(GAP / 2, PLOT_WIDTH - x - width)
        boxes[used] = x + shifts[used], x + shifts[used] + width + GAP, y
    for used in uncrowded(boxes):
        axes.annotate(
            f"{counts[used]:,}",
            (used, counts[used]),
            (shifts[used], 6),
            textcoords="offset points",
            color=INK,
            size=TEXT_SIZE,
        )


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
    turns = [str(turn) for turn in range(1, len(table) + 1)]
    add_paired_bars(chart, turns, {"Bits expected": table["bits"], "Best bits": table["best_bits"]})
    return chart


def split(table: DataFrame, *, most: int = 0) -> Chart:
    """How many candidates give each assessment. `most` leaves room for a group of that size."""
    require_rows(table)
    sizes, labels = table["words"], list(table["assessment"])
    largest = int(sizes.argmax())
    total = counted(int(sizes.sum()), "word")
    title = f"The largest group, {labels[largest]}, holds {sizes.max():,} of {total}"
    is_our_rule = all(re.fullmatch(r"\d-\d", label) for label in labels)
    x_label = "Assessment (shared-placed)" if is_our_rule else "Answer"
    # Charts on one scale stand side by side, so their plots must also start at one height.
    chart = Chart(title, x_label, "Words", recite(labels, sizes), title_lines=2 if most else 1)
    chart.axes.bar(range(len(table)), sizes, color=ACCENT)
    if most:
        chart.axes.set_ylim(0, _HEADROOM * max(most, sizes.max()))
    chart.axes.yaxis.set_major_locator(whole_numbers(6))
    chart.axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    places = list(range(len(labels)))
    if len(labels) > _MOST_UPRIGHT_LABELS:
        # The title's group is named, and then the first of each shared count.
        wanted = [largest, *(i for i in places if labels[i].endswith("-0") or not is_our_rule)]
        pitch = PLOT_WIDTH / len(labels)
        places = uncrowded({i: (i * pitch, i * pitch + TEXT_SIZE, 0) for i in wanted})
    chart.axes.set_xticks(places, [labels[place] for place in places], rotation=90)
    chart.axes.set_xlim(-0.6, len(labels) - 0.4)
    chart.make_room(within=LINE_HEIGHT / 2)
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
    add_legend(chart)
    return chart
