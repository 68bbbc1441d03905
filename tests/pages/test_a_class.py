"""From a teacher's list to the class's table, with every pupil in a fresh profile."""

import csv
import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from visitor import until

from wordgame import formats
from wordgame.lexicon.letters import tile_set

WORDS = ["February", "mañana", "don't", "ice cream", "characteristics"]
PASTED = "Week 4\nFebruary: a month\nmañana\ndon't\nto\nice cream: cold\ncharacteristics\n"
PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True}
MARKUP = "=1+1 <img src=x>"


def spelling_game(teacher, text, title):
    teacher.choose("Make", "spelling").page.get_by_label("Paste or type the words").fill(text)
    teacher.settle().press("Use these words").enter("Title (optional)", title)
    return teacher.page.get_by_role("link", name="Spelling board").get_attribute("href")


def play(pupil, name, spell):
    for _ in until(lambda: "Game over" in pupil.text):
        (word,) = (each for each in WORDS if tile_set(each) == tile_set(pupil.tiles("Tray")))
        spell(word)
        if pupil.button("Next word").count():
            assert f"“{word}” is right" in pupil.status
            pupil.press("Next word")
    pupil.enter("Your name or number", name)
    return pupil.page.locator("[data-result]").inner_text()


def test_a_pasted_list_reaches_three_pupils_and_their_results_come_back(visit, new_visitor, server):
    teacher = visit("teachers-desk", permissions=["clipboard-read", "clipboard-write"])
    link = spelling_game(teacher, PASTED, MARKUP)
    assert "Left out: it has two letters" in teacher.text
    teacher.press("Copy link to Spelling board")
    assert teacher.page.evaluate("navigator.clipboard.readText()") == link
    file = teacher.download(teacher.button("File of Spelling board"))

    by_link = new_visitor().open(link)
    first = play(
        by_link,
        "Ann",
        lambda word: (
            by_link.keys(word.lower().replace("ñ", "n"), "Enter")
            if word != "mañana"
            else by_link.press("Skip")
        ),
    )
    by_link.press("Replay the word that you missed").reload()
    assert sorted(by_link.tiles("Tray")) == sorted("MAÑANA")

    on_phone = new_visitor(**PHONE).open(server.url)
    with on_phone.page.expect_navigation():
        on_phone.page.get_by_label("Share code").fill(link.replace("127.0.0.1", "other.example"))
        on_phone.button("Open").click()

    def with_a_hint(word):
        assert on_phone.page.evaluate("document.documentElement.scrollWidth") <= 320
        assert (
            on_phone.page.locator("[data-tray] button").first.evaluate("t => t.offsetWidth") >= 30
        )
        (on_phone.press("Hint") if word == "mañana" else on_phone).enter("Type your word", word)

    second = play(on_phone.settle(), MARKUP, with_a_hint)

    by_file = new_visitor().open(server.url)
    with by_file.page.expect_navigation():
        by_file.upload("Open a file", "week.txt", file.encode())
    third = play(by_file.settle(), "17", lambda word: by_file.enter("Type your word", word))

    for pupil in (by_link, on_phone, by_file):
        assert [url for url in pupil.requests if "game=" in url.partition("#")[0]] == []
    mails = "\n\nDear teacher,\n> ".join([first, second, third, first, third[:-3]])
    teacher.page.get_by_label("Paste the pupils' results").fill(mails)
    teacher.press("Read the results").reload()
    table = teacher.download(teacher.button("Download CSV: The class"))
    assert list(csv.reader(io.StringIO(table)))[1:] == [
        ["17", "True", "5", "41", "0", ""],
        [f"'{MARKUP}", "True", "5", "40", "1", "mañana"],
        ["Ann", "True", "4", "35", "0", "mañana"],
    ]
    for said in ("“mañana” was missed most", "“Ann” is here twice", "is damaged", "can forge"):
        assert said in teacher.text
    assert teacher.page.locator("img").count() == 0


def test_a_logic_puzzle_whose_answer_is_not_in_the_shipped_dictionary(visit, new_visitor, lexicon):
    teacher = visit("teachers-desk").unfold("Use your own word list")
    teacher.page.get_by_label("Or paste a list").fill("Italy")
    teacher.press("Use this list").choose("How many", "1").press("Make it")
    assert "ITALY" not in lexicon
    assert teacher.page.locator("[data-code]").count() == 0
    link = teacher.page.get_by_role("link", name="Puzzle 1").get_attribute("href")

    pupil = new_visitor().open(link[:-20])
    assert "cut short" in pupil.status
    assert "Clues" not in pupil.region("A shared game").inner_text()
    # Only the fragment differs, so the browser does not load the page again.
    pupil.page.goto(link)
    expect(pupil.page.get_by_role("heading", name="Logic puzzles 1")).to_be_visible()
    pupil.press("Hint").reload()
    assert pupil.enter("The hidden word", "italy").status == "ITALY is right, with one hint."


def test_the_printed_qr_codes_scan_and_print_opens_the_document(visit, new_visitor, server):
    teacher = visit("teachers-desk").choose("Make", "word").press("Make it")
    teacher.unfold("The address that pupils use").enter("The start page of their copy", server.url)
    teacher.page.get_by_label("Make", exact=True).select_option("spelling")
    teacher.page.get_by_label("Print the game's codes").check()
    meanings = "\n".join(f"{word}: what {word[::-1]} means, at some length" for word in WORDS)
    link = spelling_game(teacher, meanings, "Week 4")
    assert formats.read_link(link).answers == tuple(WORDS)

    # A4 at 150 dots an inch, as a poor photocopy would have it.
    paper = new_visitor(viewport={"width": 794, "height": 1123}, device_scale_factor=150 / 96).page
    paper.emulate_media(media="print")
    pictures = []
    for label in ("worksheet", "answer key", "QR sheet"):
        paper.set_content(teacher.download(teacher.button(f"Download {label}")))
        pictures.append(paper.screenshot(full_page=True))
    pictures.append(
        teacher.press("Dark theme").press("QR code of Spelling board").page.screenshot()
    )
    for picture in pictures:
        assert [code.text for code in zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))] == [
            link
        ]

    teacher.context.add_init_script("window.print = () => (top.printed = document.title)")
    teacher.reload().press("Print answer key")
    teacher.page.wait_for_function("window.printed === 'Week 4: answer key'")
    pupil = new_visitor().open(link)
    expect(pupil.page.get_by_role("heading", name="Week 4")).to_be_visible()
