"""Carry on, a move to a new phone, and what a small screen shows after a press."""

from datetime import date

from playwright.sync_api import expect

from wordgame import formats

PHONE = {"viewport": {"width": 360, "height": 640}}
DAY = "2027-03-14"
WORD = formats.daily(date.fromisoformat(DAY))["word"].game.word


def on_the_day(visitor):
    visitor.page.clock.set_fixed_time(f"{DAY}T12:00:00")
    return visitor


def test_a_streak_and_a_game_move_to_a_new_phone_by_way_of_the_start_page(new_visitor, server):
    old = on_the_day(new_visitor(**PHONE))
    old.page.add_init_script("navigator.storage.persist = async () => (window.isAsked = true)")
    old.open(server.page("today"))
    assert not old.page.evaluate("window.isAsked")
    old.enter("Your guess", WORD)
    assert old.page.evaluate("window.isAsked")
    old.open(server.page("anagram-game")).press("Skip")
    old.open(server.page("backup"))
    saved = old.download(old.button("Save everything as a file"))

    new = on_the_day(new_visitor(**PHONE))
    new.page.goto(server.url)
    new.page.locator("input[type=file]").set_input_files(
        {"name": "backup.json", "mimeType": "application/json", "buffer": saved.encode()}
    )
    expect(new.page.get_by_text("Added", exact=False).first).to_be_visible()
    assert "Streak: 1 day" in new.open(server.page("today")).text
    assert "Round 2 of 10" in new.open(server.page("anagram-game")).text


def test_carry_on_lists_each_game_and_opens_the_one_that_it_names(new_visitor, server):
    player = on_the_day(new_visitor()).open(server.page("today"))
    player.press("Anagrams")
    player.press("Skip")
    player.open(server.page("word-mastermind")).enter("Your guess", "fuzzy")
    for word in ("blast", "sassy"):
        code = formats.write_code(formats.SharedWord(word))
        player.open(f"{server.page('word-mastermind')}?code={code}").enter("Your guess", "blast")
    player.page.goto(server.url)
    ways = player.page.locator("#carry-on li")
    expect(ways).to_have_count(3)
    expect(ways.first).to_contain_text("Anagrams, 14 Mar 2027")
    ways.filter(has_text="A shared game").get_by_role("link").click()
    expect(player.page.get_by_label("BLAST").first).to_be_visible()


def test_todays_link_opens_from_the_start_page_and_in_a_tab_that_is_on_today(new_visitor, server):
    player = on_the_day(new_visitor())
    player.page.goto(server.url)
    player.page.locator("[name=code]").fill(f"{server.page('today')}#day=2027-03-10")
    player.page.keyboard.press("Enter")
    expect(player.page.locator("[data-day]", has_text="10 March")).to_be_visible()
    player.page.evaluate("location.hash = '#day=2027-03-11'")
    expect(player.page.locator("[data-day]", has_text="11 March")).to_be_visible()
    player.press("Puzzle")
    expect(player.page.locator("input:focus")).to_have_attribute("name", "answer")


def test_a_hint_and_a_review_come_into_sight_on_a_small_phone(new_visitor, server):
    code = formats.write_code(formats.SharedWord("blast"))
    player = new_visitor(**PHONE).open(f"{server.page('word-mastermind')}?code={code}")
    for guess in ("fuzzy", "mamma", "queue"):
        player.enter("Your guess", guess)
    for _ in range(2):
        player.press("Hint")
        expect(player.page.locator("[data-key=hints] li").last).to_be_in_viewport()
    player.press("Give up")
    player.press("Yes, give up")
    player.press("Review the game")
    expect(player.page.locator("[data-key=reviews]")).to_be_in_viewport()
