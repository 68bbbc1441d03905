"""A page of hard prose, beside real JupyterLab's drawing of it."""

import pytest
from helpers.servers import Server, private_jupyter
from helpers.workbooks import prose, write_notebook
from playwright.sync_api import expect

PROSE = [
    "# Hard prose\n\n<font color='red'>Due on Friday",
    "</div></main><b>Never closed, <table><tr><td>nor this",
    "Left open <!-- a comment",
    "| Rule | Formula |\n| --- | --: |\n| Bayes | $P(A|B)$ |\n| short |\n| a \\| b | `x` | extra |",
    "Text above\n| a | b |\n|---|---|\n| $a_1 * b_2$ | $|x| * c_3$ |",
    "<details open><summary>Why $n^2$?</summary>\nBecause $n < n + 1$.\n</details>",
    '<div class="alert alert-info">\nMind $x_i^2$ and **this**.\n</div>',
    "$$\n\\begin{gather} a = b \\\\ c = d \\\\ e = f \\end{gather}\n$$",
    "\\begin{align}\nx &= 1 \\\\\ny &= 2\n\\end{align}\n\nThen \\\\(y^2\\\\) and \\\\[z^2\\\\].",
    "\\begin{eqnarray} a &=& b \\\\ c &=& d \\end{eqnarray}"
    " $$f = \\begin{cases} 1 \\\\ 0 \\end{cases}$$",
    "$\\newcommand{\\half}{\\frac{1}{2}}$ It costs \\\\$5, or \\\\$6, and `$a` or `$b`.",
    "So $\\half$ of it.\n\n```python\nprice = '$5 and $6'  # <b>\n```",
    "1. One\n   - inner *a*b\n2. ~~Two~~ https://example.org/a_b_c\n\n"
    "- [x] done\n\n> quoted  \nnext",
    "A snake_case_name, 2 * 3 * 4, a < b & c, <kbd>Enter</kbd>.<style>p { display: none }</style>",
]
CODE = [
    "import pandas as pd\nfrom IPython.display import HTML, Latex, Markdown, Math\n"
    "pd.DataFrame({'$x^2$': [1], 'b': ['$y_1$']})",
    "Latex(r'\\(x^2\\) is *not* Markdown')",
    "display(Math('a^b'), Markdown('| $P(A|B)$ |\\n|-|\\n| 1 |'), HTML('<div><i>Open $q$'))",
    "print(pd.DataFrame([range(9)], columns=[f'a long column {n}' for n in range(9)]))",
]
# Each part's text with its formulas taken out, its tables' cells, and each formula's rows.
READ = """parts => parts.map((part) => {
    const copy = part.cloneNode(true), all = (within, what) => [...within.querySelectorAll(what)];
    all(copy, "style, button, .jp-InternalAnchorLink").forEach((each) => each.remove());
    const formulas = all(copy, "math").map((formula) => [
        formula.getAttribute("display") === "block",
        formula.querySelectorAll("mtr").length,
        formula.textContent.replace(/[^a-z0-9]/gi, ""),
    ]);
    all(copy, "mjx-container, math").forEach((each) => each.replaceWith("∑"));
    const words = (node) => node.textContent.replace(/\\s+/g, "");
    const tables = all(copy, "tr").map((row) => [...row.cells].map(words));
    const tags = all(copy, "strong, em, del, li, a, kbd, br, blockquote").map((tag) => tag.tagName);
    return { text: words(copy), tables, formulas, tags };
})"""
IN_LAB = ".jp-MarkdownOutput, .jp-OutputArea-output"
ON_A_PAGE = "main :is(.site-prose, .site-output)"


@pytest.mark.timeout(400)
def test_tables_formulas_and_text_are_jupyterlabs(new_visitor, tmp_path):
    book = write_notebook(tmp_path / "book/hard.ipynb", *map(prose, PROSE), *CODE).parent
    environment = private_jupyter(tmp_path) | {"JUPYTER_TOKEN": "test"}
    with Server.wordgame("lab", book, env=environment) as lab:
        page = new_visitor(viewport={"width": 1280, "height": 6000}).page
        page.goto(f"{lab.url}lab/tree/hard.ipynb?token=test")
        page.get_by_text("Python | Idle").wait_for()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
        page.locator(".jp-RenderedText", has_text="a long column 8").wait_for()
        expect(page.locator(".jp-OutputArea-output math")).to_have_count(6)
        expected = page.locator(IN_LAB).evaluate_all(READ)
        page.goto("about:blank")
    assert sum(len(part["formulas"]) for part in expected) == 20
    with Server.wordgame("serve", book, "--preheat", "0") as server:
        page = new_visitor().open(server.page("hard")).page
        for drawn, in_lab in zip(page.locator(ON_A_PAGE).evaluate_all(READ), expected, strict=True):
            assert drawn == in_lab
        colour = "node => getComputedStyle(node).color"
        assert page.locator(".site-text").evaluate(colour) == page.locator("main").evaluate(colour)
        assert server.log.endswith("Press Ctrl-C to stop.\n")


def test_a_link_in_an_output_looks_like_one_in_prose(new_visitor, tmp_path):
    link = "'<a href=\"https://example.org\">there</a>'"
    code = f"import ipywidgets as w, IPython\ndisplay(IPython.display.HTML({link}), w.HTML({link}))"
    write_notebook(tmp_path / "links.ipynb", prose("[there](https://example.org)"), code)
    with Server.wordgame("serve", tmp_path, "--preheat", "0") as server:
        links = new_visitor().open(server.page("links")).page.get_by_role("link", name="there")
        expect(links).to_have_count(3)
        looks = "all => all.map(a => getComputedStyle(a)).map(s => s.color + s.textDecorationLine)"
        assert len(set(links.evaluate_all(looks))) == 1
