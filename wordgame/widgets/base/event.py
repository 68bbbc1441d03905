"""What the browser reports. Nothing in it is trusted until it has been read through here."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from math import isfinite
from typing import Any

from wordgame.errors import WordGameError
from wordgame.prose import excerpt

LONGEST_FIELD = 200_000


class Event:
    """One press, key or upload, with the panel's fields as they stood."""

    def __init__(self, content: Mapping[str, Any], buffers: Sequence[bytes] = ()) -> None:
        self._content = content
        self._buffers = buffers
        self.action = str(content.get("do"))
        # The name of the field that was edited, or of the first field of the form that was sent.
        self.source = str(content.get("source", ""))

    @property
    def is_press(self) -> bool:
        """Whether a button sent the event, or a form did."""
        return "again" in self._content

    @property
    def is_repeat(self) -> bool:
        """Whether this press came too soon after the last for its result to have been seen."""
        return self._content.get("again") is True

    @property
    def is_reload(self) -> bool:
        return self._content.get("reloaded") is True

    @property
    def fields(self) -> Mapping[str, Any]:
        return self._part("fields")

    def text(self, field: str | None = None) -> str:
        """A field's text; with no field, the value of whatever was pressed."""
        text = self._part("fields").get(field) if field else self._content.get("value")
        if isinstance(text, str) and len(text) > LONGEST_FIELD:
            raise WordGameError(
                f"That text is too long. The limit is {LONGEST_FIELD:,} characters."
            )
        return text if isinstance(text, str) else ""

    def has(self, field: str) -> bool:
        return field in self._part("fields")

    def choice(self, options: Collection[str], field: str | None = None) -> str:
        if (text := self.text(field)) not in options:
            raise WordGameError(f"{excerpt(text)} is not one of the choices.")
        return text

    def number(self, allowed: Sequence[int], field: str | None = None) -> int:
        return int(self.choice([str(number) for number in allowed], field))

    def knows(self, key: str) -> bool:
        """Whether the browser reports this key: at first, and when another has changed it."""
        return key in self._part("stored")

    def keys_under(self, prefix: str) -> list[str]:
        return [key for key in self._part("stored") if key.startswith(prefix)]

    @property
    def unsaved(self) -> list[str]:
        """The keys that the browser had no room for, or was not allowed to store."""
        return list(self._part("unsaved"))

    @property
    def written(self) -> list[str]:
        """The keys that the browser has stored for this panel."""
        return list(self._part("written"))

    @property
    def today(self) -> date:
        """The date where the player is."""
        try:
            return date.fromisoformat(str(self._content.get("today")))
        except ValueError:
            return date.today()

    def stored(self, key: str) -> str | None:
        """What the browser's storage holds under this key."""
        text = self._part("stored").get(key)
        return text if isinstance(text, str) else None

    def seconds(self, lap: int) -> float:
        """The stopwatch's reading, if it was timing this lap."""
        clock = self._part("clock")
        seconds = clock.get("seconds")
        is_time = isinstance(seconds, int | float) and isfinite(seconds)
        return float(seconds or 0) if is_time and clock.get("lap") == lap else 0

    def upload(self, limit: int) -> tuple[str, bytes]:
        """The name and bytes of the uploaded file."""
        name = self.text()[:120]
        size = self._content.get("size")
        data = bytes(self._buffers[0]) if self._buffers else b""
        if max(len(data), size if isinstance(size, int) else 0) > limit:
            raise WordGameError(f"{name} is too large. The limit is {limit / 1e6:.3g} MB.")
        return name, data

    @property
    def address(self) -> str:
        """The published page's address, or nothing in JupyterLab."""
        address = str(self._content.get("address", ""))
        return address if address.startswith(("http://", "https://")) else ""

    @property
    def cleared(self) -> dict[str, str]:
        """The field that the browser emptied on sending, with the text that it held."""
        field = self._content.get("cleared")
        return {field: str(self._part("fields").get(field, ""))} if isinstance(field, str) else {}

    def _part(self, name: str) -> Mapping[str, Any]:
        part = self._content.get(name)
        return part if isinstance(part, dict) else {}
