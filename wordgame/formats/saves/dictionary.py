"""What a game's save keeps of its word list, so that it still opens when the list has gone."""

from collections.abc import Iterable, Mapping
from typing import Any

from wordgame.formats.links import has_game, read_link
from wordgame.lexicon import Lexicon
from wordgame.lexicon.alphabet import A_TO_Z, alphabet_of, fold, is_word
from wordgame.lexicon.shipped import unprintable_words
from wordgame.lexicon.words import Excerpt


def written_dictionary(
    lexicon: Lexicon, code: str, needed: Iterable[str | None], lengths: Iterable[int]
) -> dict[str, Any]:
    """The list's size. The shipped words can stand in for English, and a link has its own.

    Any other game keeps the words that it needs, and a short list's words of its lengths.
    """
    state: dict[str, Any] = {"dictionary": len(lexicon)}
    if lexicon.is_english or has_game(code):
        return state
    words = {word for word in needed if word and lexicon.has_exactly(word)}
    if lexicon.shows_words:
        words.update(*map(lexicon.words, lengths))
    kept = {"alphabet": lexicon.alphabet, "words": " ".join(sorted(words))}
    return state | {"language": kept | {"bank": lexicon.shows_words}}


def dictionary_of(state: Mapping[str, Any], current: Lexicon) -> Lexicon:
    """The list that a game began on, if it is here; or else the nearest thing to it."""
    if has_game(code := state.get("code", "")):
        # A link's game is played on the link's words, whatever list is loaded here.
        return read_link(code).lexicon
    size, shipped = state["dictionary"], Lexicon.default()
    if kept := state.get("language"):
        words, alphabet, bank = kept["words"].split(), kept["alphabet"], bool(kept["bank"])
        is_alike = (current.alphabet, current.shows_words) == (alphabet, bank)
        is_same = is_alike and not current.is_english and (not bank or len(current) == size)
        if is_same and all(map(current.has_exactly, words)):
            return current
        return Excerpt(words, alphabet, bank)
    # The game is in A to Z: it is English, or from a release that dropped every mark.
    if len(shipped) == size != len(current) or set(current.alphabet).isdisjoint(A_TO_Z):
        return shipped
    if not current.alphabet.isascii():
        current = Lexicon(filter(is_word, map(fold, current)), alphabet=A_TO_Z)
    return current if len(current) == size else current.drawing_from(shipped)


def accepting(words: Iterable[str | None], lexicon: Lexicon) -> Lexicon:
    """The lexicon, with these words added: a game must stay winnable if its list has gone."""
    missing = [word for word in words if word and not lexicon.has_exactly(word)]
    if not missing:
        return lexicon
    common = [word for word in lexicon if lexicon.is_common(word)]
    alphabet = alphabet_of([lexicon.alphabet, *missing])
    return Lexicon([*lexicon, *missing], common, unprintable_words(), alphabet=alphabet)
