"""Seeded visitors press whatever is there, press twice, reload, and open a second tab."""

from html.parser import HTMLParser
from itertools import product
from random import Random

import pytest
from helpers.every_widget import ARGUMENTS, CLUES, PUZZLE, make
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


def random_event(tab, rng, texts):
    controls = Controls(tab.panel.view["html"])
    if not controls.events:
        return {"do": "look"}
    action = rng.choice(sorted({event["do"] for event in controls.events}))
    event = rng.choice([event for event in controls.events if event["do"] == action])
    fields = controls.boxes | {"hidden": "hello"}
    if source := event.get("source"):
        choices = controls.options.get(source) or (CODES if source == "code" else texts)
        fields[source] = event["value"] = rng.choice(choices)
    if action == "key":
        event["value"] = rng.choice(["Enter", "Backspace", "Escape", *"QXZJKVWAEIU"])
    return event | {"fields": fields}


# What a reload must bring back. The panels that are not here keep nothing.
WORK = {
    "AnagramBoard": lambda panel: (panel.board, panel._best.context()),
    **dict.fromkeys(["MastermindGame", "PuzzleGame"], lambda panel: panel._game),
    "PuzzlePad": lambda panel: panel._pads.value,
    "PuzzleEditor": lambda panel: panel._draft.fields,
    "FormulaSolver": lambda panel: panel._draft.fields,
    "TeachersDesk": lambda panel: (panel._store.sets, panel._editor._own.value),
    "SpellingBoard": lambda panel: (panel._editor._own.value, panel.board.results),
    "WordPicker": lambda panel: panel._own,
    "Prediction": lambda panel: panel.choice,
    "TreeWalk": lambda panel: panel.answers,
    "ClueMixer": lambda panel: (panel.which, panel.order),
    **dict.fromkeys(["Elimination", "ProofWalk", "CacheFinder"], lambda p: (p.which, p.step)),
}


def secrets(panel):
    """The hidden words that the players have not guessed, been told, or found."""
    if isinstance(panel, widgets.AnagramBoard):
        board = panel.board
        earned = len(board.results)
        unsolved = [word for round_ in board.rounds[earned:] for word in round_.answers]
        return [word for word in unsolved if word != board.tiles.slot_letters and word in WORDS]
    if isinstance(panel, widgets.MastermindGame) and not panel._game.decided:
        hosted, game = panel._game, panel.game
        hidden = [hosted.hidden, getattr(game, "hidden", None), *getattr(game, "words", ())]
        known = str([hosted.columns, hosted.hints, hosted.own, getattr(game, "pending", "")])
        return [word for word in hidden if word in WORDS and word not in known]
    return []


def wander(name, new_panel, steps, seed, texts=TEXTS):
    rng, storage = Random(seed), {}
    work = WORK.get(name, lambda _: None)

    def open_tab(session, code=""):
        return Tab(new_panel(), storage, code, "http://localhost/page", session, reloaded=True)

    tabs, actions = [open_tab({})], set()
    for _ in range(steps):
        index = rng.choice([0, 0, 0, len(tabs) - 1])
        tab, chance = tabs[index].do("look"), rng.random()
        if chance < 0.1:
            # The desk and the picker keep one thing for all tabs: the latest.
            is_own = len(tabs) == 1 or name not in ("TeachersDesk", "WordPicker")
            code = tab.panel._sharing.code if hasattr(tab.panel, "_sharing") else ""
            tabs[index] = open_tab(tab.session, code)
            assert work(tabs[index].panel) == work(tab.panel) or not is_own
            continue
        if chance < 0.13:
            tabs[1:] = [open_tab({})]
            continue
        event = random_event(tab, rng, texts)
        buffers = [rng.choice(FILES)] if event.get("upload") else []
        tab.send(event, buffers=buffers)
        actions.add(event["do"])
        if "again" in event and event["do"] not in MEANT_TWICE and rng.random() < 0.3:
            before = work(tab.panel), tab.panel.view["html"], tab.said, len(tab.downloads)
            emptied = {event["cleared"]: ""} if "cleared" in event else {}
            tab.send(event | {"again": True, "fields": event["fields"] | emptied})
            assert (work(tab.panel), tab.panel.view["html"], tab.said, len(tab.downloads)) == before
        assert "no such control" not in tab.said
        shown = str(tab.panel.view).upper()
        typed = (str(event) + getattr(getattr(tab.panel, "_hand_in", 0), "name", "")).upper()
        assert [word for word in secrets(tab.panel) if word in shown and word not in typed] == []
    return actions


@pytest.mark.parametrize("name", sorted(ARGUMENTS.keys() - {"Today", "WithWords"}))
def test_a_walk_over_each_panel(name):
    slow = (
        "ClueMixer",
        "Elimination",
        "GuessSplit",
        "ShuffleTrials",
        "MastermindGame",
        "TeachersDesk",
    )
    assert wander(name, lambda: make(name), 14 if name in slow else 50, seed=1)


@pytest.mark.parametrize("seed", range(3))
def test_a_walk_over_word_mastermind(seed):
    texts = [*Random(seed).sample(WORDS, 16), *map(str, mastermind.assessments()[:7]), "zzzzz"]

    def new_panel():
        panel = widgets.MastermindGame(lexicon=NONSENSE)
        # Its charts are slow, and other tests draw them.
        panel._do_review = lambda _: None
        return panel

    assert wander("MastermindGame", new_panel, 400, seed, texts) >= {"enter", "confirm", "own_game"}


@pytest.mark.parametrize("kind", ["five", "mixed"])
def test_a_walk_over_a_board(kind):
    actions = wander(
        "AnagramBoard", lambda: widgets.AnagramBoard(kind, NONSENSE), 400, 1, WORDS[:9]
    )
    assert actions >= {"skip", "hint", "spell", "key", "confirm"}


def test_a_walk_over_an_editor_with_its_followers():
    def new_panel():
        editor = widgets.PuzzleEditor(example=PUZZLE)
        widgets.CacheFinder(editor), widgets.ProofWalk(editor)
        return editor

    assert wander("PuzzleEditor", new_panel, 120, 2) >= {"example", "undo", "solve", "open"}
