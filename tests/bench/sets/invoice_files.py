"""Model-written writers that turn invoice layouts into PDF, DOCX, HTML, TXT and EML files.

A layout is text with one row per line:

    @ <0 >70 >100   starts a table; its columns are left- or right-aligned at these percentages
    a | b | c       a row of that table, which ends at the next blank line
    # text          a heading ("* " is bold and "~ " small print; all three work on table rows too)
    ---             a rule

{supplier}, {number}, {date} and {total} stand for the printed values, so that the page and the right
values come from the same place.
"""

import io
import json
import unicodedata
import zipfile
from dataclasses import dataclass
from email.message import EmailMessage
from email.policy import SMTP
from html import escape
from pathlib import Path

SIZES = {"#": 16, "*": 10, "": 10, "~": 8}
BOLD = ("#", "*")
# Helvetica advance widths in thousandths of the font size; other characters count as 556, like the digits.
WIDTHS = {
    char: width
    for width, chars in {
        191: "'",
        222: "ijl",
        278: " !,./:;Ift·",
        333: "()-r",
        365: "º",
        400: "°",
        500: "Jcksvxyz",
        584: "+=",
        611: "FTZß",
        667: "&ABEKPSVXY",
        722: "CDHNRUw",
        778: "GOQ",
        833: "Mm",
        889: "%",
        944: "W",
        1015: "@",
    }.items()
    for char in chars
}


@dataclass(frozen=True)
class Mail:
    """The message around an invoice. `carries` is "text", "html" or the name of an attachment."""

    sender: str
    to: str
    sent: str
    subject: str
    carries: str = "text"
    note: str = ""


@dataclass(frozen=True)
class Invoice:
    """One invoice. `supplier` is (printed, key), `date` (printed, ISO) and `total` (printed, number)."""

    file: str
    language: str
    supplier: tuple[str, str]
    number: str
    date: tuple[str, str]
    total: tuple[str, float]
    layout: str
    mail: Mail | None = None


def parse(invoice):
    """Return blocks of (columns, rows). A column is (is_right, percent) and a row is (style, cells)."""
    text = invoice.layout.format(
        supplier=invoice.supplier[0], number=invoice.number, date=invoice.date[0], total=invoice.total[0]
    )
    blocks = []
    for chunk in text.strip().split("\n\n"):
        lines = [line.strip() for line in chunk.splitlines()]
        columns = [(False, 0)]
        if lines[0].startswith("@ "):
            columns = [(spec[0] == ">", int(spec[1:])) for spec in lines.pop(0).split()[1:]]
        rows = []
        for line in lines:
            if line == "---":
                rows.append(("-", []))
                continue
            style = line[0] if line[:2] in ("# ", "* ", "~ ") else ""
            cells = [cell.strip() for cell in line[len(style) :].split("|")]
            if len(cells) > len(columns):
                raise ValueError(f"{invoice.file}: more cells than columns in {line!r}")
            rows.append((style, cells + [""] * (len(columns) - len(cells))))
        blocks.append((columns, rows))
    return blocks


def text_width(text, size):
    return sum(WIDTHS.get(unicodedata.normalize("NFD", char)[0], 556) for char in text) * size / 1000


def pdf(blocks, letter=False):
    """One A4 or US Letter page, with each cell positioned on its own."""
    width, height = (612, 792) if letter else (595, 842)
    margin, y, operations = 50, height - 50, [b"0.3 w"]
    for columns, rows in blocks:
        for style, cells in rows:
            if style == "-":
                y -= 7
                operations.append(b"%d %d m %d %d l S" % (margin, y, width - margin, y))
                continue
            size = SIZES[style]
            y -= size + 5
            for (right, percent), cell in zip(columns, cells, strict=True):
                if not cell:
                    continue
                x = margin + (width - 2 * margin) * percent / 100 - (text_width(cell, size) if right else 0)
                raw = cell.encode("cp1252").replace(b"\\", b"\\\\").replace(b"(", b"\\(")
                raw = raw.replace(b")", b"\\)")
                # Stroking the outline gives bold text without a second table of widths.
                mode = 2 if style in BOLD else 0
                operations.append(b"BT /F1 %d Tf %d Tr %.2f %d Td (%s) Tj ET" % (size, mode, x, y, raw))
        y -= 16
    stream = b"\n".join(operations)
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        b"<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        b"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 %d %d] /Contents 4 0 R "
        b"/Resources << /Font << /F1 5 0 R >> >> >>" % (width, height),
        b"<< /Length %d >>\nstream\n%s\nendstream" % (len(stream), stream),
        b"<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ]
    out, table = b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n", b"0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(out)
        out += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    count = len(objects) + 1
    trailer = b"trailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n" % (count, len(out))
    return out + b"xref\n0 %d\n" % count + table + trailer


def docx_paragraph(text, style="", right=False):
    return (
        f'<w:p><w:pPr><w:jc w:val="{"right" if right else "left"}"/></w:pPr><w:r><w:rPr>'
        f'{"<w:b/>" if style in BOLD else ""}<w:sz w:val="{2 * SIZES[style]}"/></w:rPr>'
        f"<w:t>{escape(text, quote=False)}</w:t></w:r></w:p>"
    )


def docx(blocks):
    body = []
    for columns, rows in blocks:
        filled = [row for row in rows if row[0] != "-"]
        if len(columns) == 1:
            body += [docx_paragraph(cells[0], style, columns[0][0]) for style, cells in filled]
        else:
            grid = f'<w:gridCol w:w="{9000 // len(columns)}"/>' * len(columns)
            body.append('<w:tbl><w:tblPr><w:tblW w:w="5000" w:type="pct"/></w:tblPr>')
            body.append(f"<w:tblGrid>{grid}</w:tblGrid>")
            for style, cells in filled:
                pairs = zip(columns, cells, strict=True)
                row = "".join(f"<w:tc>{docx_paragraph(c, style, right)}</w:tc>" for (right, _), c in pairs)
                body.append(f"<w:tr>{row}</w:tr>")
            body.append("</w:tbl>")
        body.append("<w:p/>")
    schemas = "http://schemas.openxmlformats.org"
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{schemas}/package/2006/content-types">'
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        '<Default Extension="xml" ContentType="application/xml"/>'
        '<Override PartName="/word/document.xml" ContentType='
        '"application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>',
        "_rels/.rels": f'<Relationships xmlns="{schemas}/package/2006/relationships">'
        f'<Relationship Id="rId1" Type="{schemas}/officeDocument/2006/relationships/officeDocument" '
        'Target="word/document.xml"/></Relationships>',
        "word/document.xml": f'<w:document xmlns:w="{schemas}/wordprocessingml/2006/main">'
        f"<w:body>{''.join(body)}</w:body></w:document>",
    }
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, xml in parts.items():
            content = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n' + xml
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return out.getvalue()


def html(blocks, language):
    classes = {"#": "big", "*": "bold", "": "plain", "~": "small"}
    out = [
        f'<!DOCTYPE html>\n<html lang="{language}"><head><meta charset="utf-8">',
        "<style>body{font:14px sans-serif;max-width:46em}table{width:100%;margin:1em 0}.r{text-align:right}",
        ".big{font-size:22px}.big,.bold{font-weight:bold}.small{font-size:11px}</style></head><body>",
    ]
    for columns, rows in blocks:
        outer, row_tag, cell_tag = ("table", "tr", "td") if len(columns) > 1 else ("section", "div", "span")
        out.append(f"<{outer}>")
        for style, cells in rows:
            if style == "-":
                continue
            row = ""
            for (right, _), cell in zip(columns, cells, strict=True):
                align = ' class="r"' if right else ""
                content = escape(cell).replace("£", "&pound;").replace("€", "&euro;")
                row += f"<{cell_tag}{align}>{content}</{cell_tag}>"
            out.append(f'<{row_tag} class="{classes[style]}">{row}</{row_tag}>')
        out.append(f"</{outer}>")
    return "\n".join([*out, "</body></html>\n"])


def txt(blocks, width=72):
    out = []
    for columns, rows in blocks:
        for style, cells in rows:
            if style == "-":
                out.append("-" * width)
                continue
            line = ""
            for (right, percent), cell in zip(columns, cells, strict=True):
                if cell:
                    start = width * percent // 100 - (len(cell) if right else 0)
                    line = (line + "  " if line else "").ljust(start) + cell
            out.append(line)
        out.append("")
    return "\n".join(out)


def eml(invoice):
    mail = invoice.mail
    message = EmailMessage(policy=SMTP)
    message["From"], message["To"] = mail.sender, mail.to
    message["Date"], message["Subject"] = mail.sent, mail.subject
    if mail.carries == "text":
        message.set_content(txt(parse(invoice)), cte="quoted-printable")
    elif mail.carries == "html":
        message.set_content(html(parse(invoice), invoice.language), subtype="html", cte="quoted-printable")
    else:
        subtype = {
            ".pdf": "pdf",
            ".docx": "vnd.openxmlformats-officedocument.wordprocessingml.document",
        }[Path(mail.carries).suffix]
        message.set_content(mail.note, cte="quoted-printable")
        message.add_attachment(
            render(invoice, mail.carries), maintype="application", subtype=subtype, filename=mail.carries
        )
        message.set_boundary("=_part_boundary")  # The default is random.
    return message.as_bytes()


def render(invoice, name):
    """Return the invoice's bytes in the format that the suffix of `name` asks for."""
    match Path(name).suffix:
        case ".pdf":
            return pdf(parse(invoice), letter=invoice.language == "en-US")
        case ".docx":
            return docx(parse(invoice))
        case ".html":
            return html(parse(invoice), invoice.language).encode()
        case ".txt":
            return txt(parse(invoice)).encode()
        case ".eml":
            return eml(invoice)
    raise ValueError(f"no writer for {name}")


def save_set(invoices):
    """Write the invoices into ./invoices/ and their right values into ./truth.json."""
    Path("invoices").mkdir(exist_ok=True)
    truth = {}
    for invoice in invoices:
        path = f"invoices/{invoice.file}"
        Path(path).write_bytes(render(invoice, path))
        truth[path] = {
            "supplier": invoice.supplier[0],
            "supplier_key": invoice.supplier[1],
            "invoice_number": invoice.number,
            "date": invoice.date[1],
            "date_printed": invoice.date[0],
            "total": invoice.total[1],
        }
    text = json.dumps(truth, ensure_ascii=False, indent=2, sort_keys=True)
    Path("truth.json").write_text(text + "\n", encoding="utf-8")
