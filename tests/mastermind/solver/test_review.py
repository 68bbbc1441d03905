from math import log2
from random import Random

import pytest

from wordgame import Lexicon
from wordgame.mastermind import rank_guesses, review

GAME = [("craft", "2-2"), ("crumb", "1-0"), ("exalt", "3-2"), ("yeast", "3-3"), ("blast", "5-5")]


@pytest.mark.parametrize("length", range(4, 9))
def test_every_figure_matches_a_brute_force(brute, made_up, length):
    lexicon = made_up(100, length)
    left = words = lexicon.words(length)
    *guesses, hidden = Random(length).sample(words, 5)
    clues = [(guess, brute.assess(guess, hidden)) for guess in ["Q" * length, *guesses, hidden]]
    for turn, (row, (guess, said)) in enumerate(zip(review(clues, lexicon), clues, strict=True)):
        after = brute.groups(guess, left)[said]
        broken = [i for i, (g, a) in enumerate(clues[:turn]) if brute.assess(g, guess) != a]
        assert row[:4] == (guess, said, len(left), len(after))
        assert row.bits == pytest.approx(brute.bits(guess, left))
        assert row.best_bits == pytest.approx(max(brute.bits(word, left) for word in words))
        assert row.best_bits == pytest.approx(brute.bits(row.best_guess, left))
        assert row.gained == pytest.approx(log2(len(left) / len(after)))
        assert row.luck == pytest.approx(row.gained - row.bits)
        assert row.contradicts == (broken[0] if broken else None)
        left = after


def test_the_best_guesses_of_a_real_game_are_the_top_of_the_ranking(lexicon):
    for turn, row in enumerate(review(GAME, lexicon)):
        top = rank_guesses(GAME[:turn], lexicon)[0]
        assert (row.best_guess, row.best_bits) == (top.guess, pytest.approx(top.bits))


def test_a_guess_that_nothing_beats_is_its_own_best_guess():
    (row,) = review([("SASSY", "2-1")], Lexicon(["BLAST", "SASSY"]))
    assert row.best_guess == "SASSY"


def test_the_last_word_is_better_than_another_guess_unless_it_is_unlisted():
    words, clues = ["BLAST", "SASSY"], [("SASSY", "2-1"), ("SASSY", "2-1")]
    assert review(clues, Lexicon(words))[1].best_guess == "BLAST"
    assert review(clues, Lexicon(words, unlisted=["BLAST"]))[1].best_guess == "SASSY"


def test_no_turns_have_no_review(lexicon):
    assert review([], lexicon) == []
