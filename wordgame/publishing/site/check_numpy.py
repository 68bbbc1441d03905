"""Run in Pyodide by `compile.mjs`: the games' own use of a NumPy that was not the pinned one."""

import marshal
import sys
import zlib
from pathlib import Path


def main() -> None:
    for bundle in Path("/bundles").glob("*.bin"):
        for name, data in marshal.loads(zlib.decompress(bundle.read_bytes(), 31)).items():
            Path("/app", name).parent.mkdir(parents=True, exist_ok=True)
            Path("/app", name).write_bytes(data)
    sys.path.append("/app")
    from wordgame import Lexicon, mastermind

    words = Lexicon.default().common(5)[:200]
    for ranked in mastermind.rank_guesses([], words)[:20]:
        answers = [mastermind.assess(ranked.guess, word) for word in words]
        if ranked.worst != max(map(answers.count, answers)):
            raise ArithmeticError(f"NumPy miscounts the groups of {ranked.guess}.")


if __name__ == "__main__":
    main()
