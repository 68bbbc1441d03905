"""What students might hand in. Each answer is a cell, under its task's id."""

# Right, though unlike the model answers. Their helpers have names that a hidden test might use.
RIGHT = {
    "shared": """
def shared(guess, hidden):
    rest = list(hidden)
    for letter in guess:
        print(letter, rest)
        if letter in rest:
            rest.remove(letter)
    return len(hidden) - len(rest)
""",
    "sure-letters": """
import pandas as pd

def groups(words):
    return pd.Series([letter for word in words for letter in set(word)]).value_counts()

def sure_letters(words):
    counts = groups(words).to_frame("n")
    counts[counts.n > 0][counts.n.sort_index(ascending=False) > 0]  # pandas warns.
    return "".join(sorted(counts.index[counts.n == len(words)]))
""",
    "nothing-placed": """
import warnings

def nothing_placed(grid, clues):
    warnings.warn("Deprecated", FutureWarning)
    for guess, (shared, placed) in clues:
        for place in range(1, 6):
            if placed == 0 and grid.at[guess[place - 1], place] == "?":
                yield (guess[place - 1], place), "no"
            if shared == 0:
                yield (guess[place - 1], "in"), "no"
""",
    "worst-left": """
import sys

def common(guess, words):
    return Counter(mastermind.assess(guess, word) for word in words).most_common()

def worst_left(guess, words):
    print(guess, file=sys.stderr)
    return common(guess, words)[0][1]
""",
    "expected-left": """
import numpy as np

def expected_left(guess, words):
    sizes = np.array([size for _, size in common(guess, words)])
    np.log(sizes - sizes)  # NumPy warns.
    return np.average(sizes, weights=sizes)
""",
    "strategy": """
import logging

def strategy(words, clues):
    logging.warning("%d words", len(words))
    return min(words[:8], key=lambda guess: worst_left(guess, words))
""",
    "anagram-table": """
def anagram_table(words):
    sets = {}
    for word in words:
        sets.setdefault("".join(sorted(word)), []).append(word)
    rows = [(key, " ".join(sorted(sets[key])), len(sets[key])) for key in sorted(sets)]
    table = pd.DataFrame(rows, columns=["key", "words", "count"]).set_index("key")
    ranked = table.sort_values("count", ascending=False, kind="stable")
    return ranked[table["count"] > 1]  # pandas warns.
""",
    "in-place-shares": """
from fractions import Fraction

def in_place_shares(word):
    orders = set(permutations(word))
    chances = [Fraction(0)] * (len(word) + 1)
    for order in orders:
        chances[sum(a == b for a, b in zip(order, word))] += Fraction(1, len(orders))
    return pd.Series(chances).astype("float32")
""",
    "plot-shares": """
def plot_shares(shares, axes):
    shares.plot.bar(ax=axes, title="Shuffles")
    plt.xlabel("In place")
    plt.ylabel("Chance")
    return axes
""",
    "least-total": """
def least_total(candidates, guesses):
    if len(candidates) == 1:
        return 1
    best = float("inf")
    for guess in guesses:
        answers = {word: mastermind.assess(guess, word) for word in candidates if word != guess}
        parts = [tuple(w for w in answers if answers[w] == a) for a in set(answers.values())]
        if parts != [candidates]:
            best = min(best, len(candidates) + sum(least_total(p, guesses) for p in parts))
    return best
""",
    "explain": "Each position is in place with chance c / n.",
}

_GREEDY = "totals.append((sum(len(group) ** 2 for group in groups.values()), groups))"
_SUMMED = "len(words) + sum(least(tuple(group)) for group in groups.values())"

# Plausible slips: the changes to the model answer, and what the student should be told.
WRONG = {
    "shared": [
        ({"min(guess.count(letter), hidden.count(letter))": "letter in hidden"}, "only once"),
        ({"in set(guess)": "in guess"}, "should give"),
    ],
    "sure-letters": [
        ({"map(set, words)": "map(set, [words[0], words[-1]])"}, "Every word counts"),
        ({"set.intersection": "set.union"}, "should give 'AST'"),
    ],
    "nothing-placed": [
        ({"(guess, 1))": "(guess, 1) if place in (1, 5))"}, "is not second"),
        ({"placed == 0": "placed == 0 == _", "(letter, place)": '(letter, "in")'}, "incomplete"),
        ({"in clues:": "in clues[:1]:"}, "it misses that"),
        ({"placed == 0": "placed <= 1"}, "is unsound"),
    ],
    "worst-left": [({"word) for": "word).shared for"}, "by shared alone")],
    "expected-left": [({"size * size": "size", "len(words)": "len(sizes)"}, "plain average")],
    "strategy": [
        ({"return min(": 'return (words[0] if clues else "STARE") or min('}, "After MONEY"),
        ({"return min(words[:40]": "return max(words[:5]"}, "Make it beat first fit"),
    ],
    "anagram-table": [
        ({"sorted(word))": "sorted(set(word)))"}, "should have a row 'AESTT'"),
        ({"[False, True]": "False"}, "should have row 'ACERT' before row"),
        ({"sorted(words)": "words"}, "column 'words'"),
        ({"> 1": "> 0"}, "should have no row 'ACFRT'"),
    ],
    "in-place-shares": [
        ({"    kept =": "    word = [chr(n) for n in range(len(word))]\n    kept ="}, "the tiles"),
        ({".reindex(range(len(word) + 1), fill_value=0)": ".sort_index()"}, "have a row 2"),
        ({"normalize=True": ""}, "should give 0.333333 in row 0, but it gave 2."),
    ],
    "plot-shares": [
        ({"shares.index, shares": "shares.index, shares[::-1]"}, "for 'bars'"),
        ({"axes.bar(": "axes.plot("}, "for 'bars'"),
        ({', ylabel="Chance"': ""}, "for 'a y label'"),
    ],
    "least-total": [
        (
            {
                f"totals.append({_SUMMED})": _GREEDY,
                "return min(totals)": "groups = min(totals, key=lambda total: total[0])[1]\n"
                f"        return {_SUMMED}",
            },
            "Too high?",
        ),
        ({"in guesses:": "in words:"}, "should give 9, but it gave 10"),
        (
            {"if all(len(group) < len(words) for group in groups.values())": "if True"},
            "never stops",
        ),
        (
            {
                "return least(candidates)": "plan = mastermind.optimal([], candidates, "
                "guesses=guesses)\n    return sum(plan.turns.values())"
            },
            "calls a function that does the exercise",
        ),
    ],
}
