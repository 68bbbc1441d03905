import json
from string import ascii_uppercase

import pytest
from helpers import paths
from hypothesis import given, settings
from hypothesis import strategies as st

from wordgame import WordGameError
from wordgame.geocache import digit_key, key_steps, read_key

CASES = json.loads((paths.CASES / "keys.json").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["key"])
def test_shared_keys(case):
    assert digit_key(*case["words"]) == case["key"]


def test_the_steps():
    assert key_steps(" blast", "Sassy") == (
        "AABLSSSSTY",
        ((1, "A", "C"), (5, "S", "U"), (6, "S", "V"), (7, "S", "W")),
        "ACBLSUVWTY",
        "ABCLSTUVWY",
    )


@settings(derandomize=True, deadline=None)
@given(st.text("ABMXYZ", min_size=10, max_size=10), st.integers(4, 6))
def test_the_key_matches_linear_probing(letters, cut):
    slots = {ascii_uppercase.index(letter) for letter in letters}
    for slot in sorted(slots):
        for _ in range(letters.count(ascii_uppercase[slot]) - 1):
            slots.add(next(i % 26 for i in range(slot, slot + 26) if i % 26 not in slots))
    expected = "".join(ascii_uppercase[slot] for slot in sorted(slots))
    assert digit_key(letters[:cut], letters[cut:]) == expected


def test_a_key_needs_ten_letters():
    with pytest.raises(WordGameError, match=r"ten letters.*nine"):
        digit_key("BLAST", "TRAP")


@pytest.mark.parametrize(
    "text",
    [
        "A=2, B=13",
        "a = 2\r\nb = 13.",
        "A:2;B:13",
        "A2 B13",
        "A\t2\nB\t13",
        "2=A and 13=B",
        "A=2,B=13",
    ],
)
def test_typed_values(text):
    assert read_key(text) == {"A": 2, "B": 13}


def test_ten_letters():
    assert read_key("abcls tuvwy") == dict(zip("ABCLSTUVWY", range(10), strict=True))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "Type a key"),
        ("ABC", "three letters"),
        ("AABLSSSSTY", "A twice"),
        ("A=1, A=2", "A twice"),
        ("A=1, B=", "“B=”"),
        ("A=-1", "whole number"),
        ("A=1.5", "whole number"),
        ("AB=12", "“AB=12”"),
        ("A=1000000", "999,999"),
        ("A=1 " * 200, "500 characters"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_keys(text, cause):
    with pytest.raises(WordGameError, match=cause):
        read_key(text)
