"""Does reading a word list grow in step with its size, and is an oversized one refused cheaply?

Run: python benchmarks/word_lists.py
"""

import random
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from io import BytesIO
from string import ascii_lowercase
from time import process_time
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from wordgame import WordGameError
from wordgame.lexicon.reading import MAX_BYTES, MAX_WORDS, read_words

SMALL, LARGE = 28_000, 280_000


def made_up_words(count: int) -> list[str]:
    rng = random.Random(1)
    words: set[str] = set()
    while len(words) < count:
        words.add("".join(rng.choices(ascii_lowercase, k=rng.randint(4, 8))))
    return sorted(words)


def text_file(line: str, words: list[str], header: str = "") -> bytes:
    return (header + "".join(line.format(n=n, word=word) for n, word in enumerate(words))).encode()


def workbook(words: list[str]) -> bytes:
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for word in words:
        sheet.append([word])
    book.save(file := BytesIO())
    return file.getvalue()


def swelling_workbook() -> bytes:
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive, archive.open("xl/sheet1.xml", "w") as sheet:
        for _ in range(500):
            sheet.write(b" " * 1_000_000)
    return file.getvalue()


def cost(job: Callable[[], object]) -> tuple[float, float]:
    """Seconds, and peak megabytes from a second run, because tracing memory slows a job down."""
    start = process_time()
    job()
    seconds = process_time() - start
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak / 1e6


def load(data: bytes, expected: int) -> None:
    # A made-up word at the top of a list may happen to look like a header.
    if len(read_words(data).lexicon()) < expected - 1:
        raise SystemExit("Words were lost.")


def refuse(data: bytes) -> None:
    with suppress(WordGameError):
        read_words(data)
        raise SystemExit("An oversized file was accepted.")


def main() -> None:
    layouts: dict[str, Callable[[list[str]], bytes]] = {
        "one word a line": partial(text_file, "{word}\n"),
        "all on one line": partial(text_file, "{word}, "),
        "with meanings": partial(text_file, "{word} - a kind of thing\n"),
        "CSV with ranks": partial(text_file, "{n},{word},7\n", header="rank,word,count\n"),
        "xlsx": workbook,
    }
    lists = made_up_words(SMALL), made_up_words(LARGE)
    load(b"alert", 1)
    print(f"{'':18}{SMALL:>12,} words{LARGE:>12,} words     time  memory")
    for name, save in layouts.items():
        small, large = (cost(partial(load, save(words), len(words))) for words in lists)
        cells = "".join(f"{seconds:8.2f} s{peak:5.0f} MB" for seconds, peak in (small, large))
        print(f"{name:18}{cells}{large[0] / small[0]:8.1f}×{large[1] / small[1]:7.1f}×")
    print("\nRefusals")
    oversized = {
        "too many bytes": b"a" * (MAX_BYTES + 1),
        "too many lines": b"alert\n" * (MAX_WORDS + 1),
        "too long a line": b"alert " * (MAX_BYTES // 6),
        "500 MB in an xlsx": swelling_workbook(),
    }
    for name, data in oversized.items():
        seconds, peak = cost(partial(refuse, data))
        print(f"{name:18}{seconds:8.2f} s{peak:5.0f} MB")


if __name__ == "__main__":
    main()
