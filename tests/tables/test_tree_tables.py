import pytest
from helpers.small_trees import first_fit, last_fit, small_tree

from wordgame import WordGameError, charts, mastermind, tables


def rows(table):
    return table.to_numpy().tolist()


def test_the_hardest_words_come_with_their_guesses():
    assert rows(tables.hardest_words(small_tree(), 3)) == [
        ["MIGHT", 4, "BIGHT, FIGHT, LIGHT"],
        ["LIGHT", 3, "BIGHT, FIGHT"],
        ["SOLVE", 3, "BIGHT, MONEY"],
    ]


def test_two_strategies_are_compared_on_each_word():
    table = tables.word_by_word(small_tree(), small_tree(last_fit))
    assert list(table.columns) == ["word", "first_fit", "last_fit", "difference"]
    assert rows(table) == [
        ["MIGHT", 4, 2, 2],
        ["SOLVE", 3, 1, 2],
        ["LIGHT", 3, 2, 1],
        ["MONEY", 2, 2, 0],
        ["FIGHT", 2, 3, -1],
        ["BIGHT", 1, 4, -3],
    ]


def test_trees_of_one_name_and_other_words_are_compared_where_they_meet():
    other = mastermind.play_out(first_fit, ["MIGHT", "ZEBRA"])
    table = tables.word_by_word(small_tree(), other)
    assert table.to_dict("records") == [{"word": "MIGHT", "first": 4, "second": 1, "difference": 3}]
    assert tables.word_by_word(other, other, names=("a", "b")).columns[2] == "b"


def test_an_unlisted_word_counts_but_is_never_named():
    tree = small_tree(unlisted=["BIGHT", "LIGHT"])
    hardest, both = tables.hardest_words(tree), tables.word_by_word(tree, small_tree(last_fit))
    assert rows(hardest)[0] == ["MIGHT", 4, "(not shown), FIGHT, (not shown)"]
    assert hardest.turns.sum() == both.first_fit.sum() == 15
    everything = hardest.to_csv() + both.to_csv() + charts.tree(tree)._repr_html_()
    assert "BIGHT" not in everything
    assert "LIGHT" not in everything


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda tree: tables.hardest_words(first_fit), "play_out"),
        (lambda tree: charts.tree(tables.hardest_words(tree)), "play_out"),
        (lambda tree: tables.word_by_word(tree, "best"), "play_out"),
        (lambda tree: tables.hardest_words(tree, 0), "from 1 up"),
        (lambda tree: tables.hardest_words(tree, "3"), "whole number"),
        (lambda tree: tables.word_by_word(tree, tree, names="ab"), "a name for each"),
        (lambda tree: tables.word_by_word(tree, tree, names=["a", "a"]), "must differ"),
        (
            lambda tree: tables.word_by_word(tree, mastermind.play_out(first_fit, ["ZEBRA"])),
            "no hidden word in common",
        ),
    ],
)
def test_a_bad_call_names_its_cause(call, cause):
    with pytest.raises(WordGameError, match=cause):
        call(small_tree())
