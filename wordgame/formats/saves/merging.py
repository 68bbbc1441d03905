"""Two browsers' records made one, with nothing lost on either side."""

from collections.abc import Mapping
from contextlib import suppress
from zlib import crc32

from wordgame.errors import WordGameError
from wordgame.formats.saves.envelope import decode, encode, fingerprint, label_of
from wordgame.lexicon import Lexicon

# Where two records want one key, the other is kept under this.
SPARES = "wordgame.spare."
# Of two such records, the better holds all that matters of the other.
_ONLY_THE_BETTER = {"best", "day", "set", "result"}
# A record that cannot be read may be from a newer release, so it is never dropped.
# It ranks above an untouched game, and below a begun one.
_UNREADABLE = (0, 0.5)


def merged(own: Mapping[str, str], other: Mapping[str, str]) -> dict[str, str]:
    """What must be written to give `own` all that `other` has. On a tie, `own` keeps its place."""
    changes = {}
    for key, text in other.items():
        if key not in own:
            changes[key] = text
        elif fingerprint(text) != fingerprint(own[key]) or label_of(text, "kind") == "best":
            lesser = text
            if _worth(key, text) > _worth(key, own[key]):
                changes[key], lesser = text, own[key]
            is_covered = (
                label_of(lesser, "kind") in _ONLY_THE_BETTER and _worth(key, lesser) != _UNREADABLE
            )
            if any(_worth(key, lesser)) and not is_covered:
                changes |= spare(key, lesser)
    return {key: text for key, text in changes.items() if key in other or key not in own}


def spare(key: str, text: str) -> dict[str, str]:
    name = crc32(f"{key} {fingerprint(text)}".encode())
    return {f"{SPARES}{name:08x}": encode("spare", {"key": key, "text": text})}


def load_spare(text: str) -> tuple[str, str]:
    """The key that it wants, and its record."""
    with decode("spare", text) as state:
        return str(state["key"]), str(state["text"])


def _worth(key: str, text: str) -> tuple[float, ...]:
    """Records of one kind sort by this. It is all noughts for one that holds no work."""
    from wordgame.formats.saves import board, day, friend_match, played

    kind = str(label_of(text, "kind"))
    with suppress(WordGameError, KeyError):
        if kind == "best":
            best = board.load_best(text)
            return best.score, -best.seconds
        if kind == "day":
            entry = day.load_day(text)
            return entry.counts, entry.begun == entry.day, bool(entry.finished), bool(entry.begun)
        if kind == "friend":
            seats = friend_match.load_match(text).match.seats
            return (sum(bool(each.word) + len(each.guesses) + each.gave_up for each in seats),)
        if kind in played.GAME_KINDS:
            game, code, *_ = played.read_played(text, played.format_of(kind), Lexicon.default())
            # A finished game of one's own has nothing left to give, but any other is a result.
            return game.decided and bool(code or ".daily." in key), game.under_way
        with decode(kind, text) as state:
            return (_holds_text(state),)
    return _UNREADABLE


def _holds_text(value: object) -> bool:
    value = [*value.values()] if isinstance(value, dict) else value
    return any(map(_holds_text, value)) if isinstance(value, list) else bool(value)
