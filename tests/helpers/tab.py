"""A browser's tab without the browser: it sends a panel the same messages."""

import re
from collections import ChainMap
from html import unescape
from typing import ClassVar


class Tab:
    """`storage` is the browser's. The tab's own is kept there too, unless it has a `session`."""

    # Those whose panels have a job in hand. An event in one panel may start a job in another.
    _working: ClassVar[list["Tab"]] = []

    def __init__(
        self, panel, storage, code="", address="", session=None, reloaded=False, continues=True
    ):
        self.panel, self.storage, self.address = panel, storage, address
        self.continues = continues
        self.session = storage if session is None else session
        self.downloads = []
        panel.observe(self._store, "view")
        panel._send_file = lambda _, data: self.downloads.append(data.decode("utf-8-sig"))
        picker = [panel.view["picker"]["key"]] if "picker" in panel.view else []
        self.send(
            {"do": "arrive", "value": code, "reloaded": reloaded}, panel.view["keys"] + picker
        )

    def do(self, action, value="", buffers=(), clock=None, source="", **fields):
        event = {"do": action, "value": value, "fields": fields, "clock": clock, "source": source}
        return self.send(event, buffers=buffers)

    def send(self, event, keys=None, buffers=()):
        self._deliver(event, keys, buffers)
        while self._working:
            self._working.pop(0)._deliver({"do": "continue"})
        return self

    def _deliver(self, event, keys=None, buffers=()):
        keys = self.panel.view["watched"] if keys is None else keys
        stored = {key: ChainMap(self.session, self.storage).get(key) for key in keys}
        self.panel._receive(event | {"stored": stored, "address": self.address}, buffers)
        self._note_work()
        if set(self.panel.view["watched"]) - set(keys):
            self.do("look")

    def _note_work(self):
        if self.panel.view["working"] and self.continues and self not in self._working:
            self._working.append(self)

    def _store(self, change):
        self._note_work()
        for key, text in change.new["effects"].get("store", {}).items():
            (self.session if key.startswith("wordgame.tab.") else self.storage)[key] = text

    @property
    def text(self):
        return unescape(re.sub("<[^>]*>", " ", self.panel.view["html"]))

    @property
    def said(self):
        return self.panel.view["message"]["text"]
