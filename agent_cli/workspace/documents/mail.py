"""A mail's headers and text, and its attachments as names with their bytes."""

import email
import email.policy
import mimetypes
from collections.abc import Iterator
from email.message import EmailMessage

from agent_cli.core.decoding import decode
from agent_cli.core.errors import ToolError

Mail = tuple[str, list[tuple[str, bytes]]]
# As mail programs show them. "Date" would pass for that of an attached letter.
_HEADERS = {"From": "From", "To": "To", "Cc": "Cc", "Sent": "Date", "Subject": "Subject"}


def eml(data: bytes) -> Mail:
    if (saved := decode(data[:64])).bom:  # an editor saved it, and left the stated charset as it was
        data = decode(data).text.encode() if len(saved.bom) != 3 else data[3:]
    message = email.message_from_bytes(data.lstrip(), policy=email.policy.default)
    texts, attachments = [_head({name: message[key] for name, key in _HEADERS.items()})], []
    for part in _parts(message):
        name, kind = part.get_filename(), part.get_content_type()
        if kind == "message/rfc822":
            attachments.append((f"{name or 'forwarded'}.eml".replace(".eml.eml", ".eml"), _bytes(part)))
        elif not name and kind in ("text/plain", "text/html"):
            texts.append(_html(_text(part)) if kind == "text/html" else _text(part))
        elif not (part["Content-ID"] and kind.startswith("image/") and len(_bytes(part)) < 30_000):  # a logo
            attachments.append((name or f"unnamed{mimetypes.guess_extension(kind) or ''}", _bytes(part)))
    return "\n\n".join(texts), attachments


def _parts(message: EmailMessage) -> Iterator[EmailMessage]:
    if message.get_content_maintype() != "multipart":
        yield message
        return
    parts = [part for part in message.iter_parts() if isinstance(part, EmailMessage)]
    if message.get_content_subtype() == "alternative":
        # A mail program shows the last that it can, and the plain one may be a stub.
        parts = [p for p in parts if p.is_multipart() or p.get_content_subtype() in ("plain", "html")][-1:]
    for part in parts:
        yield from _parts(part)


def _bytes(part: EmailMessage) -> bytes:
    if part.get_content_maintype() == "message":
        return b"".join(inner.as_bytes() for inner in part.iter_parts()) or bytes(part.get_content())
    return data if isinstance(data := part.get_payload(decode=True), bytes) else b""


def _text(part: EmailMessage) -> str:
    return decode(_bytes(part), part.get_content_charset() or "").text


def _html(source: str) -> str:
    from agent_cli.workspace.documents import web

    return web.text(source)


def _head(fields: dict[str, object]) -> str:
    return "\n".join(f"{name}: {' '.join(str(field).split())}" for name, field in fields.items() if field)


def msg(data: bytes) -> Mail:
    if not data.startswith(b"\xd0\xcf\x11\xe0"):
        raise ToolError("is not an Outlook message. If it is text, give it another ending.")
    from oxmsg import Message

    message = Message.load(data)
    to = ", ".join(f"{one.name} <{one.email_address}>" for one in message.recipients if one.email_address)
    sender = email.policy.default.header_factory("Sender-Name", message.sender or "")  # it may be encoded
    head = _head({"From": sender, "To": to, "Sent": message.sent_date, "Subject": message.subject})
    body = _html(page) if (page := message.html_body) else message.body
    attachments = [(item.file_name or "unnamed", item.file_bytes or b"") for item in message.attachments]
    return f"{head}\n\n{body or '[not read: the text, which is empty or kept only as RTF.]'}", attachments
