"""Someone's own notebook, published from the installed wheel, beside plain Voilà."""

import subprocess
from contextlib import ExitStack

import pytest
from helpers.servers import Server, Site
from helpers.workbooks import prose, write_notebook
from PIL import Image
from playwright.sync_api import expect

from wordgame.cli import main
from wordgame.publishing.kernels import CellClient, dotted_name

CELLS = [
    prose("# Every output\n\nHalf is $\\frac{1}{2}$. ![A red square](red.png)"),
    "import ipywidgets as w, matplotlib.pyplot as plt, pandas as pd\n"
    "from IPython.display import HTML, SVG, Markdown, Math, display\n"
    "print('printed', open('notes.txt').read())",
    "6 * 7000",
    "pd.DataFrame({'score': [1234, 5678]}, index=['Annika', 'Bo'])",
    "plt.figure(figsize=(3, 2), dpi=100)\nplt.plot([1, 2]);",
    """SVG('<svg xmlns="http://www.w3.org/2000/svg" width="77" height="33"><rect/></svg>')""",
    "display(Markdown('**strong words**'), HTML('<em>slanted words</em>'), Math(r'\\sqrt{2}'))",
    "@w.interact(n=(1, 9))\ndef square(n=3):\n"
    "    print('square is', n * n * 1001)\n    1 / (n - 5)",
    "out = w.Output()\nwith out:\n    print('captured words')\nw.HBox([w.Label('a label'), out])",
    "from wordgame import widgets\n"
    "widgets.Table('Summary', pd.DataFrame({'a': [1, 2]}).describe())",
    "game = widgets.PuzzleGame()\nprint('first clue', game.clues[0].guess)\ngame",
    "widgets.ProofWalk(game.clues)",
    "raise KeyError('SECRET')",
]
WORDS = [
    *("printed beside it", "42000", "Annika", "5678", "strong words", "slanted words"),
    *("square is 9009", "captured words", "a label", "Summary", "mean", "first clue"),
]
# Left to itself, plain Voilà now and then waits for ever after `interact`.
WAKEFUL = f"--AsyncKernelManager.client_class={dotted_name(CellClient)}"
PICTURES = "[...document.images].map((image) => [image.naturalWidth, image.naturalHeight])"


@pytest.fixture
def book(tmp_path):
    write_notebook(tmp_path / "book/every output.ipynb", *CELLS)
    (tmp_path / "book/notes.txt").write_text("beside it")
    Image.new("RGB", (21, 12), "red").save(tmp_path / "book/red.png")
    return tmp_path / "book"


def look(visitor, address):
    """The words in the order shown, the pictures' sizes, and how many formulas are typeset."""
    page = visitor.page
    page.goto(address)
    for words in WORDS:
        expect(page.get_by_text(words).first).to_be_visible()
    expect(page.locator("math")).to_have_count(2)
    page.wait_for_function("!document.querySelector('.wg-placeholder, .wg-unanswered')")
    page.wait_for_function("[...document.images].every((image) => image.complete)")
    assert "SECRET" not in page.content()
    return sorted(WORDS, key=visitor.text.index), page.evaluate(PICTURES)


def assert_the_proof_is_of_the_puzzle(visitor):
    guess = visitor.text.partition("first clue ")[2][:5]
    puzzle, proof = visitor.page.locator(".site-widget").all()[-2:]
    rows = "rows => rows.map((row) => row.ariaLabel)"
    guesses = puzzle.locator(".wg-clues li:has(b) > :first-child").evaluate_all(rows)
    assert guesses[0] == guess
    assert all(each in proof.inner_html() for each in guesses)


@pytest.mark.timeout(600)
def test_both_editions_show_what_plain_voila_shows(
    book, installed_wheel, new_visitor, site, tmp_path
):
    python, borrowed = installed_wheel
    options = {"python": python, "env": borrowed, "cwd": tmp_path}
    command = [python, "-m", "wordgame", "site", tmp_path / "host" / Site.PATH, "--from", book]
    build = subprocess.run(command, env=borrowed, cwd=tmp_path, capture_output=True, text=True)
    assert build.returncode == 0, build.stderr
    with ExitStack() as stack:
        plain = stack.enter_context(Server.plain_voila(book, WAKEFUL, **options))
        themed = stack.enter_context(
            Server.plain_voila(book, WAKEFUL, "--template=wordgame", **options)
        )
        served = stack.enter_context(Server.wordgame("serve", book, "--preheat", "0", **options))
        static = stack.enter_context(Site(tmp_path / "host"))
        reader = new_visitor()
        # Plain Voilà's template asks another host for its icons.
        reader.page.route("https://**", lambda route: route.abort())
        expected = look(reader, plain.page("every output"))
        assert len(expected[1]) == 3

        for edition in (themed, served, static):
            reader = new_visitor(service_workers="block")
            assert look(reader, edition.page("every output")) == expected
            assert reader.text.count("This part of the page could not be made") == 1
            assert {url.split("/")[2] for url in reader.requests if url.startswith("http")} == {
                f"127.0.0.1:{edition.port}"
            }
            for _ in range(2):
                assert_the_proof_is_of_the_puzzle(reader)
                reader.reload()
            if edition is served:
                slide_into_an_error(reader, served)
        assert reader.text.count("This is shown as it stood") == 1

    for log in (build.stderr, served.log):
        assert "every output.ipynb, cell 13" in log
    assert "cell 8" in build.stderr
    assert [*static.folder.rglob("*.ipynb"), *static.folder.rglob("notes.txt")] == []


def slide_into_an_error(reader, server):
    handle = reader.page.get_by_role("slider")
    handle.press("ArrowRight")
    expect(reader.page.get_by_text("square is 16016")).to_be_visible()
    handle.press("ArrowRight")
    expect(reader.page.get_by_text("could not be made")).to_have_count(2)
    assert "ZeroDivisionError" in server.log
    assert "ZeroDivisionError" not in "".join(reader.frames)


def test_the_example_works_and_a_stray_link_says_why_it_does_not(new_visitor, tmp_path):
    assert main(["new", str(tmp_path)]) == 0
    with Server.wordgame("serve", tmp_path, "--preheat", "0") as server:
        reader = new_visitor().open(server.page("lesson"))
        assert reader.page.evaluate("[scrollY, document.images.length]") == [0, 1]
        reader.unfold("Share codes").press("Show this game's code")
        code = reader.page.locator("[data-code]").inner_text()
        reader.page.get_by_role("link", name="the puzzle").click()
        reader.page.wait_for_url("**/puzzle.ipynb")
        assert "North assesses" in reader.settle().text
        assert "no board to open it on" in reader.open(f"{server.page('puzzle')}?code={code}").text
        # The Anagram game is not one of the example's pages.
        reader.page.get_by_role("link", name="Open it from the start page").click()
        reader.page.wait_for_url("**/anagram-game.ipynb?code=*")
        assert "A shared game" in reader.settle().text
        assert server.log.endswith("Press Ctrl-C to stop.\n")
