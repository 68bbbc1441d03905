import json
import random
import time

import pytest
from helpers.paths import CASES

from wordgame import WordGameError
from wordgame.geocache import Location, find_formulas, locate, write_formula
from wordgame.geocache.listing import formula_lines

SHARED = [case["formula"] for case in json.loads((CASES / "formulas.json").read_text("utf-8"))]
FORMULA = "N 51 3B.CEH W 000 0N.OST"
AFTER = [
    *("", ".", ". Bring a pen.", " Bring a pen", ", and bring a pen", " (bring a pen)", "!"),
    *(" - bring a pen", "—bring a pen", " / Good luck", " - GOOD LUCK", "\nA = 1", "\n- A pen"),
    *(" where A is the year", " A=1, B=2", " is the place", "\n5 stars", " [Checker]"),
]


def test_a_listing_gives_its_formula_and_not_its_posted_coordinates():
    assert find_formulas((CASES / "listing.txt").read_text("utf-8")) == [FORMULA]


@pytest.mark.parametrize(
    "formula",
    [
        *SHARED,
        "N 42 1 B . C L S W 071 0 T . U V W",
        "N 42 1 (B) . (C) (L) (S) W 071 [T].{U}(V)W",
        "N (U×V) (T+U).(CLS) W (VC−B) (BA÷C).(UVW)",
        "N AB CD.EFG W HIJ KL.MNO",
        "N 42* 1B.CLS W 71 deg 0T.UVW min",
        "N 42° 1B' CL.S\" W 071° 0T' UV.W\"",
        "N 51.5ABCD W 0.1EFGH",
        "42° 1B.CLS' N 071° 0T.UVW' W",
        "N 47 21.AB x C - E E 011 05.A² + B**2",
        "N 47 21.125 E 011 05.(A+B) (C+D)",
    ],
)
def test_a_formula_is_taken_whole_and_alone(formula):
    for after in AFTER:
        text = f"N 51° 30.000 W 000° 07.000\nIt's north of us, at {formula}{after}"
        assert find_formulas(text) == [" ".join(formula.replace(", ", " ").split())], after


@pytest.mark.parametrize(
    "text",
    [
        "Latitude: N 51 3B.CEH\r\n\r\nLongitude: W 000 0N.OST",
        "The latitude is N 51 3B.CEH and the longitude is W 000 0N.OST.",
        "N 51 3B.CEH - W 000 0N.OST",
        "**N 51 3B.CEH** **W 000 0N.OST** Enjoy",
        "`N 51 3B.CEH`, `W 000 0N.OST`",
        "Final\tN\xa051 3B.CEH\tW 000 0N.O\u200bST\t",
        "N 51 3B.CEH W 000\n0N.OST",
        f"The cache ({FORMULA}) is small",
        f'"{FORMULA}",,',
        f"N 51 30.000 W 000 07.000 - {FORMULA}",
        f"{FORMULA}\nOnce more: North 51° 3b.ceh' West 000° 0n.ost'",
    ],
)
def test_what_stands_around_and_between_the_halves(text):
    assert find_formulas(text) == [FORMULA]


@pytest.mark.parametrize(
    "place",
    [
        "N 51° 30.000 W 000° 07.000",
        "North 51 deg 30.000 min West 0 deg 07.000 min",
        "51°30'00.0\"N 0°07'00.0\"W",
        "S 33.85 E 151.2",
    ],
)
def test_plain_coordinates_are_no_formula(place):
    for after in [*AFTER, " - A nice walk", " (P)", " - CAR PARK", "(parking)", " - TH", " P1"]:
        assert find_formulas(f"Parking at {place}{after}") == [], after


def test_prose_is_no_formula():
    assert find_formulas("Go north of it. The west of it. And so on, e.g. N 5 or W 7.") == []


def test_several_formulas_come_in_order():
    other = "N 51 2A.BCD W 000 0E.FGH"
    assert find_formulas(f"Stage 2: {other} Final: {FORMULA}") == [other, FORMULA]


@pytest.mark.parametrize(
    "wrapped",
    [
        "N 51 31.(A+C)(E)(H) W 000 08.(B+1)\n(C-1)(D)",
        "N 51 31.(A+C)\n(E)(H) W 000 08.(B+1)(C-1)(D)",
        "N 51 31.(A+C)(E)(H) W 000 08.(B+1)(C\n-1)\n[D]",
        "N 51 31.(A+C)(E)(H) W 000 08.(B+1)(C -\n1)(D)",
        "N 51 31.(A+C)(E)(H) W 000 08.(B+1)(C-1)\nD",
        "N 51 31.(A+C)(E)(H) W 000 08.(B*C*D)\n+ E",
        "N 51 31.(A+C)(E)(H) W 000 08.(B*C*D) +\nE",
        "N 51 31.(A+C)(E)(H) W 000 08.(C*D*E)\n− B\n× C",
        "N 51 31.(C*H)\n- B W 000 08.BCD",
    ],
)
def test_a_wrapped_formula_is_joined_and_its_lines_are_told(wrapped):
    ((formula, lines),) = formula_lines(f"Park here.\n\nGo to {wrapped}\nBring a pen.").items()
    assert locate(formula, "ABCDEFGHIJ") == locate(wrapped.replace("\n", ""), "ABCDEFGHIJ")
    assert lines == range(3, 4 + wrapped.count("\n"))


@pytest.mark.parametrize("below", ["\n+ C", "(bring a pen)", "* C = the year", "**Hint**", "----"])
def test_a_line_that_does_not_continue_a_formula(below):
    assert find_formulas(f"{FORMULA}\n{below}") == [FORMULA]


def test_a_next_line_that_may_be_prose_is_given_both_ways():
    assert find_formulas(f"{FORMULA}\n- C is the year") == [FORMULA, f"{FORMULA} - C"]


def test_an_end_in_doubt_is_given_both_ways():
    assert find_formulas(f"{FORMULA} - 20 m from the path") == [FORMULA, f"{FORMULA} - 20"]


@pytest.mark.parametrize("end", ["1(A+B", "1(A mod B)", "A+sqrt(B)", "A?C", "ABC + bonus", "A(2B"])
def test_a_faulty_formula_is_not_cut_down_to_a_sound_one(end):
    (formula,) = find_formulas(f"N 51 30.ABC W 000 07.{end}")
    with pytest.raises(WordGameError):
        locate(formula, "A=1, B=2, C=3")


@pytest.mark.parametrize("key", ["ABCLSTUVWY", "NESWABCDXO"])
def test_written_formulas_are_found(key):
    rng = random.Random(3)
    for _ in range(200):
        formula = write_formula(Location(rng.uniform(-90, 90), rng.uniform(-180, 180)), key, rng)
        assert find_formulas(f"Go to {formula}{rng.choice(AFTER)}") == [formula]


@pytest.mark.parametrize(
    "unit", ["N 1 ", "N 1 1.A+", "(", "(A)", "1 ", f"{FORMULA} ", "N 1 1.1 W "]
)
def test_time_grows_in_step_with_the_text(unit):
    def seconds(size):
        start = time.process_time()
        find_formulas(unit * (size // len(unit)))
        return time.process_time() - start

    assert seconds(8_000) < 24 * seconds(1_000) + 0.05


def test_only_text_is_searched():
    with pytest.raises(WordGameError, match="not text"):
        find_formulas(None)


@pytest.mark.parametrize(
    ("wrapped", "end"),
    [
        ("(T+U)\nx (D+E)", "(T+U) x (D+E)"),
        ("(T+U) x\nD", "(T+U) x D"),
        ("(T+U)\nX marks the spot", "(T+U)"),
        ("(T+U)\n(BYOP)", "(T+U)"),
    ],
)
def test_a_line_that_starts_with_a_times_sign_goes_on_and_a_remark_does_not(wrapped, end):
    start = "N 53° 2B.DEI W 001° 4R."
    assert find_formulas(start + wrapped) == [start + end]
