"""A bar for each of a few labelled numbers."""

from collections.abc import Mapping

from matplotlib.ticker import StrMethodFormatter

from wordgame.charts.chart import ACCENT, INK, LINE, Chart, recite, require_rows, whole_numbers
from wordgame.charts.layout import GAP
from wordgame.charts.lettering import CHART_WIDTH, LINE_HEIGHT, TEXT_SIZE, text_width

_BARS_AT_USUAL_HEIGHT = 9


def bars(title: str, measure: str, counts: Mapping[str, float], *, log: bool = False) -> Chart:
    """The title states the finding, and `measure` names what is counted."""
    require_rows(counts)
    pairs = dict(counts)
    return labelled_bars(title, measure, list(map(str, pairs)), list(pairs.values()), log=log)


def labelled_bars(
    title: str, measure: str, labels: list[str], sizes: list[float], *, log: bool = False
) -> Chart:
    form = ",.0f" if all(size == int(size) for size in sizes) else ",.2f"
    chart = Chart(title, measure, "", recite(labels, sizes, form))
    rows = max(len(labels), 4)
    chart.make_room(within=(rows - _BARS_AT_USUAL_HEIGHT) * 1.4 * LINE_HEIGHT)
    axes = chart.axes
    drawn = axes.barh(range(len(labels)), sizes, 0.7, color=ACCENT, log=log)
    axes.bar_label(drawn, fmt=f"{{:{form}}}", padding=GAP, color=INK, size=TEXT_SIZE)
    axes.set_yticks(range(len(labels)), labels, parse_math=False)
    axes.set_ylim(rows - 0.5, -0.5)
    longest = max(*sizes, 1)
    # The longest bar leaves room for its figure.
    plot_width = max(CHART_WIDTH - max(map(text_width, labels)) - 3 * LINE_HEIGHT, 1)
    share = max(1 - (text_width(f"{longest:{form}}") + 2 * GAP) / plot_width, 0.3)
    axes.set_xlim((1, longest ** (1 / share) + 1) if log else (0, longest / share))
    axes.minorticks_off()
    if log:
        # Three ticks at most, or their figures would run together.
        digits = len(str(int(longest)))
        axes.set_xticks([10**power for power in range(0, digits + 1, max(2, digits // 3 + 1))])
    else:
        axes.xaxis.set_major_locator(whole_numbers(6 if longest < 10 else 3))
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.grid(axis="y", visible=False)
    axes.grid(axis="x", color=LINE)
    return chart
