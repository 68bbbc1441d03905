"""What the browser keeps, with its real storage, and presses that must not be lost."""

import json
import shutil

from helpers.paths import FIXTURES
from helpers.servers import Site
from playwright.sync_api import expect

FILL = """for (let size = 1 << 22, n = 0; size >= 1; ) {
    try { localStorage[`filler${n++}`] = "x".repeat(size); } catch { size >>= 1; }
}"""


def make_word(teacher, title):
    teacher.choose("Make", "word").page.get_by_label("Title (optional)").fill(title)
    return teacher.press("Make it")


def test_a_desk_with_no_room_says_so_saves_later_and_moves_by_file(visit, new_visitor, site):
    teacher = visit("teachers-desk")
    teacher.page.evaluate(FILL)
    assert "not saved" in make_word(teacher, "Monday").status
    file = teacher.download(teacher.button("Download the desk"))
    teacher.page.evaluate("localStorage.removeItem('filler0')")
    expect(teacher.page.get_by_role("status")).to_contain_text("There is room again")
    assert "Monday" in teacher.reload().text

    elsewhere = make_word(new_visitor().open(site.page("teachers-desk")), "Tuesday")
    elsewhere.upload("Open a desk file", "desk.json", file.encode())
    expect(elsewhere.page.get_by_role("status")).to_contain_text("Added one set")
    assert all(title in elsewhere.reload().text for title in ("Monday", "Tuesday"))


def test_two_sites_on_one_host_keep_apart_and_both_open_what_was_stored(
    site, new_visitor, tmp_path
):
    for name in (Site.PATH, "other"):
        shutil.copytree(site.folder, tmp_path / name)
    with Site(tmp_path) as host:
        first = host.page("teachers-desk")
        second = first.replace(Site.PATH, "other")
        teacher = new_visitor().open(host.url)
        stored = json.loads((FIXTURES / "storage-v1.json").read_text())["storage"]
        teacher.page.evaluate("saves => Object.assign(localStorage, saves) && null", stored)
        make_word(teacher.open(first), "Only here").press("Delete Week 4").press("Yes, delete it")
        assert "Week 4" not in teacher.reload().text
        assert "Hidden word 2" in teacher.text
        assert "Week 4" in teacher.open(second).text
        assert "Only here" not in teacher.text


def test_quick_taps_on_the_shared_edge_of_two_tiles_are_two_presses(visit):
    player = visit(
        "anagram-game", has_touch=True, is_mobile=True, viewport={"width": 360, "height": 640}
    )
    tiles = player.page.get_by_role("toolbar", name="Tray").get_by_role("button")
    left, right = tiles.nth(0).bounding_box(), tiles.nth(1).bounding_box()
    session = player.context.new_cdp_session(player.page)
    for count, x in enumerate((left["x"] + left["width"] - 3, right["x"] + 3), 1):
        for kind in ("mousePressed", "mouseReleased"):
            spot = {"x": x, "y": left["y"] + 20, "button": "left", "clickCount": count}
            session.send("Input.dispatchMouseEvent", {"type": kind} | spot)
    assert len(player.settle().tiles("Slots")) == 2


def test_a_refused_secret_leaves_its_box_empty(visit):
    player = visit("word-mastermind").choose("Play", "two").enter("Player 1's hidden word", "zzzzz")
    assert "not in the dictionary" in player.status
    expect(player.page.get_by_label("Player 1's hidden word")).to_have_value("")
