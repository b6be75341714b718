"""Rewrites what anydoc leaves out of an OpenDocument file as ordinary text."""

from copy import deepcopy

from lxml import etree

from agent_cli.workspace.documents.package import Element, Package, comment, each, like, value, words
from agent_cli.workspace.documents.render import RAISED

_TEXT = etree.Element("{urn:oasis:names:tc:opendocument:xmlns:text:1.0}p")


def mark(package: Package) -> None:
    content, styles = package.tree("content.xml"), package.tree("styles.xml")
    for body in content.findall("{*}body/{*}text"):
        for kind in ("header", "footer"):
            margins = each(styles, kind, f"{kind}-first", f"{kind}-left")
            for text, margin in {words(margin): margin for margin in margins}.items():
                blocks = [_paragraph(f"[{kind}]"), *deepcopy(margin)] if text else []
                if kind == "header" and blocks:
                    body[:0] = [*blocks, _paragraph("[body]")]
                else:
                    body.extend(blocks)
    raised, hidden = set(), set()
    for style in (*each(styles, "style"), *each(content, "style")):
        lift = value(style.find("{*}text-properties"), "text-position")
        if lift and not lift.startswith(("sub", "-", "0%")):
            raised.add(value(style, "name"))
        if value(style.find("{*}table-properties"), "display") == "false":
            hidden.add(value(style, "name"))
    for span in each(content, "span"):
        if value(span, "style-name") in raised:
            span.text = RAISED + (span.text or "")
    _mark_remarks(content)
    _mark_hidden(content, hidden)
    for number, page in enumerate(content.findall("{*}body/{*}presentation/{*}page"), 1):
        page.insert(0, frame := like(page, "frame", like(page, "text-box", _paragraph(f"[slide {number}]"))))
        frame.set(
            "{urn:oasis:names:tc:opendocument:xmlns:presentation:1.0}class", "title"
        )  # those come first


def _mark_remarks(content: Element) -> None:
    deleted = {value(r, "id"): words(d) for r in each(content, "changed-region") for d in each(r, "deletion")}
    for node in each(content, "annotation", "change"):
        if etree.QName(node).localname == "change":
            text = f"[deleted: {was}] " if (was := deleted.get(value(node, "change-id"))) else ""
        else:
            text = comment(node.findtext("{*}creator") or "", words(node))
        if (parent := node.getparent()) is not None and etree.QName(parent).localname == "table-cell":
            parent.remove(node)
            parent.append(_paragraph(text))
        elif parent is not None:
            span = like(_TEXT, "span", text=text)
            span.tail = node.tail
            parent.replace(node, span)


def _mark_hidden(content: Element, styles: set[str]) -> None:
    for table in each(content, "table"):
        remark = "[This sheet is hidden.]" if value(table, "style-name") in styles else ""
        for row in each(table, "table-row"):
            if filled := [cell for cell in row if words(cell)]:
                remark += " [hidden row]" if value(row, "visibility") in ("collapse", "filter") else ""
                filled[-1].extend([_paragraph(remark)] if remark else [])
                remark = ""


def _paragraph(text: str) -> Element:
    return like(_TEXT, "p", text=text)
