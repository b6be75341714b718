"""A zip of XML parts, to change in memory. Elements go by their local names, which Strict files share."""

import io
import posixpath
import zipfile
from collections.abc import Iterator

from lxml import etree

from agent_cli.core.errors import ToolError
from agent_cli.core.text import size

Element = etree._Element
MAX_UNPACKED = 500_000_000
_PARSER = etree.XMLParser(resolve_entities=False, no_network=True, recover=True)


class Package:
    def __init__(self, data: bytes) -> None:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
                raise ToolError(f"unpacks to over {size(MAX_UNPACKED)}. Split it first.")
            self.parts = {name.replace("\\", "/"): archive.read(name) for name in archive.namelist()}
        self._trees: dict[str, Element] = {}
        self._spelled = {name.lower(): name for name in self.parts}  # Office ignores letter case

    def tree(self, name: str) -> Element:
        """Changes to it are kept. A missing part is an empty element."""
        name = self._spelled.get(name.lower(), name)
        if not self.parts.get(name):
            return etree.Element("missing")
        if name not in self._trees:
            self._trees[name] = etree.fromstring(self.parts[name], _PARSER)
        return self._trees[name]

    def related(self, name: str, kind: str) -> dict[str, str]:
        """The parts of that kind which the named one refers to, by their ids. The package's name is empty."""
        folder, base = posixpath.split(name)
        found = {
            value(link, "Id"): posixpath.normpath(posixpath.join("/", folder, value(link, "Target")))[1:]
            for link in each(self.tree(posixpath.join(folder, "_rels", f"{base}.rels")), "Relationship")
            if value(link, "Type").endswith(f"/{kind}")
        }
        for part in found.values():
            if part not in self.parts and part.lower() in self._spelled:
                self.parts[part] = self.parts[self._spelled[part.lower()]]
        return found

    def trees(self, name: str, kind: str) -> list[Element]:
        return [*map(self.tree, self.related(name, kind).values())]

    @property
    def main(self) -> str:
        return next(iter(self.related("", "officeDocument").values()), "")

    def packed(self) -> bytes:
        changed = {name: etree.tostring(tree, encoding="utf-8") for name, tree in self._trees.items()}
        return zipped(self.parts | changed)


def zipped(parts: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def each(node: Element, *names: str) -> Iterator[Element]:
    """It is safe to change the tree on the way."""
    return iter([*node.iter(*(f"{{*}}{name}" for name in names))])


def value(node: Element | None, name: str) -> str:
    """An attribute, in any namespace. Of two, the later."""
    found = [text for key, text in node.items() if key.rpartition("}")[2] == name] if node is not None else []
    return found[-1] if found else ""


def is_on(node: Element | None) -> bool:
    return node is not None and value(node, "val") not in ("0", "false", "off")


def like(node: Element, name: str, *children: Element, text: str | None = None) -> Element:
    """A new element in the namespace of `node`."""
    made = etree.Element(etree.QName(etree.QName(node).namespace, name))
    made.extend(children)
    if text is not None:
        made.text = text
        made.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
    return made


def words(node: Element) -> str:
    """Its text on one line."""
    paragraphs = ("".join(map(str, part.itertext())) for part in [*each(node, "p")] or [node])
    return " ".join(" ".join(paragraphs).split())


def comment(author: str, text: str) -> str:
    return f" [comment{f' by {author}' if author else ''}: {text}] "
