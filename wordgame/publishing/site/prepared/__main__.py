"""Prepares NOTEBOOK, and writes STEM.pickle and STEM.json, or else STEM.txt with the reason."""

import json
import os
import sys
from pathlib import Path

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from wordgame.errors import WordGameError
from wordgame.publishing.site.prepared.packing import prepare

notebook, stem = map(Path, sys.argv[1:3])
os.environ["VOILA_PREHEAT"] = "False"
InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
try:
    outputs, packed = prepare(notebook, thorough="--thorough" in sys.argv[3:])
except Exception as error:
    reason = str(error) if isinstance(error, WordGameError) else f"preparing it raised {error!r}"
    stem.with_suffix(".txt").write_text(reason, "utf-8")
else:
    stem.with_suffix(".pickle").write_bytes(packed)
    stem.with_suffix(".json").write_text(json.dumps(outputs), "utf-8")
