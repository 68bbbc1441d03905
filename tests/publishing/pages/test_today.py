"""The day's games, by the browser's own clock."""

from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from wordgame import formats


def word_of(day):
    return formats.daily(day)["word"].game.word


def arrive(new_visitor, server, zone, moment):
    player = new_visitor(timezone_id=zone)
    set_clock(player, moment)
    return opened(player.open(server.page("today")))


def opened(player):
    player.page.get_by_label("Your guess").or_(player.page.locator(".wg-verdict")).wait_for()
    return player.settle()


def set_clock(player, moment):
    player.page.clock.set_system_time(datetime.fromisoformat(moment).astimezone(UTC))


def shown(player):
    return player.page.locator("[data-day]").get_attribute("data-day")


def test_a_game_that_passes_midnight_a_night_with_the_tab_open_and_an_earlier_day(
    new_visitor, server
):
    first, second = date(2027, 3, 27), date(2027, 3, 28)
    player = arrive(new_visitor, server, "Europe/London", "2027-03-27T23:59+00:00")
    player.enter("Your guess", "fuzzy")
    set_clock(player, "2027-03-28T00:01+00:00")
    expect(player.page.get_by_text("A new day has begun")).to_be_visible()
    assert opened(player.reload()).clues("You guess")[0][0] == "FUZZY"
    player.enter("Your guess", word_of(first))
    expect(player.page.get_by_text("Streak: 1 day")).to_be_visible()
    result = player.page.locator("[data-result]").inner_text()
    assert "found in two guesses" in result
    assert result.endswith(f"{server.page('today')}#day=2027-03-27")
    assert "FUZZY" not in result.upper()
    assert word_of(first) not in result.upper()

    # The clocks go forward in this night, so the day has 23 hours.
    set_clock(player, "2027-03-28T23:30+01:00")
    player.press("Play today's games")
    expect(player.page.locator("[data-day]")).to_have_attribute("data-day", str(second))
    opened(player).enter("Your guess", word_of(second))
    expect(player.page.get_by_text("Streak: 2 days")).to_be_visible()
    expect(player.page.locator(".wg-turns li")).to_have_count(2)

    player.unfold("Earlier days").press("Play Friday 26 March")
    expect(player.page.locator(".wg-verdict")).to_have_count(0)
    opened(player).enter("Your guess", word_of(date(2027, 3, 26)))
    expect(player.page.locator(".wg-turns li")).to_have_count(3)
    assert "Streak: 2 days" in player.text

    set_clock(player, "2027-03-29T00:30+01:00")
    assert shown(opened(player.reload())) == "2027-03-29"
    assert "Streak: 2 days" in player.text
    player.press("Anagrams").page.get_by_role("toolbar", name="Tray").wait_for()
    assert "is right" in player.settle().enter("Type your word", player.answer()).status

    friend = arrive(new_visitor, server, "Europe/London", "2027-03-29T12:00+01:00")
    friend.page.goto("about:blank")
    assert shown(opened(friend.open(result.split()[-1]))) == "2027-03-27"


@pytest.mark.parametrize(
    ("zone", "moment", "day"),
    [
        ("Pacific/Kiritimati", "2027-06-01T10:30+00:00", "2027-06-02"),
        ("Pacific/Pago_Pago", "2027-06-01T10:30+00:00", "2027-05-31"),
        # The clocks go back, so this day has 25 hours.
        ("America/New_York", "2027-11-07T23:30-05:00", "2027-11-07"),
    ],
)
def test_the_date_is_the_players_own_and_never_the_servers(zone, moment, day, new_visitor, server):
    player = arrive(new_visitor, server, zone, moment)
    assert shown(player) == day
    assert "You found it" in player.enter("Your guess", word_of(date.fromisoformat(day))).text


def test_half_typed_text_is_back_with_its_game(new_visitor, server):
    player = arrive(new_visitor, server, "Europe/London", "2027-03-27T12:00+00:00")
    guess, answer = map(player.page.get_by_label, ("Your guess", "The hidden word"))
    guess.fill("fuz")
    player.press("Puzzle")
    expect(answer).to_have_value("")
    answer.fill("cr")
    player.press("Hidden word")
    expect(guess).to_have_value("fuz")
    player.settle().keys("zy", "Enter").press("Puzzle")
    expect(answer).to_have_value("cr")
    player.press("Hidden word")
    assert (opened(player).clues("You guess")[0][0], guess.input_value()) == ("FUZZY", "")


def test_midnight_passes_while_the_page_is_being_left(new_visitor, server):
    player = arrive(new_visitor, server, "Europe/London", "2027-03-27T23:59+00:00")
    player.page.evaluate("dispatchEvent(new Event('beforeunload'))")
    set_clock(player, "2027-03-28T00:01+00:00")
    player.page.clock.run_for(5000)
    assert player.errors == []
