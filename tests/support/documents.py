"""Small documents, written from their markup."""

import zipfile

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_TYPES = "application/vnd.openxmlformats-officedocument"
_WORD = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    f'xmlns:r="{_OFFICE}/relationships" xmlns:m="{_OFFICE}/math" xmlns:v="urn:schemas-microsoft-com:vml"'
)
_SLIDES = (
    'xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main" '
    f'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:r="{_OFFICE}/relationships"'
)
_OPEN = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "text", "style", "table")
)


def package(path, parts):
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return path


def _relations(*links):
    items = (
        f'<Relationship Id="{name}" Type="{_OFFICE}/relationships/{kind}" Target="{target}"'
        + (' TargetMode="External"/>' if "://" in target else "/>")
        for name, kind, target in links
    )
    return f'<Relationships xmlns="{_PACKAGE}/relationships">{"".join(items)}</Relationships>'


def _office(main, kind):
    types = f'<Default Extension="xml" ContentType="application/xml"/><Override PartName="/{main}" '
    return {
        "[Content_Types].xml": (
            f'<Types xmlns="{_PACKAGE}/content-types">{types}ContentType="{_TYPES}.{kind}.main+xml"/></Types>'
        ),
        "_rels/.rels": _relations(("main", "officeDocument", main)),
    }


def run(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def para(*pieces):
    return f"<w:p>{''.join(piece if piece.startswith('<') else run(piece) for piece in pieces)}</w:p>"


def docx(path, body, **parts):
    """`parts` are the header, footer, footnotes, comments, styles and numbering. `web` is a link's id."""
    roots = {name: {"header": "hdr", "footer": "ftr"}.get(name, name) for name in parts}
    section = "".join(f'<w:{n}Reference w:type="default" r:id="{n}"/>' for n in parts if n != roots[n])
    links = [*((name, name, f"{name}.xml") for name in parts), ("web", "hyperlink", "https://example.com/t")]
    return package(
        path,
        _office("word/document.xml", "wordprocessingml.document")
        | {f"word/{n}.xml": f"<w:{roots[n]} {_WORD}>{text}</w:{roots[n]}>" for n, text in parts.items()}
        | {
            "word/document.xml": (
                f"<w:document {_WORD}><w:body>{body}<w:sectPr>{section}</w:sectPr></w:body></w:document>"
            ),
            "word/_rels/document.xml.rels": _relations(*links),
        },
    )


def pptx(path, *slides):
    """Each slide is the runs of one paragraph."""
    parts, numbers = _office("ppt/presentation.xml", "presentationml.presentation"), range(1, len(slides) + 1)
    ids = "".join(f'<p:sldId id="{255 + n}" r:id="s{n}"/>' for n in numbers)
    parts["ppt/presentation.xml"] = (
        f"<p:presentation {_SLIDES}><p:sldIdLst>{ids}</p:sldIdLst></p:presentation>"
    )
    parts["ppt/_rels/presentation.xml.rels"] = _relations(
        *((f"s{n}", "slide", f"slides/slide{n}.xml") for n in numbers)
    )
    for n, runs in zip(numbers, slides, strict=True):
        shape = f"<p:sp><p:txBody><a:p>{runs}</a:p></p:txBody></p:sp>"
        parts[f"ppt/slides/slide{n}.xml"] = (
            f"<p:sld {_SLIDES}><p:cSld><p:spTree>{shape}</p:spTree></p:cSld></p:sld>"
        )
    return package(path, parts)


def open_document(path, body, styles="", header="", manifest=""):
    kind = {".odt": "text", ".ods": "spreadsheet"}[path.suffix]
    page = f"<style:master-page><style:header>{header}</style:header></style:master-page>"
    return package(
        path,
        {
            "mimetype": f"application/vnd.oasis.opendocument.{kind}",
            "content.xml": (
                f"<office:document-content {_OPEN}>"
                f"<office:automatic-styles>{styles}</office:automatic-styles>"
                f"<office:body><office:{kind}>{body}</office:{kind}></office:body></office:document-content>"
            ),
            "styles.xml": (
                f"<office:document-styles {_OPEN}><office:master-styles>{page}</office:master-styles>"
                "</office:document-styles>"
            ),
            "META-INF/manifest.xml": (
                '<manifest:manifest xmlns:manifest="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0">'
                f"{manifest}</manifest:manifest>"
            ),
        },
    )


def at(x, y, text, size=12):
    return f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET\n"


def pdf(path, drawing, field=""):
    """One page, 300 points square. `field` is the inside of a form field's dictionary."""
    fields = "[6 0 R]" if field else "[]"
    objects = [
        f"<</Type/Catalog/Pages 2 0 R/AcroForm<</Fields{fields}>>>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 300 300]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>"
        f"/Annots{fields}>>",
        f"<</Length {len(drawing)}>>\nstream\n{drawing}\nendstream",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
        f"<<{field}>>",
    ]
    text, places = "%PDF-1.4\n", ""
    for number, body in enumerate(objects, 1):
        places += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    end = f"trailer\n<</Size 7/Root 1 0 R>>\nstartxref\n{len(text)}\n%%EOF\n"
    path.write_text(f"{text}xref\n0 7\n0000000000 65535 f \n{places}{end}")
    return path
