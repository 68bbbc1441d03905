"""How many pages the open files and ZeroMQ's sockets allow. Past either, ZeroMQ aborts."""

import sys
from contextlib import suppress
from typing import Any, NamedTuple

import zmq

# A page's sockets to its kernel at their most, each with a descriptor or two, and its WebSocket.
_SOCKETS_A_PAGE = 10
_FILES_A_PAGE = 12 if sys.platform == "win32" else 24 if sys.platform == "linux" else 32
_FILES_FOR_THE_SERVER = 32
# A browser opens six connections at once. Those who are turned away need some too.
_CONNECTIONS_A_PAGE = 6
_SPARE_CONNECTIONS = 40
# Windows has no limit to raise, but Python can watch only so many sockets there.
_WINDOWS_FILES = 512


class Capacity(NamedTuple):
    seats: int
    preheat: int
    connections: int
    # Why there are fewer seats than were asked for, if there are.
    reason: str


def plan_capacity(seats: int, preheat: int, context: zmq.Context[Any]) -> Capacity:
    """Raise the limits as far as need be, and settle for what they allow."""
    pages = seats + preheat
    fixed = _FILES_FOR_THE_SERVER + _SPARE_CONNECTIONS
    # Twice over, since a page that has left takes a moment to close.
    files = _raise_file_limit(fixed + 2 * pages * (_FILES_A_PAGE + _CONNECTIONS_A_PAGE))
    sockets = min(max(2 * pages * _SOCKETS_A_PAGE, 1023), int(context.get(zmq.SOCKET_LIMIT)))
    context.set(zmq.MAX_SOCKETS, sockets)
    by_files, by_sockets = (files - fixed) // _FILES_A_PAGE, sockets // _SOCKETS_A_PAGE
    most = max(min(by_files, by_sockets), 1)
    reason = ""
    if most < seats:
        reason = (
            f"this account may have only {files:,} files open (see ulimit -Hn)"
            if by_files <= by_sockets and sys.platform != "win32"
            else "this system allows no more sockets"
        )
    seats = min(seats, most)
    preheat = min(preheat, most - seats)
    for_kernels = (seats + preheat) * (_FILES_A_PAGE - 1)
    return Capacity(seats, preheat, files - _FILES_FOR_THE_SERVER - for_kernels, reason)


def _raise_file_limit(wanted: int) -> int:
    if sys.platform == "win32":
        return _WINDOWS_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return wanted
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    # macOS calls its hard limit endless, and then refuses what is past a limit of its own.
    while allowed > soft:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            return allowed
        allowed //= 2
    return soft
