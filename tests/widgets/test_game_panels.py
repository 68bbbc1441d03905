"""The games' panels, driven by the messages that a browser would send."""

from helpers.tab import Tab

from wordgame import Lexicon, formats, widgets

ROUNDS = formats.write_code(formats.SharedRounds("five", ["BLAST", "SASSY", "ALERT"]))
OTHER_ROUNDS = formats.write_code(formats.SharedRounds("five", ["CRAFT", "MONEY"]))


def board(storage, code="", kind="five"):
    return Tab(widgets.AnagramBoard(kind, widgets.WordPicker()), storage, code)


def load_dictionary(storage, words):
    Tab(widgets.WordPicker(), storage).do("upload", "list.txt", [words.encode()]).do(
        "use", "dictionary"
    )


def test_leaving_a_shared_game_returns_to_your_own():
    storage = {}
    board(storage).do("skip").do("skip")
    tab = board(storage, ROUNDS)
    assert "Round 1 of 3" in tab.text
    assert "Round 3 of 10" in tab.do("own_game").text
    assert "Round 3 of 10" in board(storage).text


def test_a_shared_game_resumes_from_its_code_after_another_has_been_played():
    storage = {}
    board(storage, ROUNDS).do("skip")
    assert "Round 1 of 2" in board(storage, OTHER_ROUNDS).do("hint").text
    assert "Round 2 of 3" in board(storage).do("open_code", code=ROUNDS).do("see_result").text


def test_a_game_keeps_its_dictionary_through_a_change_of_list_and_a_reload():
    storage = {}
    Tab(widgets.MastermindGame(), storage).do("enter", entry="xylyl").do("enter", entry="0-0")
    load_dictionary(storage, "alert crypt")
    tab = Tab(widgets.MastermindGame(lexicon=widgets.WordPicker()), storage)
    assert "The computer guesses" in tab.do("enter", entry="fuzzy").said

    storage = {}
    load_dictionary(storage, "sense blast craft")
    board(storage).do("hint")
    del storage["wordgame.words"]
    assert "Game over" in board(storage).do("skip").do("skip").do("skip").text


def test_a_game_on_your_own_dictionary_resumes_on_it():
    storage = {}
    load_dictionary(storage, "zorgy quaxl vimph")
    board(storage).do("skip")
    assert list(board(storage).panel.board.lexicon) == ["QUAXL", "VIMPH", "ZORGY"]


def test_a_list_with_no_word_for_the_board_is_not_named_as_in_play():
    storage = {}
    load_dictionary(storage, "planet rocket")
    tab = board(storage).do("new")
    assert "The usual words are in play" in tab.said
    assert "list.txt" not in tab.text


def test_a_game_on_the_usual_words_is_not_dealt_again_by_a_reload():
    storage = {}
    load_dictionary(storage, "planet rocket")
    assert board(storage).panel.board == board(storage).panel.board


def test_a_stale_tab_overwrites_neither_progress_nor_a_newer_save():
    storage = {}
    stale = board(storage, kind="mixed")
    board(storage, kind="mixed").do("skip")
    stale.do("key", "Backspace", clock={"lap": stale.panel.view["clock"]["lap"], "seconds": 9})
    assert "another tab" in stale.said
    assert "Round 2 of 10" in stale.text
    assert "Round 2 of 10" in board(storage, kind="mixed").text

    storage["wordgame.board.mixed"] = newer = '{"version": 99}'
    assert "newer version" in stale.do("skip").text
    assert storage["wordgame.board.mixed"] == newer


def test_the_verdict_stays_on_the_page():
    tab = Tab(widgets.MastermindGame("solo", Lexicon(["blast"])), {}).do("give_up").do("confirm")
    assert "The word was BLAST" in tab.do("share").do("enter", entry="blast").text


def test_a_noted_word_survives_a_change_of_opponent():
    settings = {"mode": "casual", "length": "5", "strict": "strict"}
    tab = Tab(widgets.MastermindGame(), {}).do("note_word", own="sassy")
    assert "Your word is noted" in tab.do("settings", **settings | {"mode": "sharp"}).said


def test_a_formula_pasted_with_the_clues_is_used():
    listing = "Ann's word\nBLAST 5-5\nBob's word\nSASSY 5-5\n"
    listing += "The cache is at North 42 1B.CLS West 071 0T.UVW"
    assert (
        "N 42° 11.234 W 071° 05.678"
        in Tab(widgets.PuzzleEditor(), {}).do("solve", clues=listing).text
    )


def test_opening_a_file_can_be_undone():
    tab = Tab(widgets.PuzzleEditor(), {}).do("draft", clues="craft 2-")
    tab.do("open", "clues.txt", [b"money 0-0"]).do("undo")
    assert tab.panel.view["effects"]["fill"]["clues"] == "craft 2-"
