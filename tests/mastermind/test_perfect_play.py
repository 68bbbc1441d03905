"""`optimal` against a recursion that tries everything, and the proof that ships."""

import json
from collections import defaultdict
from functools import cache
from itertools import product
from math import inf
from random import Random

import pytest

from wordgame import Lexicon, WordGameError, mastermind
from wordgame.cli import main
from wordgame.mastermind.engine.exact import IMPOSSIBLE, ExactSearch
from wordgame.mastermind.engine.table import table_for
from wordgame.mastermind.opener_proof import OpenerProof, prove
from wordgame.mastermind.perfect_play import turn_costs
from wordgame.resources import CACHE_VARIABLE


@cache
def answer(guess, word):
    shared = sum(min(guess.count(letter), word.count(letter)) for letter in set(guess))
    return shared, sum(a == b for a, b in zip(guess, word, strict=True))


def naive(words, guesses, turns=99, opener=None):
    @cache
    def least(words, turns, opener=None):
        totals = [inf]
        for guess in [opener] if opener else guesses if turns else ():
            groups = defaultdict(tuple)
            for word in words:
                groups[answer(guess, word)] += (word,) * (word != guess)
            if opener or words not in groups.values():
                rest = (least(each, min(turns - 1, len(each))) for each in groups.values() if each)
                totals.append(len(words) + sum(rest))
        return min(totals)

    return least(tuple(words), turns, opener)


def random_list(seed, most=16):
    rng = Random(seed)
    # Few letters give repeats, and few free places give long games.
    shapes = [["ABC"] * 4, ["ABCDEFG", "AB", "X", "X"], ["ABCDE"] * 2 + ["AX", "X"]]
    every = list(map("".join, product(*rng.choice(shapes))))
    guesses = rng.sample(every, min(len(every), most + 4))
    return guesses[: rng.randint(1, most)], guesses


def total(tree):
    return sum(tree.turns.values())


@pytest.mark.parametrize("seed", range(60))
def test_it_matches_a_recursion_that_tries_everything(seed):
    words, guesses = random_list(seed)
    lexicon = Lexicon(guesses, common=words)
    words = lexicon.common(4)
    for turns, opener in product((None, 1, 2, 3, 4), (None, guesses[-1])):
        options = {"pool": "common", "most_turns": turns, "opener": opener}
        if (expected := naive(words, guesses, turns or 99, opener)) == inf:
            with pytest.raises(WordGameError, match="No strategy"):
                mastermind.optimal([], lexicon, **options)
            continue
        tree = mastermind.optimal([], lexicon, **options)
        assert (total(tree), tree.worst <= (turns or 99)) == (expected, True)
        for word in words:
            assert all(answer(guess, word) == said for guess, said in tree.path(word))


def test_a_plain_list_is_its_own_guesses():
    assert total(mastermind.optimal([], ["LIGHT", "MIGHT", "NIGHT", "TIGHT"])) == naive(
        *[["LIGHT", "MIGHT", "NIGHT", "TIGHT"]] * 2
    )


@pytest.mark.parametrize(("colours", "least"), [(4, 905), (6, 5625)])
def test_classic_mastermind(colours, least):
    assert total(mastermind.optimal([], mastermind.classic_lexicon(colours=colours))) == least


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "exact search takes at most"),
        ({"pool": "common"}, "Give an opener"),
        ({"pool": "familiar"}, "each word once"),
        ({"pool": "common", "opener": "ZZZZZ"}, "not in the dictionary"),
        ({"pool": "common", "opener": "SLATE", "most_turns": 4}, "within four turns"),
        ({"most_turns": 0}, "whole number"),
    ],
)
def test_what_cannot_be_done_is_refused(options, cause, lexicon):
    with pytest.raises(WordGameError, match=cause):
        mastermind.optimal([], lexicon, **options)


def test_progress_is_shown_and_can_stop_the_work(lexicon):
    def stop_halfway(share):
        if share > 0.1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        mastermind.optimal([], lexicon, pool="common", opener="SLATE", progress=stop_halfway)


def test_the_shipped_proof_holds_for_its_best_opener_and_a_sample_of_the_rest(lexicon):
    record = mastermind.proved(lexicon)
    assert (record.total, record.fewest_worst, record.total_within) == (3545, 5, 3545)
    assert {"SLATE", "STRAE"} <= set(record.openers)
    tree = mastermind.optimal([], lexicon, pool="common", opener="SLATE", most_turns=5)
    assert (total(tree), tree.worst) == (record.total, record.fewest_worst)
    table = table_for(lexicon, 5, "common")
    search, words = ExactSearch(table, table.everything), table.everything
    for opener in Random(1).sample(sorted(set(table.words) - set(record.openers)), 12):
        assert search.total_after(table.index(opener), words, record.total + 1) > record.total
        assert search.total_after(table.index(opener), words, turns=4) == IMPOSSIBLE
    assert mastermind.proved(Lexicon(["blast"])) is None


@pytest.mark.parametrize("seed", [3, 5, 8, 13])
def test_a_proof_that_is_stopped_goes_on_and_matches_the_recursion(seed, tmp_path):
    words = sorted(random_list(seed, 14)[1])
    table, journal, seen = table_for(Lexicon(words), 4), tmp_path / "journal", []

    def stop(*_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        prove(table, journal, 2, stop)
    first = json.loads(journal.read_text())
    journal.write_text(journal.read_text() + "\n[10000, 3")
    record = prove(table, journal, 2, lambda *_: seen.append(_))
    assert journal.read_text().count(json.dumps(first)) == 1
    totals = {word: naive(words, words, opener=word) for word in words}
    assert record.total == min(totals.values())
    assert record.openers == [word for word in words if totals[word] == record.total]
    assert naive(words, words, record.fewest_worst - 1) == inf
    assert naive(words, words, record.fewest_worst) == record.total_within


def test_the_command_writes_its_record(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path))
    (tmp_path / "words.txt").write_text("light might night sight")
    options = ["--words", str(tmp_path / "words.txt"), "--record", str(tmp_path / "out.json")]
    assert main(["strategy", "prove", *options]) == 0
    assert "is 10 guesses" in capsys.readouterr().out
    assert OpenerProof.read(tmp_path / "out.json").fewest_worst == 4


def test_a_guess_costs_what_perfect_play_after_it_would_lose():
    words = ["LIGHT", "MIGHT", "NIGHT", "SIGHT"]
    first, second = turn_costs(
        [("LIGHT", "4-4"), ("MELON", "1-1")], Lexicon([*words, "MELON"], words)
    )
    guesses = [*words, "MELON"]
    assert first.cost == (naive(words, guesses, opener="LIGHT") - naive(words, guesses)) / 4
    assert (second.words, second.perfect, second.cost) == (3, 2, 0)
