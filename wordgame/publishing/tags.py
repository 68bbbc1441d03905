"""A mistyped tag would publish what its author meant to hold back."""

from difflib import get_close_matches

from wordgame.errors import WordGameError
from wordgame.publishing.notebook import LAB_ONLY
from wordgame.publishing.workbook import Page

_HIDING = [f"{how}-{part}" for how in ("remove", "hide") for part in ("cell", "input", "output")]
_KNOWN = [*_HIDING, LAB_ONLY, "remove-stdout", "remove-stderr", "show-input"]
# Other tools' tags, such as `scroll-input`, and a name such as `lab-one` are further off than this.
_NEAR = 0.81


def check_tags(page: Page) -> None:
    for cell in page.notebook.cells:
        for tag in sorted(cell.tags.difference(_KNOWN)):
            if meant := get_close_matches(tag, _KNOWN, n=1, cutoff=_NEAR):
                raise WordGameError(
                    f"{page.file}, {cell} has the unknown tag “{tag}”. Did you mean “{meant[0]}”?"
                )
