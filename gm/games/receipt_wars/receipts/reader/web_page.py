"""The lines that a reader of an HTML receipt sees. Nothing that the page links to is fetched."""

import re
from collections.abc import Iterator

from lxml import etree, html
from lxml.html import HtmlElement
from lxml.html.defs import block_tags

_MARKUP = re.compile(r"<(?:!doctype html|html|body|table|div|p|pre|br)[\s/>]", re.IGNORECASE)
_UNSEEN = (
    "//head | //script | //style | //template | //*[@hidden or contains(translate(@style, ' ', ''), 'display:none')]"
)
_CELLS = ("td", "th")
_ON_ITS_OWN_LINE = (block_tags | {"br", "section", "header", "footer"}) - set(_CELLS)


def is_a_page(text: str) -> bool:
    return bool(_MARKUP.search(text))


def text_of_page(markup: str) -> str:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    if (page := etree.fromstring(markup.encode(errors="replace"), parser)) is None:
        return ""
    for unseen in page.xpath(_UNSEEN):
        unseen.clear(keep_tail=True)
    return "\n".join(filter(str.strip, "".join(_pieces(page, "\n", False)).splitlines()))


def _pieces(element: HtmlElement, line_end: str, verbatim: bool) -> Iterator[str]:
    """libxml2 nests no deeper than 256."""
    edge = line_end if element.tag in _ON_ITS_OWN_LINE else " " if element.tag in _CELLS else ""
    verbatim |= element.tag == "pre"
    yield edge
    yield _spaced(element.text, verbatim)
    inner_end = " " if _is_one_line(element) else line_end
    for child in element:
        yield from _pieces(child, inner_end, verbatim)
        yield _spaced(child.tail, verbatim)
    yield edge


def _is_one_line(element: HtmlElement) -> bool:
    """A name beside its price, whatever blocks wrap them, unlike a table that only lays the page out."""
    is_a_row = element.tag == "tr" or re.search(r"display: ?flex(?!.*column)", element.get("style", "")[:500])
    if not is_a_row or element.find(".//tr") is not None:
        return False
    return sum(bool(cell.text_content().strip()) for cell in element) > 1


def _spaced(text: str | None, verbatim: bool) -> str:
    return text or "" if verbatim else re.sub(r"\s+", " ", text or "")
