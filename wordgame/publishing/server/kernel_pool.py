"""Who has a seat, and when it is let go."""

import asyncio
import os
from collections.abc import Iterable
from contextlib import suppress
from time import monotonic
from typing import Any

from wordgame.errors import WordGameError
from wordgame.publishing.server.page_cache import PageCache
from wordgame.publishing.server.seat import Seat
from wordgame.publishing.workbook import Page

SWEEP_SECONDS = 5
# Long enough for a slow page to connect, and short enough to free a seat within a minute.
UNATTENDED_SECONDS = 40
# While someone needs the seat, a page whose socket has closed gets only this long to come back.
GONE_SECONDS = 3
# An open tab that nobody touches gives up its seat too. Its game resumes from the browser.
IDLE_SECONDS = 3600
_SEAT_CHECKS = 10


class KernelPool:
    """Preheated seats wait apart, and do not count until someone takes them."""

    def __init__(self, pages: PageCache, kernels: Any, size: int, preheat: dict[Page, int]) -> None:
        self._pages, self._kernels, self._size, self._preheat = pages, kernels, size, preheat
        self._turns = asyncio.Semaphore((os.cpu_count() or 1) + 1)
        self.taken: dict[str, Seat] = {}
        self._ready: dict[Page, list[Seat]] = {page: [] for page in preheat}
        self._closing: set[asyncio.Task[None]] = set()

    async def take(self, page: Page) -> Seat | None:
        """A seat for this page, or None if the pool is full."""
        # Someone who reloads is still leaving their old seat, so a full pool gets a moment.
        for _ in range(_SEAT_CHECKS):
            if len(self.taken) >= self._size:
                self._free_all(filter(_has_gone, self.taken.values()))
            if len(self.taken) < self._size:
                ready = self._usable(page)
                seat = ready.pop(0) if ready else self._new_seat(page)
                seat.heard_at = seat.played_at = monotonic()
                self.taken[seat.id] = seat
                return seat
            await asyncio.sleep(0.1)
        return None

    def find(self, seat_id: str) -> Seat | None:
        """The living seat with this id. Asking shows that its page is still there."""
        if seat := self.taken.get(seat_id):
            seat.heard_at = monotonic()
            if seat.is_dead:
                self.free(seat)
        return self.taken.get(seat_id)

    def free(self, seat: Seat) -> None:
        if self.taken.pop(seat.id, None):
            self._close(seat)

    async def keep(self) -> None:
        """Sweep and preheat, until cancelled."""
        while True:
            self.sweep()
            await asyncio.sleep(SWEEP_SECONDS)

    def sweep(self) -> None:
        self._free_all(filter(_is_abandoned, self.taken.values()))
        # A crowd that is still arriving comes first.
        if not any(seat.is_opening for seat in self.taken.values()):
            for page, count in self._preheat.items():
                with suppress(WordGameError):
                    ready = self._usable(page)
                    ready += [self._new_seat(page) for _ in range(count - len(ready))]

    async def close(self) -> None:
        self._free_all(self.taken.values())
        for ready in self._ready.values():
            while ready:
                self._close(ready.pop())
        await asyncio.gather(*self._closing)

    def _usable(self, page: Page) -> list[Seat]:
        """The page's preheated seats, less any that have died or are out of date."""
        ready = self._ready.get(page, [])
        for seat in list(ready):
            if seat.is_dead or seat.prepared is not self._pages.prepared(page):
                ready.remove(seat)
                self._close(seat)
        return ready

    def _new_seat(self, page: Page) -> Seat:
        return Seat(self._pages.prepared(page), self._kernels, self._turns)

    def _free_all(self, seats: Iterable[Seat]) -> None:
        for seat in list(seats):
            self.free(seat)

    def _close(self, seat: Seat) -> None:
        closing = asyncio.create_task(seat.close())
        self._closing.add(closing)
        closing.add_done_callback(self._closing.discard)


def _silence(seat: Seat) -> float:
    return 0 if seat.sockets or seat.is_opening else monotonic() - seat.heard_at


def _has_gone(seat: Seat) -> bool:
    return seat.is_dead or (seat.has_connected and _silence(seat) > GONE_SECONDS)


def _is_abandoned(seat: Seat) -> bool:
    is_idle = monotonic() - seat.played_at > IDLE_SECONDS
    return seat.is_dead or is_idle or _silence(seat) > UNATTENDED_SECONDS
