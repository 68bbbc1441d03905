"""Makes a page's panels with only the libraries that a browser has, and prints how each looks.

python -m wordgame.publishing.site.prepared.trial PACKED_FILE ID ...
"""

import json
import sys
from importlib.metadata import packages_distributions
from pathlib import Path

from wordgame.publishing.site.in_browser import transport
from wordgame.publishing.site.prepared.opening import make_held_panels, unpack
from wordgame.publishing.site.sources import is_in_browser


def main(file: str, *ids: str) -> None:
    for name in packages_distributions():
        if not is_in_browser(name) and name != "numpy":
            sys.modules.setdefault(name, None)  # type: ignore[arg-type]
    transport.connect(lambda *_: None)
    recipes, looks = unpack(Path(file).read_bytes()), {}
    for recipe in recipes.values():
        recipe.is_pinned = True
    make_held_panels()
    for name in ids:
        try:
            looks[name] = {"html": recipes[name].panel._placeholder()}
        except Exception as error:
            looks[name] = {"problem": f"making it there raises {type(error).__name__}: {error}"}
    print("\n" + json.dumps(looks))


if __name__ == "__main__":
    main(*sys.argv[1:])
