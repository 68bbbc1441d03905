"""The workbook in a real JupyterLab."""

import pytest
from helpers.servers import Server, private_jupyter, wait_until
from playwright.sync_api import expect


@pytest.fixture
def open_notebook(new_visitor, tmp_path):
    """Opens one of the workbook's notebooks."""
    environment = private_jupyter(tmp_path) | {"JUPYTER_TOKEN": "test"}
    with Server.wordgame("lab", tmp_path, env=environment) as lab:
        # JupyterLab draws only the cells that are in the window.
        reader = new_visitor(viewport={"width": 1280, "height": 12_000})

        def open_it(name):
            reader.page.goto(f"{lab.url}lab/tree/{name}?token=test")
            reader.page.get_by_text("Python | Idle").wait_for()
            return reader

        yield open_it
        reader.page.goto("about:blank")


def cell(reader, source):
    code = reader.page.locator(".jp-InputArea", has_text=source)
    return reader.page.locator(".jp-CodeCell").filter(has=code).first


def run(reader, source):
    cell(reader, source).locator(".cm-content").click()
    reader.page.keyboard.press("Control+Enter")
    return cell(reader, source).locator(".jp-OutputArea").first


def run_all(reader):
    reader.page.get_by_role("menuitem", name="Run", exact=True).click()
    reader.page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
    reader.page.get_by_role("group", name="Exercises").wait_for(timeout=120_000)
    return reader.settle()


def test_a_stock_slider_steps_a_walk_and_the_walk_moves_the_slider(open_notebook):
    reader = run_all(open_notebook("bonnie-and-clyde.ipynb"))
    walk, slider = reader.region("Elimination"), cell(reader, "IntSlider").get_by_role("slider")
    slider.press("ArrowRight")
    expect(walk).to_contain_text("leaves 3,112 words")
    reader.press("Next clue", walk)
    expect(slider).to_have_attribute("aria-valuenow", "2.0")
    expect(run(reader, "len(walk.candidates)")).to_contain_text("893")
    expect(reader.page.locator("[data-snapshot]:visible")).to_have_count(0)


def test_a_later_cell_reads_the_turn_that_was_played(open_notebook):
    reader = run_all(open_notebook("word-mastermind.ipynb")).enter("Your guess", "quilt")
    ((guess, assessment),) = reader.clues("You guess")
    review = run(reader, "tables.review(game.clues")
    expect(review.locator("tbody tr")).to_have_count(1)
    _, *said, _, after = review.locator("tbody tr > *").all_inner_texts()[:5]
    assert said == [guess, assessment]
    expect(reader.page.get_by_text(f"Words that fit your clues: {int(after):,}")).to_be_visible()


def test_the_word_list_box_drives_a_board_whose_cell_was_run_again(open_notebook):
    reader = open_notebook("anagram-game.ipynb")
    run(reader, "AnagramBoard").locator("[data-board]").wait_for()
    reader.page.locator(".jp-CodeCell .cm-content").nth(1).click()
    reader.keys("Control+Enter").unfold("Use your own word list")
    output = run(reader, "AnagramBoard")
    expect(cell(reader, "AnagramBoard").locator(".jp-InputPrompt")).to_have_text("[3]:")
    expect(output.locator("[data-board]")).to_be_visible()
    reader.upload("Word list file", "week.txt", b"zorgy quaxl")
    expect(output.locator("[data-board]")).to_contain_text("Round 1 of 2")
    reader.press("Back to the usual words")
    expect(output.locator("[data-board]")).to_contain_text("Round 1 of 10")


def test_typing_on_the_board_triggers_no_shortcut(open_notebook, tmp_path):
    player = open_notebook("anagram-game.ipynb")
    page = player.page
    run(player, "AnagramBoard").get_by_role("button", name="Slot 1 of 5").click()
    cells = """[...document.querySelectorAll('.jp-Cell')]
        .map(cell => cell.className.match(/jp-\\w+Cell|jp-mod-active/g))"""
    before = page.evaluate(cells)

    player.keys("abxddmyrzc00ii1", "ArrowDown", "ArrowUp", "Space", "Escape")
    player.keys(player.answer(), "Enter")
    expect(page.locator(".wg [role=status]")).to_contain_text("is right")
    assert page.evaluate(cells) == before
    page.locator(".wg-board").click(position={"x": 5, "y": 60})
    assert player.keys("xdd").page.evaluate(cells) == before
    player.keys("Control+s")
    wait_until(lambda: "Round 1 of 10" in (tmp_path / "anagram-game.ipynb").read_text("utf-8"))


def test_every_panel_starts_on_a_slow_processor(open_notebook):
    reader = run_all(open_notebook("fair-shuffles.ipynb").slowed(4))
    expect(reader.page.locator(".wg-unanswered")).to_have_count(0)
    assert "undefined" not in reader.text
    assert "model not found" not in reader.text
    reader.forgive("[anywidget] Failed to initialize model")
