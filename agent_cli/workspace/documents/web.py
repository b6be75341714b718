"""HTML as text. anydoc reads it only inside an EPUB, so it is wrapped in one."""

import re
from contextlib import suppress

import anydoc
from lxml import etree, html

from agent_cli.workspace.documents.formats import WEB
from agent_cli.workspace.documents.package import Element, Package, each, zipped
from agent_cli.workspace.documents.render import RAISED, render

_BOOK = {
    "mimetype": b"application/epub+zip",
    "META-INF/container.xml": b'<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container">'
    b'<rootfiles><rootfile full-path="book.opf"/></rootfiles></container>',
    "book.opf": b'<package xmlns="http://www.idpf.org/2007/opf"><manifest><item id="page" href="page.xhtml" '
    b'media-type="application/xhtml+xml"/></manifest><spine><itemref idref="page"/></spine></package>',
}
_NAME = re.compile(r"[a-z][a-z\d]*")
_HEAD = ("title", "meta", "link", "base", "style", "script", "noscript", "template", "xml")
_KEPT = ("href", "alt", "colspan", "rowspan", "start", "type", "value", "checked", "style", "class")


def text(source: str) -> str:
    source = re.sub(r"^\s*<\?xml[^>]*>|[\0-\x08\x0b-\x1f]", "", source)
    if not re.sub(r"(?s)<!--.*?-->|<!.*?>", "", source).strip():
        return ""
    page = html.document_fromstring(
        source, html.HTMLParser(remove_comments=True, remove_pis=True, huge_tree=True)
    )
    if (body := page.find("body")) is None:
        body = etree.SubElement(page, "body")
    # With no body tag, the parser keeps unknown elements in the head. A browser shows them.
    body[:0] = [node for node in page.findall("head/*") if node.tag not in _HEAD]
    for node in page.iter("*"):
        # Word and Outlook write names such as o:p, which are not valid XML.
        node.tag = node.tag if _NAME.fullmatch(str(node.tag)) else "span"
        kept = {key: found for key in _KEPT if (found := node.get(key)) is not None}
        node.attrib.clear()
        with suppress(ValueError):
            node.attrib.update(kept)
    for table in page.iter("table"):
        if table.find(".//table") is not None:  # it lays out the page, and holds no data
            for node in (table, *table.findall("tr"), *table.findall("*/tr"), *table.xpath("tr/td|*/tr/td")):
                node.tag = "div"
    _mark(page)
    title = " ".join((page.findtext("head/title") or "").split())
    shown = render(anydoc.to_document(zipped(_BOOK | {"page.xhtml": etree.tostring(page)}), "epub"))
    return f"[title: {title}]\n\n{shown}" if title and title not in shown else shown


def mark_book(package: Package) -> None:
    for name, data in package.parts.items():
        if name.lower().endswith(WEB) and b"<sup" in data:
            _mark(package.tree(name))


def _mark(page: Element) -> None:
    for node in each(page, "sup"):
        node.text = RAISED + (node.text or "")
