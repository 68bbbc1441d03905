"""What goes into each of the bundles that a browser downloads, by its path there."""

import re
import sys
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import TypeAlias
from zipfile import ZipFile

from wordgame.resources import bundled

Files: TypeAlias = dict[str, bytes]

# These are pure Python, and are copied from this environment.
LIBRARIES = ("grapheme", "jinja2", "lazy_loader", "markupsafe", "segno", "traitlets")
# So are these, but like the wheels they are fetched only when first imported.
ON_DEMAND = ("chardet",)

_UNUSED_IN_STDLIB = re.compile(
    r"(_pyrepl|argparse|compileall|multiprocessing|symtable|tabnanny"
    r"|_pydatetime|_pyio|bdb|cProfile|cmd|configparser|dbm|doctest|email|filecmp|fileinput"
    r"|ftplib|http|imaplib|importlib/metadata|mailbox|modulefinder|optparse|pdb|pickletools"
    r"|plistlib|poplib|profile|pstats|pyclbr|pydoc|smtplib|socketserver|sqlite3|tarfile"
    r"|trace|unittest|wave|wsgiref|xml/dom|xmlrpc|zoneinfo)[/.]"
)
_UNUSED_IN_WHEELS = re.compile(
    r"numpy/(_pyinstaller|f2py|fft|ma|polynomial|random|testing|_core/(include|lib))/"
    r"|.*(/tests/|_tests\.|_simd\.|lapack_lite|\.dist-info/|\.(pyi|pxd)$)"
)
_UNUSED_IN_LIBRARIES = re.compile(r"traitlets/(config|tests)/|.*\.(so|pyd|c|pyi)$")
_UNUSED_IN_PACKAGE = re.compile(
    r"wordgame/(bundled/|cli/|charts/(?!__init__))|.*\.js$"
    r"|wordgame/publishing/(?!(site/)?__init__|site/in_browser/|site/prepared/(__init__|opening))"
)


def is_in_browser(module: str) -> bool:
    """Whether a page has this module from its start."""
    package, path = module.partition(".")[0], module.replace(".", "/") + ".py"
    if package == "wordgame":
        return not _UNUSED_IN_PACKAGE.match(path)
    is_standard = package in sys.stdlib_module_names and not _UNUSED_IN_STDLIB.match(path)
    return is_standard or package in LIBRARIES


def standard_library(archive: Path) -> Files:
    # An XML helper that segno uses imports this, and it would bring all of http and email.
    return _without(_UNUSED_IN_STDLIB, _archived(archive)) | {"urllib/request.py": b""}


def wheel(file: Path) -> Files:
    return _without(_UNUSED_IN_WHEELS, _archived(file))


def libraries(names: Iterable[str]) -> Files:
    return _without(_UNUSED_IN_LIBRARIES, (file for name in names for file in _installed(name)))


def app() -> Files:
    data = _without(re.compile(r".*\.py$"), _under(bundled("data"), "wordgame/bundled/data"))
    return _without(_UNUSED_IN_PACKAGE, _installed("wordgame")) | data | libraries(LIBRARIES)


def _without(unused: re.Pattern[str], files: Iterable[tuple[str, bytes]]) -> Files:
    return {name: data for name, data in files if not unused.match(name)}


def _archived(archive: Path) -> Iterator[tuple[str, bytes]]:
    with ZipFile(archive) as opened:
        for entry in opened.infolist():
            if not entry.is_dir():
                yield entry.filename, opened.read(entry)


def _installed(name: str) -> Iterator[tuple[str, bytes]]:
    spec = find_spec(name)
    return _under(Path(str(spec and spec.origin)).parent, name)


def _under(folder: Path, name: str) -> Iterator[tuple[str, bytes]]:
    for file in sorted(folder.rglob("*")):
        if file.is_file() and "__pycache__" not in file.parts:
            yield f"{name}/{file.relative_to(folder).as_posix()}", file.read_bytes()
