"""A cell's HTML, parsed alone as a browser would, so that a tag left open ends with its cell."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode


def parse_html(html: str) -> LexborNode:
    """The element that holds it. Its comments are dropped, as no reader was shown them."""
    # Nothing can close a <plaintext>.
    html = re.sub("<plaintext", "<pre", html, flags=re.IGNORECASE)
    body = LexborHTMLParser(f"<!DOCTYPE html><body>{html}").body
    assert body
    if "<!" in html or "<?" in html:
        for comment in [node for node in body.traverse() if node.is_comment_node]:
            comment.decompose()
    return body


def replace_node(node: LexborNode, html: str) -> None:
    for new in list(parse_html(html).iter(include_text=True)):
        node.insert_before(new)
    node.decompose(recursive=False)
