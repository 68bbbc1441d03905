"""Every letter string that fits some clues, found without listing them one by one.

First come the letter sets that give each clue its shared number. They are then dealt out a position
at a time, and deals are merged when they have the same letters left and owe each clue the same
placed number. What results is a small graph whose paths are the strings.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wordgame.errors import WordGameError
from wordgame.mastermind.deduction.conditions import Condition
from wordgame.mastermind.deduction.facts import (
    ALPHABET,
    CELLS,
    COPIES,
    Facts,
    Known,
    cell,
    copy,
    letters_of,
)
from wordgame.mastermind.deduction.inference import union
from wordgame.mastermind.deduction.sums import Small, Sums, placed_sums, shared_sums
from wordgame.mastermind.rules import DEFAULT_LENGTH, Clue, Clues, as_clues, word_length

MAX_CLUES = 200
# Letter sets are dealt in batches: the first is small, for those who want only one string, and
# none is so large as to take much memory.
_FIRST_BATCH = 16
_LARGEST_BATCH = {4: 30_000, 5: 30_000, 6: 10_000, 7: 4_000, 8: 1_500}
_SAMPLE = 24
# How many part-made letter sets grow together. With few, the first string comes sooner.
_MOST_GROWN, _MOST_GROWN_LAZILY = 50_000, 1_000

Numbers: TypeAlias = NDArray[np.int64]


class Survey(NamedTuple):
    """How many strings fit, and the facts on which they all agree."""

    strings: int
    forced: Known


class _Layer(NamedTuple):
    """The ways to fill one position: each leads from a deal, by a symbol, to a later deal."""

    source: Numbers
    symbol: Numbers
    target: Numbers


def checked_clues(clues: Clues, length: int) -> tuple[tuple[Clue, ...], int]:
    """The clues and their word length, if there are not too many to reason about."""
    checked = as_clues(clues)
    if len(checked) > MAX_CLUES:
        raise WordGameError(f"That is {len(checked):,} clues, and the most is {MAX_CLUES}.")
    return checked, word_length(checked, length)


def count_strings(clues: Clues, *, length: int = DEFAULT_LENGTH) -> int:
    """How many strings of letters fit the clues, whether or not they are words."""
    return survey(*checked_clues(clues, length)).strings


@lru_cache(maxsize=64)
def survey(clues: tuple[Clue, ...], length: int, repeats: bool = True) -> Survey:
    """Count the strings that fit, and find all that the clues force."""
    symbols = _symbols(clues)
    if not repeats and len(symbols[-1]) <= length:
        # So few letters are unguessed that the word may need every one.
        symbols = _symbols(clues, COPIES)
    weights = np.array([len(letters) for letters in symbols])
    sets = _all_letter_sets(shared_sums(clues, symbols, length), length)
    shares = np.ones(len(sets)) if repeats else _share_without_repeats(sets, weights, length)
    sets, shares = sets[shares > 0], shares[shares > 0]
    placed = placed_sums(clues, symbols, length)
    strings = 0
    stands = np.zeros((length, len(symbols)), bool)
    fewest, most = np.full(len(symbols), length), np.zeros(len(symbols), int)
    for start in range(0, len(sets), _LARGEST_BATCH[length]):
        batch = sets[start : start + _LARGEST_BATCH[length]]
        layers, ways = _deal(batch, placed, length, weights)
        strings += round(float(ways @ shares[start : start + len(batch)]))
        reached = ways > 0
        counts = (_unpack(batch[reached], length)[:, :, None] == np.arange(len(symbols))).sum(1)
        fewest = np.minimum(fewest, counts.min(0, initial=length))
        most = np.maximum(most, counts.max(0, initial=0))
        for position, layer in enumerate(layers):
            stands[position, layer.symbol] = True
    most = most if repeats else most.clip(max=1)
    return Survey(strings, _agreed(symbols, fewest.tolist(), most.tolist(), stands.tolist()))


def _share_without_repeats(sets: Numbers, weights: Numbers, length: int) -> NDArray[np.float64]:
    """For each set, the share of its strings in which a symbol is a new letter every time."""
    shares, hands = np.ones(len(sets)), _unpack(sets, length)
    for place in range(length):
        earlier = (hands[:, :place] == hands[:, place, None]).sum(1)
        shares *= (1 - earlier / weights[hands[:, place]]).clip(min=0)
    return shares


def estimate_strings(clues: Sequence[Clue], length: int) -> float:
    """Roughly how many strings fit clues that some string does, from a sample of letter sets."""
    symbols = _symbols(clues)
    sets = _all_letter_sets(shared_sums(clues, symbols, length), length)
    sample = sets[:: 1 + len(sets) // _SAMPLE]
    weights = np.array(list(map(len, symbols)))
    _, ways = _deal(sample, placed_sums(clues, symbols, length), length, weights)
    # A sample that happens to make no string says little, and must not pass for a small count.
    return float(ways.mean()) * len(sets) if ways.any() else math.inf


def fitting_strings(
    clues: Sequence[Clue], length: int, conditions: Sequence[Condition] = ()
) -> Iterator[str]:
    """The strings that fit the clues and meet the conditions, lazily."""
    symbols = _symbols(clues, union(condition.facts for condition in conditions))
    on_cells = [condition for condition in conditions if condition.counts_places]
    on_copies = [condition for condition in conditions if not condition.counts_places]
    shared = shared_sums(clues, symbols, length, on_copies)
    placed = placed_sums(clues, symbols, length, on_cells)
    size = _FIRST_BATCH
    for sets in _letter_sets(shared, length, _MOST_GROWN_LAZILY):
        while len(sets):
            layers, ways = _deal(sets[:size], placed, length, np.ones(len(symbols), int))
            for deal in np.flatnonzero(ways).tolist():
                for path in _paths(layers, deal):
                    yield from map("".join, product(*(symbols[symbol] for symbol in path)))
            sets, size = sets[size:], min(size * 8, _LARGEST_BATCH[length])


def _symbols(clues: Sequence[Clue], also: Facts = 0) -> list[str]:
    """Each letter that is guessed or in `also`, most used first, then the rest as one symbol."""
    uses = Counter(letter for clue in clues for letter in clue.guess)
    uses.update(letters_of(also))
    unused = "".join(letter for letter in ALPHABET if letter not in uses)
    return [letter for letter, _ in uses.most_common()] + [unused] * bool(unused)


def _all_letter_sets(shared: Sums, length: int) -> Numbers:
    return np.concatenate([np.zeros(0, np.int64), *_letter_sets(shared, length, _MOST_GROWN)])


def _letter_sets(shared: Sums, length: int, most_grown: int) -> Iterator[Numbers]:
    """The sets that give every sum its total, at five bits to a symbol, some at a time."""
    times = np.arange(length + 1, dtype=np.int8)
    run = np.array([sum(32**i for i in range(count)) for count in range(length + 1)])
    # After each symbol, and for each amount of room, the most that a sum may still be owed.
    to_come = np.minimum(shared.gains.sum(0) - shared.gains.cumsum(0), times)
    most_owed = (to_come + shared.slack[:, None]).astype(np.int8)

    def grow(symbol: int, sets: Numbers, room: Small, owed: Small) -> Iterator[Numbers]:
        if symbol == len(shared.gains):
            yield sets[room == 0]
            return
        parent, choice = np.nonzero(times <= room[:, None])
        room = room[parent] - times[choice]
        owed = owed.take(parent, 1) - shared.gains[symbol].take(choice, 1)
        kept = ((owed >= 0) & (owed <= most_owed[symbol].take(room, 1))).all(0)
        parent, choice = parent[kept], choice[kept]
        sets = sets[parent] << 5 * choice | symbol * run[choice]
        room, owed = room[kept], owed.compress(kept, 1)
        for start in range(0, len(sets), most_grown):
            part = slice(start, start + most_grown)
            yield from grow(symbol + 1, sets[part], room[part], owed[:, part])

    return grow(0, np.zeros(1, np.int64), np.full(1, length, np.int8), shared.totals[:, None])


def _unpack(sets: Numbers, size: int) -> Numbers:
    return sets[:, None] >> 5 * np.arange(size) & 31


def _deal(
    sets: Numbers, placed: Sums, length: int, weights: Numbers
) -> tuple[list[_Layer], NDArray[np.float64]]:
    """The graph of the sets' arrangements that fit, and how many strings each set makes."""
    # The spare column keeps the rows from being empty when there are no clues.
    gains = np.concatenate([placed.gains, np.zeros((len(weights), 1, length), np.int8)], 1)
    debts, slack = np.append(placed.totals, np.int8(0))[None], np.append(placed.slack, np.int8(0))
    debt = np.zeros(len(sets), np.int64)
    layers, sizes = [], []
    for position in range(length):
        sizes.append(len(sets))
        hand = _unpack(sets, length - position)
        distinct = np.ones(hand.shape, bool)
        distinct[:, 1:] = hand[:, 1:] != hand[:, :-1]
        source, slot = np.nonzero(distinct)
        symbol = hand[source, slot]

        most_owed = slack + (length - position - 1)
        debts, debt = _pay(debts, debt[source], symbol, gains[:, :, position], most_owed)
        source, slot, symbol, debt = (part[debt >= 0] for part in (source, slot, symbol, debt))

        held, shift = sets[source], 5 * slot
        left = held & (1 << shift) - 1 | held >> shift + 5 << shift
        deals, target = np.unique(left << 28 | debt, return_inverse=True)
        sets, debt = deals >> 28, deals & (1 << 28) - 1
        layers.append(_Layer(source, symbol, target))

    ways = np.ones(len(sets))
    for position in reversed(range(length)):
        alive = ways[layers[position].target] > 0
        layer = layers[position] = _Layer(*(part[alive] for part in layers[position]))
        onward = ways[layer.target] * weights[layer.symbol]
        ways = np.bincount(layer.source, onward, sizes[position]).astype(float)
    return layers, ways


def _pay(
    debts: Small, debt: Numbers, symbol: Numbers, pays: Small, most_owed: Small
) -> tuple[Small, Numbers]:
    """The placed numbers still owed, and each deal's row of them: -1 if it can't be paid off."""
    pair = debt * 32 + symbol
    pairs = np.flatnonzero(np.bincount(pair))
    after = debts[pairs // 32] - pays[pairs % 32]
    payable = ((after >= 0) & (after <= most_owed)).all(1)
    rows, row = np.unique(after[payable].view(f"V{after.shape[1]}").ravel(), return_inverse=True)
    row_of_pair = np.full(32 * len(debts), -1)
    row_of_pair[pairs[payable]] = row
    return rows.view(np.int8).reshape(-1, after.shape[1]), row_of_pair[pair]


def _paths(layers: list[_Layer], deal: int) -> Iterator[tuple[int, ...]]:
    if not layers:
        yield ()
        return
    layer = layers[0]
    for way in np.flatnonzero(layer.source == deal):
        for rest in _paths(layers[1:], layer.target[way]):
            yield (layer.symbol[way], *rest)


def _agreed(
    symbols: list[str], fewest: list[int], most: list[int], stands: list[list[bool]]
) -> Known:
    yes = possible = 0
    for symbol, letters in enumerate(symbols):
        is_alone = len(letters) == 1
        for letter in letters:
            yes |= copy(letter) * ((1 << fewest[symbol]) - 1) * is_alone
            possible |= copy(letter) * ((1 << most[symbol]) - 1)
            for position, standing in enumerate(stands):
                if standing[symbol]:
                    possible |= cell(letter, position)
                    yes |= cell(letter, position) * (is_alone and sum(standing) == 1)
    return Known(yes, (COPIES | CELLS) & ~possible)
