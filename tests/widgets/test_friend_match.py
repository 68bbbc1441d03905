"""A match by link, without a browser."""

import json
import re
from html import unescape
from itertools import count

import pytest
from helpers.paths import FIXTURES
from helpers.tab import Tab

from wordgame import WordGameError, formats, widgets
from wordgame.formats.match_links import read_match_link, write_match_link
from wordgame.formats.saves.day import load_day
from wordgame.mastermind.play.link_match import LinkMatch, Seat

HELD = json.loads((FIXTURES / "match-and-day-v1.json").read_text("utf-8"))
MISSES = ("CRAFT", "MONEY", "DOCKS", "FANGS", "BIKER", "YEAST", "EXALT", "CRUMB", "MEANT")


def player(storage, link=""):
    return Tab(widgets.FriendMatch(), storage, code=link)


def link_of(tab):
    return unescape(re.search('data-copy="([^"]*)"', tab.panel.view["html"])[1])


def seat(word, other, turns):
    """With no turns, it gave up."""
    return Seat(len(word), "", word, (*MISSES[: turns - 1], other) if turns else (), not turns)


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        (2, 3, "Player 1 wins in two turns"),
        (3, 2, "Player 2 wins in two turns"),
        (4, 4, "A draw, at four turns each"),
        (0, 9, "Player 2 wins, since Player 1 gave up"),
        (0, 0, "nobody wins"),
    ],
)
def test_the_verdict(first, second, verdict):
    match = LinkMatch((seat("BLAST", "SASSY", first), seat("SASSY", "BLAST", second)))
    assert verdict in player({}, write_match_link(match)).do("claim", "0").text


def test_a_replys_length_does_not_tell_its_turns():
    replies = [LinkMatch((Seat(1, "", "BLAST"), seat("SASSY", "BLAST", n))) for n in range(10)]
    links = list(map(write_match_link, replies))
    assert len(set(map(len, links))) == 1
    assert list(map(read_match_link, links)) == replies


def test_each_reply_to_one_challenge_is_a_match_and_no_link_loses_one():
    mine = {}
    challenge = link_of(player(mine).do("hide", word="blast"))
    replies = [
        link_of(player({}, challenge).do("guess", entry="blast").do("hide", word=word, name=name))
        for name, word in [("Bo", "sassy"), ("Cy", "money")]
    ]
    player(mine, replies[0]).do("guess", entry="craft")
    assert "Against Bo: your turn" in player(mine, replies[1]).text
    for link, said in [
        (challenge, "your own link"),
        (replies[0], "before"),
        (replies[0][:40], "cut"),
    ]:
        assert said in player(mine, link).said
    assert 'aria-label="CRAFT"' in player(mine, replies[0]).panel.view["html"]
    assert "Your challenge: waiting for their link" in player(mine, replies[0]).text
    assert len(mine) == 3


def test_two_replies_under_one_name_each_have_the_number_that_their_sender_sees(monkeypatch):
    tokens = count(1)
    monkeypatch.setattr("wordgame.formats.saves.friend_match.randbits", lambda _: next(tokens))
    mine = {}
    challenge = link_of(player(mine).do("hide", word="blast"))
    friends = [
        player({}, challenge).do("guess", entry="blast").do("hide", word=word, name="Sam")
        for word in ("sassy", "money")
    ]
    for friend in friends:
        player(mine, link_of(friend))
    for friend, word in zip(friends, ("sassy", "money"), strict=True):
        number = re.search(r"Match (\d+)", friend.text)[1]
        chosen = (
            player(mine).do("new").press("open_kept", f"Sam: your turn to guess (match {number})")
        )
        assert "You found it" in chosen.do("guess", entry=word).said


def test_a_reply_shows_no_word_to_another_friend_who_is_still_guessing():
    challenge = link_of(player({}).do("hide", word="blast"))
    reply = link_of(player({}, challenge).do("guess", entry="blast").do("hide", word="sassy"))
    player(guessing := {}, challenge).do("guess", entry="craft")
    for storage in (guessing, {}):
        assert "BLAST" not in str(player(storage, reply).panel.view)
    assert "Which player are you?" in (stranger := player({}, reply)).text
    assert "BLAST" not in str(stranger.do("claim", "neither").panel.view)
    assert "BLAST" in player({}, reply).do("claim", "0").html
    assert "found it in two turns" in player(guessing, challenge).do("guess", entry="blast").said


def test_the_next_friend_at_a_shared_computer_plays_the_challenge_unspoiled():
    challenge, shared = link_of(player({}).do("hide", word="plumb")), {}
    player(shared, challenge).do("guess", entry="plumb").do("hide", word="ghost", name="Sam")
    second = player(shared, challenge)
    assert "Sam has played it" in second.text
    assert not re.search("PLUMB|GHOST", second.html + second.do("accept").html)
    assert "GHOST" in second.press("open_kept").html
    second = player(shared, challenge).do("accept").do("guess", entry="craft")
    assert "your turn to guess, after CRAFT" in second.do("new").text


def test_two_tabs_play_one_half():
    storage, challenge = {}, link_of(player({}).do("hide", word="blast"))
    first, second = player(storage, challenge), player(storage, challenge)
    first.do("guess", entry="craft")
    assert "found it in two turns" in second.do("guess", entry="blast").said


def test_a_link_of_another_kind_names_its_page(lexicon):
    with pytest.raises(WordGameError, match="Play a friend"):
        formats.read_link(HELD["links"][0])
    word = formats.write_link(formats.share(formats.SharedWord("BLAST"), lexicon))
    assert "Word Mastermind" in player({}, word).said
    assert "newer version" in player({}, HELD["links"][0].replace("=3.", "=4.")).said


def test_stored_links_matches_and_days_still_open():
    assert [read_match_link(link).phase(0) for link in HELD["links"]] == ["wait", "guess", "over"]
    assert "Ann wins in one turn" in player(dict(HELD["storage"])).text
    day = load_day(HELD["day"])
    assert (str(day.day), day.counts, day.turns) == ("2027-03-14", True, 4)
