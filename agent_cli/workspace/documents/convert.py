"""A document's text, by its format. An error's message goes on from the file's name."""

import json
from collections.abc import Iterator

from agent_cli.core.decoding import decode, is_binary
from agent_cli.core.errors import ToolError
from agent_cli.core.text import one_line, plain
from agent_cli.workspace.documents import formats
from agent_cli.workspace.secrets import is_secret

_DEEPEST = 5


def pieces(name: str, data: bytes, depth: int = 0) -> Iterator[str]:
    """Each is whole lines."""
    try:
        for piece in _pieces(name, data, depth):
            lines = piece.replace("\0", "").encode(errors="replace").decode().splitlines()
            yield "".join(f"{line.rstrip()}\n" for line in lines)
    except ToolError:
        raise
    except MemoryError as error:
        raise ToolError("takes too much memory to read. Split it, or save it as text.") from error
    except Exception as error:
        reason = one_line(str(error), 100)
        raise ToolError(f"is damaged or not really a {formats.suffix(name)} file ({reason}).") from error


def _pieces(name: str, data: bytes, depth: int) -> Iterator[str]:
    kind = formats.suffix(name)
    if not data:
        return
    if kind == ".pdf":
        from agent_cli.workspace.documents import pdf

        yield from pdf.pages(data)
    elif kind in (*formats.SCANS, *formats.IMAGES):
        from agent_cli.workspace.documents import ocr

        yield from ocr.picture(data)
    elif kind in (".eml", ".msg"):
        from agent_cli.workspace.documents import mail

        text, attachments = mail.eml(data) if kind == ".eml" else mail.msg(data)
        yield text
        for attached, content in attachments:
            yield from _attachment(attached, content, depth + 1)
    elif kind == ".ipynb":
        yield from _notebook(data)
    elif kind in formats.DOCUMENTS:
        from agent_cli.workspace.documents import office

        yield office.text(kind, data)
    elif is_binary(text := decode(data).text):
        raise ToolError("is a binary file, not text.")
    else:
        yield text


def _attachment(name: str, data: bytes, depth: int) -> Iterator[str]:
    name = one_line(name, 200)
    if is_secret(name) or depth > _DEEPEST or not data:
        why = "may hold secrets" if is_secret(name) else "lies too deep" if data else "is empty or embedded"
        yield f"\n[not read: the attachment {name} {why}.]"
        return
    yield f"\n[attachment {name}]"
    try:
        yield from pieces(name, data, depth)
    except ToolError as error:
        yield f"[not read: {name} {error}]"


def _notebook(data: bytes) -> Iterator[str]:
    for number, cell in enumerate(json.loads(decode(data).text)["cells"], 1):
        yield f"[cell {number}, {cell['cell_type']}]\n{''.join(cell['source'])}"
        for output in cell.get("outputs", ()):
            shown = output.get("text") or output.get("data", {}).get("text/plain") or "(a picture or a page)"
            failure = f"{output['ename']}: {output['evalue']}" if "ename" in output else ""
            yield f"[output]\n{plain(failure or ''.join(shown))}"
