"""From a desk with a list in another language to a pupil who has never seen it, and back."""

import json

import pytest
from helpers.alphabets import GREEK_WORDS, HEBREW_WORDS
from helpers.desk import add_results, desk, held, links, make, result_of
from helpers.paths import FIXTURES
from helpers.tab import Tab

from wordgame import Lexicon, formats, mastermind, widgets
from wordgame.lexicon.alphabet import capitals

ITALIAN_WORDS = "pasta gatto porta sedia libro fiore notte mondo tempo cuore acqua treno"
LISTS = {"Greek": GREEK_WORDS, "Hebrew": HEBREW_WORDS, "Italian": ITALIAN_WORDS}


@pytest.fixture(params=LISTS.values(), ids=LISTS)
def own(request):
    return Lexicon(request.param.split())


def picker_with(words, storage):
    picker = widgets.WordPicker()
    Tab(picker, storage).do("paste", list="\n".join(words.split()))
    return picker


def test_a_hidden_word_is_played_on_the_lists_words_and_its_result_comes_back(own):
    hidden, other = own.words(5)[:2]
    teacher, storage = make(desk({}, own), "word", word=hidden.lower()), {}
    assert "Code to type" not in teacher.text
    pupil = Tab(widgets.MastermindGame(), storage, links(teacher)[0])
    assert "BLAST is not on the list" in pupil.do("enter", entry="blast").said
    pupil.do("enter", entry=other.lower())

    pupil = Tab(widgets.MastermindGame(), storage, links(teacher)[0], reloaded=True)
    assert pupil.panel.game.lexicon.alphabet == own.alphabet
    add_results(teacher, result_of(pupil.do("enter", entry=hidden), "Άννα"))
    assert teacher.table("The class") == [["Άννα", "yes", "yes", "2", "0"]]


def test_a_puzzle_brings_its_word_bank_and_its_result_comes_back(own):
    teacher = make(desk({}, own), "puzzles")
    pupil = Tab(widgets.PuzzleGame(), {}, links(teacher)[0])
    assert all(word in capitals(pupil.text) for word in own.words(5))
    (answer,) = mastermind.candidates(pupil.panel.clues, own)
    add_results(teacher, result_of(pupil.do("hint").do("answer", answer=answer.lower()), "7"))
    assert teacher.table("The class") == [["7", "yes", "yes", "1"]]


def test_rounds_go_by_file_and_the_desk_survives_a_backup(own):
    teacher = make(desk({}, own), "rounds", board="five", title="Week 1")
    (file,) = teacher.press("download_game").downloads
    pupil = Tab(widgets.AnagramBoard("five"), {}).do("open_file", "game.txt", [file.encode()])
    answers = formats.read_link(file).answers
    assert set(answers) <= set(own)
    assert not [word for word in answers if word in capitals(pupil.text)]
    for _ in answers:
        pupil.do("skip")
    add_results(teacher, result_of(pupil, "7"))
    assert sorted(own.require(row[0]) for row in teacher.table("The words")) == sorted(answers)

    backup = teacher.do("download_backup", "now").downloads[-1]
    elsewhere = desk({}).do("open_backup", "desk.json", [backup.encode()])
    assert held(elsewhere) == {"Week 1": ["7"]}
    assert links(desk(elsewhere.storage)) == links(teacher)


def test_a_player_shares_their_own_game_by_its_link(own):
    player = Tab(widgets.MastermindGame("solo", own), {}).do("share")
    assert "only its link or its file" in player.text
    assert formats.read_link(links(player)[0]).answers == (player.panel.game.hidden,)


def test_a_typed_code_is_played_in_english_whatever_language_is_loaded(own):
    code = formats.write_code(formats.SharedWord("BLAST"))
    player = Tab(widgets.MastermindGame("solo", own), {}, code)
    assert "BLAST" not in player.text
    assert player.do("enter", entry="craft").panel.clues == (("CRAFT", (2, 2)),)


def test_a_game_goes_on_after_its_list_is_forgotten():
    storage = {}
    player = Tab(widgets.MastermindGame("solo", picker_with(GREEK_WORDS, storage)), storage)
    game = player.panel.game
    first, second, *_ = (word for word in game.lexicon.words(5) if word != game.hidden)
    player.do("enter", entry=first)
    del storage["wordgame.words"]
    player = Tab(widgets.MastermindGame("solo", widgets.WordPicker()), storage)
    player.do("enter", entry=second).do("enter", entry=game.hidden)
    assert [clue.guess for clue in player.panel.clues] == [first, second, game.hidden]


def test_a_cache_puzzle_is_refused_with_the_reason():
    teacher = make(desk({}, Lexicon(GREEK_WORDS.split())), "cache", coordinates="51.5, -0.1")
    assert "digit key, which has only the letters A to Z" in teacher.said
    assert held(teacher) == {}


def test_a_list_and_games_that_were_stored_without_their_marks_open_as_they_were():
    earlier = json.loads((FIXTURES / "marks-dropped-v1.json").read_text("utf-8"))
    storage, picker = earlier["storage"], widgets.WordPicker()
    Tab(picker, storage)
    assert list(picker.lexicon) == earlier["words"]
    board = Tab(widgets.AnagramBoard("five", picker), storage).panel.board
    assert (board.round.answers, board.hints) == ((earlier["answer"],), 1)
    player = Tab(widgets.MastermindGame("solo", picker), storage).do("enter", entry="sueño")
    assert [clue.guess for clue in player.panel.clues] == [earlier["guess"], "SUENO"]
    assert player.panel.game.hidden == earlier["hidden"]
