"""What a review, a hint and a verdict say is so."""

from dataclasses import replace
from random import Random

import pytest
from helpers.desk import links
from helpers.tab import Tab

from wordgame import Lexicon, formats, mastermind, tables, widgets
from wordgame.mastermind.play.hosted_game import HostedGame, Setup
from wordgame.mastermind.play.match import Match
from wordgame.widgets.games import commentary
from wordgame.widgets.games.game_review import hosted_review


def clues_for(word, guesses):
    return [(guess, mastermind.assess(guess, word)) for guess in guesses.split()]


def test_a_shared_word_of_the_computers_is_coached_on_its_pool():
    own = formats.read_link(links(Tab(widgets.MastermindGame("solo"), {}).do("share"))[-1])
    for way_in in (own.code, formats.write_link(own)):
        assert "871 common words" in Tab(widgets.MastermindGame(), {}, way_in).do("hint").said
    assert formats.read_code(formats.write_code(formats.SharedWord("blast"))).pool == "familiar"


@pytest.mark.parametrize("pool", mastermind.POOLS)
def test_no_guess_has_more_bits_than_the_best(pool, lexicon):
    clues = clues_for("ARRAY", "SAMES QUINA GOPAK MOULT GENRE ABRAY")
    assert all(
        turn.best_bits >= turn.bits - 1e-9 for turn in mastermind.review(clues, lexicon, pool=pool)
    )


def test_the_familiar_guess_of_two_words_is_one_of_them(lexicon):
    clues = clues_for("SASSY", "MONEY DOCKS BIKER FANGS SALTY SASSY")
    for turn in range(1, 6):
        left = mastermind.candidates(clues[:turn], lexicon)
        named = tables.review(clues[: turn + 1], lexicon, pool="familiar", familiar=True)
        assert named.familiar_guess.iloc[-1] in left or len(left) > 2


def practice(lexicon, *turns, word=None):
    """A match in which the computer's guesses got these assessments."""
    match = Match.new(None, "BLAST", lexicon, strict=False)
    for guess, said in turns:
        match = match.guess("crane").guess(guess).assess(said)
    match = replace(match, words=(word, "BLAST"), doubted=None)
    return HostedGame(Setup("casual", strict=False), match, lexicon)


def test_the_computer_is_not_blamed_for_a_clue_that_it_was_never_given(lexicon):
    hosted = practice(lexicon, ("money", "0-0"), ("dirts", "1-0"), word="SASSY")
    assert "from turn 1 on are left out" in hosted_review(hosted.give_up(), 1).note
    review = hosted_review(hosted.enter("1-1", Random(0)).give_up(), 1)
    assert [row[-1] for row in review.table.cells] == [""]
    assert "from turn 2 on are left out" in review.note


def test_a_void_match_does_not_call_corrected_assessments_all_right(lexicon):
    hosted = practice(lexicon, ("money", "0-0"), word="ZZZZY").enter("1-1", Random(0))
    assert "are right now, but ZZZZY" in commentary.situation(hosted)


def test_a_hint_that_cannot_be_the_word_says_so_and_is_not_marked_against_the_player():
    tab = Tab(widgets.MastermindGame(), {}, formats.write_code(formats.SharedWord("shave")))
    tab.do("enter", entry="shake").do("hint").do("hint").do("hint")
    assert "It cannot be the word" in tab.said
    tab.do("enter", entry=tab.said[4:9]).do("enter", entry="shave")
    assert tab.do("review").table("guesses")[1][-1] == "a hint's probe"


def test_following_a_word_that_the_tree_guesses_early_shows_it_found():
    tree = mastermind.play_out("simple", ["BATCH", "CATCH", "MATCH", "PATCH"])
    tab = Tab(widgets.TreeWalk(tree), {}).do("follow", word="match")
    assert "Found" in tab.text
    assert "Found" not in tab.do("step", "back").text


def test_guesses_that_tie_share_a_rank():
    split = widgets.GuessSplit("LIGHT", [], Lexicon(["light", "might", "night"]), rival="NIGHT")
    assert split.view["html"].count("Joint rank 1 of 3") == 2
