"""Long work, in a browser."""

from playwright.sync_api import expect


def test_the_desk_shows_progress_and_stops_with_nothing_lost(visit):
    teacher = visit("teachers-desk")
    page = teacher.page
    teacher.enter("Title (optional)", "Monday")
    teacher.choose("Level", "hard").choose("How many", "12").choose("Word length", "8")
    page.get_by_label("Title (optional)").fill("Tuesday")
    teacher.button("Make it").dblclick()
    bar = page.get_by_role("progressbar", name="Progress")
    expect(bar).to_be_visible()
    first = float(bar.get_attribute("value"))
    page.wait_for_function(f"document.querySelector('.wg progress').value > {first}")
    page.get_by_label("Title (optional)").press("End")
    page.keyboard.type(" too", delay=150)

    assert teacher.press("Stop").status == "Stopped. Nothing is lost."
    expect(bar).to_have_count(0)
    assert teacher.page.evaluate("document.activeElement.closest('.wg') !== null")
    expect(page.get_by_label("Title (optional)")).to_have_value("Tuesday too")
    expect(page.locator(".wg-set-name b")).to_have_text(["Monday"])

    teacher.choose("Word length", "5")
    assert teacher.press("Make it").status == "Made 12 hard puzzles."
    expect(page.locator(".wg-set-name b")).to_have_text(["Tuesday too", "Monday"])
    expect(page.locator(".wg-set-name").first).to_be_focused()
