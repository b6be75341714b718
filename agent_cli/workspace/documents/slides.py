"""Rewrites what anydoc leaves out of a PowerPoint file as ordinary text."""

from lxml import etree

from agent_cli.workspace.documents.package import Element, Package, comment, each, like, value, words
from agent_cli.workspace.documents.render import RAISED

_DRAWING = etree.Element("{http://schemas.openxmlformats.org/drawingml/2006/main}p")


def mark(package: Package) -> None:
    names = package.related(package.main, "slide")
    for number, entry in enumerate(each(package.tree(package.main), "sldId"), 1):
        links = (link for key, link in entry.items() if "/relationships}" in key)
        slide = package.tree(name := names.get(next(links, ""), ""))
        for run in each(slide, "r"):
            lift, text = value(run.find("{*}rPr"), "baseline"), run.find("{*}t")
            if text is not None and lift.strip("0%") and not lift.startswith("-"):
                text.text = RAISED + (text.text or "")
        said = [comment("", words(c)) for tree in package.trees(name, "comments") for c in each(tree, "cm")]
        if any(map(_has_notes, package.trees(name, "notesSlide"))):
            said.append("[speaker's notes]")
        for shapes in each(slide, "spTree"):
            hidden = ", hidden" if value(slide, "show") in ("0", "false") else ""
            shapes.insert(0, _shape(shapes, f"[slide {number}{hidden}]"))
            shapes.extend(_shape(shapes, text) for text in said)


def _has_notes(notes: Element) -> bool:
    return any(
        value(shape.find(".//{*}ph"), "type") == "body" and words(shape) for shape in each(notes, "sp")
    )


def _shape(beside: Element, text: str) -> Element:
    paragraph = like(_DRAWING, "p", like(_DRAWING, "r", like(_DRAWING, "t", text=text)))
    return like(beside, "sp", like(beside, "txBody", paragraph))
