"""The wrapper that every save shares: its kind, its version, and its state out of plain sight."""

import base64
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.lexicon.shipped import unprintable_words

VERSION = 1
_STATE = re.compile(r'"state": ?"([^"]*)"')
_MOST_BYTES = 12_000_000
_NAMES = {
    "board": "Your saved game",
    "sets": "Your list of sets",
    "spellings": "Your spelling list",
    "sitting": "Your saved game",
    "attempt": "Your saved puzzle",
    "aside": "Your earlier text",
    "best": "Your personal best",
    "bookmark": "Your place in this lesson",
    "desk": "Your last worksheet",
    "draft": "Your saved draft",
    "pad": "Your work on this puzzle",
    "words": "Your saved word list",
}


def encode(kind: str, state: dict[str, Any], seconds: float = 0) -> str:
    """The text to store. `seconds` stays outside, where the browser's stopwatch can update it."""
    # This hides spoilers and, by zlib's checksum, shows damage. It is not secrecy.
    packed = base64.b64encode(zlib.compress(json.dumps(state).encode())).decode()
    return json.dumps({"kind": kind, "version": VERSION, "seconds": seconds, "state": packed})


@contextmanager
def decode(kind: str, text: str) -> Iterator[dict[str, Any]]:
    """A save's state, with its `seconds`. Any failure in reading it counts as damage."""
    is_newer = False
    try:
        envelope = json.loads(text)
        is_newer = envelope["version"] > VERSION
        if envelope["kind"] != kind or envelope["version"] != VERSION:
            raise ValueError(kind)
        unpacker = zlib.decompressobj()
        packed = base64.b64decode(envelope["state"], validate=True)
        state = json.loads(unpacker.decompress(packed, _MOST_BYTES))
        if not unpacker.eof or not 0 <= envelope["seconds"] < 1e9:
            raise ValueError(kind)
        yield state | {"seconds": envelope["seconds"]}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, zlib.error):
        fault = "comes from a newer version of wordgame" if is_newer else "is damaged"
        raise WordGameError(f"{_NAMES[kind]} {fault}, so it cannot be opened.") from None


def with_list(text: str, list_id: str | None) -> str:
    """The save of a game or a best, with the word list that the game was dealt from."""
    return json.dumps(json.loads(text) | {"list": list_id})


def list_of(text: str) -> str | None:
    """That list, from a save that has opened. Early saves do not say."""
    list_id = json.loads(text).get("list")
    return list_id if isinstance(list_id, str) else None


def fingerprint(text: str | None) -> int:
    """The same for two saves that differ only in their clocks."""
    packed = _STATE.search(text or "")
    return hash(packed[1] if packed else text)


def dictionary_of(size: int, current: Lexicon) -> Lexicon:
    """The dictionary that a game began on, known by its size; or else all that there is."""
    for lexicon in (current, Lexicon.default()):
        if len(lexicon) == size:
            return lexicon
    return current.drawing_from(Lexicon.default())


def accepting(words: Iterable[str | None], lexicon: Lexicon) -> Lexicon:
    """The lexicon, with these words added: a game must stay winnable if its list has gone."""
    missing = [word for word in words if word and word not in lexicon]
    if not missing:
        return lexicon
    common = [word for word in lexicon if lexicon.is_common(word)]
    return Lexicon([*lexicon, *missing], common, unprintable_words())
