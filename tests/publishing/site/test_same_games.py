"""The two editions are one product."""

import os
import re

import pytest
from helpers.servers import Server
from helpers.visitor import until
from playwright.sync_api import expect

from wordgame import mastermind
from wordgame.widgets.core.diagnostics import SEED_VARIABLE


@pytest.fixture
def seeded(site, new_visitor):
    """Opens a page in each edition, with one seed."""

    def with_seed(route):
        reply = route.fetch()
        seed = f'"environment": {{"{SEED_VARIABLE}": "same"}}'
        route.fulfill(response=reply, body=reply.text().replace('"environment": {}', seed))

    def both(name):
        static = new_visitor(service_workers="block")
        static.context.route("**/*.html", with_seed)
        return new_visitor().open(voila.page(name)), static.open(site.page(name))

    environment = os.environ | {SEED_VARIABLE: "same"}
    with Server.wordgame("serve", "--preheat", "0", env=environment) as voila:
        yield both


def panel(visitor):
    return visitor.page.locator("[data-main]").inner_text()


def play_the_master(player, lexicon, length, word):
    player.choose("Play", "master").choose("Word length", length)
    hints = []
    for _ in until(player.button("Reveal").count):
        hints += [player.press("Hint").status for _ in range(3)]
        fitting = mastermind.candidates(player.clues("You guess"), lexicon, length=len(word))
        player.enter("Your guess", lexicon.listed(fitting)[0])
        pending, _ = player.clues("Computer guesses")[-1]
        player.keys(str(mastermind.assess(pending, word)), "Enter")
    player.keys(word, "Enter").press("Review the game")
    reviews = player.page.locator("[data-main] table").all_inner_texts()
    return hints, player.clues("You guess"), player.clues("Computer guesses"), reviews


def test_a_seeded_match_puzzle_and_proof_come_out_the_same(seeded, lexicon):
    served, static = (
        play_the_master(player, lexicon, "6", "zephyr") for player in seeded("word-mastermind")
    )
    assert served == static
    assert all(len(part) > 1 for part in served)

    served, static = (
        player.choose("Next puzzle's level", "hard").press("New puzzle")
        for player in seeded("new-puzzles")
    )
    assert panel(served) == panel(static)
    for player in (served, static):
        player.press("Hint").press("Give up").page.locator("[data-do=confirm]").click()
        player.settle()
    assert panel(served) == panel(static)
    assert served.page.locator("[data-main] .wg-proof li").count() > 3


def test_links_codes_and_files_pass_between_the_editions(served, site, new_visitor):
    for here, there in ((served, site), (site, served)):
        teacher = new_visitor().open(here.page("anagram-game"))
        teacher.unfold("Share codes").press("Show this game's code")
        code = teacher.page.locator("[data-code]").inner_text()
        link = teacher.page.get_by_role("link", name="Link to this game").get_attribute("href")
        assert link.startswith(here.page("anagram-game") + "#game=")
        file = teacher.download(teacher.button("Download it as a file"))
        tiles = sorted(teacher.tiles("Tray"))

        by_link = new_visitor().open(there.url + link[link.index("#") :])
        by_code = new_visitor().open(there.url).enter("Share code", code)
        by_file = new_visitor().open(there.url)
        with by_file.page.expect_navigation():
            by_file.upload("Open a file", "game.txt", file.encode())
        for pupil in (by_link, by_code, by_file):
            assert sorted(pupil.settle().tiles("Tray")) == tiles
            assert pupil.page.url.startswith(there.page("anagram-game"))


def test_a_chart_that_was_not_drawn_beforehand_is_a_table_with_bars(site, new_visitor):
    reader = new_visitor().open(site.page("best-guess"))
    split = reader.region("Split by a guess")
    expect(split.get_by_role("img", name=re.compile("^Chart"))).to_have_count(2)
    reader.enter("Guess", "salty", split)
    cells = split.get_by_role("group", name="The groups of SALTY").locator(".wg-bar")
    sizes = [int(text.replace(",", "")) for text in cells.all_inner_texts()]
    widths = cells.evaluate_all("all => all.map(td => td.style.getPropertyValue('--wg-bar'))")
    assert sum(sizes) == 11_438
    assert widths == [f"{round(100 * size / max(sizes))}%" for size in sizes]
