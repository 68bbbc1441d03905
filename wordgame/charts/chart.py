"""A matplotlib figure with a text alternative, drawn in the page's own colours."""

import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence, Sized
from io import StringIO

import matplotlib
from markupsafe import Markup
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import StrMethodFormatter
from pandas import DataFrame

from wordgame.errors import WordGameError

# The light theme's colours. In a page, each becomes the theme's variable of the same name.
COLOURS = {
    "ink": "#22262b",
    "soft": "#575d65",
    "line": "#ddd6c8",
    "accent": "#0b6468",
    "warm": "#b04e0c",
}
INK, SOFT, LINE, ACCENT, WARM = COLOURS.values()
_TITLE_WIDTH = 46
# A notebook cell may have no style sheet. The ink is then dark, so the paper must be light.
_CELL_FRAME = Markup(
    '<div class="wg-chart" role="img" aria-label="{}" '
    'style="max-width: 540px; background: var(--wg-paper, #ffffff)">{}</div>'
)
_FILLING_SVG = Markup('<svg style="display: block; width: 100%; height: auto"')


class Chart:
    """`figure` and `axes` are matplotlib's, to change or save. The title states the finding."""

    def __init__(self, title: str, x_label: str, y_label: str, details: str) -> None:
        self.description = f"Chart. {title}. {details}"
        self.figure = Figure(figsize=(4.6, 3.3), layout="constrained")
        self.figure.suptitle(
            textwrap.fill(title, _TITLE_WIDTH), x=0.01, ha="left", color=INK, size=11, weight="bold"
        )
        self.axes: Axes = self.figure.add_subplot()
        self.axes.set_xlabel(x_label, color=SOFT)
        self.axes.set_ylabel(y_label, color=SOFT)
        self.axes.tick_params(which="both", colors=SOFT, length=0)
        self.axes.spines[["top", "right", "left"]].set_visible(False)
        self.axes.spines["bottom"].set_color(SOFT)
        self.axes.grid(axis="y", color=LINE)
        self.axes.set_axisbelow(True)

    @property
    def svg(self) -> Markup:
        """The figure as inline SVG, whose text stays text and whose colours follow the theme."""
        drawing = StringIO()
        with matplotlib.rc_context({"svg.fonttype": "none"}):
            self.figure.savefig(drawing, format="svg", transparent=True)
        svg = drawing.getvalue()
        svg = svg[svg.index("<svg") :].replace(
            "<svg", '<svg aria-hidden="true" stroke-linejoin="round"', 1
        )
        # Its style sheet would apply to the whole page, and its group ids repeat between charts.
        svg = re.sub(r'<(metadata|style)\b.*?</\1>|(?<=<g) id="[^"]*"', "", svg, flags=re.DOTALL)
        svg = re.sub(r"font-family: [^;\"]*", "font-family: var(--wg-sans, sans-serif)", svg)
        for name, colour in COLOURS.items():
            svg = svg.replace(colour, f"var(--wg-{name}, {colour})")
        return Markup(svg)

    def _repr_html_(self) -> str:
        svg = _FILLING_SVG + self.svg.removeprefix("<svg")
        return str(_CELL_FRAME.format(self.description, svg))

    def __repr__(self) -> str:
        return self.description


def require_rows(table: Sized) -> None:
    if not len(table):
        raise WordGameError("The table is empty, so there is nothing to chart.")


def require_columns(table: DataFrame, columns: Iterable[object], maker: str) -> None:
    """Refuses an empty table, or one that did not come from the function `maker` of `tables`."""
    if not isinstance(table, DataFrame) or not set(columns) <= set(table.columns):
        raise WordGameError(f"This chart needs the table that tables.{maker} makes.")
    require_rows(table)


def use_log_counts(chart: Chart, top: int) -> None:
    """A vertical log scale that, unlike a plain one, can show that no word is left."""
    chart.axes.set_yscale("symlog", linthresh=1, linscale=0.4)
    chart.axes.set_ylim(0, max(top, 2))
    chart.axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))


def add_legend(chart: Chart, handles: Sequence[Artist] = ()) -> None:
    """A row below the axes, of the handles or else of all that has a label."""
    handles = handles or chart.axes.get_legend_handles_labels()[0]
    chart.figure.legend(
        handles=handles,
        loc="outside lower center",
        ncols=len(handles),
        frameon=False,
        labelcolor=INK,
        columnspacing=1,
        handlelength=1.6,
    )


def label_ticks(chart: Chart, labels: Sequence[str], *, upright: bool = False) -> None:
    chart.axes.set_xticks(range(len(labels)), labels, rotation=90 if upright else 0)


def add_paired_bars(
    chart: Chart, labels: Sequence[str], series: Mapping[str, Iterable[float]]
) -> None:
    """Two bars for each label. One is solid and one is hollow, so colour is not needed."""
    (first, solid), (second, hollow) = series.items()
    places = range(len(labels))
    chart.axes.bar([x - 0.2 for x in places], list(solid), 0.36, color=ACCENT, label=first)
    chart.axes.bar(
        [x + 0.2 for x in places],
        list(hollow),
        0.34,
        fill=False,
        edgecolor=WARM,
        linewidth=1.8,
        label=second,
    )
    label_ticks(chart, labels)
    add_legend(chart)


def recite(labels: Iterable[object], values: Iterable[float], form: str = ",.0f") -> str:
    """A series in words, for the text alternative."""
    return (
        "; ".join(f"{label}: {value:{form}}" for label, value in zip(labels, values, strict=True))
        + "."
    )
