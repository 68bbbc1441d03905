"""The panels' JavaScript, as a widget carries it."""

import os
import re
from pathlib import Path

from wordgame.display.rendering import styles

FOLDER = Path(__file__).with_name("front")
# Set where the page links the script and the styles, so that each panel need not bring a copy.
LINKED_VARIABLE = "WORDGAME_LINKED_FRONT_END"
_LINKED_SCRIPT = """const panel = import(document.getElementById("panel-script").href);
export default { render: async (parts) => (await panel).default.render(parts) };"""
_LOCAL_IMPORT = re.compile(r'^import .* from "\./.*";$', re.MULTILINE)


def panel_script() -> str:
    """The JavaScript files as the one module that anywidget takes."""
    if LINKED_VARIABLE in os.environ:
        return _LINKED_SCRIPT
    files = sorted(FOLDER.glob("*.js"))
    return "\n".join(_LOCAL_IMPORT.sub("", file.read_text("utf-8")) for file in files)


def panel_styles() -> str:
    return "" if LINKED_VARIABLE in os.environ else styles()
