from random import Random

import pytest

from wordgame import Lexicon, WordGameError
from wordgame.mastermind import assessments, candidates, rank_guesses, split, suggest
from wordgame.mastermind.engine import choosing


@pytest.mark.parametrize(
    ("length", "count"),
    [(4, 1), (4, 8), (5, 9), (5, 17), (6, 32), (6, 33), (7, 64), (8, 65), (8, 129), (5, 256)],
)
def test_every_figure_and_the_order_match_a_brute_force(brute, made_up, length, count):
    lexicon = made_up(count, length)
    words = lexicon.words(length)
    ranking = rank_guesses([], lexicon, length=length)
    order = sorted(words, key=lambda word: -round(brute.bits(word, words), 9))
    assert [ranked.guess for ranked in ranking] == order
    for ranked in ranking:
        sizes = brute.sizes(ranked.guess, words)
        assert ranked.bits == pytest.approx(brute.bits(ranked.guess, words))
        assert ranked.expected == pytest.approx(sum(n * n for n in sizes) / count)
        assert ranked.worst == max(sizes)


def test_ties_go_to_a_candidate_then_to_the_first_word(brute, lexicon):
    clues = [("craft", "2-2"), ("crumb", "1-0"), ("exalt", "3-2")]
    left = candidates(clues, lexicon)
    listed = lexicon.listed(lexicon.words(5))
    order = sorted(listed, key=lambda w: (-round(brute.bits(w, left), 9), w not in left, w))
    ranking = rank_guesses(clues, lexicon)
    assert [ranked.guess for ranked in ranking] == order
    assert {ranked.guess for ranked in ranking if ranked.candidate} == set(left)


def test_openers_of_the_whole_list_match_a_brute_force(brute, lexicon):
    ranking = rank_guesses([], lexicon)
    for ranked in [ranking[0], ranking[-1], *Random(1).sample(ranking, 2)]:
        assert ranked.bits == pytest.approx(brute.bits(ranked.guess, lexicon.words(5)))


@pytest.mark.parametrize("guess", ["sassy", "QQAAQ"])
def test_split_has_every_assessment_in_order(brute, lexicon, guess):
    clues = [("CRAFT", "2-2")]
    groups = split(guess, clues, lexicon)
    assert list(groups) == assessments(5)
    filled = {assessment: words for assessment, words in groups.items() if words}
    assert filled == brute.groups(guess.upper(), candidates(clues, lexicon))


def test_split_refuses_a_guess_of_another_length(lexicon):
    with pytest.raises(WordGameError, match="needs five"):
        split("TREE", [("CRAFT", "2-2")], lexicon)
    with pytest.raises(WordGameError, match="4 to 8 letters"):
        split("AT", [], lexicon)


def test_a_familiar_word_is_suggested_only_if_it_is_nearly_as_good(made_up):
    words = made_up(200).words(5)
    best, second, *_, last = rank_guesses([], Lexicon(words))
    assert suggest([], Lexicon(words, common=[second.guess])) == second
    assert suggest([], Lexicon(words, common=[last.guess])) == best


def test_a_word_that_may_win_is_suggested_before_a_familiar_one_that_cannot():
    lexicon = Lexicon(["BLAST", "BLATT", "SASSY", "CRUMB"], common=["SASSY"])
    assert suggest([("CRUMB", "1-0")], lexicon).guess == "BLAST"


def test_unlisted_words_count_but_are_never_ranked_or_suggested():
    lexicon = Lexicon(["BLAST", "SASSY", "CRUMB"], unlisted=["BLAST"])
    ranking = rank_guesses([], lexicon)
    assert {ranked.guess for ranked in ranking} == {"SASSY", "CRUMB"}
    assert ranking[0].bits == pytest.approx(1.585, abs=0.001)
    with pytest.raises(WordGameError, match="never suggests"):
        suggest([("CRUMB", "1-0")], lexicon)


def test_a_list_of_only_unlisted_words_has_nothing_to_rank_or_suggest():
    lexicon = Lexicon(["BLAST", "SASSY"], unlisted=["BLAST", "SASSY"])
    assert rank_guesses([], lexicon) == []
    with pytest.raises(WordGameError, match="never suggests"):
        suggest([], lexicon)


def test_a_suggestion_from_a_sample_has_exact_figures(lexicon, monkeypatch):
    ranking = rank_guesses([], lexicon, length=4)
    monkeypatch.setattr(choosing, "PAIRS_PER_MOVE", 1000)
    suggestion = suggest([], lexicon, length=4)
    assert suggestion in ranking
    assert suggestion.bits >= 0.92 * ranking[0].bits
