"""Stacks a chart's title, plot and legend. All lengths are in points."""

from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine

from wordgame.charts.lettering import CHART_WIDTH, LINE_HEIGHT, text_width

PLOT_HEIGHT = 170
# About what is left beside the widest numbers. Labels are thinned out to fit it.
PLOT_WIDTH = 245
EDGE = 3
GAP = 4
_POINTS_PER_INCH = 72


class StackedLayout(ConstrainedLayoutEngine):
    """Works the margins out from the text, where matplotlib's own makes two trial drawings."""

    def __init__(self) -> None:
        super().__init__()
        self._top, self._bottom = 0.0, 0.0

    def make_room(
        self, figure: Figure, *, above: float = 0, within: float = 0, below: float = 0
    ) -> None:
        """Makes the figure taller, so that a long title or legend never squeezes the plot."""
        self._top += above
        self._bottom += below
        figure.set_figheight(figure.get_figheight() + (above + within + below) / _POINTS_PER_INCH)

    def execute(self, fig: Figure) -> None:
        if len(fig.axes) != 1:
            # Someone has added axes of their own.
            super().execute(fig)
            return
        (axes,) = fig.axes
        width, height = fig.get_size_inches() * _POINTS_PER_INCH
        x_width, x_height = _tick_label_size(axes.xaxis)
        left = EDGE + _height(axes.get_ylabel()) + 2 * GAP + _tick_label_size(axes.yaxis)[0]
        right = width - EDGE - min(x_width / 2, LINE_HEIGHT)
        bottom = self._bottom + EDGE + _height(axes.get_xlabel()) + 2 * GAP + x_height
        top = height - self._top
        axes.set_position(
            (left / width, bottom / height, (right - left) / width, (top - bottom) / height)
        )
        axes.set_in_layout(True)
        # Under a narrow plot, a centred label would run off the edge.
        centre = min((left + right) / 2, width - EDGE - text_width(axes.get_xlabel()) / 2)
        # Placing the labels here also spares matplotlib from measuring every tick again.
        below, beside = bottom - x_height - 2 * GAP, EDGE + _height(axes.get_ylabel())
        axes.xaxis.set_label_coords(centre / width, below / height, fig.transFigure)
        axes.yaxis.set_label_coords(beside / width, (top + bottom) / 2 / height, fig.transFigure)


def new_figure(layout: StackedLayout) -> Figure:
    """A figure with room for the plot, its tick labels and its axes' labels."""
    height = PLOT_HEIGHT + 2 * (LINE_HEIGHT + GAP) + EDGE
    size = CHART_WIDTH / _POINTS_PER_INCH, height / _POINTS_PER_INCH
    return Figure(figsize=size, layout=layout)


def _height(text: str) -> float:
    return LINE_HEIGHT * (text.count("\n") + 1)


def _tick_label_size(axis: Axis) -> tuple[float, float]:
    """The width and height of the largest tick labels that are in view."""
    low, high = sorted(axis.get_view_interval())
    labels = zip(axis.get_majorticklocs(), axis.get_majorticklabels(), strict=False)
    width, height = 0.0, 0.0
    for place, label in labels:
        if low <= place <= high:
            along, across = text_width(label.get_text()), _height(label.get_text())
            if label.get_rotation():
                along, across = across, along
            width, height = max(width, along), max(height, across)
    return width, height
