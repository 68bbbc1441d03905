from random import Random

import pytest

from wordgame import Lexicon, WordGameError, mastermind
from wordgame.mastermind import Match, Solo, assess
from wordgame.mastermind.play.hosted_game import HostedGame
from wordgame.mastermind.play.modes import Setup

AGAINST_BLAST = {
    "CRAFT": "2-2",
    "CRUMB": "1-0",
    "EXALT": "3-2",
    "YEAST": "3-3",
    "MEANT": "2-2",
    "BLAST": "5-5",
}
AGAINST_SASSY = {
    "MONEY": "1-1",
    "DOCKS": "1-0",
    "BIKER": "0-0",
    "FANGS": "2-1",
    "SALTY": "3-3",
    "SASSY": "5-5",
}

# Far more than any game here takes, so that one which never ends fails.
MOST_MOVES = 60


def played(match, *moves):
    for move in moves:
        match = getattr(match, match.phase)(move)
    return match


def test_the_example_game_is_a_draw(lexicon):
    guesses = [guess for pair in zip(AGAINST_BLAST, AGAINST_SASSY, strict=True) for guess in pair]
    match = played(Match.new("sassy", "blast", lexicon), *guesses)
    assert [{guess: str(a) for guess, a in clues} for clues in match.clues] == [
        AGAINST_BLAST,
        AGAINST_SASSY,
    ]
    assert match.outcome == ("draw", None)
    assert "BLAST" not in repr(Match.new("sassy", "blast", lexicon))


@pytest.mark.parametrize(("guesses", "winner"), [(("blast", "money"), 0), (("craft", "sassy"), 1)])
def test_the_second_player_always_gets_an_equal_turn(guesses, winner, lexicon):
    match = Match.new("sassy", "blast", lexicon).guess(guesses[0])
    assert match.outcome is None
    assert match.guess(guesses[1]).outcome == ("found", winner)


def test_a_word_in_the_head_is_checked_at_the_end(lexicon):
    match = played(Match.new(None, "blast", lexicon), "blast", "money", "1-1")
    assert (match.phase, match.outcome) == ("reveal", None)
    assert match.reveal("sassy").outcome == ("found", 0)
    lied = match.reveal("honey")
    assert lied.outcome == ("forfeit", 1)
    assert lied.mistakes == [(0, 1, "MONEY", (1, 1), (4, 4))]


def test_assessments_that_fit_no_word_call_for_the_word_at_once():
    lexicon = Lexicon(["blast", "craft", "money", "sassy"])
    match = played(Match.new(None, "blast", lexicon), "craft", "money", "4-4")
    assert match.phase == "reveal"
    assert match.reveal("honey").outcome == ("void", None)
    assert match.reveal("honey").mistakes == []
    assert match.reveal("sassy").outcome == ("forfeit", 1)


def test_practice_lets_a_wrong_assessment_be_corrected(lexicon):
    match = Match.new("sassy", "blast", lexicon, strict=False, by_hand=(True, False))
    match = played(match, "craft", "salty", "4-3")
    assert (match.phase, match.outcome) == ("correct", None)
    with pytest.raises(WordGameError, match="Count again"):
        match.correct("2-2")
    assert match.correct("3-3").clues[1] == (("SALTY", (3, 3)),)
    assert match.correct("3-3").phase == "guess"


def test_a_denied_find_ends_the_match_where_it_happened_once_corrected(lexicon):
    match = Match.new(None, "blast", lexicon, strict=False)
    match = played(match, "craft", "sassy", "3-3", "blast", "salty", "3-3", "sassy", "5-5")
    assert match.outcome == ("found", 1)
    assert list(map(len, match.clues)) == [1, 1]


def test_moves_out_of_turn_are_refused(lexicon):
    match = Match.new(None, "blast", lexicon)
    over = match.give_up()
    assert over.outcome == ("gave up", 1)
    for move in (
        lambda: match.assess("1-0"),
        lambda: match.reveal("sassy"),
        lambda: over.guess("craft"),
        over.give_up,
        lambda: Match.new("blast", "planet", lexicon),
    ):
        with pytest.raises(WordGameError):
            move()


@pytest.mark.parametrize("seed", range(5))
def test_the_evasive_opponent_never_lies_and_keeps_the_largest_group(seed, lexicon):
    rng, small = Random(seed), Lexicon(lexicon.common(5))
    game = Solo.evasive(small)
    for _ in range(MOST_MOVES):
        words = mastermind.candidates(game.clues, small)
        guess = rng.choice(words)
        answers = [assess(guess, word) for word in words]
        game = game.guess(guess)
        assert answers.count(game.clues[-1].assessment) == max(map(answers.count, answers))
        if game.over:
            break
    assert game.over
    assert len(words) == 1
    assert all(assess(guess, game.answer) == assessment for guess, assessment in game.clues)


@pytest.mark.parametrize("length", range(4, 9))
@pytest.mark.parametrize("mode", ["casual", "master"])
def test_the_computer_finds_a_word_of_any_length(mode, length, lexicon):
    rng = Random(length)
    own = rng.choice(lexicon.common(length))
    hosted = HostedGame.new(Setup(mode, length), lexicon, rng).with_own(own)
    wrong = next(word for word in lexicon.common(length) if word != hosted.game.words[1])
    for _ in range(MOST_MOVES):
        pending = hosted.game.pending
        hosted = hosted.enter(str(assess(pending, own)) if pending else wrong, rng)
        if hosted.phase == "over":
            break
    assert hosted.phase == "over"
    assert hosted.game.outcome == ("found", 1)


def test_hints_climb_a_ladder_that_starts_again_each_turn(lexicon):
    hosted = HostedGame(Setup("solo"), Solo.new("blast", lexicon).guess("money"), lexicon)
    count, fact, guess = hosted.hint().hint().hint().hints_now
    left = mastermind.candidates([("MONEY", "0-0")], lexicon)
    common = sum(map(lexicon.is_common, left))
    assert count == f"{common} common words fit, and {len(left) - common:,} rarer ones."
    assert fact == mastermind.explain([("MONEY", "0-0")])[0].text
    assert guess.split()[1].strip(":") in lexicon
    with pytest.raises(WordGameError, match="all the hints"):
        hosted.hint().hint().hint().hint()
    assert hosted.hint().enter("craft", Random(0)).hints_now == []
    for letter in "MONEY":
        hosted = hosted.mark(letter)
    assert hosted.hint().hint().hints_now[1] != fact


@pytest.mark.parametrize("hidden", ["CHILD", "CRISP", "HEART", "BLAST"])
def test_a_loose_clue_gets_a_hint_about_one_letter(hidden, lexicon):
    hosted = HostedGame(Setup("solo"), Solo.new(hidden, lexicon).guess("crane"), lexicon)
    assert hosted.hint().hint().hints_now[1].startswith("The letter ")


@pytest.mark.parametrize("typed", ["blsat", "blasts", "bl4st"])
def test_a_refused_hidden_word_is_not_repeated_aloud(typed, lexicon):
    with pytest.raises(WordGameError) as refusal:
        HostedGame.new(Setup("two"), lexicon, Random(0)).enter(typed, Random(0))
    assert typed not in str(refusal.value).lower()
