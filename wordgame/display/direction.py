"""Hebrew and Arabic words among English ones.

A browser lets such a word pull in the digits and commas beside it, so that a clue's 3-1 can read
1-3. Text stays plain everywhere else, and each word is set apart here, as it is shown.
"""

import re

# Unicode keeps these blocks for the scripts that run from right to left.
_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
_ANY = re.compile(_LETTER)
# A proof writes ? for a letter that is not known, and follows such a word with a stop or a comma.
_WORD = rf"(?:(?<!\?)\?+)?{_LETTER}+(?:\?+{_LETTER}+)*(?:\?+(?=[.,]))?"
# Words with only spaces between them are a phrase, and keep their order.
_PHRASE = re.compile(f"{_WORD}(?:[ \u200c\u200d-]{_WORD})*")
# The games spell a final form as the usual letter. A few words really end in פ, so it stays.
_LAST_LETTER = re.compile("(?<=[א-ת])[כמנצ](?![א-ת?׳״'’\u0591-\u05c7])")
_FINAL_FORMS = dict(zip("כמנצ", "ךםןץ", strict=True))
_ENGLISH = re.compile("[0-9A-Za-z]")
_TAG_AND_TEXT = re.compile(r"(<[^<>]*>|^)([^<]+)")
# These can hold no markup, or have a direction of their own.
_LEFT_ALONE = re.compile(r"<(?:bdi|option|style|text|textarea|title|tspan)\b|<[^>]* dir=")


def direction(text: str) -> str:
    """As HTML's `dir` names it."""
    return "rtl" if _ANY.search(text) else "ltr"


def isolated(html: str) -> str:
    """The HTML with each right-to-left word or phrase of its text in a `bdi` element."""
    return _TAG_AND_TEXT.sub(_isolate, html) if _ANY.search(html) else html


def ended(svg: str) -> str:
    """The same for a chart, whose text can hold no `bdi`: a left-to-right mark ends each phrase."""
    return _PHRASE.sub("\\g<0>\u200e", svg)


def _with_final_forms(text: str) -> str:
    return _LAST_LETTER.sub(lambda letter: _FINAL_FORMS[letter[0]], text)


def _isolate(found: re.Match[str]) -> str:
    tag, text = found.groups()
    if not tag.startswith("<textarea"):
        text = _with_final_forms(text)
    if _LEFT_ALONE.match(tag) or not _ANY.search(text):
        return tag + text
    is_all_of_its_element = tag[1:2] != "/" and found.string.startswith("</", found.end())
    if is_all_of_its_element and not _ENGLISH.search(text):
        # It may be someone's sentence, whose commas are its own.
        return f"{tag}<bdi>{text}</bdi>"
    # A flex box would make an item of each piece, and drop the spaces between them.
    return tag + "<span>" + _PHRASE.sub(r"<bdi>\g<0></bdi>", text) + "</span>"
