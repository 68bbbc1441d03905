"""Which block is which word: the uses that a block can have, and the rules that propose one."""

import re
from collections.abc import Sequence

from wordgame.mastermind.reading.blocks import Block
from wordgame.mastermind.reading.rows import style

USES = ("first", "second", "both", "neither")
_EXAMPLE = re.compile(r"(?i)\bexamples?\b|\be\.g\.")


def propose(blocks: Sequence[Block], *, may_split: bool = True) -> tuple[str, ...]:
    """A use for each block. Unless it `may_split`, only a text that says so has two words."""
    # Of two that are as long, prose is less often in capitals.
    longest = max(blocks, key=lambda block: (_size([block]), block.rows[0].guess.isupper()))
    kept = [block for block in blocks if block is longest or not _is_aside(block, longest)]
    groups = _grouped(kept, may_split)
    best = max(groups, key=lambda group: (_size(group), group[0].is_table))
    if best[0].is_table or (may_split and len(kept) == 1 and _is_doubled(longest)):
        chosen = {"both": best}
    else:
        lists = [group for group in groups if not group[0].is_table]
        two = sorted(lists, key=_size, reverse=True)[:2]
        chosen = dict(zip(USES, sorted(two, key=lists.index), strict=False))
    uses = {block.rows[0].line.number: use for use, group in chosen.items() for block in group}
    return tuple(uses.get(block.rows[0].line.number, "neither") for block in blocks)


def _is_aside(block: Block, longest: Block) -> bool:
    """Whether it is a worked example, or a stray such as "Terrain 2/5" that is unlike the clues."""
    if _is_headed(block):
        return False
    if _EXAMPLE.search(block.caption):
        return True
    guess, usual = block.rows[0].guess, longest.rows[0].guess
    return style(guess) != style(usual) and _size([block]) < (1 if len(guess) == len(usual) else 2)


def _grouped(blocks: Sequence[Block], may_split: bool) -> list[list[Block]]:
    """The blocks of each word, or of each table of two words."""
    # One bare name alone is a title.
    has_names = len({block.heading for block in blocks if block.heading}) > 1
    groups = [[blocks[0]]]
    for block in blocks[1:]:
        last = groups[-1]
        if block.is_table or last[0].is_table:
            is_alike = (
                block.is_table == last[0].is_table and block.header.labels == last[0].header.labels
            )
            group = last if block.is_sequel and is_alike else []
        elif _is_headed(block) or (block.heading and has_names):
            # One owner may hide both words, one after the other.
            earlier = groups[:-1] if _is_headed(block) else groups
            group = next((each for each in earlier if each[0].heading == block.heading), [])
        else:
            group = [] if may_split and _clash(last, block) else last
        if not group:
            groups.append(group)
        group.append(block)
    return groups


def _clash(group: Sequence[Block], block: Block) -> bool:
    """Whether no one word could give both: they assess a guess differently, or differ in length."""
    known = {entry.guess.upper(): entry.numbers for each in group for entry in each.entries}
    differ = (known.get(each.guess.upper(), each.numbers) != each.numbers for each in block.entries)
    lengths = {len(each.guess) for each in block.entries}
    return any(differ) or (_size([block]) > 1 and lengths.isdisjoint(map(len, known)))


def _is_doubled(block: Block) -> bool:
    """Whether a list is a table that has lost its rows: it has each guess twice, or ends twice."""
    pairs = list(zip(block.entries[::2], block.entries[1::2], strict=False))
    if len(pairs) < 2 or len(block.entries) % 2 or _is_headed(block):
        return False
    differ = any(left.numbers != right.numbers for left, right in pairs)
    return (block.has_each_guess_twice and differ) or all(each.ends_game for each in pairs[-1])


def _is_headed(block: Block) -> bool:
    return bool(block.heading and not block.heading.is_bare)


def _size(blocks: Sequence[Block]) -> int:
    """How many rows are broken, or assessments could be real, as those in prose seldom could."""
    entries = (entry for block in blocks for entry in block.entries)
    possible = sum(entry.numbers[1] <= entry.numbers[0] <= len(entry.guess) for entry in entries)
    return possible + sum(bool(row.fault) for block in blocks for row in block.rows)
