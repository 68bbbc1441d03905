import re
import signal
from contextlib import nullcontext

import psutil
import pytest
from helpers.servers import Server, wait_until
from playwright.sync_api import expect

from wordgame import formats
from wordgame.resources import bundled


def kernel_id(visitor):
    return re.search(r'"kernelId": "([\w-]+)"', visitor.page.content())[1]


def test_a_game_resumes_after_its_kernel_is_culled_or_dies_or_its_server_restarts(new_visitor):
    player = new_visitor()
    with Server.wordgame("serve", "--preheat", "0") as first:
        player.open(first.page("anagram-game")).press("Skip")
        player.context.request.post(f"{first.url}voila/api/shutdown/{kernel_id(player)}")
        assert "Round 2 of 10" in player.resume().text
        player.press("Skip")
        (kernel,) = first.kernels()
        kernel.kill()
        assert "Round 3 of 10" in player.resume().text
        player.press("Skip")
    player.button("Resume").click()
    expect(player.page.get_by_role("alert")).to_contain_text("not answering yet")
    with Server.wordgame("serve", "--preheat", "0", port=first.port):
        assert "Round 4 of 10" in player.resume().text


def test_a_full_server_turns_newcomers_away_until_a_tab_closes(new_visitor, tmp_path):
    (tmp_path / "week.txt").write_text("blast\nsassy\n")
    options = ["--preheat", "0", "--max-visitors", "1", "--draw-from", str(tmp_path / "week.txt")]
    with Server.wordgame("serve", *options) as server:
        player, latecomer = new_visitor().open(server.page("anagram-game")), new_visitor()
        assert latecomer.page.goto(server.page("anagram-game")).status == 503
        assert "The workbook is full" in latecomer.text
        latecomer.page.goto("about:blank")
        assert "Round 2 of 2" in player.press("Skip").reload().text
        player.page.close(run_before_unload=True)
        player.page.wait_for_event("close")
        wait_until(lambda: not server.kernels(), 30)
        assert "Round 1 of 2" in latecomer.open(server.page("anagram-game")).text


def test_preheated_kernels_differ_honour_links_and_end_with_ctrl_c(new_visitor):
    with Server.wordgame("serve") as server:
        wait_until(lambda: len(server.kernels()) == 4)
        games = []
        for _ in range(2):
            player = new_visitor().open(server.page("anagram-game"))
            player.unfold("Share codes").press("Show this game's code")
            games.append(player.page.locator("[data-code]").inner_text())
        assert games[0] != games[1]
        pupil = new_visitor().open(f"{server.page('anagram-game')}?code={games[0]}")
        assert "".join(sorted(pupil.tiles("Tray"))) == formats.read_code(games[0]).letter_sets[0]

        running = server.kernels()
        server.stop(signal.SIGINT)
        assert server.process.returncode == 0
        assert psutil.wait_procs(running, 10)[1] == []
        assert "Traceback" not in server.log


@pytest.mark.parametrize("is_plain", [False, True], ids=["ours", "plain Voilà"])
def test_a_browser_that_stalls_while_loading_still_gets_its_board(is_plain, new_visitor, server):
    player = new_visitor()
    # The stall comes as the first widget loads, and outlasts the widget libraries' patience.
    player.page.add_init_script(
        """const createObjectURL = URL.createObjectURL;
        URL.createObjectURL = (blob) => {
            for (const start = Date.now(); Date.now() - start < 2500; );
            return (URL.createObjectURL = createObjectURL)(blob);
        };"""
    )
    with Server.plain_voila(bundled("notebooks")) if is_plain else nullcontext(server) as host:
        player.page.route("https://**", lambda route: route.fulfill(body=""))
        player.slowed(4).page.goto(host.page("anagram-game"))
        player.button("Skip").click()
        expect(player.page.get_by_text("Round 2 of 10")).to_be_visible()
        player.page.goto("about:blank")
    player.forgive("[anywidget] Failed to initialize model")


# iOS never sends this event.
NO_BEFOREUNLOAD = """const listen = addEventListener;
window.addEventListener = (type, ...rest) => type === "beforeunload" || listen(type, ...rest);"""


def test_a_tab_frees_its_seat_without_beforeunload_and_before_it_has_started(new_visitor):
    with Server.wordgame("serve", "--preheat", "0") as server:
        player = new_visitor()
        player.page.add_init_script(NO_BEFOREUNLOAD)
        player.open(server.page("anagram-game")).page.goto(server.url)
        # The sweep would take forty seconds.
        wait_until(lambda: not server.kernels(), 20)

        player.page.route("**/voila.js", lambda route: route.fulfill(body=""))
        player.page.goto(server.page("anagram-game"))
        expect(player.page.get_by_role("progressbar")).to_be_visible()
        assert len(server.kernels()) == 1
        player.page.goto(server.url)
        wait_until(lambda: not server.kernels(), 20)
        assert "Traceback" not in server.log


def test_a_board_plays_without_what_ipados_16_lacks(new_visitor, server):
    player = new_visitor()
    player.page.add_init_script("delete AbortSignal.any; delete Promise.withResolvers")
    player.open(server.page("anagram-game"))
    assert "is right" in player.keys(player.answer(), "Enter").status
    expect(player.page.get_by_role("progressbar")).to_be_hidden()
