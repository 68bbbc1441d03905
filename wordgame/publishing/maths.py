"""TeX in a page's text, found as JupyterLab finds it. It is drawn as MathML, with no script."""

import re
from contextlib import suppress
from functools import lru_cache
from html import unescape
from xml.etree.ElementTree import Element

from latex2mathml.commands import MATRICES
from latex2mathml.converter import Converter
from markupsafe import Markup, escape
from selectolax.lexbor import LexborNode

from wordgame.publishing.html_tree import replace_node

# A formula ends within its paragraph. Text inside it may hold another formula.
_BODY = r"(?>\\text\{[^{}]*\}|\\.|[^\\\n]|\n(?![^\S\n]*\n))"
_ENVIRONMENT = rf"\\begin\{{(?P<name>[a-zA-Z]+\*?)\}}{_BODY}*?\\end\{{(?P=name)\}}"


def formula_pattern(backslash: str) -> str:
    """Markdown needs two backslashes before a bracket, where HTML needs one."""
    pairs = {
        "$$": "$$",
        "$": "$",
        f"{backslash}(": f"{backslash})",
        f"{backslash}[": f"{backslash}]",
    }
    enclosed = (f"{re.escape(start)}{_BODY}+?{re.escape(end)}" for start, end in pairs.items())
    return "|".join([*enclosed, _ENVIRONMENT])


_FORMULA = re.compile(r"\\\$|" + formula_pattern("\\"), re.DOTALL)
_NOT_TYPESET = (
    "code, pre, script, style, textarea, svg, math, .wg, .tex2jax_ignore, .mathjax_ignore"
)
_DEFINITION = re.compile(r"\\((re)?newcommand|def|DeclareMathOperator)\b")
# What the converter lacks, in terms that it has. JupyterLab numbers no equation by itself.
_REWRITES = {
    r"\\(begin|end)\{(equation\*?|displaymath)\}|\\label\{[^{}]*\}": "",
    r"\\(begin|end)\{(align|aligned|flalign\*?|align(ed)?at\*?)\}(\{\d\})?": r"\\\1{align*}",
    r"\\(begin|end)\{(gather|gathered|multline)\*?\}": r"\\\1{matrix}",
    r"\\begin\{eqnarray\*?\}": r"\\begin{array}{rcl}",
    r"\\end\{eqnarray\*?\}": r"\\end{array}",
    r"\\text\{([^{}$]*)\$([^{}$]+)\$([^{}$]*)\}": r"\\text{\1}{\2}\\text{\3}",
}


def typeset(tree: LexborNode, macros: tuple[str, ...] = ()) -> list[str]:
    """Draws the formulas in place, and gives those that had to be left as they were typed."""
    failures: list[str] = []

    def draw(found: re.Match[str]) -> str:
        formula = unescape(found[0])
        if mathml := "$" if formula == r"\$" else _mathml(formula, macros):
            return mathml
        failures.append(formula)
        return f'<code class="site-bad-maths">{found[0]}</code>'

    skipped = {node.mem_id for node in tree.css(f":is({_NOT_TYPESET}), :is({_NOT_TYPESET}) *")}
    for node in [each for each in tree.traverse(include_text=True) if each.is_text_node]:
        text = node.text_content or ""
        if node.parent and node.parent.mem_id not in skipped and _FORMULA.search(text):
            replace_node(node, _FORMULA.sub(draw, str(escape(text))))
    return failures


def macros_in(text: str) -> list[str]:
    """The formulas that define commands, which the rest of a page may then use."""
    return [found[0] for found in _FORMULA.finditer(text) if _DEFINITION.search(found[0])]


@lru_cache(maxsize=4096)
def _mathml(formula: str, macros: tuple[str, ...]) -> str:
    is_inline = formula.startswith(r"\(") or (formula[0] == "$" and formula[1] != "$")
    converter = Converter(display="inline" if is_inline else "block")
    # The converter's errors share no base class.
    for macro in macros:
        with suppress(Exception):
            converter.convert_to_element(_latex(macro))
    with suppress(Exception):
        drawn = converter.convert_to_element(latex := _latex(formula))
        # It takes a command that it does not know for a letter, and drops an unknown environment.
        knows_commands = not any(re.match(r"\\[a-zA-Z]", mi.text or "") for mi in drawn.iter("mi"))
        environments = {f"\\{name}" for name in re.findall(r"\\begin\{(.*?)\}", latex)}
        return _written(drawn) if knows_commands and environments <= {*MATRICES} else ""
    return ""


def _latex(formula: str) -> str:
    latex = re.sub(r"^(\$\$?|\\[(\[])(.*?)(\1|\\[)\]])\Z", r"\2", formula, flags=re.DOTALL)
    for unknown, known in _REWRITES.items():
        latex = re.sub(unknown, known, latex)
    return latex


def _written(element: Element) -> Markup:
    """The converter's own writer would let `\\text{a <b}` open a tag."""
    attributes = Markup().join(Markup(' {}="{}"').format(*each) for each in element.items())
    inside = escape(unescape(element.text or "")) + Markup().join(map(_written, element))
    return Markup("<{0}{1}>{2}</{0}>").format(element.tag, attributes, inside)
