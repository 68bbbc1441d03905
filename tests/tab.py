"""A browser's tab without the browser: it sends a panel the same messages."""

import re


class Tab:
    def __init__(self, panel, storage, code="", address=""):
        self.panel, self.storage, self.address = panel, storage, address
        panel.observe(self._store, "view")
        self.do("arrive", code)

    def do(self, action, value="", buffers=(), clock=None, source="", **fields):
        event = {
            "do": action,
            "value": value,
            "fields": fields,
            "stored": dict(self.storage),
            "clock": clock,
            "source": source,
            "address": self.address,
        }
        self.panel._receive(event, buffers)
        return self

    def _store(self, change):
        self.storage.update(change.new["effects"].get("store", {}))

    @property
    def text(self):
        return re.sub("<[^>]*>", " ", self.panel.view["html"])

    @property
    def said(self):
        return self.panel.view["message"]["text"]
