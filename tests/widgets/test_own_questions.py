"""What a reader can do with a rule or a strategy of their own."""

from random import Random

import pytest
from helpers.tab import Tab

from wordgame import Lexicon, WordGameError, mastermind, widgets

FEW = Lexicon(Lexicon.default().common(5)[::12])


def placed_only(guess, hidden):
    return mastermind.assess(guess, hidden).placed


@pytest.mark.parametrize("rule", ["jotto", "wordle", placed_only])
def test_a_rule_means_the_same_to_every_function(rule):
    tree = mastermind.play_out("entropy", FEW, rule=rule)
    assert mastermind.game_lengths(FEW, "entropy", rule=rule) == tree.lengths
    for answer, branch in tree.branches.items():
        fitting = mastermind.candidates([(tree.guess, answer)], FEW, rule=rule)
        assert [word for word in fitting if word != tree.guess] == branch.words
    race = Tab(widgets.StrategyRace(["entropy", "best"], FEW, rule=rule), {}).do("race")
    assert list(race.panel.table.guesses) == [sum(tree.turns.values())]
    assert "“best” sat out" in race.said


def test_a_saved_notebook_holds_the_finished_race_and_the_panel_still_waits():
    race = widgets.StrategyRace(["simple", "minimax"], FEW, predict=True)
    total = sum(mastermind.play_out("minimax", FEW).turns.values())
    assert f">{total}<" in race._repr_html_().partition("<details>")[2]
    assert "Run the notebook" not in race._repr_html_()
    assert race.table is None


def test_a_match_against_ones_own_strategy(lexicon):
    asked = []

    def last_fit(words, clues):
        asked.append(words)
        return words[-1]

    storage = {}
    tab = Tab(widgets.MastermindGame(last_fit), storage).do("enter", entry="craft", own="blast")
    assert tab.panel.game.pending == lexicon.common(5)[-1]
    said = mastermind.assess(tab.panel.game.pending, "BLAST")
    tab.do("enter", entry=str(said)).do("enter", entry="fuzzy")
    assert asked[1] == mastermind.candidates([(asked[0][-1], said)], lexicon, pool="common")
    assert ("Your own strategy" in tab.text, storage) == (True, {})
    broken = Tab(widgets.MastermindGame(lambda words, clues: 7), {}).do("enter", entry="craft")
    assert "returned “7”" in broken.said
    with pytest.raises(WordGameError, match="no mode"):
        widgets.MastermindGame("own")


def test_a_review_says_what_each_late_guess_cost_beside_perfect_play(lexicon):
    tab = Tab(widgets.MastermindGame("solo", rng=Random(3)), {})
    hidden = tab.panel.game.hidden
    for guess in ("slate", "round", "mamma", hidden):
        tab.do("enter", entry=guess)
    costs = {row[1]: row for row in tab.do("review").table("beside perfect play")}
    tree = mastermind.optimal(tab.panel.clues[:2], lexicon, pool="common")
    assert int(costs["MAMMA"][2]) == len(tree.words)
    assert float(costs["MAMMA"][3]) == pytest.approx(tree.mean, abs=0.01)
    assert float(costs["MAMMA"][-1]) > 0
    assert "SLATE" not in costs
    assert "beside perfect play" in tab.text
