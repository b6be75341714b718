"""Office, OpenDocument, RTF, EPUB and HTML files, through anydoc.

It leaves out some things that a reader sees, such as headers, comments and raised text. Each format's
module first rewrites those as ordinary text.
"""

import re
from collections.abc import Callable

import anydoc

from agent_cli.core.decoding import decode
from agent_cli.core.errors import ToolError
from agent_cli.workspace.documents import formats, opendocument, sheets, slides, web, word
from agent_cli.workspace.documents.package import Package
from agent_cli.workspace.documents.render import RAISED, render

ENCRYPTED = "is encrypted. Save a copy without a password."
_MARKERS: dict[str, Callable[[Package], None]] = {
    "docx": word.mark,
    "pptx": slides.mark,
    "epub": web.mark_book,
    **dict.fromkeys(("odt", "ods", "odp"), opendocument.mark),
}
_RTF = {
    rb"(?<!\\)\\(?:super|up[1-9]\d*)(?![a-z]) ?": rb"\g<0>{\\uc1\\u%d?}" % ord(RAISED),
    rb"(?<!\\)\\deleted(?![a-z])": rb"\\strike",
    rb"\{\\(header|footer)[lrf]?(?![a-z])": rb"{[\1] ",
    rb"\{\\\*\\annotation(?![a-z])": rb"{ [comment] ",
}


def text(suffix: str, data: bytes) -> str:
    # It goes by content, since programs save HTML as .xls and RTF as .doc.
    kind = anydoc.format_from_bytes(data)
    if suffix in formats.WEB or (not kind and decode(data[:2000]).text.lstrip().startswith("<")):
        return web.text(decode(data).text)
    kind = kind or anydoc.format_from_extension(suffix)
    packed = data.startswith(b"PK")
    try:
        if kind == "xlsx":
            return sheets.text(data)
        if kind == "rtf":
            for pattern, replacement in _RTF.items():
                data = re.sub(pattern, replacement, data)
        # Unlike anydoc's functions for Markdown, this one has no option that uses the network.
        body = render(anydoc.to_document(_marked(data, kind) if packed and kind else data, kind))
    except anydoc.EncryptedError as error:
        raise ToolError(ENCRYPTED) from error
    except anydoc.ResourceLimitError as error:
        raise ToolError("is too large or too deeply nested to read. Split it first.") from error
    if kind in ("doc", "ppt"):
        body += "\n[not read: any headers, comments and raised text, in this old format.]"
    return body


def _marked(data: bytes, kind: str) -> bytes:
    package = Package(data)
    if b"encryption-data" in package.parts.get("META-INF/manifest.xml", b""):
        raise ToolError(ENCRYPTED)
    _MARKERS[kind](package)
    return package.packed()
