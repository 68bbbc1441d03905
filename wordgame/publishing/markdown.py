"""Markdown as Jupyter reads it. Maths becomes MathML, which needs no script and no font."""

from functools import lru_cache
from html import unescape
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element
from markupsafe import Markup, escape
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

# MathML has numbering and alignment of its own.
_PLAIN_ENVIRONMENTS = ("equation", "equation*", "displaymath")


class _Renderer(IPythonRenderer):
    def image(self, text: str, url: str, title: str | None = None) -> str:
        """Pictures are looked for later. nbconvert would refuse the page for a missing one."""
        return super(IPythonRenderer, self).image(text, url, title)

    def inline_math(self, body: str) -> str:
        return _maths(body, "inline")

    def block_math(self, body: str) -> str:
        return _maths(body, "block")

    def latex_environment(self, name: str, body: str) -> str:
        whole = rf"\begin{{{name}}}{body}\end{{{name}}}"
        return _maths(body if name in _PLAIN_ENVIRONMENTS else whole, "block")


@lru_cache(maxsize=1024)
def prose_html(markdown: str) -> str:
    renderer = _Renderer(escape=False)
    return MarkdownWithMath(renderer=renderer).render(markdown)


def _maths(latex: str, display: str) -> str:
    try:
        return _written(convert_to_element(latex.replace("{aligned}", "{align*}"), display=display))
    except Exception:
        # Its errors share no base class.
        return Markup('<code class="site-bad-maths">{}</code>').format(latex)


def _written(element: Element) -> Markup:
    """The converter's own writer would let `\\text{a <b}` open a tag."""
    attributes = Markup().join(Markup(' {}="{}"').format(*each) for each in element.items())
    inside = escape(unescape(element.text or "")) + Markup().join(map(_written, element))
    return Markup("<{0}{1}>{2}</{0}>").format(element.tag, attributes, inside)
