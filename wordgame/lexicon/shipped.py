"""The word lists in `data/words`."""

from functools import cache

from wordgame.resources import bundled


def shipped_words(name: str) -> list[str]:
    """The words of one list: "accepted", "common", "blocked" or "unlisted"."""
    return (bundled("data") / "words" / f"{name}.txt").read_text("ascii").split()


@cache
def blocked_words() -> frozenset[str]:
    """Slurs and obscenities, which no tiles may spell and no game may draw."""
    return frozenset(shipped_words("blocked"))


@cache
def unprintable_words() -> frozenset[str]:
    """The blocked and the unlisted words: all that the product never shows of its own accord."""
    return blocked_words() | frozenset(shipped_words("unlisted"))
