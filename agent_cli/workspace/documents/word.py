"""Rewrites what anydoc leaves out of a Word file as ordinary text."""

from copy import deepcopy
from itertools import groupby

from agent_cli.workspace.documents.package import Element, Package, comment, each, is_on, like, value, words
from agent_cli.workspace.documents.render import RAISED


def mark(package: Package) -> None:
    document = package.tree(main := package.main)
    for body in each(document, "body"):
        _add_margins(package, body)
    raised = {
        value(style, "styleId")
        for tree in package.trees(main, "styles")
        for style in each(tree, "style")
        if _is_raised(style)
    }
    comments = {value(c, "id"): c for tree in package.trees(main, "comments") for c in each(tree, "comment")}
    for tree in (document, *package.trees(main, "footnotes"), *package.trees(main, "endnotes")):
        _mark_runs(tree, raised)
        for reference in each(tree, "commentReference"):
            if (said := comments.get(value(reference, "id"))) is not None:
                reference.addnext(like(reference, "t", text=comment(value(said, "author"), words(said))))
        for box in each(tree, "txbxContent"):
            if words(box):
                box.insert(0, like(box, "p", _run(box, "[text box]")))


def _add_margins(package: Package, body: Element) -> None:
    for kind in ("header", "footer"):
        for text, tree in {words(tree): tree for tree in package.trees(package.main, kind)}.items():
            blocks = [like(body, "p", _run(body, f"[{kind}]")), *deepcopy(tree)] if text else []
            for node in (node for block in blocks for node in block.iter("*")):
                for key in [key for key in node.keys() if "/relationships}" in key]:  # noqa: SIM118
                    del node.attrib[key]  # in the body, that id means something else
            if kind == "header" and blocks:
                body[:0] = [*blocks, like(body, "p", _run(body, "[body]"))]
            else:
                body.extend(blocks)


def _mark_runs(tree: Element, raised_styles: set[str]) -> None:
    for deleted in each(tree, "del"):
        if texts := [node.text or "" for node in each(deleted, "delText")]:
            deleted.addnext(_run(deleted, f"[deleted: {''.join(texts).strip()}] "))

    def look(run: Element) -> str:
        style = run.find("{*}rPr")
        if style is None:
            return ""
        if is_on(style.find("{*}vanish")):
            return "hidden"
        return "raised" if _is_raised(style) or value(style.find("{*}rStyle"), "val") in raised_styles else ""

    for paragraph in each(tree, "p"):
        own = (run for run in each(paragraph, "r") if next(run.iterancestors("{*}p")) is paragraph)
        for kind, runs in groupby(own, look):
            if kind and (marked := [text for run in runs for text in run.findall("{*}t") if text.text]):
                marked[0].text = (RAISED if kind == "raised" else "[hidden: ") + str(marked[0].text)
                marked[-1].text = str(marked[-1].text) + ("" if kind == "raised" else "]")


def _is_raised(style: Element) -> bool:
    lift = value(style.find(".//{*}position"), "val")
    return value(style.find(".//{*}vertAlign"), "val") == "superscript" or (lift.isdigit() and int(lift) > 4)


def _run(beside: Element, text: str) -> Element:
    return like(beside, "r", like(beside, "t", text=text))
