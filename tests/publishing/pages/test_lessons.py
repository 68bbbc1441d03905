import re

import pytest
from helpers.servers import Site
from helpers.visitor import Visitor, until
from helpers.workbooks import PAGES
from playwright.sync_api import expect

from wordgame import formats, mastermind


def said(panel):
    return panel.locator("[data-status]").text_content()


def test_stepping_to_the_coordinates(visit, lexicon):
    reader = visit("bonnie-and-clyde")
    assert not re.search(
        r"RUSTY|TRUCK|29\.924|CKRSTUVWXY", reader.page.content() + "".join(reader.frames)
    )

    elimination = reader.region("Elimination")
    clues = formats.load_puzzle("bonnie-and-clyde").words[0].clues
    for step in range(1, 8):
        reader.press("Next clue")
        cells = elimination.locator("tbody tr").last.locator("td").all_inner_texts()
        assert cells[-1] == f"{len(mastermind.candidates(clues[:step], lexicon)):,}"
    assert elimination.get_by_role("listitem").all_inner_texts() == ["RUSTY"]
    expect(elimination.get_by_role("img", name="seven clues cut")).to_be_visible()
    reader.press("Back", elimination)
    assert elimination.locator("tbody tr").count() == 6
    reader.enter("Why not this word?", "crust")
    assert "CRUST breaks clue 3: SPORT would have got 3-1, and it got 3-0" in said(elimination)
    reader.press("Bonnie's word", elimination).press("To the end", elimination)
    assert elimination.get_by_role("listitem").all_inner_texts() == ["TRUCK"]

    cache = reader.region("Key and coordinates")
    for _ in until(cache.get_by_role("link").count):
        reader.press("Next step", cache)
    assert "N 42° 29.924 W 071° 31.816" in cache.inner_text()
    assert "42.49873, -71.53027" in cache.inner_text()
    assert "42.4987" in cache.get_by_role("link", name="map").get_attribute("href")
    assert "geochecker.com" in cache.get_by_role("link", name="checker").get_attribute("href")


def test_solving_on_the_page_and_mixing_the_clues(visit):
    reader = visit("bonnie-and-clyde").press("E, unmarked").press("R 1st, unmarked")
    assert reader.keys("Space", "ArrowDown", "ArrowRight").focused == "S 2nd, unmarked"
    pad = reader.region("Solve it yourself")
    assert "breaks clue 3" in reader.enter("Clyde's word", "crust").text
    reader.enter("Clyde's word", "rusty").keys("tru").reload()
    assert reader.page.get_by_label("Bonnie's word", exact=True).input_value() == "tru"
    assert "N 42° 29.924 W 071° 31.816" in reader.enter("Bonnie's word", "truck").text
    assert "42.4987" in reader.reload().download(reader.button("Download GPX waypoint", pad))
    expect(reader.button("R 1st, in")).to_be_visible()

    mixer = reader.region("Switch and reorder the clues")
    reader.press("Reverse the order").press("Move PRISM earlier").keys("Enter")
    mixer.get_by_role("switch", name="Use CRUSH").click()
    expect(mixer.locator("tbody td:first-child")).to_have_text(
        ["PRISM", "ROSIN", "PORKY", "SPORT", "VITAL", "SNAKE"]
    )
    # The static edition has not drawn this order beforehand.
    chart = mixer.get_by_role("img", name="six clues cut")
    expect(chart.or_(mixer.locator("table:has(.wg-bar)"))).to_be_visible()
    assert "PORKY, ROSIN, CRUSH are enough" in reader.press("Three").text


def test_a_lesson_keeps_its_place_in_this_tab_and_spoils_no_other(visit, server):
    reader = visit("bonnie-and-clyde")
    reader.press("Next clue").press("Next clue").press("To the end", reader.region("Proof"))
    assert "Clue 2 of 7" in reader.reload().region("Elimination").inner_text()
    assert "Step 13 of 13" in reader.region("Proof").inner_text()

    next_class = Visitor(reader.context).open(server.page("bonnie-and-clyde"))
    assert "Clue 0 of 7" in next_class.region("Elimination").inner_text()
    next_class.page.goto("about:blank")


def test_a_proof_and_an_exercise(visit):
    reader = visit("bonnie-and-clyde")
    panel = reader.region("Proof")
    for step in mastermind.explain(formats.load_puzzle("bonnie-and-clyde").words[0].clues):
        reader.press("Next step", panel)
        assert step.text in panel.inner_text()
        assert panel.locator(".wg-clues .wg-lit").count() == len(step.clues)
    expect(panel.get_by_role("img", name="R blank S blank Y")).to_be_visible()
    assert "RUSTY" not in panel.inner_text()
    assert "RUSTY" in reader.press("Look in the dictionary").text

    exercise = reader.page.get_by_role("group", name="Exercises")
    guess = exercise.get_by_role("img").get_attribute("aria-label")
    assessment = exercise.locator("b").inner_text()
    for choice in exercise.locator("[data-do=reply][value]").all_inner_texts():
        reader.press(choice, exercise)
        fits = str(mastermind.assess(guess, choice)) == assessment
        assert said(exercise).startswith("Right" if fits else "Not quite")


def test_the_best_guess(visit, lexicon):
    reader = visit("best-guess").enter("Guess", "mamma")
    bits = next(r.bits for r in mastermind.rank_guesses([], lexicon) if r.guess == "MAMMA")
    assert f"gains {bits:.2f} bits" in said(reader.region("Split by a guess"))
    assert "cannot happen" in reader.enter("Clues so far (optional)", "craft 5-4").text
    assert "Well predicted" in reader.press("No").text
    assert "minimax takes 5,801 guesses" in reader.press("Play all 1,296").text
    reader.press("entropy").press("Under 0.1").press("Run the race")
    assert "Right margin, wrong winner. “best” wins" in reader.text
    assert "“best” is quickest" in reader.text
    assert "Bonnie's guesses" in reader.press("About 8").text


def test_your_own_strategy(visit):
    reader = visit("your-own-strategy")
    walk = reader.region("Walk the tree of first fit")
    reader.press("2-0 154 words", walk)
    assert reader.clues("The guesses of first fit") == [("ABIDE", "2-0"), ("BANAL", "?")]
    hardest = reader.page.get_by_role("group", name="The hardest words").get_by_role("cell")
    word, turns = hardest.all_inner_texts()[:2]
    reader.enter("Follow a hidden word", word.lower())
    assert said(walk) == f"{word} is found on turn {turns}."
    expect(reader.page.get_by_role("img", name="opens with ABIDE")).to_be_visible()
    assert "It gains 6.22" in reader.press("About 6").text


def test_the_opening_chart_of_anagram_sets_follows_an_own_list(visit, server):
    reader = visit("anagram-sets")
    opening = reader.page.locator(".site-widget", has_text="Letter sets by size")
    chart = opening.get_by_role("img", name="of accepted words have an anagram")
    usual = chart.get_attribute("aria-label")
    reader.unfold("Use your own word list")
    reader.upload("Word list file", "week.txt", b"least steal blast money")
    if isinstance(server, Site):
        # It has no pandas to work the chart out again, and must say so.
        expect(opening).to_contain_text("This is for the usual words")
        expect(chart).to_have_attribute("aria-label", usual)
    else:
        # Two of the four words share their letters, and no other length has a word to draw.
        own = "common. 4: 0; 5: 50; 6: 0; 7: 0; 8: 0."
        expect(chart).to_have_attribute("aria-label", re.compile(own))
        assert own not in usual


def test_the_statistics_pages(visit, server):
    reader = visit("anagram-sets").enter("Letters", "pracs")
    assert "Common: SCRAP" in reader.text
    assert "CRAPS" not in reader.page.content()
    assert "43% drawing by set, and 68% drawing by word" in reader.press("One of them").text

    reader.unfold("Use your own word list")
    reader.upload("Word list file", "week.txt", b"zorgy gyroz planet island bridge")
    common = reader.page.locator(".site-widget", has_text="The largest sets of common words")
    # The static edition has no pandas to work this table out again.
    shown = "This is for the usual words" if isinstance(server, Site) else "GYROZ, ZORGY"
    expect(common).to_contain_text(shown)
    reader.reload()
    expect(common).to_contain_text(shown)
    assert "spell two listed words" in reader.enter("Letters", "zorgy").text

    reader.open(server.page("fair-shuffles"))
    assert "at any length" not in reader.text
    assert "exactly 1 at any length" in reader.press("Just show me").text
    assert "These 10,000 shuffles" in reader.choose("Letters", "8").choose("Trials", "10000").text
    assert "14,833" in reader.region("Shuffle trials").inner_text()
    assert "6 of the 20 arrangements are fair" in reader.enter("Word", "sassy").text
    assert "No board ever deals these letters" in reader.enter("Word", "sense").text


@pytest.mark.parametrize(
    "page", [page for page in PAGES if page.group == "Learn"], ids=lambda p: p.name
)
def test_a_lesson_opens_on_a_chart_and_one_press_shows_the_rest(page, visit, server):
    teacher = visit(page.name)
    assert teacher.page.locator(".wg-chart").first.bounding_box()["y"] < 1200
    assert "give away a prediction" not in teacher.text
    teacher.press("Show everything")
    expect(teacher.page.locator(".wg-reveals:visible, .wg-work")).to_have_count(0, timeout=120_000)
    shown = re.sub("Show the code of .*", "", teacher.settle().text)
    assert not re.search(r"RUSTY|TRUCK|[a-z]_[a-z]|went wrong", shown)
    contents = teacher.page.get_by_role("navigation", name="On this page")
    contents.get_by_role("link", name="What did we find?").click()
    expect(teacher.page.get_by_role("heading", name="What did we find?")).to_be_in_viewport()
    today = teacher.unfold("Pages").page.get_by_role("link", name="Today", exact=True)
    today.click(trial=True)
    assert today.evaluate("link => link.href") == server.page("today")


def test_the_readers_own_solver_fills_the_grid_only_when_asked(visit):
    reader = visit("pencil-logic")
    walk = reader.region("Clyde's word, with all six rules")
    assert walk.locator("td.wg-yes").count() == 0
    reader.press("To the end", walk)
    assert walk.locator("td.wg-yes").all_inner_texts() == ["R", "in", "S", "in", "in", "Y", "in"]


def test_the_header_leads_from_a_lesson_to_a_game(visit):
    reader = visit("fair-shuffles").unfold("Pages")
    reader.page.get_by_role("link", name="Today", exact=True).click()
    expect(reader.page.get_by_label("Your guess")).to_be_visible()
