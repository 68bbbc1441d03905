"""When a seat is let go, by a clock that the test moves."""

import asyncio
from types import SimpleNamespace

import pytest

from wordgame.publishing.server import room as rooms
from wordgame.publishing.workbook import PAGES


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(rooms, "monotonic", lambda: clock.now)
    return clock


def room_with(size, **seats):
    room = rooms.Room(None, None, size, {})
    usual = {"sockets": (), "is_opening": False, "is_dead": False, "has_connected": False}
    usual |= {"heard_at": 0, "played_at": 0, "close": lambda: asyncio.sleep(0)}
    room.taken = {name: SimpleNamespace(id=name, **usual | own) for name, own in seats.items()}
    room._new_seat = lambda page: SimpleNamespace(id="newcomer", **usual)
    return room


def test_the_sweep_ends_dead_unattended_and_abandoned_seats_only(clock):
    room = room_with(
        9,
        playing={"sockets": [1]},
        loading={"is_opening": True},
        slow={},
        gone={},
        dead={"sockets": [1], "is_dead": True},
        abandoned={"sockets": [1], "played_at": -rooms.IDLE_SECONDS},
    )

    async def left_at(seconds):
        clock.now = seconds
        room.find("slow")
        room.sweep()
        return list(room.taken)

    assert asyncio.run(left_at(rooms.UNATTENDED_SECONDS)) == ["playing", "loading", "slow", "gone"]
    assert asyncio.run(left_at(rooms.UNATTENDED_SECONDS + 1)) == ["playing", "loading", "slow"]
    assert rooms.UNATTENDED_SECONDS + rooms.SWEEP_SECONDS < 60


def test_a_newcomer_takes_the_seat_of_a_page_whose_socket_has_closed(clock):
    room = room_with(3, playing={"sockets": [1]}, connecting={}, closed={"has_connected": True})
    clock.now = rooms.GONE_SECONDS
    assert asyncio.run(room.take(PAGES[0])) is None
    clock.now = 4
    assert asyncio.run(room.take(PAGES[0]))
    assert list(room.taken) == ["playing", "connecting", "newcomer"]
