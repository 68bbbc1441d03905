"""Building a claim in a real browser: by touch on a phone, and by keyboard."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAYOUT = """builder => [builder.offsetHeight, ...[...builder.querySelectorAll("[data-do=build]")]
    .flatMap(button => [button.offsetLeft, button.offsetTop, button.offsetWidth])]"""


def parts_of(reader):
    builder = reader.page.get_by_role("group", name="Build a deduction")
    return builder, builder.locator("[data-claim]"), builder.locator("[data-status]")


def test_a_claim_is_built_by_touch_and_nothing_moves(new_visitor, server):
    child = new_visitor(**PHONE).open(server.page("bonnie-and-clyde"))
    builder, sentence, verdict = parts_of(child)
    layout = builder.evaluate(LAYOUT)

    def tap(*names):
        for name in names:
            child.button(name, builder).tap()
            child.settle()
            assert builder.evaluate(LAYOUT) == layout, name
            expect(sentence).to_be_in_viewport()

    tap("Check it")
    expect(verdict).to_contain_text("Choose a letter.")
    tap("C", "H", "U", "Exactly", "And…", "T", "2nd place", "4th place", "Check it")
    expect(sentence).to_have_text("Exactly one of C, H and U is in, and T is second or fourth.")
    expect(verdict).to_contain_text("Yes, that follows")
    expect(verdict).to_be_in_viewport(ratio=1)

    tap("And…", "U", "Check it")
    expect(verdict).to_contain_text("could be true")
    tap("Show a counter-example (it gives letters away)")
    expect(verdict).to_contain_text("fits every clue, and it has no U.")
    assert child.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_claim_is_built_by_keyboard_and_spoken(visit):
    reader = visit("bonnie-and-clyde")
    builder, _, spoken = parts_of(reader)
    reader.button("A", builder).focus()
    reader.keys(*["ArrowRight"] * 4, "Space")
    expect(spoken).to_have_text("E is in.")
    expect(builder.get_by_role("button", name="E", exact=True, pressed=True)).to_be_focused()
    reader.keys("Tab", "Tab", "End", "Space", "Tab", "ArrowRight", "Space")
    expect(spoken).to_have_text("E is not fifth.")
    assert reader.keys("Tab", "Tab").focused == "Check it"
    reader.keys("Enter")
    expect(spoken).to_contain_text("Yes, that follows")
