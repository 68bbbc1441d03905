"""Two word games to play, solve and teach. `__init__.pyi` lists the public names."""

import lazy_loader

# Names load on first use, so that a page pays only for the libraries that it shows.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
