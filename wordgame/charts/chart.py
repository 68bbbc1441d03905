"""A matplotlib figure with a text alternative, drawn in the page's own colours."""

import re
from collections.abc import Iterable, Mapping, Sequence, Sized
from io import StringIO
from math import ceil

import matplotlib
import numpy as np
from markupsafe import Markup
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, StrMethodFormatter
from matplotlib.transforms import ScaledTranslation
from pandas import DataFrame

from wordgame.charts.layout import EDGE, GAP, PLOT_WIDTH, StackedLayout, new_figure
from wordgame.charts.lettering import (
    CHART_WIDTH,
    LINE_HEIGHT,
    LINE_SPACING,
    TEXT_SIZE,
    TITLE_SIZE,
    in_any_alphabet,
    text_width,
    wrapped,
)
from wordgame.display.direction import ended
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
_ROUND_STEPS = [1, 2, 5, 10]
# A legend's measures, in multiples of the text's size.
_HANDLE, _HANDLE_GAP, _COLUMN_GAP, _ROW_GAP = 1.5, 0.4, 0.9, 0.3
# A notebook cell may have no style sheet. The ink is then dark, so the paper must be light.
_CELL_FRAME = Markup(
    '<div class="wg-chart" role="img" aria-label="{}" '
    'style="max-width: 540px; background: var(--wg-paper, #ffffff)">{}</div>'
)
_FILLING_SVG = Markup('<svg style="display: block; width: 100%; height: auto"')


class Chart:
    """`figure` and `axes` are matplotlib's, to change or save. The title states the finding."""

    def __init__(
        self, title: str, x_label: str, y_label: str, details: str, *, title_lines: int = 1
    ) -> None:
        self.description = f"Chart. {title}. {details}"
        self._layout = StackedLayout()
        self.figure = new_figure(self._layout)
        title = wrapped(title, CHART_WIDTH - 2 * EDGE, TITLE_SIZE, bold=True)
        lines = max(title_lines, title.count("\n") + 1)
        self.make_room(above=EDGE + lines * TITLE_SIZE * LINE_SPACING + LINE_HEIGHT)
        from_corner = ScaledTranslation(EDGE / 72, -EDGE / 72, self.figure.dpi_scale_trans)
        self.figure.suptitle(
            title,
            x=0,
            y=1,
            transform=self.figure.transFigure + from_corner,
            ha="left",
            color=INK,
            size=TITLE_SIZE,
            weight="bold",
            parse_math=False,
        )
        self.axes: Axes = self.figure.add_subplot()
        self.axes.set_xlabel(x_label, color=SOFT, size=TEXT_SIZE, labelpad=GAP)
        self.axes.set_ylabel(y_label, color=SOFT, size=TEXT_SIZE, labelpad=GAP)
        self.axes.tick_params(which="both", colors=SOFT, length=0, labelsize=TEXT_SIZE, pad=GAP)
        # A set number of ticks keeps their labels the same wherever the margins come to lie.
        self.axes.xaxis.set_major_locator(whole_numbers(9))
        self.axes.yaxis.set_major_locator(MaxNLocator(6, steps=_ROUND_STEPS))
        self.axes.spines[["top", "right", "left"]].set_visible(False)
        self.axes.spines["bottom"].set_color(SOFT)
        self.axes.grid(axis="y", color=LINE)
        self.axes.set_axisbelow(True)

    def make_room(self, *, above: float = 0, within: float = 0, below: float = 0) -> None:
        """Adds so many points to the height: above the plot, to the plot itself, or below it."""
        self._layout.make_room(self.figure, above=above, within=within, below=below)

    @property
    def svg(self) -> Markup:
        """The figure as inline SVG, whose text stays text and whose colours follow the theme."""
        svg = _transparent_svg(self.figure)
        svg = svg[svg.index("<svg") :].replace(
            "<svg", '<svg aria-hidden="true" stroke-linejoin="round"', 1
        )
        # Its style sheet would apply to the whole page, and its group ids repeat between charts.
        svg = re.sub(r'<(metadata|style)\b.*?</\1>|(?<=<g) id="[^"]*"', "", svg, flags=re.DOTALL)
        svg = re.sub(r"font-family: [^;\"]*", "font-family: var(--wg-sans, sans-serif)", svg)
        for name, colour in COLOURS.items():
            svg = svg.replace(colour, f"var(--wg-{name}, {colour})")
        return Markup(ended(svg))

    def _repr_html_(self) -> str:
        svg = _FILLING_SVG + self.svg[len("<svg") :]
        return str(_CELL_FRAME.format(self.description, svg))

    def __repr__(self) -> str:
        return self.description


def _transparent_svg(figure: Figure) -> str:
    """The figure in one pass. `savefig` would draw it twice."""
    drawing, canvas, dpi = StringIO(), figure.canvas, figure.dpi
    backgrounds = [figure.patch, *(axes.patch for axes in figure.axes)]
    papers = [patch for patch in backgrounds if patch.get_visible()]
    try:
        for paper in papers:
            paper.set_visible(False)
        with matplotlib.rc_context({"svg.fonttype": "none"}), in_any_alphabet():
            FigureCanvasSVG(figure).print_svg(drawing)  # type: ignore[no-untyped-call]
    finally:
        for paper in papers:
            paper.set_visible(True)
        figure.set_canvas(canvas)
        figure.dpi = dpi
    return drawing.getvalue()


def whole_numbers(most: int) -> MaxNLocator:
    """Ticks at round whole numbers, with at most so many steps."""
    return MaxNLocator(most, integer=True, steps=_ROUND_STEPS)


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
    chart.axes.minorticks_off()
    chart.axes.set_ylim(0, max(top, 2))
    chart.axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))


def add_legend(chart: Chart, handles: Sequence[Artist] = ()) -> None:
    """As few rows as will fit below the axes, of the handles or else of all that has a label."""
    handles = handles or chart.axes.get_legend_handles_labels()[0]
    room, beside_label = CHART_WIDTH - 2 * EDGE, (_HANDLE + _HANDLE_GAP) * TEXT_SIZE
    labels = [wrapped(str(handle.get_label()), room - beside_label) for handle in handles]
    for rows in range(1, len(labels) + 1):
        columns = [list(part) for part in np.array_split(labels, ceil(len(labels) / rows))]
        widths = [beside_label + max(map(text_width, column)) for column in columns]
        if sum(widths) + _COLUMN_GAP * TEXT_SIZE * (len(columns) - 1) <= room:
            break
    legend = chart.figure.legend(
        handles,
        labels,
        loc="outside lower center",
        ncols=len(columns),
        frameon=False,
        labelcolor=INK,
        fontsize=TEXT_SIZE,
        handlelength=_HANDLE,
        handletextpad=_HANDLE_GAP,
        columnspacing=_COLUMN_GAP,
        labelspacing=_ROW_GAP,
        borderpad=0,
        borderaxespad=EDGE / TEXT_SIZE,
    )
    for text in legend.get_texts():
        text.set_parse_math(False)
    lines = max("\n".join(column).count("\n") + 1 for column in columns)
    chart.make_room(below=GAP + lines * (LINE_HEIGHT + _ROW_GAP * TEXT_SIZE))


def label_ticks(chart: Chart, labels: Sequence[str]) -> None:
    """Names each place along the bottom, or every so many if they would touch."""
    every = ceil((max(map(text_width, labels)) + GAP) * len(labels) / PLOT_WIDTH)
    every = every if every < 5 else 5 * ceil(every / 5)
    places = range(len(labels))[every - 1 :: every]
    chart.axes.set_xticks(places, [labels[place] for place in places])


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
        # Many thick outlines would hide the bars.
        linewidth=np.clip(PLOT_WIDTH / len(labels) / 12, 0.3, 1.8),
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
