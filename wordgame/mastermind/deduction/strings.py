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
from wordgame.lexicon.alphabet import check_alphabet
from wordgame.mastermind.deduction.conditions import Condition
from wordgame.mastermind.deduction.facts import (
    MOST_LETTERS,
    Alphabet,
    Facts,
    Known,
    alphabet_for,
)
from wordgame.mastermind.deduction.inference import union
from wordgame.mastermind.deduction.sums import Small, Sums, Symbol, placed_sums, shared_sums
from wordgame.mastermind.rules import DEFAULT_LENGTH, Clue, Clues, as_clues, word_length

MAX_CLUES = 200
# Letter sets are dealt in batches: the first is small, for those who want only one string, and
# none is so large as to take much memory.
_FIRST_BATCH = 16
_LARGEST_BATCH = {4: 30_000, 5: 30_000, 6: 10_000, 7: 4_000, 8: 1_500}
_SAMPLE = 24
# How many part-made letter sets grow together. With few, the first string comes sooner.
_MOST_GROWN, _MOST_GROWN_LAZILY = 50_000, 1_000
# A letter set is one int64, with this many bits to a symbol.
_BITS = (MOST_LETTERS - 1).bit_length()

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


def checked_clues(
    clues: Clues, length: int, alphabet: str
) -> tuple[tuple[Clue, ...], int, Alphabet]:
    """The clues, their word length and their alphabet, if there are not too many to reason from."""
    letters = check_alphabet(alphabet) if alphabet else ""
    checked = as_clues(clues, letters)
    if len(checked) > MAX_CLUES:
        raise WordGameError(f"That is {len(checked):,} clues, and the most is {MAX_CLUES}.")
    guesses = (clue.guess for clue in checked)
    return checked, word_length(checked, length), alphabet_for(guesses, letters)


def count_strings(clues: Clues, *, length: int = DEFAULT_LENGTH, alphabet: str = "") -> int:
    """How many strings of letters fit the clues, whether or not they are words."""
    return survey(*checked_clues(clues, length, alphabet)).strings


@lru_cache(maxsize=64)
def survey(
    clues: tuple[Clue, ...], length: int, alphabet: Alphabet, repeats: bool = True
) -> Survey:
    """Count the strings that fit, and find all that the clues force."""
    symbols = _symbols(clues, alphabet)
    if not repeats and len(symbols[-1]) <= length:
        # So few letters are unguessed that the word may need every one.
        symbols = _symbols(clues, alphabet, alphabet.facts)
    sets = _all_letter_sets(shared_sums(clues, symbols, length), length)
    if not repeats:
        sets = sets[_spellings(sets, symbols, length, repeats) > 0]
    placed = placed_sums(clues, symbols, length)
    strings = 0
    stands = np.zeros((length, len(symbols)), bool)
    fewest, most = np.full(len(symbols), length), np.zeros(len(symbols), int)
    for start in range(0, len(sets), _LARGEST_BATCH[length]):
        batch = sets[start : start + _LARGEST_BATCH[length]]
        layers, ways = _deal(batch, placed, length)
        strings += int(ways @ _spellings(batch, symbols, length, repeats))
        reached = ways > 0
        counts = (_unpack(batch[reached], length)[:, :, None] == np.arange(len(symbols))).sum(1)
        fewest = np.minimum(fewest, counts.min(0, initial=length))
        most = np.maximum(most, counts.max(0, initial=0))
        for position, layer in enumerate(layers):
            stands[position, layer.symbol] = True
    most = most if repeats else most.clip(max=1)
    forced = _agreed(symbols, fewest.tolist(), most.tolist(), stands.tolist(), alphabet)
    return Survey(strings, forced)


def _spellings(sets: Numbers, symbols: list[Symbol], length: int, repeats: bool = True) -> Numbers:
    """For each set, how many strings one arrangement of its symbols stands for."""
    hands = _unpack(sets, length)
    choices = np.array(list(map(len, symbols)), np.int64)[hands]
    if not repeats:
        for place in range(length):
            choices[:, place] -= (hands[:, :place] == hands[:, place, None]).sum(1)
    return np.asarray(choices.prod(1))


def estimate_strings(clues: Sequence[Clue], length: int, alphabet: Alphabet) -> float:
    """Roughly how many strings fit clues that some string does, from a sample of letter sets."""
    symbols = _symbols(clues, alphabet)
    sets = _all_letter_sets(shared_sums(clues, symbols, length), length)
    sample = sets[:: 1 + len(sets) // _SAMPLE]
    _, ways = _deal(sample, placed_sums(clues, symbols, length), length)
    ways *= _spellings(sample, symbols, length)
    # A sample that happens to make no string says little, and must not pass for a small count.
    return float(ways.mean()) * len(sets) if ways.any() else math.inf


def fitting_strings(
    clues: Sequence[Clue], length: int, alphabet: Alphabet, conditions: Sequence[Condition] = ()
) -> Iterator[str]:
    """The strings that fit the clues and meet the conditions, lazily."""
    symbols = _symbols(clues, alphabet, union(condition.facts for condition in conditions))
    on_cells = [condition for condition in conditions if condition.counts_places]
    on_copies = [condition for condition in conditions if not condition.counts_places]
    shared = shared_sums(clues, symbols, length, on_copies)
    placed = placed_sums(clues, symbols, length, on_cells)
    size = _FIRST_BATCH
    for sets in _letter_sets(shared, length, _MOST_GROWN_LAZILY):
        while len(sets):
            layers, ways = _deal(sets[:size], placed, length)
            for deal in np.flatnonzero(ways).tolist():
                for path in _paths(layers, deal):
                    yield from map("".join, product(*(symbols[symbol] for symbol in path)))
            sets, size = sets[size:], min(size * 8, _LARGEST_BATCH[length])


def _symbols(clues: Sequence[Clue], alphabet: Alphabet, also: Facts = 0) -> list[Symbol]:
    """Each letter that is guessed or in `also`, most used first, then the rest as one symbol."""
    uses = Counter("".join(clue.guess for clue in clues))
    uses.update(alphabet.letters_of(also))
    unused = alphabet.spell(letter for letter in alphabet if letter not in uses)
    return [[alphabet.letter(letter)] for letter, _ in uses.most_common()] + [unused] * bool(unused)


def _all_letter_sets(shared: Sums, length: int) -> Numbers:
    return np.concatenate([np.zeros(0, np.int64), *_letter_sets(shared, length, _MOST_GROWN)])


def _letter_sets(shared: Sums, length: int, most_grown: int) -> Iterator[Numbers]:
    """The sets that give every sum its total, some at a time."""
    times = np.arange(length + 1, dtype=np.int8)
    run = np.array([sum(1 << _BITS * i for i in range(n)) for n in range(length + 1)], np.int64)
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
        sets = sets[parent] << _BITS * choice | symbol * run[choice]
        room, owed = room[kept], owed.compress(kept, 1)
        for start in range(0, len(sets), most_grown):
            part = slice(start, start + most_grown)
            yield from grow(symbol + 1, sets[part], room[part], owed[:, part])

    return grow(0, np.zeros(1, np.int64), np.full(1, length, np.int8), shared.totals[:, None])


def _unpack(sets: Numbers, size: int) -> Numbers:
    return sets[:, None] >> _BITS * np.arange(size) & (1 << _BITS) - 1


def _deal(sets: Numbers, placed: Sums, length: int) -> tuple[list[_Layer], Numbers]:
    """The graph of the sets' arrangements that fit, and how many of them each set has."""
    # The spare column keeps the rows from being empty when there are no clues.
    gains = np.concatenate([placed.gains, np.zeros((len(placed.gains), 1, length), np.int8)], 1)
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

        held, shift = sets[source], _BITS * slot.astype(np.int64)
        left = held & (1 << shift) - 1 | held >> shift + _BITS << shift
        # The symbols dealt so far decide the debt, so its row fits in the bits that they have left.
        freed = _BITS * (position + 1)
        deals, target = np.unique(left << freed | debt, return_inverse=True)
        sets, debt = deals >> freed, deals & (1 << freed) - 1
        layers.append(_Layer(source, symbol, target))

    ways = np.ones(len(sets))
    for position in reversed(range(length)):
        alive = ways[layers[position].target] > 0
        layer = layers[position] = _Layer(*(part[alive] for part in layers[position]))
        ways = np.bincount(layer.source, ways[layer.target], sizes[position]).astype(float)
    return layers, ways.astype(np.int64)


def _pay(
    debts: Small, debt: Numbers, symbol: Numbers, pays: Small, most_owed: Small
) -> tuple[Small, Numbers]:
    """The placed numbers still owed, and each deal's row of them: -1 if it can't be paid off."""
    pair = debt * len(pays) + symbol
    pairs = np.flatnonzero(np.bincount(pair))
    after = debts[pairs // len(pays)] - pays[pairs % len(pays)]
    payable = ((after >= 0) & (after <= most_owed)).all(1)
    rows, row = np.unique(after[payable].view(f"V{after.shape[1]}").ravel(), return_inverse=True)
    row_of_pair = np.full(len(pays) * len(debts), -1)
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
    symbols: list[Symbol],
    fewest: list[int],
    most: list[int],
    stands: list[list[bool]],
    alphabet: Alphabet,
) -> Known:
    yes = possible = 0
    for symbol, letters in enumerate(symbols):
        is_alone = len(letters) == 1
        for letter in letters:
            yes |= letter.copy() * ((1 << fewest[symbol]) - 1) * is_alone
            possible |= letter.copy() * ((1 << most[symbol]) - 1)
            for position, standing in enumerate(stands):
                if standing[symbol]:
                    possible |= letter.cell(position)
                    yes |= letter.cell(position) * (is_alone and sum(standing) == 1)
    return Known(alphabet, yes, alphabet.facts & ~possible)
