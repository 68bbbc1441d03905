"""An anagram game in progress, and a board's personal best."""

from dataclasses import replace
from random import Random
from typing import Any

from wordgame.anagram.board import Board
from wordgame.anagram.dealing import Round, board_kind
from wordgame.anagram.scoring import Best, Result
from wordgame.anagram.spelling import ListReferee, check_spelling_game, spelling_round
from wordgame.anagram.tiles import Tiles
from wordgame.formats.results import Mark
from wordgame.formats.saves.envelope import (
    accepting,
    decode,
    dictionary_of,
    encode,
    migration,
    with_labels,
)
from wordgame.formats.saves.played import GameFormat
from wordgame.lexicon import Lexicon
from wordgame.lexicon.letters import is_letter, letters_of, tile_set
from wordgame.lexicon.spelling_list import SpellingList


def save_board(board: Board, code: str = "") -> str:
    """The save of a game, and of the share code that it came from, if any."""
    return encode("board", {"code": code} | _written(board), board.seconds)


@migration("board")
def _with_graphemes(state: dict[str, Any]) -> dict[str, Any]:
    """A tile was a letter with its marks. A word whose tiles now differ is laid out anew."""
    if not (spelling := state.get("spelling")):
        return state
    spelling = spelling | {
        "first_try": spelling["first_try"] and _with_graphemes(spelling["first_try"])
    }
    (word,) = state["answers"][min(state["index"], len(state["answers"]) - 1)]
    if len(letters := letters_of(word)) == sum(map(is_letter, word)) and tile_set(
        state["arrangement"]
    ) == tile_set(word):
        return state | {"spelling": spelling}
    referee = ListReferee(SpellingList(dict(spelling["list"])), spelling["help"], Lexicon(()))
    tiles = referee.first_tiles(spelling_round(word), Random(0))
    is_solved = len(state["results"]) > state["index"]
    for letter in letters[tiles.locked :][: None if is_solved else state["hints"]]:
        tiles = tiles.hinted(letter)
    hints = min(state["hints"], tiles.hints)
    return state | {
        "spelling": spelling,
        "arrangement": tiles.arrangement,
        "moves": tiles.moves,
        "hints": hints,
    }


def load_board(text: str, lexicon: Lexicon) -> tuple[Board, str]:
    with decode("board", text) as state:
        board = _read(state, dictionary_of(state["dictionary"], lexicon))
        return replace(board, seconds=state["seconds"]), state["code"]


def _written(board: Board) -> dict[str, Any]:
    state: dict[str, Any] = {
        "dictionary": len(board.lexicon),
        "board": board.kind,
        "answers": [round_.answers for round_ in board.rounds],
        "index": board.index,
        "results": board.results,
        "arrangement": board.tiles.arrangement,
        "moves": board.tiles.moves,
        "hints": board.tiles.hints,
    }
    if board.spellings:
        state["spelling"] = {
            "list": list(zip(board.spellings.words, board.spellings.meanings, strict=True)),
            "help": board.help,
            "given": board.tiles.given,
            "misspelt": sorted(board.misspelt),
            "first_try": board.first_try and _written(board.first_try),
        }
    return state


def _read(state: dict[str, Any], lexicon: Lexicon) -> Board:
    rounds = tuple(Round(tile_set(words[0]), tuple(words)) for words in state["answers"])
    answers = {answer for round_ in rounds for answer in round_.answers}
    moves = tuple((slot, tile) for slot, tile in state["moves"])
    tiles = Tiles(state["arrangement"], moves, state["hints"])
    results = tuple(Result(word, hints) for word, hints in state["results"])
    board = Board(state["board"], rounds, tiles, lexicon, state["index"], results)
    if tile_set(tiles.slot_letters + tiles.tray_letters) != board.round.letters:
        raise ValueError("The tiles are not the round's.")
    if not (spelling := state.get("spelling")):
        board_kind(board.kind)
        return replace(board, lexicon=accepting(sorted(answers), lexicon))
    spellings = SpellingList(dict(spelling["list"]))
    check_spelling_game(spellings, spelling["help"])
    if not answers.issubset(spellings.words):
        raise ValueError("The rounds are not the list's.")
    return replace(
        board,
        tiles=replace(tiles, given=spelling["given"]),
        spellings=spellings,
        help=spelling["help"],
        misspelt=frozenset(spelling["misspelt"]),
        first_try=spelling["first_try"] and _read(spelling["first_try"], lexicon),
    )


def _marks(whole: Board) -> tuple[list[Mark], str]:
    board = whole.first_try or whole
    words = [round_.answers[0] for round_ in board.rounds]
    marks = {
        word: Mark("solved" if found else "gave up", hints, int(word in board.misspelt))
        for word, (found, hints) in zip(words, board.results, strict=False)
    }
    if not board.decided and not board.solved:
        word = words[board.index]
        marks[word] = Mark("not reached", board.hints, int(word in board.misspelt))
    # Each pupil meets a list's words in an order of their own.
    in_order = board.spellings.words if board.spellings else words
    summary = f"{board.score} of {board.top_score}"
    return [marks.get(word, Mark("not reached")) for word in in_order], summary


def _place(board: Board) -> str:
    stage = "missed word" if board.first_try else "round"
    return f"{stage} {board.index + 1} of {len(board.rounds)}, score {board.score}"


BOARD = GameFormat(save_board, load_board, _marks, _place)


def save_best(best: Best, list_id: str = "") -> str:
    return with_labels(encode("best", {"score": best.score}, best.seconds), list=list_id)


def load_best(text: str) -> Best:
    with decode("best", text) as state:
        return Best(int(state["score"]), state["seconds"])
