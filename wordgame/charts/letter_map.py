"""The heat map of which letters survive in which position."""

from math import ceil, sqrt

import numpy as np
from matplotlib.collections import PolyCollection
from matplotlib.colors import LinearSegmentedColormap, LogNorm, to_rgba
from matplotlib.patches import Patch
from pandas import DataFrame

from wordgame.charts.chart import ACCENT, SOFT, Chart, add_legend, require_columns
from wordgame.charts.lettering import LINE_HEIGHT
from wordgame.display.direction import direction
from wordgame.prose import counted, sentence

# One colour at several opacities, which follows the theme as a blend of two colours could not.
_SHADES = LinearSegmentedColormap.from_list("words", [to_rgba(ACCENT, 0.15), to_rgba(ACCENT)])
_LETTERS_TO_A_LINE = 26
_CORNERS = np.array([(-0.38, -0.42), (0.38, -0.42), (0.38, 0.42), (-0.38, 0.42)])


def letter_positions(table: DataFrame) -> Chart:
    """A box where some word has the letter, stronger for more words; a dot where none does."""
    require_columns(table, [1], "letter_positions")
    counts = table.to_numpy()
    # Room for the longest title keeps the grid still from one step to the next.
    chart = Chart(_title(table), "Letter", "Position", _details(table), title_lines=2)
    axes, most = chart.axes, int(counts.max())
    # When no count passes one, its boxes take the strongest shade.
    scale = LogNorm(1 if most > 1 else 0.5, max(most, 1))
    # All the boxes are one artist and all the dots another, which keeps a redraw quick.
    boxes = [cell + _CORNERS for cell in np.argwhere(counts > 0)]
    axes.add_collection(
        PolyCollection(boxes, array=counts[counts > 0], cmap=_SHADES, norm=scale, edgecolor=ACCENT)
    )
    (dots,) = axes.plot(*np.nonzero(counts == 0), ".", color=SOFT, markersize=2, label="No word")
    # A long alphabet's letters take turns on two or three lines.
    lines = ceil(len(table) / _LETTERS_TO_A_LINE)
    chart.make_room(within=(lines - 1) * LINE_HEIGHT)
    axes.set_xticks(
        range(len(table)), ["\n" * (i % lines) + str(each) for i, each in enumerate(table.index)]
    )
    axes.set_yticks(range(len(table.columns)), [str(position) for position in table.columns])
    axes.set(xlim=(-0.5, len(table) - 0.5), ylim=(len(table.columns) - 0.5, -0.5))
    axes.xaxis.set_inverted(direction("".join(table.index)) == "rtl")
    axes.grid(visible=False)
    axes.spines["bottom"].set_visible(False)
    labels = {count: f"{count:,}" for count in (1, round(sqrt(most)), most)} | {1: "1 word"}
    key = [
        Patch(facecolor=_SHADES(float(scale(count))), edgecolor=ACCENT, label=label)
        for count, label in labels.items()
        if most
    ]
    add_legend(chart, [dots, *key])
    return chart


def _title(table: DataFrame) -> str:
    words, letters = int(table[1].sum()), (table > 0).sum()
    if not words:
        return "No word is left, so no letter survives"
    fewest, most = int(letters.min()), int(letters.max())
    choice = counted(most, "letter") if fewest == most else f"{fewest} to {most} letters"
    return sentence(f"{counted(words, 'word leaves', 'words leave')} {choice} a position")


def _details(table: DataFrame) -> str:
    lines = []
    for position, counts in table.items():
        surviving = counts[counts > 0].sort_values(ascending=False, kind="stable")
        lines.append(f"Position {position}: {', '.join(surviving.index) or 'none'}.")
    return f"Letters, commonest first. {' '.join(lines)}"
