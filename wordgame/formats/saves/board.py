"""An anagram game in progress, and a board's personal best."""

from dataclasses import replace
from typing import Any

from wordgame.anagram.board import Board
from wordgame.anagram.dealing import Round, board_kind
from wordgame.anagram.scoring import Best, Result
from wordgame.anagram.spelling import check_spelling_game
from wordgame.anagram.tiles import Tiles
from wordgame.formats.saves.envelope import accepting, decode, dictionary_of, encode
from wordgame.lexicon import Lexicon
from wordgame.lexicon.letters import tile_set
from wordgame.lexicon.spelling_list import SpellingList


def save_board(board: Board, code: str = "") -> str:
    """The save of a game, and of the share code that it came from, if any."""
    return encode("board", {"code": code} | _written(board), board.seconds)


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


def save_best(best: Best) -> str:
    return encode("best", {"score": best.score}, best.seconds)


def load_best(text: str) -> Best:
    with decode("best", text) as state:
        return Best(int(state["score"]), state["seconds"])
