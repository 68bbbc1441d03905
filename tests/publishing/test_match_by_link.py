"""A match between two fresh profiles, one on the server and one on the site."""

from playwright.sync_api import expect


def link_of(player):
    return player.page.locator("[data-link]").text_content()


def follow(player, edition, link):
    """As when a link from another copy is pasted on this one's start page."""
    player.open(edition.url).page.get_by_label("Share code").fill(link)
    with player.page.expect_navigation():
        player.button("Open").click()
    return player.settle()


def test_challenge_reply_result_and_rematch(new_visitor, served, site):
    ann, bo = new_visitor(), new_visitor(service_workers="block")
    ann.open(served.page("play-a-friend")).page.get_by_label("Your name").fill("Ann <b>")
    challenge = link_of(ann.enter("Your hidden word", "blast"))
    assert "your own link" in follow(ann, served, challenge).status

    assert "cut short" in follow(bo, site, challenge[:-12]).status
    assert "Ann <b> has hidden a five-letter word" in follow(bo, site, challenge).status
    assert "BLAST" not in bo.page.content()
    bo.enter("Your guess", "craft")
    assert "opened that link before" in follow(bo, site, challenge).status
    assert bo.clues("You guess") == [("CRAFT", "2-2")]
    bo.enter("Your guess", "yeast").enter("Your guess", "blast")
    bo.page.get_by_label("Your name").fill("Bo")
    assert "five" in bo.enter("Your hidden word", "planet").status
    reply = link_of(bo.enter("Your hidden word", "sassy"))

    follow(ann, served, reply).enter("Your guess", "salty").reload()
    assert "YEAST" not in ann.page.content() + "".join(ann.frames)
    ann.enter("Your guess", "sassy")
    follow(bo, site, link_of(ann))
    for player in (ann, bo):
        assert "Ann <b> wins in two turns" in player.text
        assert [guess for guess, _ in player.clues("Bo guesses")] == ["CRAFT", "YEAST", "BLAST"]
        assert player.clues("Ann <b> guesses") == [("SALTY", "3-3"), ("SASSY", "5-5")]
        player.press("Review the game")
        expect(player.page.locator("caption")).to_have_text(["Ann <b>'s guesses", "Bo's guesses"])
    rematch = link_of(bo.press("Rematch").enter("Your hidden word", "planet"))
    assert "Bo has hidden a six-letter word" in follow(ann, served, rematch).status
    assert "Against Bo: finished" in ann.unfold("Your other matches").text
