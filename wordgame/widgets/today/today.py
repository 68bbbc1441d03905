"""The page of the day's games: the choice of a game, the game, and the player's record."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from typing import Any

from wordgame.errors import WordGameError
from wordgame.formats.daily_games import KINDS, masters_turns
from wordgame.formats.saves.day import DayEntry
from wordgame.prose import excerpt
from wordgame.widgets.base.bookmark import Bookmark
from wordgame.widgets.base.event import Event
from wordgame.widgets.base.holder import Holder
from wordgame.widgets.base.panel import Panel
from wordgame.widgets.base.transport import as_widget
from wordgame.widgets.today.diary import Diary
from wordgame.widgets.today.games import game_of_the_day

_LINK_MARK = "#day="
_DAYS_CHARTED = 14
_DAYS_LISTED = 7
_EARLIEST = date(2020, 1, 1)


class Today(Holder):
    """The hidden word, the puzzle and the anagrams of the player's own date."""

    _record: "_DayRecord"

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._chooser = as_widget(_DayChooser)(self._show, lambda: self._record.refresh())
        self._record = as_widget(_DayRecord)(self._chooser)
        self._put(self._chooser, self._record)

    def _show(self, game: Any) -> None:
        replaced = self.children[1:-1]
        self._put(self._chooser, game, self._record)
        for panel in replaced:
            panel.close()


class _DayChooser(Panel):
    """There is no `day` until a browser has told its date. It never changes by itself."""

    _template = "day_chooser"

    def __init__(self, show: Callable[[Any], None], changed: Callable[[], None]) -> None:
        super().__init__()
        self._show_game, self._changed = show, changed
        self.diary = self._hold(Diary(self._storage))
        self.day: date | None = None
        self._kind, self._chosen_on = next(iter(KINDS)), date.min
        days = range(date.max.toordinal())
        self._hold(
            Bookmark(
                self._storage,
                "Today",
                "",
                places=lambda: [days, range(len(KINDS)), days],
                place=self._place,
                return_to=self._return_to,
            )
        )
        self._draw()

    @property
    def today(self) -> date:
        return self._screen.today

    def choose(self, day: date, kind: str = "") -> None:
        if not _EARLIEST <= day <= self.today:
            when = "has not come yet where you are" if day > self.today else "is too long ago"
            raise WordGameError(f"That date {when}.")
        kind = kind or self._kind
        if (day, kind) != (self.day, self._kind):
            self.day, self._kind, self._chosen_on = day, kind, self.today
            if not self.diary.entry(day, kind):
                self.diary.write(DayEntry(day, kind, opened=self.today))
            self._screen.say("")
            self._show_game(game_of_the_day(day, kind, partial(self._note, day, kind)))

    def _note(self, day: date, kind: str, today: date, is_over: bool, *outcome: Any) -> None:
        old = self.diary.entry(day, kind) or DayEntry(day, kind, today)
        new = DayEntry(day, kind, old.opened, today if is_over else None, *outcome)
        if new != old and not old.finished:
            self._screen.today = today
            self._guarded(lambda: self.diary.write(new))

    def _place(self) -> list[int]:
        day = self.day or date.min
        return [day.toordinal(), list(KINDS).index(self._kind), self._chosen_on.toordinal()]

    def _return_to(self, place: Sequence[int]) -> None:
        """A reload keeps the game, unless the night has passed and nothing was left half done."""
        day, kind = date.fromordinal(max(place[0], 1)), list(KINDS)[place[1]]
        entry, nights = self.diary.entry(day, kind), self.today.toordinal() - place[2]
        if entry and (nights == 0 or (nights == 1 and entry.summary and not entry.finished)):
            with suppress(WordGameError):
                self.choose(day, kind)

    def _resume(self, event: Event) -> None:
        try:
            if event.text().startswith(_LINK_MARK):
                self._screen.effects["code"] = ""
                self.choose(_date_in(event.text().removeprefix(_LINK_MARK)))
        finally:
            if not self.day:
                self.choose(self.today)

    def _keep(self) -> None:
        super()._keep()
        self._changed()

    def _context(self) -> dict[str, Any]:
        return {
            "day": self.day,
            "today": self.today,
            "kinds": KINDS,
            "kind": self._kind,
            "entries": self.diary.of(self.day) if self.day else {},
            "streak": self.diary.streak(self.today),
        }

    def _do_kind(self, event: Event) -> None:
        self.choose(self.day or self.today, event.choice(KINDS))

    def _do_today(self, _: Event) -> None:
        self.choose(self.today, next(iter(KINDS)))


class _DayRecord(Panel):
    _template = "day_record"

    def __init__(self, chooser: _DayChooser) -> None:
        super().__init__()
        self._chooser = chooser
        self._draw()

    def refresh(self) -> None:
        self._guarded(lambda: None)

    def _context(self) -> dict[str, Any]:
        diary, today = self._chooser.diary, self._chooser.today
        if not (day := self._chooser.day):
            return {"day": None}
        words = [entry for entry in diary.entries if entry.kind == "word" and entry.finished]
        earlier = (today - timedelta(back) for back in range(1, _DAYS_LISTED + 1))
        return {
            "day": day,
            "today": today,
            "kinds": KINDS,
            "result": self._result(day),
            "turns": [(e.day, e.turns, masters_turns(e.day)) for e in words[-_DAYS_CHARTED:]],
            "earlier": {each: list(filter(None, diary.of(each).values())) for each in earlier},
        }

    def _result(self, day: date) -> str:
        entries = self._chooser.diary.of(day).items()
        lines = [f"{KINDS[kind]}: {e.summary}" for kind, e in entries if e and e.finished]
        link = self._screen.address and f"{self._screen.address}{_LINK_MARK}{day}"
        return "\n".join([f"wordgame, {day}", *lines, link]).strip() if lines else ""

    def _do_day(self, event: Event) -> None:
        day = _date_in(event.text() or event.text("date"))
        self._chooser._change(lambda: self._chooser.choose(day))


def _date_in(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise WordGameError(f"{excerpt(text)} is not a date such as 2027-03-14.") from None
