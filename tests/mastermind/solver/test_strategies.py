from collections import Counter
from functools import cache
from random import Random

import pytest

from wordgame import Lexicon, WordGameError
from wordgame.mastermind import (
    Solver,
    classic_lexicon,
    computer_guess,
    game_lengths,
    rank_guesses,
    review,
    split,
    suggest,
)
from wordgame.mastermind.solver import STRATEGIES


def total(games):
    return sum(turns * count for turns, count in games.items())


def test_classic_minimax_is_knuths():
    games = game_lengths(classic_lexicon(), "minimax", length=4)
    assert (total(games), max(games)) == (5801, 5)
    assert Solver(classic_lexicon(), "minimax", 4).next_guess([]) == "AABB"


def test_classic_best_is_near_the_optimum_at_default_effort():
    assert 5625 <= total(game_lengths(classic_lexicon(), length=4)) <= 5640


@pytest.mark.parametrize("strategy", ["simple", "minimax", "entropy"])
@pytest.mark.parametrize("length", [4, 8])
def test_one_step_strategies_match_a_brute_force(brute, made_up, strategy, length):
    lexicon = made_up(90, length, "ABCD")
    words = lexicon.words(length)
    penalty = {
        "simple": lambda guess, left: 0,
        "minimax": lambda guess, left: max(brute.sizes(guess, left)),
        "entropy": lambda guess, left: -round(brute.bits(guess, left), 9),
    }[strategy]
    solver = Solver(lexicon, strategy, length)

    @cache
    def next_guess(clues):
        left = [w for w in words if all(brute.assess(g, w) == said for g, said in clues)]
        guess = min(words, key=lambda word: (penalty(word, left), word not in left))
        assert solver.next_guess(clues) == guess
        return guess

    turns = Counter(len(brute.play(lambda c: next_guess(tuple(c)), word)) for word in words)
    assert game_lengths(lexicon, strategy, length=length) == turns


@pytest.mark.parametrize("count", [1, 2, 3, 7, 12, 16, 24, 30])
@pytest.mark.parametrize("alphabet", ["ABC", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"])
def test_best_is_optimal_on_small_lists(brute, made_up, count, alphabet):
    lexicon = made_up(count, 4, alphabet, seed=count)
    assert total(game_lengths(lexicon, length=4, effort=32)) == brute.optimum(lexicon.words(4))


@pytest.mark.parametrize(("length", "effort"), [(4, 1), (4, 6), (8, 6), (5, None)])
def test_game_lengths_are_those_of_games_played_move_by_move(brute, made_up, length, effort):
    lexicon = made_up(150, length, "ABCDEFGHIJKLMN")
    next_guess = cache(Solver(lexicon, length=length, effort=effort).next_guess)
    games = [brute.play(lambda c: next_guess(tuple(c)), word) for word in lexicon.words(length)]
    assert game_lengths(lexicon, length=length, effort=effort) == Counter(map(len, games))


def test_two_processes_find_what_one_does(made_up):
    lexicon = made_up(200)
    assert game_lengths(lexicon, effort=5, jobs=2) == game_lengths(lexicon, effort=5)


@pytest.mark.parametrize("effort", [None, 5])
def test_progress_rises_to_one(made_up, effort):
    shares = []
    game_lengths(made_up(120), effort=effort, progress=shares.append)
    assert len(shares) > 10
    assert [round(share, 9) for share in shares] == sorted(round(share, 9) for share in shares)
    assert 0 <= min(shares) < max(shares) == 1


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("share", [0.5, 1])
def test_an_unlisted_word_is_played_only_when_no_other_fits(brute, made_up, strategy, share):
    words = made_up(60, 4, "ABCDEFGHIJ").words(4)
    unlisted = set(Random(1).sample(words, int(60 * share)))
    next_guess = cache(Solver(Lexicon(words, unlisted=unlisted), strategy, 4).next_guess)
    for hidden in words:
        left = words
        for guess, said in brute.play(lambda clues: next_guess(tuple(clues)), hidden):
            assert guess not in unlisted or (guess in left and unlisted.issuperset(left))
            left = brute.groups(guess, left)[said]


ASKERS = {
    **{name: lambda c, words, name=name: Solver(words, name).next_guess(c) for name in STRATEGIES},
    "rank": rank_guesses,
    "suggest": suggest,
    "review": review,
    "split": lambda clues, lexicon: split("BLAST", clues, lexicon),
    "casual": lambda clues, lexicon: computer_guess("casual", clues, lexicon, Random(1)),
}


@pytest.mark.parametrize("ask", ASKERS.values(), ids=ASKERS)
def test_clues_that_fit_no_word_and_an_empty_list_are_refused(lexicon, ask):
    with pytest.raises(WordGameError, match=r"No word .* BLAST 1-0"):
        ask([("BLAST", "0-0"), ("BLAST", "1-0")], lexicon)
    with pytest.raises(WordGameError, match="no five-letter words"):
        ask([("BLAST", "0-0")], Lexicon([]))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"strategy": "clever"}, "simple, minimax, entropy or best"),
        ({"length": 9}, "4 to 8 letters"),
        ({"effort": 0}, "from 1 to 1,000"),
        ({"effort": 10**9}, "from 1 to 1,000"),
        ({"effort": "high"}, "from 1 to 1,000"),
        ({"jobs": 0}, "from 1 up"),
    ],
)
def test_bad_settings_are_refused(lexicon, settings, message):
    with pytest.raises(WordGameError, match=message):
        game_lengths(lexicon, **settings)


def test_a_solver_refuses_clues_of_another_length(lexicon):
    with pytest.raises(WordGameError, match="plays five-letter words"):
        Solver(lexicon).next_guess([("TREE", "1-0")])
