"""Puts the site together."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from wordgame.errors import WordGameError
from wordgame.publishing.site import icons
from wordgame.publishing.site.downloads import node_program
from wordgame.publishing.site.folder import our_files, write_site
from wordgame.publishing.site.licences import licences
from wordgame.publishing.site.runtime import compressed, digest, python_files
from wordgame.publishing.site.sources import Files
from wordgame.publishing.theme.rendering import Edition, PageText, front_end_folders
from wordgame.publishing.word_lists import WordLists
from wordgame.publishing.workbook import ANAGRAMS, PAGES, Outputs, Page, read_outputs
from wordgame.resources import bundled

_BOOT = Path(__file__).with_name("in_browser") / "boot.py"
_PAPER = "#faf7f0"


def build(folder: Path) -> Files:
    """Write the site. Nothing in the folder changes until all of it has been made."""
    our_files(folder)
    node_program("node")
    print("Building the site. This takes a minute or two.", file=sys.stderr, flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        lists = {name: Path(copy) for name, copy in WordLists().environment(Path(scratch)).items()}
        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            copies = {f"lists/{copy.name}": copy.read_bytes() for copy in lists.values()}
            python = pool.submit(python_files, copies)
            pages = {page: pool.submit(_prepare, page, Path(scratch), lists) for page in PAGES}
            runtime, app = python.result()
            prepared = {page: job.result() for page, job in pages.items()}
        finally:
            pool.shutdown(cancel_futures=True)
    environment = {name: f"/app/lists/{copy.name}" for name, copy in lists.items()}
    files = _site(runtime, app, prepared, environment)
    write_site(folder, files)
    return files


def _prepare(page: Page, scratch: Path, lists: Mapping[str, Path]) -> tuple[Outputs, bytes]:
    notebook, stem = bundled("notebooks") / page.file, scratch / page.name
    command = [
        sys.executable,
        "-m",
        "wordgame.publishing.site.prepared",
        notebook,
        stem,
        "--thorough",
    ]
    environment = os.environ | {name: str(copy) for name, copy in lists.items()}
    result = subprocess.run(
        list(map(str, command)),
        cwd=notebook.parent,
        env=environment | {"OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
        errors="replace",
    )
    outputs, reason = stem.with_suffix(".json"), stem.with_suffix(".txt")
    if not outputs.exists():
        why = reason.read_text("utf-8") if reason.exists() else "it did not run"
        said = f"{page.file} cannot be part of a site, as {why}.\n{result.stderr[-600:]}"
        raise WordGameError(said.strip())
    return read_outputs(outputs.read_text("utf-8")), stem.with_suffix(".pickle").read_bytes()


def _site(
    runtime: Files,
    app: bytes,
    prepared: Mapping[Page, tuple[Outputs, bytes]],
    environment: Mapping[str, str],
) -> Files:
    """Two folders are named after their contents, so no cache can mix two builds."""
    assets = _front_end() | {"app.bin": app, "boot.txt": _BOOT.read_bytes()}
    assets |= {f"{page.name}.bin": compressed(packed) for page, (_, packed) in prepared.items()}
    python, own = f"python-{digest(runtime)}/", f"site-{digest(assets)}/"
    files = {python + name: data for name, data in runtime.items()}
    files |= {own + name: data for name, data in assets.items()}
    edition = Edition("site", "./", own, "", ".html")
    config: dict[str, Any] = {"python": python, "assets": own, "environment": environment}
    config["libraries"] = {name: f"{python}{name}.bin" for name in ("numpy", "openpyxl")}
    config["size"] = len(runtime["wasm.bin"]) + len(runtime["stdlib.bin"]) + len(app)

    texts = {"index.html": edition.render("index.html", config=config, code="", problem="")}
    for page, (outputs, _) in prepared.items():
        notebook = bundled("notebooks") / page.file
        files[f"notebooks/{page.file}"] = notebook.read_bytes()
        texts[edition.link(page.name)] = edition.render(
            "notebook.html",
            config=config | {"page": page.name, "numpy": page.group != ANAGRAMS},
            page=page,
            text=PageText(notebook, edition),
            outputs=outputs,
        )
    texts["licences.html"] = edition.render("licences.html", licences=licences())
    texts["manifest.json"] = json.dumps(_manifest(own), indent=1)
    # GitHub Pages would otherwise run the files through Jekyll.
    texts[".nojekyll"] = ""
    files |= {name: text.encode() for name, text in texts.items()}
    kept = sorted(files.keys() - {*config["libraries"].values(), ".nojekyll"})
    offline = edition.render("offline.js", build=digest(files), files=kept, config=config)
    files["offline.js"] = offline.encode()
    return files


def _front_end() -> Files:
    found = (file for folder in front_end_folders("site") for file in folder.iterdir())
    files = {file.name: file.read_bytes() for file in found if file.is_file()}
    return files | {f"icon-{size}.png": icons.icon(files["icon.svg"], size) for size in icons.SIZES}


def _manifest(assets: str) -> dict[str, object]:
    return {
        "name": "wordgame",
        "description": "Two word games to play, solve and teach",
        "start_url": "./",
        "display": "standalone",
        "background_color": _PAPER,
        "icons": [
            {
                "src": f"{assets}icon-{size}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size in icons.SIZES
        ],
    }
