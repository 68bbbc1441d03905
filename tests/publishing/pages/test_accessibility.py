import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from helpers import paths
from helpers.servers import wait_until
from helpers.workbooks import PAGES
from playwright.sync_api import expect

from wordgame import formats

SCREEN_READER = (
    paths.TESTS / "node_modules/@guidepup/virtual-screen-reader/lib/esm/index.browser.js"
)
NARROW = {"viewport": {"width": 320, "height": 640}}
# Presses that bring a page's results into view, so that they are checked too.
OPENERS = """[data-do=example], [data-do=step][value=end], [data-do=predict]:first-child,
    [data-do=hint], [data-do=make] .wg-primary"""
SMALL_TARGETS = """[...document.querySelectorAll('button, select, summary, input:not([role])')]
    .filter(control => control.checkVisibility() && !control.closest('.wg-rack'))
    .filter(control => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map(control => control.outerHTML)"""
CUT_TABLES = """[...document.querySelectorAll('.wg-scroll')]
    .filter(frame => frame.scrollWidth > frame.clientWidth + 1)
    .map(frame => frame.ariaLabel)"""


def findings(page):
    violations = Axe().run(page).response["violations"]
    return [
        (found["id"], found["nodes"][0]["html"])
        for found in violations
        if found["impact"] in ("serious", "critical")
    ]


def assert_usable(visitor):
    page = visitor.page
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert page.evaluate(SMALL_TARGETS) == []
    assert findings(page) == []
    visitor.press("Dark theme")
    assert findings(page) == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_page_is_accessible_at_320_pixels_in_both_themes(page, visit, server):
    visitor = visit(page.name, **NARROW)
    assert visitor.page.get_by_role("heading", level=1).inner_text().startswith(page.title)
    openers = visitor.page.locator(OPENERS)
    for opened in range(20):
        if opened < openers.count():
            openers.nth(opened).click(force=True)
            visitor.settle()
    assert openers.count() <= 20
    visitor.page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert not re.search("Traceback|could not be made|went wrong", visitor.text)
    assert_usable(visitor)
    assert [
        url for url in visitor.requests if not url.removeprefix("blob:").startswith(server.url)
    ] == []
    for chart in visitor.page.locator(".wg-chart").all():
        assert (
            chart.locator("text").last.evaluate("text => getComputedStyle(text).fill")
            == "rgb(235, 232, 225)"
        )
    visitor.page.set_viewport_size({"width": 1280, "height": 800})
    assert visitor.page.evaluate(CUT_TABLES) == []


def test_the_start_page_links_every_page(new_visitor, server):
    visitor = new_visitor(**NARROW).open(server.url)
    for page in PAGES:
        link = visitor.page.get_by_role("link", name=page.title, exact=True)
        assert link.evaluate("link => link.href") == server.page(page.name)
    assert_usable(visitor)


def test_eight_tiles_fit_a_small_phone_and_keep_still_when_asked(new_visitor, server):
    code = formats.write_code(formats.SharedRounds("long", ["TRIANGLE"]))
    visitor = new_visitor(**NARROW, reduced_motion="reduce").open(f"{server.url}?code={code}")
    last = visitor.page.get_by_role("button", name="Tile 8 of 8")
    assert last.bounding_box()["x"] + last.bounding_box()["width"] <= 312
    assert last.evaluate("tile => getComputedStyle(tile).animationName") == "none"

    visitor.open(server.page("word-mastermind")).choose("Word length", "8").enter(
        "Your guess", "triangle"
    )
    assert visitor.page.evaluate("document.documentElement.scrollWidth") <= 320


@pytest.mark.parametrize("spacing", ["normal", "0.2em"], ids=["this font", "a wider font"])
def test_the_controls_keep_their_places_when_a_word_is_solved(spacing, new_visitor, server):
    code = formats.write_code(formats.SharedRounds("long", ["TRIANGLE"]))
    visitor = new_visitor(**NARROW).open(f"{server.url}?code={code}")
    visitor.page.add_style_tag(content=f".wg .wg-button {{ letter-spacing: {spacing}; }}")
    before = visitor.button("Hint").bounding_box()
    expect(visitor.keys("triangle", "Enter").button("Next word")).to_be_visible()
    assert visitor.button("Hint").bounding_box() == before


@pytest.fixture
def listen(needs):
    """Starts a virtual screen reader on a visitor's page, and gives a check of what it has said."""
    if not SCREEN_READER.exists():
        needs("The virtual screen reader is missing. Install npm, and run: python3 run.py test")

    def start(visitor):
        visitor.page.evaluate(
            """async (source) => {
                const file = new Blob([source], {type: "text/javascript"});
                window.reader = (await import(URL.createObjectURL(file))).virtual;
                await reader.start({container: document.querySelector("[data-main]")});
            }""",
            SCREEN_READER.read_text("utf-8"),
        )

        def hears(phrase):
            wait_until(
                lambda: phrase in "\n".join(visitor.page.evaluate("reader.spokenPhraseLog()")), 20
            )
            visitor.page.evaluate("reader.clearSpokenPhraseLog()")

        return hears

    return start


def test_a_screen_reader_can_follow_the_board(visit, listen):
    player = visit("anagram-game")
    word, tray, hears = player.answer(), player.tiles("Tray"), listen(player)
    expect(player.page.get_by_role("status")).to_have_count(1)
    player.keys("ArrowRight")
    hears(f"button, Tile 2 of 5, {tray[1]}")
    player.keys("ArrowDown")
    hears("button, Slot 2 of 5, empty")
    for _ in range(2):
        player.keys("Enter")
        hears("polite: Place every letter first")
    player.keys(word[0])
    hears(f"polite: {word[0].upper()} in slot 1.")
    player.keys(word[1:], "Enter")
    hears(f"polite: {word.upper()} is right")
    player.keys("Enter")
    hears(f"polite: Round 2: {' '.join(player.tiles('Tray'))}.")


def test_a_screen_reader_can_follow_a_match_and_tab_is_never_trapped(visit, listen):
    player = visit("word-mastermind")
    hears = listen(player)
    player.keys("craft", "Enter")
    hears(f"polite: CRAFT gets {player.clues('You guess')[0][1]}")
    player.keys("5-4", "Enter")
    hears("polite: 5-4 cannot happen")
    stops = [player.keys("Tab").focused for _ in range(9)]
    assert stops[4:] == [
        "New match",
        "A, unmarked",
        "Share codes",
        "Use your own word list",
        "send them a link",
    ]
    assert player.page.evaluate("getComputedStyle(document.activeElement).outlineWidth") == "3px"
