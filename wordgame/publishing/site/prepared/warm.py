"""Importing this does what every kernel would do alike, with no randomness and no thread."""

import gc
from contextlib import suppress
from importlib import import_module

from wordgame import charts, mastermind, tables, widgets
from wordgame.errors import WordGameError
from wordgame.lexicon import Lexicon
from wordgame.lexicon.configured import configured_lexicon
from wordgame.lexicon.shipped import unprintable_words
from wordgame.lexicon.spelling import LENGTHS
from wordgame.widgets.base.panel import TEMPLATES

_KERNEL_MODULES = (
    "wordgame.publishing.server.kernel_main",
    "ipykernel.debugger",
    "ipykernel.comm",
    "wordgame.publishing.site.prepared.opening",
    "wordgame.publishing.site.prepared.packing",
)

for module in _KERNEL_MODULES:
    with suppress(ImportError):
        import_module(module)
for package in (widgets, mastermind, tables, charts):
    for name in package.__all__:
        getattr(package, name)
for name in TEMPLATES.list_templates():
    TEMPLATES.get_template(name)
unprintable_words()
with suppress(WordGameError):
    for lexicon in (Lexicon.default(), configured_lexicon()):
        for length in LENGTHS:
            lexicon.anagrams("A" * length)
            lexicon.common(length)
        # This builds the table that puzzles, hints and the computer's moves all use.
        mastermind.Solver(lexicon, strategy="simple")
# The collector would otherwise write to every object, and so unshare its memory.
gc.freeze()
