"""An anagram game in progress, and a board's personal best."""

from wordgame.anagram.board import Board
from wordgame.anagram.dealing import Round, board_kind
from wordgame.anagram.scoring import Best, Result
from wordgame.anagram.tiles import Tiles
from wordgame.formats.saves.envelope import accepting, dictionary_of, opened, seal
from wordgame.lexicon import Lexicon
from wordgame.lexicon.spelling import letter_set


def save_board(board: Board, code: str = "") -> str:
    """The save of a game, and of the share code that it came from, if any."""
    state = {
        "code": code,
        "dictionary": len(board.lexicon),
        "board": board.kind,
        "answers": [round_.answers for round_ in board.rounds],
        "index": board.index,
        "results": board.results,
        "arrangement": board.tiles.arrangement,
        "moves": board.tiles.moves,
        "hints": board.tiles.hints,
    }
    return seal("board", state, board.seconds)


def load_board(text: str, lexicon: Lexicon) -> tuple[Board, str]:
    with opened("board", text) as state:
        board_kind(state["board"])
        lexicon = dictionary_of(state["dictionary"], lexicon)
        rounds = tuple(Round(letter_set(words[0]), tuple(words)) for words in state["answers"])
        moves = tuple((slot, tile) for slot, tile in state["moves"])
        board = Board(
            state["board"],
            rounds,
            Tiles(state["arrangement"], moves, state["hints"]),
            accepting((answer for round_ in rounds for answer in round_.answers), lexicon),
            state["index"],
            tuple(Result(word, hints) for word, hints in state["results"]),
            state["seconds"],
        )
        if letter_set(board.tiles.slot_letters + board.tiles.tray_letters) != board.round.letters:
            raise ValueError("The tiles are not the round's.")
        return board, state["code"]


def save_best(best: Best) -> str:
    return seal("best", {"score": best.score}, best.seconds)


def load_best(text: str) -> Best:
    with opened("best", text) as state:
        return Best(int(state["score"]), state["seconds"])
