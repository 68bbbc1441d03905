"""How one of a day's games has gone. The game itself is saved as any other is."""

from datetime import date, timedelta
from typing import NamedTuple

from wordgame.formats.saves.envelope import decode, encode


class DayEntry(NamedTuple):
    """`turns` is the guesses that found a hidden word. `summary` names no letter."""

    day: date
    kind: str
    opened: date
    finished: date | None = None
    summary: str = ""
    turns: int = 0

    @property
    def is_in_time(self) -> bool:
        """Whether it counts for a streak. A game that was opened on its day may pass midnight."""
        is_prompt = self.finished is not None and self.finished <= self.day + timedelta(1)
        return self.opened == self.day and is_prompt


def save_day(entry: DayEntry) -> str:
    fields = entry._asdict().items()
    return encode("day", {name: str(it) if isinstance(it, date) else it for name, it in fields})


def load_day(text: str) -> DayEntry:
    with decode("day", text) as state:
        day, opened = (date.fromisoformat(state[name]) for name in ("day", "opened"))
        finished = date.fromisoformat(state["finished"]) if state["finished"] else None
        summary, turns = str(state["summary"]), int(state["turns"])
        return DayEntry(day, str(state["kind"]), opened, finished, summary, turns)
