"""Seeded visitors press whatever is there, press twice, reload, and open a second tab."""

import re
from html.parser import HTMLParser
from itertools import product
from random import Random

import pytest
from helpers.every_widget import ARGUMENTS, CLUES, PUZZLE, make
from helpers.page import Page
from helpers.tab import Tab

from wordgame import Lexicon, formats, mastermind, widgets

# No page has such a word of its own, so any trace of one is a leak.
WORDS = ["".join(letters) for letters in product("QXZ", "JKVW", "AEIU", "DGM", "BFP")]
WORDS += [(word * 2)[:length] for word in WORDS[::9] for length in (4, 6, 7, 8)]
NONSENSE = Lexicon(WORDS)
CODES = [
    formats.write_code(shared)
    for shared in (
        formats.SharedWord(WORDS[7]),
        formats.SharedRounds("five", WORDS[:2]),
        formats.SharedPuzzle(CLUES),
    )
]
TEXTS = [
    *("", " ", "cat", "<b>&", "é" * 50, "2-1", "0-0", "1-0", "5-4", "craft", "blast", "rusty"),
    *("truck", "no E", "CRAFT 2-2\nCRUMB 1-0", "N 42 1B.CLS W 071 0T.UVW", "BLAST SASSY"),
]
FILES = [b"", b"blast craft planet money", b"CRAFT 2-2\nMONEY 0-0", b"%PDF"]
MEANT_TWICE = ("mark", "step", "shuffle", "switch", "earlier", "later")


class Controls(HTMLParser):
    """The controls and the boxes in a panel's HTML."""

    def __init__(self, html):
        super().__init__()
        self.events, self.boxes, self.options = [], {}, {}
        self._form = self._select = None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = attrs.get("name")
        if tag == "form":
            self._form = {"do": attrs["data-do"], "again": False}
            self.events.append(self._form)
        elif tag == "button" and "data-do" in attrs:
            self.events.append(
                {"do": attrs["data-do"], "value": attrs.get("value"), "again": False}
            )
        elif tag == "option":
            self.options[self._select].append(attrs["value"])
            if "selected" in attrs:
                self.boxes[self._select] = attrs["value"]
        elif "data-upload" in attrs:
            self.events.append({"do": attrs["data-upload"], "value": "file.txt", "upload": True})
        elif "data-board" in attrs:
            self.events.append({"do": "key"})
        elif name:
            self._note_box(tag, name, attrs)

    def _note_box(self, tag, name, attrs):
        if tag == "select":
            self._select, self.options[name] = name, []
        if action := attrs.get("data-input") or attrs.get("data-change"):
            self.events.append({"do": action, "source": name})
        if self._form:
            self._form.setdefault("source", name)
            self._form |= {"cleared": name} if "data-clears" in attrs else {}

    def handle_endtag(self, tag):
        self._form = None if tag == "form" else self._form


def random_event(tab, rng, texts, left_out):
    controls = Controls(tab.html)
    action = rng.choice(sorted({event["do"] for event in controls.events} - left_out) or [None])
    if 'data-do="confirm"' in tab.html and rng.random() < 0.5:
        action = "confirm"
    if not action:
        return {"do": "look"}
    event = rng.choice([event for event in controls.events if event["do"] == action])
    fields = controls.boxes | {"hidden": "hello"}
    if source := event.get("source"):
        choices = controls.options.get(source) or (CODES if source == "code" else texts)
        fields[source] = event["value"] = rng.choice(choices)
    if action == "key":
        event["value"] = rng.choice(["Enter", "Backspace", "Escape", *"QXZJKVWAEIU"])
    return event | {"fields": fields}


def traits(*names):
    return lambda page: [getattr(page.widget, name) for name in names]


def boxes(*names):
    return lambda page: [page.boxes.get(name, "") for name in names]


def uncovered(page):
    for action in ("leave_unopened", "see_result"):
        if page.find(f'data-do="{action}"'):
            page.tabs[0].do(action)
    return page


def marks(page):
    return page.find(r'data-do="mark"[^>]*aria-label="([^"]*)"')


def board_work(page):
    board = uncovered(page).widget.board
    return board.rounds, board.results, board.tiles, page.find(r"Personal best: \d+")


def word_work(page):
    hints = uncovered(page).find(r'data-key="(?:hints|earlier\d)".*?</[ou]l>')
    return page.widget.game, hints, marks(page)


def friend_work(page):
    # A reload opens the match that was played last, in place of a blank form.
    if page.find('data-do="open_kept"') and not page.find('data-copy|data-do="guess"'):
        page.tabs[0].press("open_kept")
    return page.find('data-copy="([^"]*)"'), page.find('data-do="open_kept" value="([^"]*)"')


def pad_work(page):
    page.widget.which = 0
    return page.widget.found, marks(page), page.find(r'name="word\d" value="([^"]*)"')


def desk_work(page):
    return page.find('data-do="open_set" value="([^"]*)"')


# What a reload must bring back.
WORK = {
    "AnagramBoard": board_work,
    "Backup": lambda page: page.find(r'This browser holds [^<]*|"use_spare" value="[^"]*"'),
    "CacheFinder": traits("which", "step"),
    "ClueMixer": traits("which", "order"),
    "Elimination": traits("which", "step"),
    "FormulaSolver": boxes("formula"),
    "FriendMatch": friend_work,
    "GridWalk": traits("step"),
    "MastermindGame": word_work,
    "Prediction": traits("choice"),
    "ProofWalk": traits("which", "step"),
    "PuzzleEditor": boxes("clues", "title", "formula"),
    "PuzzleGame": lambda page: uncovered(page).widget.game,
    "PuzzlePad": pad_work,
    "SpellingBoard": board_work,
    "StrategyRace": traits("choice"),
    "TeachersDesk": desk_work,
    "Today": lambda page: (page.find(r'data-day="[^"]*"|Streak: \d+'), page.tabs[1].panel.value),
    "TreeWalk": traits("answers"),
    "WordPicker": lambda page: (len(page.widget.lexicon), page.widget.lexicon.common(5)),
}
KEEP_NOTHING = sorted(ARGUMENTS.keys() - WORK.keys())


def secrets(page):
    """The hidden words that the players have not guessed, been told, or found."""
    if isinstance(page.widget, widgets.AnagramBoard):
        board = page.widget.board
        earned = len(board.results)
        unsolved = [word for round_ in board.rounds[earned:] for word in round_.answers]
        return [word for word in unsolved if word != board.tiles.slot_letters and word in WORDS]
    game = isinstance(page.widget, widgets.MastermindGame) and page.widget.game
    if not game or not page.find('data-do="give_up"'):
        return []
    hidden = [game.hidden] if hasattr(game, "hidden") else game.words[not page.find("Player 2") :]
    known = str([game.clues, getattr(game, "pending", ""), word_work(page)[1]])
    return [word for word in hidden if word in WORDS and word not in known]


def wander(new_widget, work, steps, seed, texts=TEXTS, files=FILES, left_out=()):
    """The actions that were taken, and what was stored. Some work must outlive a reload."""
    rng, storage, actions = Random(seed), {}, set()
    pages = [Page(new_widget(), storage, {})]
    kept, names = [work(pages[0])] if work else [], ""

    def reload(index):
        page = pages[index].look()
        before = work and work(page)
        pages[index] = Page(new_widget(), storage, page.session, page.link)
        if work:
            assert work(pages[index]) == before
            kept.append(before)

    for step in range(1, steps + 1):
        index, chance = rng.choice([0, 0, 0, len(pages) - 1]), rng.random()
        if chance < 0.03:
            pages[1:] = [Page(new_widget(), storage, {})]
        page = pages[index].look()
        tab = rng.choice(page.tabs)
        event = random_event(tab, rng, texts, set(left_out))
        page.send(tab, event, [rng.choice(files)] if event.get("upload") else [])
        actions.add(event["do"])
        if "again" in event and event["do"] not in MEANT_TWICE and rng.random() < 0.3:
            before = page.html, tab.said, len(tab.downloads), storage | page.session
            emptied = {event["cleared"]: ""} if "cleared" in event else {}
            tab.send(event | {"again": True, "fields": event["fields"] | emptied})
            assert (page.html, tab.said, len(tab.downloads), storage | page.session) == before
        assert "no such control" not in tab.said
        names += event["fields"].get("pupil", "") if "fields" in event else ""
        hidden, typed = secrets(page), f"{event}{names}".upper()
        # A word bank has the hidden word among all the others.
        shown = re.sub('<ul class="wg-words wg-bank".*?</ul>', "", str(tab.panel.view)).upper()
        assert [word for word in hidden if word in shown and word not in typed] == []
        if chance > 0.88 or step == steps:
            reload(index)
    assert not work or any(each != kept[0] for each in kept), "The walk did no work to keep."
    return actions, storage | pages[0].session


def backup_with_a_game():
    storage = {}
    Tab(widgets.AnagramBoard(), storage).do("hint")
    return Tab(widgets.Backup(), storage).do("download_backup").downloads[0].encode()


def racing():
    return widgets.StrategyRace(["simple", "entropy"], Lexicon(WORDS[:30]), predict=True)


SLOW = {"Elimination", "GuessSplit", "ShuffleTrials"}


@pytest.mark.parametrize("name", sorted(WORK))
def test_a_panel_keeps_its_work_across_reloads(name):
    new_widget = racing if name == "StrategyRace" else lambda: make(name)
    files = FILES + [backup_with_a_game() for _ in range(4 * (name == "Backup"))]
    # A race that is run without a bet leaves nothing to keep.
    left_out = ["reveal"] * (name == "StrategyRace")
    wander(new_widget, WORK[name], 14 if name in SLOW else 50, 1, files=files, left_out=left_out)


@pytest.mark.parametrize("name", KEEP_NOTHING)
def test_any_other_panel_stores_nothing(name):
    _, stored = wander(lambda: make(name), None, 14 if name in SLOW else 30, seed=1)
    assert stored == {}


@pytest.mark.parametrize("seed", range(3))
def test_a_walk_over_word_mastermind(seed):
    texts = [*Random(seed).sample(WORDS, 16), *map(str, mastermind.assessments()[:7]), "zzzzz"]
    actions, _ = wander(
        lambda: widgets.MastermindGame(lexicon=NONSENSE),
        word_work,
        200,
        seed,
        texts,
        # Its charts are slow, and other tests draw them.
        left_out=["review"],
    )
    assert actions >= {"enter", "confirm", "own_game"}


@pytest.mark.parametrize("kind", ["five", "mixed"])
def test_a_walk_over_a_board(kind):
    actions, _ = wander(lambda: widgets.AnagramBoard(kind, NONSENSE), board_work, 250, 2, WORDS[:9])
    assert actions >= {"skip", "hint", "spell", "key", "confirm"}


def test_a_walk_over_an_editor_with_its_followers():
    def new_editor():
        editor = widgets.PuzzleEditor(example=PUZZLE)
        widgets.CacheFinder(editor), widgets.ProofWalk(editor)
        return editor

    actions, _ = wander(new_editor, WORK["PuzzleEditor"], 120, 2)
    assert actions >= {"example", "undo", "solve", "open"}
