"""Both games in WebKitGTK, the nearest thing to Safari that Debian has."""

import re
import shutil
from pathlib import Path

import pytest
from helpers.webkit import webkit_visitor
from selenium.webdriver import Keys

from wordgame import mastermind


@pytest.fixture
def player(needs, tmp_path):
    browser = max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), default=None)
    if not (browser and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        needs("WebKitGTK or Xvfb is missing. Install them: apt install webkit2gtk-driver xvfb")
    with webkit_visitor(browser, tmp_path) as visitor:
        yield visitor
        visitor.check()


def test_the_anagram_game_is_played_and_resumed(player, server, lexicon):
    player.open(server.page("anagram-game"))
    word = lexicon.listed(lexicon.anagrams(player.tiles("Tray")))[0]
    player.press(f"Tile {player.tiles('Tray').index(word[0]) + 1} of 5, {word[0]}")
    assert player.tiles("Slots") == word[0]
    assert f"{word} is right" in player.keys(word[1:].lower(), Keys.ENTER).status

    tray = player.press("Next word").tiles("Tray")
    assert player.reload().tiles("Tray") == tray
    assert "Round 2 of 10 Score 5" in " ".join(player.text.split())


def test_word_mastermind_is_played_and_resumed(player, server):
    # The computer hides only common words, so this guess cannot end the match.
    player.open(server.page("word-mastermind")).keys("xylyl", Keys.ENTER)
    [(guess, assessment)] = player.clues("You guess")
    assert guess == "XYLYL"
    assert re.fullmatch("[0-4]-[0-4]", assessment)
    [(theirs, _)] = player.clues("Computer guesses")
    honest = str(mastermind.assess(theirs, "sassy"))
    player.keys(honest, Keys.ENTER)
    hint = player.press("Hint").status
    assert re.search(r"\bfits?\b", hint)

    assert hint in player.reload().text
    assert player.clues("You guess") == [(guess, assessment)]
    assert player.clues("Computer guesses")[0] == (theirs, honest)


def test_the_working_badge_goes_when_the_work_is_done(player, server):
    player.open(server.page("word-mastermind"))
    animations = "return document.getAnimations().map(each => each.animationName)"
    assert "wg-appear" not in player.driver.execute_script(animations)
