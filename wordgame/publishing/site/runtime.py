"""Python for the browser: Pyodide, and bundles of bytecode for it."""

import gzip
import json
import subprocess
import tarfile
import tempfile
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile

from wordgame.errors import WordGameError
from wordgame.publishing.site import sources
from wordgame.publishing.site.downloads import PYODIDE, fetch, node_program
from wordgame.publishing.site.sources import Files
from wordgame.resources import cache_folder

_HERE = Path(__file__).parent
_SCRIPTS = [_HERE / "compile.mjs", _HERE / "in_pyodide.py"]


def compressed(data: bytes) -> bytes:
    """Many hosts compress nothing, so the page does its own decompressing."""
    return gzip.compress(data, mtime=0)


def digest(files: Mapping[str, bytes]) -> str:
    whole = sha256()
    for name, data in sorted(files.items()):
        whole.update(name.encode() + sha256(data).digest())
    return whole.hexdigest()[:16]


def python_files(word_lists: Files, wheels: Mapping[str, Path]) -> tuple[Files, bytes]:
    """The files that seldom change, and the bundle with the workbook in it.

    Hosts know no .mjs or .wasm files as surely as they know .js and .bin.
    """
    node, package = node_program("node"), fetch(PYODIDE)
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(package) as archive:
        runtime = Path(scratch)
        for member in archive:
            if file := archive.extractfile(member):
                (runtime / Path(member.name).name).write_bytes(file.read())
        bundles = _compiled(
            node,
            runtime,
            stdlib=sources.standard_library(runtime / "python_stdlib.zip"),
            **{name: sources.wheel(file) for name, file in wheels.items()},
            **{name: sources.libraries([name]) for name in sources.ON_DEMAND},
            app=sources.app() | word_lists,
        )
        app = bundles.pop("app")
        files = {f"{name}.bin": data for name, data in bundles.items()}
        files["wasm.bin"] = compressed((runtime / "pyodide.asm.wasm").read_bytes())
        lock = json.loads((runtime / "pyodide-lock.json").read_bytes())
        files["lock.json"] = json.dumps(lock | {"packages": {}}).encode()
        for name in ("pyodide", "pyodide.asm"):
            files[f"{name}.js"] = (runtime / f"{name}.mjs").read_bytes()
    return files, app


def _compiled(node: str, runtime: Path, **bundles: Files) -> Files:
    """Each bundle is compiled only if the cache does not have it from the same sources."""
    recipe = {file.name: file.read_bytes() for file in _SCRIPTS} | {PYODIDE.sha256: b""}
    cache, work = cache_folder(), runtime / "work"
    kept = {
        name: cache / f"{name}-{digest(files | recipe)}.bundle" for name, files in bundles.items()
    }
    results = {name: file.read_bytes() for name, file in kept.items() if file.exists()}
    if missing := bundles.keys() - results.keys():
        work.mkdir()
        for name in missing:
            with ZipFile(work / f"{name}.zip", "w") as archive:
                for path, data in bundles[name].items():
                    archive.writestr(path, data)
        command = [node, *map(str, (_SCRIPTS[0], runtime, work, _SCRIPTS[1]))]
        result = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if result.returncode:
            said = result.stderr.strip()[-600:]
            raise WordGameError(f"Pyodide failed. It needs Node.js 18 or later.\n{said}")
    for name in missing:
        results[name] = compressed((work / f"{name}.out").read_bytes())
        for older in cache.glob(f"{name}-*.bundle"):
            older.unlink(missing_ok=True)
        with tempfile.NamedTemporaryFile(dir=cache, delete=False) as whole:
            whole.write(results[name])
        Path(whole.name).replace(kept[name])
    return results
