import json

import gpxpy
import pytest
from helpers.paths import CASES
from playwright.sync_api import expect

from wordgame import formats, mastermind

CLUES = "Clues for one or two hidden words"
MARKUP = '<img src=x onerror="alert(1)">'


def test_upload_a_list_paste_a_puzzle_and_download_the_waypoint(visit):
    cacher = visit("your-own-puzzle").unfold("Use your own word list")
    cacher.upload(
        "Word list file", f"{MARKUP}.txt", "rusty\r\ntruck\r\nblast\r\nit's\r\n".encode("utf-16")
    )
    expect(cacher.page.get_by_text("Took three words")).to_be_visible()
    cacher.choose("Use the list as", "dictionary")

    pasted = json.loads((CASES / "pasted_tables.json").read_text())[0]["text"]
    cacher.page.get_by_label(CLUES).fill(pasted)
    cacher.page.get_by_label("Title (optional)").fill(MARKUP)
    cacher.enter("Formula for two words (optional)", "North 42 2Y.YRT West 071 3K.XKV")
    assert cacher.region("Elimination").locator("tbody td").nth(4).inner_text() == "2"
    (waypoint,) = gpxpy.parse(
        cacher.download(cacher.button("Download GPX waypoint").first)
    ).waypoints
    assert (waypoint.latitude, waypoint.longitude) == pytest.approx((42.498733, -71.530267))
    assert waypoint.name == MARKUP
    saved = cacher.download(cacher.button("Save as a file"))
    assert [owner for owner, _ in formats.PuzzleFile.from_bytes(saved.encode()).words] == [
        "Clyde",
        "Bonnie",
    ]

    cacher.upload("Word list file", "huge.txt", b"blast\n" * 2_000_000)
    expect(cacher.page.get_by_text("huge.txt is too large").first).to_be_visible()
    cacher.upload("Open a puzzle file", "broken.toml", b"version = 99")
    expect(cacher.page.get_by_role("status")).to_contain_text("newer")
    cacher.reload()
    assert cacher.page.get_by_label(CLUES).input_value() == pasted
    assert f"Your words: {MARKUP}.txt" in cacher.text
    assert cacher.page.locator("img").count() == 0


def test_paste_a_listing_mend_a_clue_and_download_the_waypoint(visit):
    listing = json.loads((CASES / "listings.json").read_text("utf-8"))[0]["text"]
    cacher = visit("your-own-puzzle").press("Fill in an example")
    cacher.page.get_by_label(CLUES).fill(listing.replace("DEPTH\t2-0", "DEPTH\t1-0"))
    assert "ALANT, is a rare word" in cacher.press("Solve").text
    assert "Difficulty: 3/5" in cacher.unfold("gave no clue").region("Your clues").inner_text()
    cacher.unfold("DEPTH 1-0").enter("Line 11", "depth 2-0 2-0")
    gpx = cacher.download(cacher.button("Download GPX waypoint").first)
    (waypoint,) = gpxpy.parse(gpx).waypoints
    place = (51 + 27.237 / 60, -1 - 15.861 / 60)
    assert (waypoint.latitude, waypoint.longitude) == pytest.approx(place)
    assert waypoint.name == "Cache"


def test_assign_a_listings_blocks_and_find_them_so_after_a_reload(visit):
    case = json.loads((CASES / "listings.json").read_text("utf-8"))[10]
    romeo, juliet = case["text"].replace("Romeo's clues", "Part 1").split("Juliet's clues")
    cacher = visit("your-own-puzzle")
    listing = f"Say it were BLAST:\nCRAFT 2-2\nCRUMB 1-0\n\n{romeo}Part 2{juliet}"
    cacher.page.get_by_label(CLUES).fill(listing)
    assert case["result"] not in cacher.press("Solve").text
    cacher.choose("Lines 2 to 3, under “Say it were BLAST:”", "Neither: leave it out")
    assert case["result"] in cacher.text
    assert case["result"] in cacher.reload().text
    cacher.choose("Lines 15 to 21, under “Part 2:”", "First word")
    expect(cacher.button("Download GPX waypoint")).to_have_count(0)


def test_several_words_none_and_a_formula(visit):
    cacher = visit("your-own-puzzle").press("Fill in an example")
    assert "N 42° 11.234 W 071° 05.678" in cacher.text
    box, editor = cacher.page.get_by_label(CLUES), cacher.region("Your clues")
    box.fill("batch 4-4")
    cacher.press("Solve")
    assert "CATCH" in editor.inner_text()
    box.fill("money 0-0\nhoney 3-3")
    cacher.press("Solve")
    assert editor.get_by_role("listitem").count() > 0
    assert "MONEY" in cacher.region("Proof").inner_text()
    box.fill("craft 2-2\ncrumb 1-2")
    assert "ine 2" in cacher.press("Solve").status

    cacher.page.get_by_label("Formula, as the listing prints it").fill("N 50 10.(A-B) E 008 10.000")
    assert "negative" in cacher.enter("Key", "A=2, B=3").text
    assert "N 50° 10.002 E 008° 10.000" in cacher.enter("Key", "A=5, B=3").text


def test_a_spelling_list_plays_a_shorter_game(visit):
    pupil = visit("anagram-game").unfold("Use your own word list")
    pupil.upload("Word list file", "week3.csv", (CASES / "word_files/counts.csv").read_bytes())
    expect(pupil.page.get_by_role("status")).to_have_text("There are words for only four rounds.")
    pupil.press("Skip").reload()
    assert "Round 2 of 4" in pupil.text
    assert "Words from week3.csv" in pupil.text


def test_a_worksheet_and_its_share_link(visit, new_visitor, lexicon):
    teacher = visit("teachers-desk").choose("How many", "2").enter("Title (optional)", MARKUP)
    sheet = teacher.download(teacher.button("Download worksheet"))
    key = teacher.download(teacher.button("Download answer key"))
    assert "&lt;img" in sheet
    link = teacher.page.get_by_role("link", name="Puzzle 2").get_attribute("href")

    assert teacher.reload().download(teacher.button("Download answer key")) == key
    assert "work only on this computer" in teacher.text

    pupil = new_visitor().open(link)
    (answer,) = mastermind.candidates(pupil.clues("A shared puzzle"), lexicon)
    assert answer in key
    assert answer not in link
    assert "breaks clue" in pupil.enter("The hidden word", "xylyl").status
    pupil.press("Hint").reload()
    assert pupil.enter("The hidden word", answer).status == f"{answer} is right, with one hint."

    teacher.choose("Make", "cache").enter("Where it leads", "N 51 28.674 W 000 00.088")
    assert "N 51° 28.674 W 000° 00.088" in teacher.download(teacher.button("Download answer key"))


def test_codes_give_a_class_one_game_and_spare_the_game_in_progress(visit, server):
    teacher = visit("teachers-desk").choose("Make", "rounds").press("Make it")
    rounds = teacher.page.locator("[data-code]").inner_text()
    teacher.choose("Make", "word").enter("The word (empty for any)", "sassy")
    word = teacher.page.locator("[data-code]").inner_text()

    pupil = visit("anagram-game").press("Skip")
    pupil.open(server.url).enter("Share code", rounds[:-1] + ("7" if rounds[-1] == "9" else "9"))
    expect(pupil.page.get_by_role("alert")).to_be_visible()
    pupil.enter("Share code", rounds.lower())
    expect(pupil.page.get_by_text("A shared game")).to_be_visible()
    assert "".join(sorted(pupil.tiles("Tray"))) == formats.read_code(rounds).letter_sets[0]
    assert "Round 2 of 10" in pupil.open(server.page("anagram-game")).text
    assert "Word Mastermind" in pupil.unfold("Share codes").enter("Play from a code", word).status

    with pupil.page.expect_navigation():
        pupil.page.get_by_role("link", name="Open it there").click()
    pupil.settle()
    assert "You found it in one turn" in pupil.keys("sassy", "Enter").status
