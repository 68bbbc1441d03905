"""The pages. Each is prepared when first asked for, and again if its notebook or words change."""

import asyncio
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from uuid import uuid4

from wordgame.errors import WordGameError
from wordgame.publishing.server.kernels import PageKernel
from wordgame.publishing.server.launching import Launcher, finished
from wordgame.publishing.theme.rendering import Edition, PageText
from wordgame.publishing.word_lists import WordLists
from wordgame.publishing.workbook import Outputs, Page, read_outputs
from wordgame.resources import bundled

# The server names this package, and never imports it: the panels belong in the kernels.
_PREPARED = "wordgame.publishing.site.prepared"


@dataclass(eq=False)
class PreparedPage:
    """One page, as its notebook and the word lists now stand."""

    notebook: Path
    modified: int
    environment: Mapping[str, str]
    stem: Path
    launcher: Launcher
    text: PageText

    def __post_init__(self) -> None:
        # Known once the page has been prepared, and then the same for every visitor.
        self.outputs: Outputs | None = None
        self.preparing = asyncio.create_task(self._prepare())

    @property
    def is_whole(self) -> bool:
        """Systems clear out old temporary files, and a preparation can be killed."""
        files = (self.stem.with_suffix(suffix) for suffix in (".pickle", ".txt"))
        return not self.preparing.done() or any(file.exists() for file in files)

    async def open_in(self, kernel: PageKernel) -> Outputs:
        if self.outputs is not None:
            packed = str(self.stem.with_suffix(".pickle"))
            await kernel.call(f"{_PREPARED}.opening", "open_page", packed)
            return self.outputs
        file = self.stem.with_name(f"{uuid4()}.json")
        try:
            await kernel.call(
                f"{_PREPARED}.cells", "run_for_a_visitor", str(self.notebook), str(file)
            )
            return read_outputs(file.read_text("utf-8"))
        finally:
            file.unlink(missing_ok=True)

    async def _prepare(self) -> None:
        command = [_PREPARED, str(self.notebook), str(self.stem)]
        process = await self.launcher.launch(command, str(self.notebook.parent), self.environment)
        try:
            await finished(process)
        finally:
            process.kill()
        outputs, reason = self.stem.with_suffix(".json"), self.stem.with_suffix(".txt")
        if outputs.exists():
            self.outputs = read_outputs(outputs.read_text("utf-8"))
        elif reason.exists():
            news = f"{self.notebook.name} is run afresh for each visitor, which is slower, as"
            print(f"{news} {reason.read_text('utf-8')}.", file=sys.stderr, flush=True)


class PageCache:
    def __init__(
        self, folder: Path, lists: WordLists, launcher: Launcher, edition: Edition
    ) -> None:
        self._edition = edition
        self._folder, self._lists, self._launcher = folder, lists, launcher
        self._prepared: dict[Page, PreparedPage] = {}

    def prepared(self, page: Page) -> PreparedPage:
        """A notebook that can no longer be read is served as it was last prepared."""
        notebook, known = bundled("notebooks") / page.file, self._prepared.get(page)
        try:
            self._folder.mkdir(mode=0o700, exist_ok=True)
            sources = notebook.stat().st_mtime_ns, self._lists.environment(self._folder)
            if known and (known.modified, known.environment) == sources and known.is_whole:
                return known
            text = PageText(notebook, self._edition)
        except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
            _say_once(problem := f"{page.file} cannot be read: {error!r}")
            if known:
                return known
            raise WordGameError(problem) from None
        stem = self._folder / str(uuid4())
        self._prepared[page] = PreparedPage(notebook, *sources, stem, self._launcher, text)
        return self._prepared[page]


@cache
def _say_once(news: str) -> None:
    print(news, file=sys.stderr, flush=True)
