"""A marker is planted wherever an author showed nothing. No visitor may ever receive one."""

import base64
import gzip
import re
import subprocess
import sys

import pytest
from helpers.servers import Server, Site
from helpers.workbooks import prose, tagged, write_notebook
from playwright.sync_api import expect

MARKER = re.compile(rb"ZQSECRET\w*")
FILES = {
    "marks.csv": "name,mark\nZQSECRET_pupil,3\n",
    "key.txt": "ZQSECRET_key",
    "data/vowels.csv": "letter\nA\n",
    "data/.hidden.csv": "ZQSECRET_dot_file",
    "map.svg": "<svg xmlns='http://www.w3.org/2000/svg'><!-- ZQSECRET_svg --></svg>",
    "helpers.py": "NOTE = 'ZQSECRET_global'\n"
    "def model_answer(words, clues):\n    # ZQSECRET_comment\n    return words[-1] or NOTE\n",
    "workbook.toml": 'files = ["data/*"]\n[[group]]\npages = ["week"]  # ZQSECRET_settings\n',
}
RACE = "widgets.StrategyRace({}, few, label='Race {}')"
CELLS = [
    prose(
        "Read [the vowels](data/vowels.csv), not [these](marks.csv).<!-- a\n\nZQSECRET_prose -->"
    ),
    prose("<span hidden>ZQSECRET_hidden</span><p style='display: none'>ZQSECRET_style</p>Plain."),
    prose("[//]: # (ZQSECRET_reference)\n\n<script>'ZQSECRET_script'</script>More."),
    *(prose("ZQSECRET_tag", metadata={"tags": [tag]}) for tag in ("Lab-only", "remove_cell")),
    "import ipywidgets as w, pandas as pd, helpers  # ZQSECRET_code\n"
    "from IPython.display import HTML, Markdown, clear_output\n"
    "from wordgame import Lexicon, widgets\n"
    "few = Lexicon(['BLAST', 'BEAST', 'CRAFT'])\n"
    "marks = widgets.Table('Marks', pd.read_csv('marks.csv'))\n"
    "undisplayed = w.HTML('ZQSECRET_widget')\n"
    "made = widgets.WithWords(widgets.WordPicker(),\n"
    "    lambda _: widgets.Table('ZQSECRET_held', pd.DataFrame()))",
    *(tagged(tag, "print('ZQSECRET_lab'); marks") for tag in ("lab-only", "lab_only", "LAB-ONLY")),
    tagged("Remove-Cell", "ran = 'still runs'; print('ZQSECRET_removed'); display(marks)"),
    tagged("remove_output", "display(undisplayed); 'ZQSECRET_output'"),
    tagged("hide-input", "print(ran)  # ZQSECRET_folded_input"),
    tagged("show-input remove-input", "'ZQSECRET_input';"),
    "print('ZQSECRET_cleared'); display(marks); clear_output()",
    "import warnings; warnings.warn('ZQSECRET_warning'); raise KeyError('ZQSECRET_error')",
    "display(HTML('<!-- ZQSECRET_html -->'), Markdown('<!-- ZQSECRET_markdown -->'))",
    "w.HTML('ZQSECRET_root', layout={'display': 'none'})",
    "marks.layout.display = 'none'\nmarks",
    "inside, never = w.Output(), w.Output()\n"
    "with inside: display(HTML('Inside<!-- ZQSECRET_inside -->'))\n"
    "with never: print('ZQSECRET_never')\n"
    "w.VBox([inside, marks, w.HTML('Seen<!-- ZQSECRET_value -->'),\n"
    "    w.Label('ZQSECRET_unseen', layout={'visibility': 'hidden'}),\n"
    "    w.Stack([w.Label('ZQSECRET_stack'), w.Label('On top')], selected_index=1)])",
    "def mine(words, clues):\n    return words[0]  # ZQSECRET_mine\n"
    + RACE.format("{'Mine': mine, 'Model': helpers.model_answer}", "one"),
    tagged(
        "show-input",
        "KEY = open('key.txt').read()\ndef keyed(words, clues):\n    return words[0] or KEY",
    ),
    RACE.format("keyed", "two"),
    tagged("show-input", "LAST = -1\ndef last(words, clues):\n    return words[LAST]"),
    RACE.format("last", "three"),
    # What a callback shows arrives then, and no sooner.
    "answer = w.HTML('LATER_shown', layout={'display': 'none'})\n"
    "alone = w.HTML('LATER_alone', layout={'display': 'none'})\n"
    "table = widgets.Table('LATER_table', pd.DataFrame({'a': [1]}))\n"
    "log, out, button = w.Output(), w.Output(), w.Button(description='Reveal')\n"
    "with log: print('LATER_log')\n"
    "stack = w.Stack([w.Label('First'), w.Label('LATER_page')], selected_index=0)\n"
    "pick = w.Dropdown(options=['one', 'two'], description='Page')\n"
    "w.jslink((pick, 'index'), (stack, 'selected_index'))\n"
    "@button.on_click\n"
    "def reveal(_):\n"
    "    print('ZQSECRET_callback')\n"
    "    with never: print('ZQSECRET_captured')\n"
    "    undisplayed.value = 'ZQSECRET_changed'\n"
    "    if answer.layout.display:\n"
    "        answer.layout.display = alone.layout.display = None\n"
    "        with out: display(table, log)\n"
    "    else:\n"
    "        answer.layout.display = 'none'\n"
    "        answer.value = 'ZQSECRET_next'\n"
    "display(w.VBox([button, answer, out, pick, stack]), alone)",
    "from IPython.display import SVG\n"
    "class Question:\n"
    "    def _repr_html_(self): return 'Rich'\n"
    "    def __repr__(self): return 'ZQSECRET_repr'\n"
    "hidden = '<b hidden>ZQSECRET_b</b><i style=\"display:none\">ZQSECRET_i</i>'\n"
    "rich = w.Output()\n"
    "rich.append_stderr('ZQSECRET_stderr')\n"
    "with rich:\n"
    "    display(Question(), metadata={'key': 'ZQSECRET_metadata'})\n"
    "    display(HTML(hidden), Markdown('`Ticked` <!-- ZQSECRET_ticks -->' + hidden))\n"
    "    display(SVG('map.svg'))\n"
    "    inner = display('ZQSECRET_inner_handle', display_id=True)\n"
    "display(rich, HTML(hidden), w.HTML(hidden), SVG('map.svg'))",
    prose("![A map](map.svg)"),
    "handle = display('ZQSECRET_handle', display_id=True)",
    "handle.update('Replaced'); inner.update('Renewed')",
    tagged(
        "remove-stdout",
        "quiet = w.Output()\n"
        "with quiet: print('ZQSECRET_stdout'); display('Quiet')\n"
        "w.VBox([quiet])",
    ),
]


@pytest.fixture
def book(tmp_path):
    write_notebook(tmp_path / "book/week.ipynb", *CELLS)
    write_notebook(tmp_path / "book/answers.ipynb", prose("# ZQSECRET_unlisted"))
    for name, text in FILES.items():
        (tmp_path / "book" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "book" / name).write_text(text)
    return tmp_path / "book"


def markers(data):
    """Those in some bytes, or in anything that is compressed or encoded inside them."""
    data = gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data
    encoded = re.findall(rb"base64,((?:[\w+/]{4})+)", data)
    return MARKER.findall(b" ".join([data, *map(base64.b64decode, encoded)]))


def assert_the_rest_is_shown(visitor):
    for words in ("still runs", "Inside", "Seen", "On top", "First", "def last"):
        expect(visitor.page.get_by_text(words).first).to_be_visible()
    for words in ("Rich", "Ticked", "Replaced", "Renewed", "Quiet"):
        expect(visitor.page.get_by_text(words).first).to_be_visible()
    link = visitor.page.get_by_role("link", name="the vowels").evaluate("link => link.href")
    assert visitor.context.request.get(link).text() == FILES["data/vowels.csv"]
    for name in ("marks.csv", "data/.hidden.csv", "answers.ipynb", "helpers.py"):
        assert visitor.context.request.get(link.replace("data/vowels.csv", name)).status == 404


def test_no_byte_of_the_site_holds_a_marker(book, site, new_visitor, tmp_path):
    folder = tmp_path / "host" / Site.PATH
    command = [sys.executable, "-m", "wordgame", "site", folder, "--from", book]
    build = subprocess.run(command, capture_output=True, text=True)
    assert build.returncode == 0, build.stderr
    files = {file.name: file.read_bytes() for file in folder.rglob("*") if file.is_file()}
    assert {name: found for name, data in files.items() if (found := markers(data))} == {}
    assert b"return words[LAST]" in gzip.decompress(files["page-week.bin"])
    assert b"LATER_" not in files["week.html"]
    assert re.search(r"cell 20 .*the code of mine is not published", build.stderr)
    assert re.search(r"cell 22 .*keyed uses", build.stderr)
    with Site(tmp_path / "host") as host:
        visitor = new_visitor(service_workers="block").open_despite_faults(host.page("week"))
        assert_the_rest_is_shown(visitor)
        assert (
            "Model"
            in visitor.page.get_by_role("group", name="Race one").locator("table").inner_text()
        )
        assert "last takes six guesses" in visitor.press("Race three").text


def test_nothing_that_the_server_sends_holds_a_marker(book, new_visitor):
    with Server.wordgame("serve", book, "--preheat", "0") as server:
        visitor, replies = new_visitor(), []
        page = visitor.page
        page.on("response", lambda reply: replies.append(reply))

        def received():
            bodies = [
                reply.body()
                for reply in replies
                if reply.url.startswith(server.url + "voila/render")
            ]
            return b" ".join([*bodies, *map(str.encode, visitor.frames)])

        visitor.open_despite_faults(server.page("week"))
        assert_the_rest_is_shown(visitor)
        assert b"On top" in received()
        assert b"LATER_" not in received()
        visitor.button("Reveal").click()
        page.get_by_label("Page", exact=True).select_option("two")
        for words in ("shown", "alone", "table", "log", "page"):
            expect(page.get_by_text(f"LATER_{words}").first).to_be_visible()
        visitor.button("Reveal").click()
        expect(page.get_by_text("LATER_shown")).to_be_hidden()
        assert "Model takes" in visitor.press("Race one").text
        expect(page.locator("#loading")).to_be_hidden()
        assert markers(received() + visitor.context.request.get(server.url).body()) == []
