"""How things look as HTML: the tiles, the styles, and values shown in a notebook's cell."""
