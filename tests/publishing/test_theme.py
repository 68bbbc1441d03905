"""Prose and outputs as HTML."""

import pytest
from helpers.workbooks import prose, write_notebook
from markupsafe import Markup

from wordgame.publishing.notices import say_once
from wordgame.publishing.theme.edition import Edition
from wordgame.publishing.theme.outputs import outputs_html
from wordgame.publishing.theme.page_text import PageText
from wordgame.publishing.workbook import Workbook

SITE = Edition("./", "assets/", "", ".html")


@pytest.fixture
def drawn(tmp_path):
    folder = tmp_path / "book"
    for name in ("week 2", "index"):
        write_notebook(folder / f"{name}.ipynb", "1")
    for file in (folder / "a b.png", folder / "marks.csv", tmp_path / "outside.png"):
        file.write_bytes(b"123")
    say_once.cache_clear()

    def draw(markdown="x", outputs=None, **options):
        write_notebook(folder / "a.ipynb", prose(markdown, **options))
        workbook = Workbook.read(folder)
        text = PageText(workbook.pages[0], workbook, SITE)
        (cell,) = text.page.notebook.cells
        if outputs:
            return outputs_html(text, cell, outputs, lambda _: Markup("active"))
        return text.prose(cell, cell.source)

    return draw


@pytest.mark.parametrize(
    ("target", "address"),
    [
        ("week%202.ipynb#Part-1", "week%202.html#Part-1"),
        ("<./week 2.ipynb>", "week%202.html"),
        ("index.ipynb", "index-page.html"),
        ("start.ipynb", "./"),
        ("anagram-game.ipynb?code=AB", "anagram-game.html?code=AB"),
        ("https://example.org/a.ipynb", "https://example.org/a.ipynb"),
    ],
)
def test_a_link_to_a_notebook_leads_to_its_page(drawn, target, address):
    assert f'href="{address}"' in drawn(f"[there]({target})")


@pytest.mark.parametrize("target", ["best-guess.ipynb", "marks.csv", "../week%202.ipynb"])
def test_a_link_to_what_is_not_published_is_plain_text(drawn, target, capsys):
    assert drawn(f"See [there]({target}).").strip() == "<p>See there.</p>"
    assert "a.ipynb, cell 1" in capsys.readouterr().err


def test_pictures_that_the_prose_uses_are_inside_the_page(drawn):
    inside, pasted = "data:image/png;base64,MTIz", {"p.png": {"image/png": "MTIz"}}
    assert inside in drawn("![x](a%20b.png)")
    assert inside in drawn("<img src='a b.png' width=9>")
    assert inside in drawn("![x](attachment:p.png)", attachments=pasted)


@pytest.mark.parametrize(
    "source",
    ["../outside.png", "marks.csv", "gone.png", "attachment:x", "https://example.org/a.png"],
)
def test_any_other_picture_leaves_its_description_and_is_named(drawn, source, capsys):
    assert drawn(f"![A map]({source})").strip() == "<p>[A map]</p>"
    assert source in capsys.readouterr().err


def test_maths_is_mathml_and_its_text_stays_text(drawn, capsys):
    assert "<mfrac>" in drawn(r"So $\frac{1}{2}$.")
    assert 'display="block"' in drawn("$$\\begin{aligned} a &= b \\\\ c &< d \\end{aligned}$$")
    assert "<b" not in drawn(r"$\text{a <b>}$")
    assert "<math" not in drawn("`$a$`")
    assert "x^" in drawn("$x^$")
    assert "maths cannot be read" in capsys.readouterr().err


def test_what_is_printed_stays_text_and_an_error_is_only_a_mark(drawn, capsys):
    stream = {"output_type": "stream", "name": "stdout"}
    html = drawn(
        outputs=[
            stream | {"text": "10%\r"},
            stream | {"name": "stderr", "text": "a warning"},
            stream | {"text": "100%\n<b>\x1b[31mred\x1b[0m\n"},
            {"output_type": "error", "ename": "KeyError", "evalue": "RUSTY", "traceback": ["x"]},
        ]
    )
    assert '>100%\n&lt;b&gt;<span class="ansi-red-fg">red</span></pre>' in html
    assert "could not be made" in html
    assert not any(hidden in html for hidden in ("warning", "RUSTY", "10%"))
    assert "KeyError: RUSTY" in capsys.readouterr().err
