"""Strategies and rules that a reader writes, and the trees that they make."""

from collections import Counter, defaultdict
from math import log2

import pytest

from wordgame import WordGameError, mastermind


def first_fit(words, clues):
    return words[0]


def ours(guess, hidden):
    return jotto(guess, hidden), sum(a == b for a, b in zip(guess, hidden, strict=True))


def jotto(guess, hidden):
    return (Counter(guess) & Counter(hidden)).total()


def wordle(guess, hidden):
    spare = [letter for letter, guessed in zip(hidden, guess, strict=True) if letter != guessed]
    colours = ""
    for guessed, letter in zip(guess, hidden, strict=True):
        if guessed != letter and guessed in spare:
            spare.remove(guessed)
            colours += "Y"
        else:
            colours += "G" if guessed == letter else "-"
    return colours


PLAIN = {"mastermind": ours, "jotto": jotto, "wordle": wordle}


def groups_of(rule, guess, words):
    groups = defaultdict(list)
    for word in words:
        groups[rule(guess, word)].append(word)
    return groups


@pytest.mark.parametrize("name", mastermind.RULES)
@pytest.mark.parametrize(("length", "count"), [(4, 20), (5, 70), (8, 40)])
def test_a_rule_splits_and_ranks_as_its_plain_function_does(name, length, count, made_up):
    words, plain = made_up(count, length, "ABCD").words(length), PLAIN[name]
    for rule in (name, plain):
        ranking = mastermind.rank_guesses([], words, rule=rule)
        assert sorted(ranked.guess for ranked in ranking) == words
        for guess, bits, expected, worst, _ in ranking:
            sizes = list(map(len, groups_of(plain, guess, words).values()))
            assert bits == pytest.approx(sum(n / count * log2(count / n) for n in sizes))
            assert (expected, worst) == (
                pytest.approx(sum(n * n for n in sizes) / count),
                max(sizes),
            )
        clue = (words[1], plain(words[1], words[-1]))
        left = groups_of(plain, clue[0], words)[clue[1]]
        found = mastermind.split("ABBADCCD"[:length], [clue], words, rule=rule)
        assert {said: group for said, group in found.items() if group} == groups_of(
            plain, "ABBADCCD"[:length], left
        )


def test_the_rules_agree_in_a_weighted_pool_too(lexicon):
    clues, guesses = [], ["LEVEL", "SASSY", "TARES"]
    for name, plain in PLAIN.items():
        named, own = (
            mastermind.rank_guesses(clues, lexicon, pool="familiar", rule=rule, guesses=guesses)
            for rule in (name, plain)
        )
        assert [tuple(each) for each in named] == [pytest.approx(tuple(each)) for each in own]


def test_tares_under_each_rule(lexicon):
    bits = [
        mastermind.rank_guesses([], lexicon, rule=rule, guesses=["tares"])[0].bits
        for rule in ("jotto", "mastermind", "wordle")
    ]
    assert bits == pytest.approx([1.96, 3.35, 6.22], abs=0.005)


def test_a_plain_list_may_be_guessed_at_from_outside():
    (ranked,) = mastermind.rank_guesses([], ["batch", "catch", "match"], guesses=["climb"])
    assert (ranked.guess, ranked.candidate) == ("CLIMB", False)
    assert mastermind.candidates([("stop", "4-0")], ["pots", "post", "spot"]) == ["POST", "POTS"]


@pytest.mark.parametrize("rule", [*mastermind.RULES, jotto, lambda guess, hidden: guess < hidden])
@pytest.mark.parametrize("strategy", [first_fit, "entropy", "minimax"])
def test_a_tree_holds_the_game_of_every_word(rule, strategy, made_up):
    words, plain = made_up(60, 5, "ABCD").words(5), PLAIN.get(rule, rule)
    tree = mastermind.play_out(strategy, words, rule=rule, opener=words[9])
    assert (tree.guess, tree.words, list(tree.turns)) == (words[9], words, words)
    for hidden in words:
        node, left, path = tree, words, tree.path(hidden.lower())
        assert (len(path), path[-1][0]) == (tree.turns[hidden], hidden)
        for turn, (guess, answer) in enumerate(path):
            assert (node.guess, node.words, answer) == (guess, left, plain(guess, hidden))
            assert strategy is not first_fit or not turn or guess == left[0]
            left = [word for word in groups_of(plain, guess, left)[answer] if word != guess]
            node = node.branches.get(answer)
    assert tree.mean == pytest.approx(sum(tree.turns.values()) / 60)


def test_a_function_is_asked_once_in_each_position_and_plays_the_same_game_alone(brute, made_up):
    lexicon, asked, progress = made_up(300), [], []

    def last_fit(words, clues):
        asked.append(tuple(clues))
        assert words == mastermind.candidates(clues, lexicon)
        return words.pop().lower()

    tree = mastermind.play_out(last_fit, lexicon, progress=progress.append)
    assert len(asked) == len(set(asked)) == 300
    assert (progress == sorted(progress), progress[-1]) == (True, 1)
    solver = mastermind.Solver(lexicon, last_fit)
    assert all(brute.play(solver.next_guess, word) == tree.path(word) for word in tree.words[::30])
    assert mastermind.game_lengths(lexicon, last_fit) == Counter(tree.turns.values())
    assert repr(tree).startswith("<last_fit: 300 words")


@pytest.mark.parametrize(
    ("later", "cause"),
    [
        (lambda words: words[99], "raised IndexError"),
        (lambda words: None, "returned “None”, and not a word"),
        (lambda words: "zzzzz", "ZZZZZ is not in the dictionary"),
        (lambda words: "cat", "three letters"),
        (lambda words: "CRAFT", "plays CRAFT, which tells it nothing"),
    ],
)
def test_a_faulty_strategy_is_told_where_it_went_wrong(later, cause):
    def strategy(words, clues):
        return later(words) if clues else "craft"

    with pytest.raises(WordGameError, match=f"After CRAFT 0-0, the strategy.*{cause}"):
        mastermind.play_out(strategy, ["craft", "money", "quill", "blast"])


def test_a_strategy_that_crawls_is_stopped_and_a_bad_rule_is_named(made_up, lexicon):
    words = made_up(250).words(5)
    with pytest.raises(WordGameError, match=r"…, .* has not finished in 200 turns"):
        mastermind.play_out(first_fit, words, rule=lambda guess, hidden: "no")
    with pytest.raises(WordGameError, match=r"rule failed on \w+ against \w+: ZeroDivisionError"):
        mastermind.split(words[0], [], words, rule=lambda guess, hidden: 1 / 0)
    with pytest.raises(WordGameError, match="more than 3,000,000 times"):
        mastermind.rank_guesses([], lexicon, rule=jotto)
    with pytest.raises(WordGameError, match="not a rule"):
        mastermind.play_out(first_fit, words, rule="bulls")
    with pytest.raises(WordGameError, match="only under our own rule"):
        mastermind.play_out("best", words, rule="jotto")
    with pytest.raises(WordGameError, match="not among the words"):
        mastermind.play_out(first_fit, words).path("money")
