"""What a panel tells the browser besides its HTML, and what it knows of that browser."""

from datetime import date
from typing import Any, Literal, TypeAlias

# A "quiet" message is for screen readers alone: the eye has already seen the move.
Tone: TypeAlias = Literal["plain", "good", "bad", "quiet"]


class Screen:
    """The message stays until the next one. Effects and downloads go once, with the next view."""

    def __init__(self) -> None:
        self.address = ""
        self.today = date.today()
        self.has_arrived = False
        self.message: dict[str, Any] = {"text": "", "tone": "plain", "serial": 0}
        self.effects: dict[str, Any] = {}
        self.downloads: list[tuple[dict[str, str], bytes]] = []

    def say(self, text: str, tone: Tone = "plain") -> None:
        self.message = {"text": text, "tone": tone, "serial": self.message["serial"] + 1}

    def fill(self, **fields: str) -> None:
        self.effects.setdefault("fill", {}).update(fields)

    def focus(self, selector: str) -> None:
        self.effects["focus"] = selector

    def store(self, key: str, text: str | None) -> None:
        self.effects.setdefault("store", {})[key] = text

    def download(self, name: str, content: str | bytes, media_type: str) -> None:
        data = content.encode() if isinstance(content, str) else content
        self.downloads.append(({"name": name, "type": media_type}, data))

    def print(self, document: str) -> None:
        """Open the browser's print dialog on an HTML document."""
        self.downloads.append(({"use": "print"}, document.encode()))
