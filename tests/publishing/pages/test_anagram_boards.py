import json
import re

from playwright.sync_api import expect

from wordgame import anagram

PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True, "is_mobile": True}


def test_ten_rounds_by_keyboard_alone(visit):
    player = visit("anagram-game")
    answers = []
    for number in range(1, 11):
        assert re.search(rf"Round {number} of 10\s+Score {5 * number - 5}", player.text)
        answers.append(player.answer())
        player.keys(answers[-1], "Enter")
        assert f"{answers[-1].upper()} is right" in player.status
        assert player.focused.startswith("Tile")
        player.keys("Enter")
    assert player.focused == "You scored 50 of 50"
    rows = player.download(player.button("Download CSV: Your rounds")).splitlines()
    assert [row.split(",")[1].lower() for row in rows[1:]] == answers
    assert "Personal best: 50" in player.reload().text
    player.keys("Tab", "Tab", "Tab", "Enter")
    assert "Round 1 of 10" in player.text
    assert player.focused.startswith("Tile 1 of 5")


def test_every_key_and_control(visit, lexicon):
    player = visit("anagram-game")
    word, tray = player.answer(), player.tiles("Tray")
    assert player.button("Next word").count() == 0
    assert "Place every letter" in player.keys(word[:2], "Enter").status
    assert player.keys("Backspace").tiles("Slots") == word[0].upper()
    assert (
        player.keys("Escape", *(f"{key}+{word[0]}" for key in ("Control", "Alt", "Meta"))).tiles(
            "Tray"
        )
        == tray
    )
    assert player.keys("ArrowRight").focused == f"Tile 2 of 5, {tray[1]}"
    assert player.keys("Space", "ArrowDown").focused == "Slot 2 of 5, empty"
    assert player.keys("ArrowLeft").focused == f"Slot 1 of 5, {tray[1]}"
    assert player.keys("Space").tiles("Slots") == ""

    # Hundreds of keys, with no pause for the kernel, must all arrive in order.
    player.keys(*[tray.lower(), "Backspace", "Escape"] * 30, tray.lower(), "Enter")
    assert player.status == f"{tray} is not in the dictionary. Try another order."

    hint = player.press("Clear").press("Hint").tiles("Slots")
    expect(player.button(f"Slot 1 of 5, {hint}, hint")).to_be_visible()
    assert "Place every letter" in player.keys("Enter").status
    assert player.keys("Escape").tiles("Slots") == hint
    assert f"Skipped. The letters spell {word.upper()}" in player.press("Skip").status
    tray = player.tiles("Tray")
    has_another = len(anagram.fair_arrangements(lexicon.anagrams(tray))) > 1
    assert (player.press("Shuffle again").tiles("Tray") != tray) == has_another
    assert f"Round 1, skipped: {word.upper()}" in player.text

    assert "Round 2 of 10" in player.press("New round").press("Keep playing").text
    assert player.press("New round").keys("Escape").button("Keep playing").count() == 0
    assert "Round 1 of 10" in player.press("New round").press("Start another").text


def test_touch_and_a_phone_keyboard(visit):
    player = visit("anagram-puzzle", **PHONE)
    for letter in player.answer().upper():
        player.page.get_by_role("button", name=re.compile(f"Tile .*, {letter}$")).first.tap()
        player.settle()
    player.button("Check").tap()
    assert "is right" in player.settle().status
    # A second tap at once would be taken for a double press.
    player.page.wait_for_timeout(600)
    player.button("Next word").tap()

    # Android sends no key names: it composes a word, and rewrites it as it goes.
    word = player.settle().answer()
    player.page.get_by_label("Type your word").tap()
    keyboard = player.context.new_cdp_session(player.page)
    for text in (word[:1], word[:2] + "9", word[:3], word):
        keyboard.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": 0, "selectionEnd": 0}
        )
    keyboard.send("Input.insertText", {"text": word})
    assert player.settle().tiles("Slots") == word.upper()
    assert "is right" in player.keys("Enter").status


def test_a_reload_keeps_the_score_hints_tiles_and_clock(visit):
    player = visit("word-scramble")
    word = player.answer()
    player.keys(word, "Enter", "Enter").press("Hint")
    player.keys(player.tiles("Tray")[0].lower())
    player.page.clock.install()
    player.page.clock.fast_forward(125_000)
    expect(player.page.get_by_role("timer")).to_have_text(re.compile("^2:"))
    before = player.tiles("Tray"), player.tiles("Slots")
    stored = json.dumps(player.page.evaluate("({...localStorage})"))
    assert player.answer().upper() not in stored

    player.reload()
    assert (player.tiles("Tray"), player.tiles("Slots")) == before
    assert f"Score {len(word)}" in player.text
    assert player.page.get_by_role("button", name=re.compile("hint$")).count() == 1
    expect(player.page.get_by_role("timer")).to_have_text(re.compile("^2:"))

    # Time that passes with no move is kept too.
    player.page.clock.fast_forward(120_000)
    expect(player.page.get_by_role("timer")).to_have_text(re.compile("^4:"))
    expect(player.reload().page.get_by_role("timer")).to_have_text(re.compile("^4:"))


def test_unreadable_saves_are_kept_until_their_owner_replaces_them(new_visitor, server):
    player = new_visitor().open(server.url)
    saves = {"wordgame.board.five": '{"version": 99}', "wordgame.best.five": "junk"}
    player.page.evaluate("saves => Object.assign(localStorage, saves) && null", saves)
    player.open(server.page("anagram-game"))
    assert "comes from a newer version" in player.text
    assert "personal best is damaged" in player.text
    assert "is right" in player.keys(player.answer(), "Enter").status
    stored = player.page.evaluate("({...localStorage})")
    assert {key: text for key, text in stored.items() if ".progress." not in key} == saves
    player.button("Replace it").first.click()
    player.settle().press("Replace it")
    assert "Score 5" in player.reload().text
    assert "damaged" not in player.text


def test_blocked_storage_does_not_stop_play(new_visitor, server):
    player = new_visitor()
    player.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('Blocked') }})"
    )
    player.open(server.page("anagram-game"))
    assert "is right" in player.keys(player.answer(), "Enter").status
    assert "would not store your progress" in player.text
