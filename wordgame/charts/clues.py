"""Charts of what each of a puzzle's clues contributes. Each takes the table of the same name."""

from typing import Any

import numpy as np
from matplotlib.patches import Patch
from pandas import DataFrame

from wordgame.charts.chart import (
    ACCENT,
    INK,
    LINE,
    SOFT,
    WARM,
    Chart,
    add_legend,
    recite,
    require_columns,
    use_log_counts,
    whole_numbers,
)
from wordgame.charts.lettering import LINE_HEIGHT
from wordgame.prose import counted, number_word

# Pale, striped and solid, so colour is not needed.
_CAUSES: dict[str, tuple[str, dict[str, Any]]] = {
    "wrong_shared": ("Wrong shared", {"facecolor": LINE, "edgecolor": SOFT}),
    "wrong_placed": ("Wrong placed", {"fill": False, "edgecolor": WARM, "hatch": "/////"}),
    "remaining": ("Survived", {"facecolor": ACCENT, "edgecolor": ACCENT}),
}
_ORDERS = {
    "as_given": ("As given", ACCENT, "o-"),
    "reversed": ("Reversed", WARM, "s--"),
    "best_first": ("Best first", INK, "^:"),
    "worst_first": ("Worst first", SOFT, "x-."),
}
_BARS_AT_USUAL_HEIGHT = 8
# Past so many clues there is no room to name or mark each, and an idle tail is left out.
_ROOMY_CLUES = 20


def elimination_causes(table: DataFrame) -> Chart:
    """Of the words before each clue, the share that went for each cause, and that survived."""
    require_columns(table, ["guess", "before", *_CAUSES], "elimination_causes")
    last_cut = int((table["before"] > table["remaining"].iloc[-1]).sum())
    idle = _idle_tail(len(table), last_cut)
    table = table.iloc[: len(table) - idle]
    details = " ".join(
        f"{label}. {recite(table['guess'], table[cause])}" for cause, (label, _) in _CAUSES.items()
    )
    named = len(table) <= _ROOMY_CLUES
    chart = Chart(
        _causes_title(int(table["wrong_shared"].sum()), int(table["wrong_placed"].sum())),
        "% of the words before the clue" + _idle_note(idle),
        "Clue (words before it)" if named else "Clue",
        details,
    )
    extra_bars = max(0, min(len(table), _ROOMY_CLUES) - _BARS_AT_USUAL_HEIGHT)
    chart.make_room(within=(extra_bars + bool(idle)) * LINE_HEIGHT)
    axes, numbers, start = chart.axes, range(1, len(table) + 1), np.zeros(len(table))
    for cause, (label, look) in _CAUSES.items():
        # Once no word is left, a clue has no bar.
        shares = 100 * table[cause].to_numpy() / table["before"].clip(lower=1).to_numpy()
        # An outline would make a share of nothing look like a sliver.
        edges = np.where(shares > 0, 0.8, 0)
        axes.barh(numbers, shares, 0.7, start, label=label, linewidth=edges, clip_on=False, **look)
        start = start + shares
    axes.set(xlim=(0, 100), ylim=(len(table) + 0.6, 0.4))
    axes.set_xticks(range(0, 101, 25))
    axes.grid(visible=False, axis="y")
    if named:
        clues = zip(table["guess"], table["before"], strict=True)
        axes.set_yticks(numbers, [f"{guess} ({before:,})" for guess, before in clues])
    else:
        axes.yaxis.set_major_locator(whole_numbers(10))
    add_legend(chart, [Patch(label=label, **look) for label, look in _CAUSES.values()])
    return chart


def _causes_title(wrong_shared: int, wrong_placed: int) -> str:
    if not wrong_shared + wrong_placed:
        return "No word was eliminated"
    return (
        f"The shared count eliminated {counted(wrong_shared, 'word')}, "
        f"and the placed count {number_word(wrong_placed)} more"
    )


def clue_orders(table: DataFrame) -> Chart:
    """The fall in candidates under each order of the clues, on a log scale."""
    require_columns(table, list(_ORDERS), "clue_orders")
    start, end = int(table["as_given"].iloc[0]), int(table["as_given"].iloc[-1])
    clues_taken = {order: int((table[order] > end).sum()) for order in _ORDERS}
    idle = _idle_tail(len(table) - 1, max(clues_taken.values()))
    table = table.iloc[: len(table) - idle]
    details = " ".join(
        f"{label}: {'; '.join(f'{left:,}' for left in table[order].head(clues_taken[order] + 1))}."
        for order, (label, _, _) in _ORDERS.items()
    )
    chart = Chart(
        _orders_title(min(clues_taken.values()), max(clues_taken.values()), end),
        "Clues used" + _idle_note(idle),
        "Words that fit (log scale)",
        f"Words left, from the start until the last cut. {details}",
    )
    for order, (label, colour, style) in _ORDERS.items():
        chart.axes.plot(
            table.index,
            table[order],
            style,
            color=colour,
            label=label,
            # Hollow, so that orders which meet at a point can all be seen there.
            fillstyle="none",
            markevery=max(1, len(table) // _ROOMY_CLUES),
            clip_on=False,
        )
    use_log_counts(chart, start * 2)
    chart.axes.set_xlim(-0.3, max(len(table) - 1, 1) + 0.3)
    chart.make_room(within=bool(idle) * LINE_HEIGHT)
    add_legend(chart)
    return chart


def _orders_title(fewest: int, most: int, end: int) -> str:
    if not most:
        return "No word is eliminated, whatever the order"
    goal = f"to leave {counted(end, 'word')}"
    if fewest == most:
        return f"Each of these orders takes {counted(most, 'clue')} {goal}"
    return f"Order matters: it takes from {number_word(fewest)} to {counted(most, 'clue')} {goal}"


def _idle_tail(clues: int, last_cut: int) -> int:
    """How many clues to leave off the end, where they would squeeze those that do the work."""
    return max(0, clues - max(last_cut, _ROOMY_CLUES))


def _idle_note(idle: int) -> str:
    if not idle:
        return ""
    return f"\n({counted(idle, 'later clue changes', 'later clues change')} nothing)"
