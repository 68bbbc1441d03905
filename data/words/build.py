"""Build the shipped word lists from SCOWL 2020.12.07.

    apt-get install scowl && apt-get source scowl
    python3 data/words/build.py scowl-2020.12.07/misc

`curation.toml` holds our model-labelled additions to SCOWL's taboo lists.
"""

import argparse
import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
ACCEPTED_SIZE = 80
COMMON_SIZE = 20
# A word counts as an inflection only of a stem this familiar: BRING is not BR + ING.
STEM_SIZE = 35
GAME_LENGTHS = range(4, 9)
# Only the spelling board plays these.
SHORT_LENGTH = 3
LONG_LENGTHS = range(9, 16)


def read_words(paths: Iterable[Path]) -> set[str]:
    """The lower-case entries of these lists, with accents folded, in upper case."""
    text = " ".join(path.read_text("utf-8") for path in paths)
    folded = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return {entry.upper() for entry in folded.split() if re.fullmatch("[a-z]+", entry)}


def scowl_words(folder: Path, spellings: Iterable[str], size: int) -> set[str]:
    lists = (path for spelling in spellings for path in folder.glob(f"{spelling}-words.*"))
    return read_words(path for path in lists if int(path.suffix[1:]) <= size)


def possible_stems(word: str) -> Iterator[str]:
    """The words of which this could be a plain -S, -ED or -ING form."""
    if re.search("[^S]S$", word):
        yield word[:-1]
        yield re.sub("(S|X|Z|CH|SH|O)ES$", r"\1", word)
        yield from (re.sub("VES$", ending, word) for ending in ("F", "FE"))
        yield re.sub("IES$", "Y", word)
    ending = re.fullmatch("(.*[AEIOUY].*)(ED|ING)", word)
    if ending and not re.search("[^R]EED$", word):
        base = ending[1]
        yield from (base, base + "E", re.sub(r"(.)\1$", r"\1", base))
        yield from (re.sub("IED$", "Y", word), re.sub("YING$", "IE", word))


def is_inflection(word: str, stems: set[str]) -> bool:
    return any(len(stem) > 1 and stem != word and stem in stems for stem in possible_stems(word))


def acknowledged(words: set[str]) -> set[str]:
    """The short words, and those that another word's tiles can spell: few long ones can be."""
    sharing = Counter("".join(sorted(word)) for word in words)
    return {w for w in words if len(w) == SHORT_LENGTH or sharing["".join(sorted(w))] > 1}


def build(scowl: Path, taboo: Path) -> dict[str, set[str]]:
    curation = {
        name: set(text.upper().split())
        for name, text in tomllib.loads((HERE / "curation.toml").read_text("utf-8")).items()
    }
    everything = scowl_words(scowl, ["*"], ACCEPTED_SIZE)
    taboo_words = read_words([*taboo.glob("offensive.*"), *taboo.glob("profane.*")])
    if not everything or not taboo_words:
        raise SystemExit(f"Found no SCOWL lists in {taboo if everything else scowl}.")

    def with_inflections(stems: set[str]) -> set[str]:
        inflected = {word for word in everything if is_inflection(word, stems)}
        return (stems | inflected) - curation["innocent"]

    rude = with_inflections(curation["unlisted"])
    blocked = with_inflections((taboo_words - rude) | curation["blocked"])
    accepted = everything - blocked
    unlisted = rude & accepted
    stems = scowl_words(scowl, ["english", "american"], STEM_SIZE)
    familiar = scowl_words(scowl, ["english", "american"], COMMON_SIZE)
    common = {word for word in familiar & accepted if not is_inflection(word, stems)}
    also_blocked, also_rude = curation["other_blocked"], curation["other_unlisted"]
    return {
        "accepted": accepted,
        "common": common - unlisted - curation["uncommon"],
        "blocked": blocked,
        "unlisted": unlisted,
        "other_accepted": acknowledged(everything) - blocked - also_blocked,
        "other_unprintable": blocked | rude | also_blocked | also_rude,
    }


def sizes(scowl: Path, words: set[str]) -> dict[int, set[str]]:
    """The words by the smallest SCOWL size that has them. Those of the largest are left out."""
    levels = sorted({int(path.suffix[1:]) for path in scowl.glob("*-words.*")})
    by_size, seen = {}, set[str]()
    for size in (level for level in levels if level < ACCEPTED_SIZE):
        by_size[size] = scowl_words(scowl, ["*"], size) & words - seen
        seen |= by_size[size]
    return by_size


def playable(words: Iterable[str]) -> list[str]:
    return sorted(word for word in words if len(word) in GAME_LENGTHS)


def of_other_lengths(words: Iterable[str]) -> list[str]:
    return sorted(word for word in words if len(word) in (SHORT_LENGTH, *LONG_LENGTHS))


def write_sizes(scowl: Path, accepted: set[str]) -> None:
    """Each size on a line, followed by its words."""
    lines = (
        line for size, words in sizes(scowl, accepted).items() for line in (size, *playable(words))
    )
    (HERE / "sizes.txt").write_text("".join(f"{line}\n" for line in lines), "ascii")


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the shipped word lists from SCOWL.")
    parser.add_argument("taboo", type=Path, help="the misc folder of SCOWL's source package")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    options = parser.parse_args()
    lists = build(options.scowl, options.taboo)
    for name, words in lists.items():
        kept = of_other_lengths(words) if name.startswith("other_") else playable(words)
        (HERE / f"{name}.txt").write_text("\n".join(kept) + "\n", "ascii")
        print(f"{name}: {len(kept):,} words")
    write_sizes(options.scowl, lists["accepted"])


if __name__ == "__main__":
    main()
