import hashlib
import json
import re
import subprocess

import pytest
from helpers.workbooks import PAGES
from PIL import Image

from wordgame import WordGameError
from wordgame.cli import main
from wordgame.files import Writer
from wordgame.publishing.site import downloads
from wordgame.publishing.site.folder import RECEIPT, write_site
from wordgame.resources import CACHE_VARIABLE


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != RECEIPT)
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


@pytest.mark.parametrize(("name", "cause"), [("", "not a site that"), ("index.html", "is a file")])
def test_what_we_did_not_make_is_never_written_over(name, cause, tmp_path, capsys):
    (tmp_path / "index.html").write_bytes(b"theirs")
    assert main(["site", str(tmp_path / name)]) == 1
    assert cause in capsys.readouterr().err
    assert contents(tmp_path) == {"index.html": b"theirs"}


def test_a_rebuild_replaces_our_files_and_keeps_those_that_were_added(tmp_path):
    (tmp_path / ".git").mkdir()
    write_site(tmp_path, {"index.html": b"1", "site-1/a.js": b"1"}, Writer())
    (tmp_path / "CNAME").write_bytes(b"theirs")
    write_site(tmp_path, {"index.html": b"2", "site-2/a.js": b"2"}, Writer())
    expected = {"index.html": b"2", "site-2/a.js": b"2", "CNAME": b"theirs"}
    assert contents(tmp_path) == expected
    assert not (tmp_path / "site-1").exists()
    with pytest.raises(WordGameError, match="CNAME already exists"):
        write_site(tmp_path, {"index.html": b"3", "CNAME": b"3"}, Writer())
    assert contents(tmp_path) == expected


@pytest.mark.parametrize("receipt", ["", "[]", '{"files": ["../notes.txt"]}'])
def test_a_damaged_receipt_deletes_nothing(receipt, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / RECEIPT).write_text(receipt)
    (tmp_path / "notes.txt").write_bytes(b"theirs")
    with pytest.raises(WordGameError, match="damaged"):
        write_site(tmp_path / "site", {"index.html": b"1"}, Writer())
    assert contents(tmp_path) == {"notes.txt": b"theirs"}


def test_a_missing_tool_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path))
    assert main(["site", str(tmp_path / "site")]) == 1
    assert "needs node" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
    with pytest.raises(WordGameError, match="needs npm"):
        downloads.fetch(downloads.PYODIDE)


def test_a_download_is_checked_and_then_kept(tmp_path, monkeypatch):
    pin = downloads.NUMPY._replace(sha256=hashlib.sha256(b"real").hexdigest())
    replies = [None, b"other", b"real"]

    def registry(command, cwd, **_):
        if reply := replies.pop(0):
            (tmp_path / cwd / pin.file).write_bytes(reply)
        return subprocess.CompletedProcess(command, int(not reply), "", "No route.")

    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path))
    monkeypatch.setattr(subprocess, "run", registry)
    (tmp_path / pin.file).write_bytes(b"cut short")
    for cause in ("could not be fetched.*\nNo route", "SHA-256 differs"):
        with pytest.raises(WordGameError, match=cause):
            downloads.fetch(pin)
    assert downloads.fetch(pin).read_bytes() == downloads.fetch(pin).read_bytes() == b"real"


def test_the_site_has_its_notebooks_licences_and_icons(site):
    for page in PAGES:
        link = re.search(
            r'href="([^"]+)" download', (site.folder / f"{page.name}.html").read_text()
        )
        assert json.loads((site.folder / link[1]).read_bytes()) == json.loads(
            page.path.read_bytes()
        )
    licences = dict(
        re.findall(
            r"<summary>(\w+).*?<pre>(.*?)</pre>", (site.folder / "licences.html").read_text(), re.S
        )
    )
    assert "Mozilla Public License Version 2.0" in licences["Pyodide"]
    assert "NumPy Developers" in licences["NumPy"]
    assert len(licences) == 13
    assert [name for name, text in licences.items() if len(text) < 500] == []
    for icon in json.loads((site.folder / "manifest.json").read_text())["icons"]:
        with Image.open(site.folder / icon["src"]) as picture:
            assert "{}x{}".format(*picture.size) == icon["sizes"]


def test_every_link_on_the_site_leads_to_one_of_its_files(site):
    for page in site.folder.glob("*.html"):
        for link in re.findall(r'(?:href|src)="(?!https:|data:|#)([^"#]*)', page.read_text()):
            assert not link.startswith("/"), (page.name, link)
            assert (site.folder / link).exists(), (page.name, link)
