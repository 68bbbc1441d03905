"""A teacher at the desk, and pupils who hand in, without a browser."""

import re
from html import unescape
from random import Random

from helpers.tab import Tab

from wordgame import widgets
from wordgame.formats.saves import desk as saves

PAGE = "http://school.example/voila/render/teachers-desk.ipynb"
FORM = {"level": "easy", "count": "1", "length": "5", "board": "long", "help": "meaning"}


def desk(storage, words=None, address=PAGE):
    return Tab(widgets.TeachersDesk(words, Random(1)), storage, address=address)


def make(tab, kind, **fields):
    return tab.do("kind", kind).do("make", kind=kind, **FORM | fields)


def paste(tab, text, how="use"):
    return tab.do("paste_list", how, pasted=text)


def links(tab):
    return list(map(unescape, re.findall('data-copy="([^"]*)"', tab.panel.view["html"])))


def result_of(pupil, name):
    ticked = re.findall(r'name="(with [^"]*)" value="on" checked', pupil.panel.view["html"])
    return links(pupil.do("hand_in", pupil=name, **dict.fromkeys(ticked, "on")))[0]


def add_results(teacher, text):
    box = re.search(r'name="(results-\w+)"', teacher.panel.view["html"])[1]
    return teacher.do("results", **{box: text})


def held(teacher):
    """Each set's title, with the names on its results."""
    stored = [(key, text) for key, text in (teacher.storage | teacher.unsaved).items() if text]
    sets = [saves.load_set(text) for key, text in stored if key.startswith(saves.SETS)]
    return {
        made.title: sorted(
            saves.load_result(text).name
            for key, text in stored
            if key.startswith(f"{saves.RESULTS}{made.id}.")
        )
        for made in sorted(sets, key=lambda made: -made.number)
    }
