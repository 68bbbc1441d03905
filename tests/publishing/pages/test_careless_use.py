"""Double presses, half-typed words, slow links and a phone's keyboard."""

import pytest
from playwright.sync_api import expect

from wordgame import formats

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
KEYBOARD_UP = {"width": 360, "height": 320}
# Holds back the kernel's answers while `held` is a list.
SLOW_LINK = """
for (let { prototype } of [WebSocket, Worker]) {
    while (!Object.hasOwn(prototype, "onmessage")) prototype = Object.getPrototypeOf(prototype);
    const { set } = Object.getOwnPropertyDescriptor(prototype, "onmessage");
    Object.defineProperty(prototype, "onmessage", { set(handle) {
        set.call(this, (event) => (window.held ? held.push(() => handle(event)) : handle(event)));
    }});
}
window.release = () => { const waiting = held; held = null; waiting.forEach((go) => go()); };
"""


def rounds(server, *words):
    return f"{server.url}?code={formats.write_code(formats.SharedRounds('mixed', words))}"


def in_view(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.95)


def test_double_presses_and_half_typed_words_on_a_board(new_visitor, server):
    player = new_visitor()
    player.page.add_init_script(SLOW_LINK)
    player.open(rounds(server, "QUART", "ROBOT", "ENTITY", "VIXEN"))
    player.button("Skip").dblclick(delay=60)
    player.button("Hint").dblclick(delay=60)
    assert "Round 2 of 4" in player.settle().text
    assert player.tiles("Slots") == "R"
    assert player.press("Hint").keys("robot").tiles("Slots") == "ROBOT"
    player.button("Check").dblclick(delay=60)
    assert "ROBOT is right" in player.settle().status

    player.press("Next word").enter("Type your word", "entit")
    assert player.keys("y").tiles("Slots") == "ENTITY"
    player.keys("Escape").page.evaluate("held = []")
    player.page.keyboard.type("entit\ny")
    player.page.evaluate("release()")
    assert "ENTITY is right" in player.settle().keys("Enter").status


def test_the_clock_of_a_shared_game_does_not_pass_for_another_tab(new_visitor, server):
    player = new_visitor()
    player.page.add_init_script(SLOW_LINK)
    player.open(rounds(server, "ROBOT")).press("Hint").page.evaluate("held = []")
    player.page.keyboard.type("ob")
    clock = player.page.locator("[data-clock]")
    expect(clock).not_to_have_text(clock.inner_text())
    player.page.keyboard.type("ot")
    player.page.evaluate("release()")
    assert player.settle().tiles("Slots") == "ROBOT"


def test_a_secret_retyped_on_a_slow_link_never_shows(new_visitor, server):
    players = new_visitor()
    players.page.add_init_script(SLOW_LINK)
    players.open(server.page("word-mastermind")).choose("Play", "two")
    players.enter("Player 1's hidden word", "quart").page.evaluate("held = []")
    players.page.keyboard.type("vixen\nvixen\nvix")
    players.page.evaluate("release()")
    players.settle().keys("en", "Enter")
    assert players.page.get_by_label("Player 1's guess").input_value() == ""
    assert players.clues("Player 1 guesses") == []


def test_a_match_stays_in_view_on_a_phone(visit):
    player = visit("word-mastermind", **PHONE)
    page, status = player.page, player.page.get_by_role("status")
    box = page.locator("input[name=entry]")
    assert page.evaluate("scrollY") == 0
    in_view(box, status)

    page.set_viewport_size(KEYBOARD_UP)
    for guess in ("xylyl", "fuzzy", "qajaq", "oxeye", "jiffy"):
        player.enter("Your guess", guess).keys("1-0", "Enter")
        if not page.get_by_label("Your guess").count():
            break
    latest = page.get_by_role("list", name="You guess").locator("li:has(b)").last
    in_view(latest, box, status)
    assert latest.evaluate("row => getComputedStyle(row, '::before').display") != "none"

    page.set_viewport_size(PHONE["viewport"])
    page.get_by_role("heading", name="Can you referee?").scroll_into_view_if_needed()
    player.reload()
    in_view(latest, box, status)

    player.unfold("Share codes")
    page.set_viewport_size(KEYBOARD_UP)
    player.enter("Play from a code", "12345")
    in_view(status.filter(has_text="mistake"), page.get_by_label("Play from a code"))


def test_a_refusal_is_repeated_beside_a_control_that_is_far_from_the_message(visit):
    player = visit("spelling-board", **PHONE).unfold("Use your own spelling list")
    player.page.set_viewport_size(KEYBOARD_UP)
    player.press("Use these words")
    in_view(player.page.locator(".wg-echo"), player.button("Use these words"))


@pytest.mark.parametrize(
    ("name", "label", "typed", "game"),
    [
        ("anagram-puzzle", "Type your word", "9", "[data-tray]"),
        ("new-puzzles", "The hidden word", "xylyl", ".wg-clues li:last-child"),
    ],
)
def test_a_game_its_box_and_its_message_fit_above_a_keyboard(name, label, typed, game, visit):
    player = visit(name, **PHONE)
    box = player.page.get_by_label(label)
    box.tap()
    player.page.set_viewport_size(KEYBOARD_UP)
    player.enter(label, typed)
    in_view(player.page.locator(game), box, player.page.get_by_role("status"))


def test_the_start_page_leads_to_its_code_box_from_the_first_screen(new_visitor, server):
    pupil = new_visitor(**PHONE).open(server.url)
    box, link = pupil.page.get_by_label("Share code"), pupil.page.get_by_text("I have a code")
    in_view(link)
    link.click()
    in_view(box)
    pupil.page.set_viewport_size(KEYBOARD_UP)
    pupil.enter("Share code", "12345")
    in_view(pupil.page.get_by_role("alert"), box)
