"""When a seat is let go, by a clock that the test moves."""

import asyncio
from types import SimpleNamespace

import pytest

from wordgame.publishing.server import kernel_pool
from wordgame.publishing.workbook import PAGES


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(kernel_pool, "monotonic", lambda: clock.now)
    return clock


def pool_with(size, **seats):
    pool = kernel_pool.KernelPool(None, None, size, {})
    usual = {"sockets": (), "is_opening": False, "is_dead": False, "has_connected": False}
    usual |= {"heard_at": 0, "played_at": 0, "close": lambda: asyncio.sleep(0)}
    pool.taken = {name: SimpleNamespace(id=name, **usual | own) for name, own in seats.items()}
    pool._new_seat = lambda page: SimpleNamespace(id="newcomer", **usual)
    return pool


def test_the_sweep_ends_dead_unattended_and_abandoned_seats_only(clock):
    pool = pool_with(
        9,
        playing={"sockets": [1]},
        loading={"is_opening": True},
        slow={},
        gone={},
        dead={"sockets": [1], "is_dead": True},
        abandoned={"sockets": [1], "played_at": -kernel_pool.IDLE_SECONDS},
    )

    async def left_at(seconds):
        clock.now = seconds
        pool.find("slow")
        pool.sweep()
        return list(pool.taken)

    limit = kernel_pool.UNATTENDED_SECONDS
    assert asyncio.run(left_at(limit)) == [
        "playing",
        "loading",
        "slow",
        "gone",
    ]
    assert asyncio.run(left_at(limit + 1)) == [
        "playing",
        "loading",
        "slow",
    ]
    assert kernel_pool.UNATTENDED_SECONDS + kernel_pool.SWEEP_SECONDS < 60


def test_a_newcomer_takes_the_seat_of_a_page_whose_socket_has_closed(clock):
    pool = pool_with(3, playing={"sockets": [1]}, connecting={}, closed={"has_connected": True})
    clock.now = kernel_pool.GONE_SECONDS
    assert asyncio.run(pool.take(PAGES[0])) is None
    clock.now = 4
    assert asyncio.run(pool.take(PAGES[0]))
    assert list(pool.taken) == ["playing", "connecting", "newcomer"]
