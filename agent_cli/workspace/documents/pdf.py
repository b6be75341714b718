"""A PDF's pages, through PDFium, with form values, comments, and raised and struck text."""

import ctypes
import math
from collections.abc import Callable, Iterator
from functools import partial

import pypdfium2 as pdfium
from pypdfium2 import raw

from agent_cli.core.errors import ToolError
from agent_cli.workspace.documents import layout, ocr
from agent_cli.workspace.documents.layout import Piece
from agent_cli.workspace.documents.render import RAISED, struck, with_raised

Box = tuple[float, float, float, float]
"""Left, bottom, right and top."""
_GAP = 0.9  # of the font's size: more than a stretched space
_FEW = 100  # characters: a scan may have a stamp or a page number as text
_PIXELS = 3300  # along the longer side: about 300 to the inch on A4


def pages(data: bytes) -> Iterator[str]:
    try:
        document = pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise ToolError("is encrypted. Save a copy without a password.") from error
        raise
    with document:
        document.init_forms()
        scans = 0
        for number, page in enumerate(document, 1):
            text = _text(document, page)
            if len(text) < _FEW and _is_pictured(page, whole=bool(text)):
                if ocr.is_installed():
                    text = "\n".join([text, *ocr.picture(_picture(page))]).strip()
                else:
                    scans += not text
                    text += f"\n[not read: a scan or picture. {ocr.HOW}]"
            if scans == len(document):
                raise ToolError(f"has no text: it is scanned. {ocr.HOW}")
            yield f"{'' if number == 1 else chr(10)}[page {number}]\n{text.strip()}"
            page.close()
        for index in range(document.count_attachments()):
            yield f"[not read: the attachment {document.get_attachment(index).get_name()}.]"


def _text(document: pdfium.PdfDocument, page: pdfium.PdfPage) -> str:
    strokes = [box for box in _boxes(page, raw.FPDF_PAGEOBJ_PATH) if box[3] - box[1] < 3 < box[2] - box[0]]
    fields, remarks = [], []
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        note, rect = raw.FPDFPage_GetAnnot(page, index), raw.FS_RECTF()
        raw.FPDFAnnot_GetRect(note, rect)
        kind, middle = raw.FPDFAnnot_GetSubtype(note), (rect.top + rect.bottom) / 2
        if kind == raw.FPDF_ANNOT_WIDGET and document.formenv:
            if filled := _field(document.formenv, note):
                fields.append(Piece(filled, rect.left, rect.right, 3 - middle, 14))
        elif kind not in (raw.FPDF_ANNOT_POPUP, raw.FPDF_ANNOT_LINK):
            if said := _string(partial(raw.FPDFAnnot_GetStringValue, note, b"Contents")):
                remarks.append(f"[comment: {said}]")
            strokes += _strokes(note, rect) if kind == raw.FPDF_ANNOT_STRIKEOUT else []
        raw.FPDFPage_CloseAnnot(note)
    text = layout.lines([*_pieces(page.get_textpage(), strokes), *fields])
    return with_raised("\n".join([text, *remarks])).strip()


def _strokes(note: object, rect: raw.FS_RECTF) -> list[Box]:
    """Through the middle of each line that the annotation covers."""
    boxes, quad = [], raw.FS_QUADPOINTSF()
    for index in range(raw.FPDFAnnot_CountAttachmentPoints(note)):
        raw.FPDFAnnot_GetAttachmentPoints(note, index, quad)
        xs, y = (quad.x1, quad.x2, quad.x3, quad.x4), (quad.y1 + quad.y2 + quad.y3 + quad.y4) / 4
        boxes.append((min(xs), y, max(xs), y))
    return boxes or [(rect.left, middle := (rect.top + rect.bottom) / 2, rect.right, middle)]


def _field(form: object, note: object) -> str:
    name = _string(partial(raw.FPDFAnnot_GetFormFieldName, form, note))
    kind = raw.FPDFAnnot_GetFormFieldType(form, note)
    if kind in (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON):
        return "[x]" if raw.FPDFAnnot_IsChecked(form, note) else "[ ]"
    filled = _string(partial(raw.FPDFAnnot_GetFormFieldValue, form, note))
    return f"[{name}: {filled}]" if filled else ""


def _string(get: Callable[[object, int], int]) -> str:
    buffer = ctypes.create_string_buffer(length := get(None, 0))
    get(ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), length)
    return " ".join(buffer.raw.decode("utf-16-le", "replace").rstrip("\0").split())


def _pieces(page: pdfium.PdfTextPage, strokes: list[Box]) -> Iterator[Piece]:
    box, x, y = raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    piece, gap, cos, sin, raised = None, "", 1.0, 0.0, False
    letters: list[tuple[str, float]] = []

    def finished(piece: Piece) -> Piece:
        piece.text = _with_strokes(piece, letters, strokes if cos > 0.99 else [])
        return piece

    for index in range(page.count_chars()):
        letter = chr(min(raw.FPDFText_GetUnicode(page, index), 0x10FFFF))
        if letter.isspace() or letter == "\0":
            gap = " "
            continue
        if gap or not piece:  # turned text is laid out along its own baseline
            angle = max(raw.FPDFText_GetCharAngle(page, index), 0)
            angle = round(angle / (math.pi / 2)) * math.pi / 2
            cos, sin = math.cos(angle), -math.sin(angle)
        raw.FPDFText_GetLooseCharBox(page, index, box)
        raw.FPDFText_GetCharOrigin(page, index, x, y)
        left, right = sorted((box.left * cos + box.bottom * sin, box.right * cos + box.top * sin))
        size = abs((box.top - box.bottom) * cos + (box.right - box.left) * sin) or 1
        down = x.value * sin - y.value * cos
        apart = piece and max(left - piece.right, piece.left - right) > _GAP * max(size, piece.size)
        if piece and (apart or abs(down - piece.y) > 0.6 * max(size, piece.size)):
            yield finished(piece)
            piece = None
        if not piece:
            piece, letters, gap = Piece("", left, right, down, size), [], ""
        was, raised = raised, piece.y - down > 0.15 * piece.size
        letter = "-" if letter in "\x02\ufffe" else letter  # PDFium's marks for a hyphen at a line's end
        letters.append((gap + (RAISED if raised and not was else "") + letter, (left + right) / 2))
        piece.left, piece.right, gap = min(piece.left, left), max(piece.right, right), ""
        if size > 1.2 * piece.size:
            piece.y, piece.size = down, size
    if piece:
        yield finished(piece)


def _with_strokes(piece: Piece, letters: list[tuple[str, float]], strokes: list[Box]) -> str:
    """A stroke runs through the letters' middle and ends with them, unlike an underline or a rule."""
    texts = [letter for letter, _ in letters]
    for left, bottom, right, top in strokes:
        through = 0.12 < ((bottom + top) / 2 + piece.y) / piece.size < 0.45
        within = through and left > piece.left - piece.size and right < piece.right + piece.size
        hit = [place for place, (_, x) in enumerate(letters) if left <= x <= right] if within else []
        if hit and "[struck" not in (text := "".join(texts[hit[0] : hit[-1] + 1])) and text:
            texts[hit[0] : hit[-1] + 1] = [f" {struck(text)}", *[""] * (hit[-1] - hit[0])]
    # Characters beyond the first plane come as two halves.
    return " ".join("".join(texts).encode("utf-16", "surrogatepass").decode("utf-16", "replace").split())


def _boxes(page: pdfium.PdfPage, kind: int, depth: int = 1) -> list[Box]:
    return [found.get_bounds() for found in page.get_objects([kind], max_depth=depth)]


def _is_pictured(page: pdfium.PdfPage, *, whole: bool) -> bool:
    """Whether it has pictures, or text drawn as outlines. If `whole`, they must fill a third of it."""
    boxes = _boxes(page, raw.FPDF_PAGEOBJ_IMAGE, 5)
    if not whole:
        return bool(boxes) or len(_boxes(page, raw.FPDF_PAGEOBJ_PATH, 5)) > 20
    return 3 * sum((box[2] - box[0]) * (box[3] - box[1]) for box in boxes) > math.prod(page.get_size())


def _picture(page: pdfium.PdfPage) -> bytes:
    """As a PGM file, which needs no library."""
    scale = min(_PIXELS / max(page.get_size()), 300 / 72)
    bitmap = page.render(scale, grayscale=True, force_bitmap_format=raw.FPDFBitmap_Gray)
    data = bytes(bitmap.buffer)
    rows = (data[start : start + bitmap.width] for start in range(0, len(data), bitmap.stride))
    return b"P5 %d %d 255\n" % (bitmap.width, bitmap.height) + b"".join(rows)
