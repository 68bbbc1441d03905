"""Letters with no fair order must cost little, however many words they spell."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordgame import Lexicon, WordGameError
from wordgame.anagram import dealing, scrambling
from wordgame.anagram.fairest import most_in_place
from wordgame.anagram.places import Places

ORDERS = ["".join(order) for order in permutations("ABCDEFGH")]
anagrams = st.text("ABCD", min_size=2, max_size=6).flatmap(
    lambda word: st.lists(st.permutations(word).map("".join), min_size=1, max_size=6)
)


def calls_of(module, name, monkeypatch):
    calls, function = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: calls.append(given) or function(*given))
    return calls


@pytest.mark.parametrize("count", [200, len(ORDERS)])
def test_a_hopeless_set_is_searched_once(count, monkeypatch):
    searches = calls_of(scrambling, "Places", monkeypatch)
    tested = calls_of(scrambling, "is_fair", monkeypatch)
    shuffled = calls_of(dealing, "quick_tries", monkeypatch)
    with pytest.raises(WordGameError, match="nothing to deal"):
        dealing.deal("long", Lexicon(Random(0).sample(ORDERS, count)), Random(0))
    assert (len(searches), len(tested), len(shuffled)) == (1, 0, min(count, 1_000))


def test_a_seed_deals_as_if_each_hopeless_word_were_tried(lexicon):
    words = Lexicon([*map("".join, permutations("ABCDE")), *lexicon.common(5)[:400:20]])
    rng, pool = Random(3), dealing.pool("five", words)
    rng.shuffle(pool)
    fair = (word for word in pool if scrambling.find_scramble(word, words, rng))
    expected = [dealing.round_of(next(fair), words) for _ in range(dealing.ROUNDS)]
    assert dealing.deal("five", words, again := Random(3)) == expected
    assert again.getstate() == rng.getstate()


@given(anagrams, st.integers(0, 3))
def test_the_fair_orders_are_those_of_a_full_search(answers, most):
    orders = set(map("".join, permutations(answers[0])))
    places = Places(answers)
    assert all(places.most_in_place(order) == most_in_place(order, answers) for order in orders)
    fair = [order for order in orders if most_in_place(order, answers) <= most]
    assert sorted(places.fair_orders(answers[0], most)) == sorted(fair)


@given(anagrams, st.integers(0, 3), st.integers(0, 6))
def test_a_start_is_hopeless_when_some_answer_has_no_fair_ending(answers, most, cut):
    start, left = answers[-1][::-1][:cut], answers[-1][::-1][cut:]
    orders = {start + "".join(ending) for ending in permutations(left)}
    least = max(min(most_in_place(order, [answer]) for order in orders) for answer in answers)
    assert Places(answers).is_hopeless(start, Counter(left), most) == (least > most)
