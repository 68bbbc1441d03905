"""Swaps of letters or positions that leave a list as it is. Classic Mastermind has many."""

from collections.abc import Sequence
from itertools import combinations, product

import numpy as np

from wordgame.mastermind.engine.table import Indices


def symmetries(words: Sequence[str]) -> list[Indices]:
    """For each such swap, the index that every word goes to."""
    index = {word: place for place, word in enumerate(words)}
    letters, positions = sorted(set("".join(words))), range(len(words[0]))
    renamings = [{}, *(str.maketrans(a + b, b + a) for a, b in combinations(letters, 2))]
    swaps = [{}, *({a: b, b: a} for a, b in combinations(positions, 2))]
    found = []
    for renaming, swap in list(product(renamings, swaps))[1:]:
        order = [swap.get(position, position) for position in positions]
        images = ("".join(word[place] for place in order).translate(renaming) for word in words)
        try:
            found.append(np.array([index[image] for image in images]))
        except KeyError:
            continue
    return found
