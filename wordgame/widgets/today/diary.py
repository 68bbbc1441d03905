"""What a player has done on each date, and the streak that it makes."""

from datetime import date, timedelta
from itertools import count, takewhile

from wordgame.formats.daily_games import KINDS
from wordgame.formats.saves.day import DayEntry, load_day, save_day
from wordgame.widgets.base.storage import Records, Storage

_PREFIX = "wordgame.day."


class Diary(Records):
    def __init__(self, storage: Storage) -> None:
        super().__init__(storage, _PREFIX)

    @property
    def entries(self) -> list[DayEntry]:
        """The oldest first."""
        return [entry for key in sorted(self.texts) if (entry := self.read(key, load_day))]

    def entry(self, day: date, kind: str) -> DayEntry | None:
        return self.read(f"{_PREFIX}{day}.{kind}", load_day)

    def of(self, day: date) -> dict[str, DayEntry | None]:
        return {kind: self.entry(day, kind) for kind in KINDS}

    def write(self, entry: DayEntry) -> None:
        self.put(f"{_PREFIX}{entry.day}.{entry.kind}", save_day(entry))

    def streak(self, today: date) -> int:
        """Today may be still to come, and does not break it."""
        kept = {entry.day for entry in self.entries if entry.is_in_time}
        days = (today - timedelta(back) for back in count(today not in kept))
        return len(list(takewhile(kept.__contains__, days)))
