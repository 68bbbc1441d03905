"""The start page, and a game on a phone."""

import pytest
from helpers.visitor import until
from playwright.sync_api import expect


def test_the_start_page_leads_with_today_and_offers_the_games_in_progress(visit, server):
    player = visit("anagram-game").press("Skip").open(server.url)
    assert player.page.locator("main li:visible a").first.inner_text() == "Today"
    assert player.page.locator("h2:visible").all_inner_texts() == [
        "Carry on",
        "Play",
        "Learn",
        "Teach",
    ]
    assert player.page.locator(".site-ways li:not(:has(img))").count() == 0
    player.page.get_by_role("link", name="Carry on with Anagram game").click()
    expect(player.page.get_by_text("Round 2 of 10")).to_be_visible()
    player.settle().press("New round").press("Start another").open(server.url)
    assert "Carry on" not in player.text


@pytest.mark.parametrize(
    ("page", "control"),
    [
        ("anagram-puzzle", "Skip"),
        ("word-mastermind", "Guess"),
        ("today", "Hint"),
    ],
)
def test_a_board_and_its_controls_fit_a_phones_first_screen(page, control, visit):
    player = visit(page, viewport={"width": 360, "height": 640}, has_touch=True)
    expect(player.button(control)).to_be_in_viewport(ratio=1)
    assert player.page.evaluate("scrollY") == 0


def test_every_word_of_the_spelling_board_fits_a_phones_first_screen(visit):
    player = visit("spelling-board", viewport={"width": 360, "height": 640}, has_touch=True)
    skip, lengths = player.button("Skip"), set()
    for _ in until(lambda: not skip.count()):
        assert skip.evaluate("skip => skip.getBoundingClientRect().bottom + scrollY") <= 640
        lengths.add(len(player.tiles("Tray")))
        player.press("Skip")
    # Over eight tiles take two rows.
    assert min(lengths) <= 8 < max(lengths)
