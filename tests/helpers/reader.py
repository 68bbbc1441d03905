"""A reader of a shipped notebook, who runs its cells in this process and edits some of them."""

import ast

import nbformat

from wordgame.resources import bundled


def cells_of(name, kind):
    notebook = nbformat.read(bundled("notebooks") / f"{name}.ipynb", as_version=4)
    return [cell for cell in notebook.cells if cell.cell_type == kind]


class Reader:
    """A cell is named by any text that it is the first to hold. `reader["x"]` is a variable."""

    def __init__(self, name):
        self._sources = [cell.source for cell in cells_of(name, "code")]
        self._names = {"__name__": "__main__", "display": repr}

    def __getitem__(self, name):
        return self._names[name]

    def _place(self, text):
        return next(place for place, source in enumerate(self._sources) if text in source)

    def edit(self, old, new):
        place = self._place(old)
        self._sources[place] = self._sources[place].replace(old, new, 1)
        return self

    def type(self, source):
        """Runs a new cell, and gives its last line's value."""
        *statements, last = ast.parse(source).body
        is_value = isinstance(last, ast.Expr)
        body = statements if is_value else [*statements, last]
        exec(compile(ast.Module(body, []), "<cell>", "exec"), self._names)
        return eval(ast.unparse(last), self._names) if is_value else None

    def run(self, *texts):
        """Runs just these cells, and gives the last one's value."""
        return [self.type(self._sources[self._place(text)]) for text in texts][-1]

    def run_with(self, old, new):
        """Edits a cell, runs it, and then undoes the edit."""
        return self.type(self._sources[self._place(old)].replace(old, new, 1))

    def run_down_to(self, text):
        """Runs from the top, but for the checks of exercises, which are slow and tested apart."""
        sources = self._sources[: self._place(text) + 1]
        shown = [self.type(source) for source in sources if "teaching.check_" not in source]
        return shown[-1]
