"""A workbook's `workbook.toml`, which `docs/workbooks.md` lays out."""

import re
import tomllib
from collections.abc import Collection
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeAlias

from wordgame.errors import WordGameError
from wordgame.prose import excerpt, joined
from wordgame.publishing.notebook import CODE_VIEWS

Settings: TypeAlias = dict[str, Any]

VERSION = 1
SETTINGS_FILE = "workbook.toml"
_MOST_BYTES = 100_000
_KEYS = {
    "version": int,
    "title": str,
    "heading": str,
    "summary": str,
    "offer_notebooks": bool,
    "featured": str,
    "code": str,
    "files": list,
    "load_from": list,
    "group": list,
}
_GROUP_KEYS = {"title": str, "summary": str, "pages": list}
_KINDS = {int: "a number", str: "text in quotes", bool: "true or false", list: "a list"}


def read_settings(file: Path) -> Settings:
    if not file.exists():
        return {}
    if file.stat().st_size > _MOST_BYTES:
        raise WordGameError(f"{file} is over {_MOST_BYTES // 1000} KB.")
    try:
        settings = tomllib.loads(file.read_text("utf-8-sig"))
    except UnicodeDecodeError:
        raise WordGameError(f"{file} is not in UTF-8. Save it again as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise WordGameError(f"{file} is not valid TOML: {error}.") from None
    version = settings.pop("version", VERSION)
    if version != VERSION:
        is_newer = isinstance(version, int) and version > VERSION
        fault = "is for a newer wordgame" if is_newer else f"must say version = {VERSION}"
        raise WordGameError(f"{file} {fault}.")
    _check_keys(settings, _KEYS, str(file))
    for number, group in enumerate(settings.get("group", ()), 1):
        if not isinstance(group, dict):
            raise WordGameError(f"In {file}, group must be written as [[group]].")
        _check_keys(group, _GROUP_KEYS, f"group {number} of {file}")
    if settings.get("code", "none") not in CODE_VIEWS:
        views = joined((f'"{view}"' for view in CODE_VIEWS), "or")
        raise WordGameError(f"In {file}, code must be {views}.")
    hosts = (
        origin_of(str(each), f"In {file}, load_from") for each in settings.get("load_from", ())
    )
    return settings | {"load_from": tuple(hosts)}


def still_written(settings: Settings, file: Path) -> Settings:
    """Those of some earlier settings that a file still holds, though it can no longer be read."""
    text = ""
    with suppress(OSError), file.open(encoding="utf-8", errors="replace") as opened:
        text = re.sub("#.*", "", opened.read(_MOST_BYTES))

    def is_written(value: object) -> bool:
        return not isinstance(value, str) or f'"{value}"' in text or f"'{value}'" in text

    def kept(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: kept(each) for key, each in value.items() if is_written(each)}
        is_list = isinstance(value, list | tuple)
        return [kept(each) for each in value if is_written(each)] if is_list else value

    return dict(kept(settings))


def origin_of(address: str, setting: str) -> str:
    """People paste a page's whole address, and only its start counts."""
    origin = re.fullmatch(
        r"(https?://(\*\.)?[a-z0-9][a-z0-9.-]*(:\d+)?)(/\S*)?", address.strip().lower()
    )
    if not origin:
        raise WordGameError(
            f"{setting} takes an address such as https://school.example, not {address}."
        )
    return origin[1]


def suggestion(text: str, known: Collection[str]) -> str:
    return "".join(f" Did you mean “{close}”?" for close in get_close_matches(text, known, n=1))


def _check_keys(table: Settings, kinds: dict[str, Any], where: str) -> None:
    for key, value in table.items():
        if key not in kinds:
            hint = suggestion(key, kinds) or f" Its settings are {joined(kinds)}."
            if key in _KEYS:
                hint = " Put it above the first [[group]]."
            raise WordGameError(f"{where} has no setting {excerpt(key)}.{hint}")
        if not isinstance(value, kinds[key]):
            wanted = "written as [[group]]" if key == "group" else _KINDS[kinds[key]]
            raise WordGameError(f"In {where}, {key} must be {wanted}.")
