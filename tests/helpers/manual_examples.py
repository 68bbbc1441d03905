"""The manual's fenced examples, and a way to run those in Python and check their comments."""

import ast
import io
import re
import textwrap
import tokenize
from contextlib import redirect_stdout
from typing import NamedTuple

from helpers.paths import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

_FENCED = re.compile(r"(?ms)^ *```(\w*)\n(.*?)^ *```$")
_CUT_SHORT = re.compile(r",\s*(?:\.\.\.|…)\s*([\])}])$")


class Example(NamedTuple):
    page: str
    line: int
    text: str

    def __str__(self):
        return f"{self.page}:{self.line}"


def examples(language, pages=PAGES):
    for page in pages:
        text = page.read_text("utf-8")
        for block in _FENCED.finditer(text):
            if block[1] == language:
                line = text.count("\n", 0, block.start(2)) + 1
                yield Example(page.name, line, textwrap.dedent(block[2]))


def run(example, namespace):
    """Run the example, and check each comment that is a value against the statement before it."""
    # The padding gives a traceback the page's own line numbers.
    source = "\n" * (example.line - 1) + example.text
    comments = {
        token.start[0]: token.string.lstrip("# ")
        for token in tokenize.generate_tokens(io.StringIO(source).readline)
        if token.type == tokenize.COMMENT and not token.line.lstrip().startswith("#")
    }
    for statement in ast.parse(source).body:
        result = _result_of(statement, example.page, namespace)
        claim = comments.get(statement.end_lineno, "")
        where = f"{example.page}:{statement.end_lineno}"
        assert _bears_out(result, claim), f"{where} claims {claim}, and gives {result!r}."


def _result_of(statement, page, namespace):
    """The value of an expression or of an assignment, or else the text that was printed."""
    with redirect_stdout(io.StringIO()) as printed:
        match statement:
            case ast.Expr(expression):
                value = eval(compile(ast.Expression(expression), page, "eval"), namespace)
            case _:
                exec(compile(ast.Module([statement], []), page, "exec"), namespace)
                is_assignment = isinstance(statement, ast.Assign)
                target = ast.unparse(statement.targets[0]) if is_assignment else "None"
                value = eval(target, namespace)
    return _Printed(printed.getvalue().strip()) if value is None and printed.getvalue() else value


class _Printed(str):
    """Output, which stands for a value as `print` would write it."""


def _bears_out(result, claim):
    """A claim is a literal, or a repr such as `Outcome(winner=0)`; either may end in `, ...`.

    Any other comment is prose, which claims nothing.
    """
    whole = _CUT_SHORT.sub(r"\1", claim)
    try:
        claimed = ast.parse(whole, mode="eval").body
    except SyntaxError:
        return True
    if not _is_value(claimed):
        return True
    shown = result if isinstance(result, _Printed) else repr(result)
    if whole != claim:
        # A tuple of one item is spelt with a comma already.
        return shown.startswith(ast.unparse(claimed)[:-1].removesuffix(",") + ",")
    if any(isinstance(node, ast.Call) for node in ast.walk(claimed)):
        return shown == ast.unparse(claimed)
    value = ast.literal_eval(claimed)
    return result == (str(value) if isinstance(result, _Printed) else value)


def _is_value(node):
    match node:
        case ast.Call(ast.Name(name)):
            return name[0].isupper()
        case ast.List(parts) | ast.Tuple(parts) | ast.Set(parts) | ast.Dict(values=parts):
            return all(map(_is_value, parts))
        case ast.UnaryOp(ast.USub(), operand):
            return _is_value(operand)
    return isinstance(node, ast.Constant)
