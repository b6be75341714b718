"""Documents are read as a person sees them."""

import gzip
import json
import os
import shutil
import sys
from email.message import EmailMessage

import openpyxl
import pypdf
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Font

from agent_cli.core.errors import ToolError
from agent_cli.workspace import content
from agent_cli.workspace.documents import reader
from tests.support.documents import at, docx, open_document, para, pdf, pptx, run

needs_tesseract = pytest.mark.skipif(
    not shutil.which("tesseract") and not os.getenv("CI"), reason="Tesseract is not installed"
)
CLAUSE = '<w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr>'
RAISE = '<w:vertAlign w:val="superscript"/>'


def read(path):
    return [" ".join(line.split()) for line in "".join(content.blocks(path)).split("\n") if line]


def cell(text, look=""):
    return f"<w:tc><w:tcPr>{look}</w:tcPr>{para(text)}</w:tc>"


def table(*rows):
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in rows)}</w:tbl>"


def numbering(form):
    level = f'<w:start w:val="6"/><w:numFmt w:val="{form}"/><w:lvlText w:val="%1."/>'
    return (
        f'<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0">{level}</w:lvl></w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    )


@pytest.mark.parametrize(
    ("body", "parts", "lines"),
    [
        (para("Due"), {"header": para("INV-7")}, ["[header]", "INV-7", "[body]", "Due"]),
        (para("Due"), {"footer": para("VAT 9")}, ["Due", "[footer]", "VAT 9"]),
        (
            para("Fee", '<w:r><w:footnoteReference w:id="2"/></w:r>'),
            {"footnotes": f'<w:footnote w:id="2">{para("Net")}</w:footnote>'},
            ["Fee[note 1]", "[footnote 1: Net]"],
        ),
        (
            para("Fee", '<w:r><w:commentReference w:id="0"/></w:r>'),
            {"comments": f'<w:comment w:id="0" w:author="Legal">{para("Too low")}</w:comment>'},
            ["Fee [comment by Legal: Too low]"],
        ),
        (
            para(
                f"<w:r><w:pict><v:textbox><w:txbxContent>{para('Paid')}</w:txbxContent></v:textbox></w:pict></w:r>"
            ),
            {},
            ["[text box]", "Paid"],
        ),
        (
            para(f'<w:hyperlink r:id="web">{run("terms")}</w:hyperlink>'),
            {},
            ["terms <https://example.com/t>"],
        ),
        (para("<m:oMath><m:r><m:t>x=2</m:t></m:r></m:oMath>"), {}, ["$x=2$"]),
        (
            para(CLAUSE, "Term") + para(CLAUSE, "Fee"),
            {"numbering": numbering("decimal")},
            ["6. Term", "7. Fee"],
        ),
        (para(CLAUSE, "Term"), {"numbering": numbering("upperRoman")}, ["VI. Term"]),
        (para(CLAUSE, "Term"), {"numbering": numbering("lowerLetter")}, ["f. Term"]),
        (para(run("5", "<w:strike/>"), run("00", "<w:dstrike/>"), "750"), {}, ["[struck out: 500] 750"]),
        (
            para("<w:del><w:r><w:delText>500</w:delText></w:r></w:del>", f"<w:ins>{run('750')}</w:ins>"),
            {},
            ["[deleted: 500] 750"],
        ),
        (
            para("10", run("1", RAISE), run("2", RAISE), " on the 1", run("st", RAISE)),
            {},
            ["10^12 on the 1st"],
        ),
        (
            para("10", run("-6", '<w:rStyle w:val="Up"/>')),
            {"styles": f'<w:style w:type="character" w:styleId="Up"><w:rPr>{RAISE}</w:rPr></w:style>'},
            ["10^-6"],
        ),
        (para("5", run("0", "<w:vanish/>")), {}, ["5[hidden: 0]"]),
        (para(run("a_b *c* [d]", "<w:b/>")), {}, ["a_b *c* [d]"]),
        (
            table(cell("A") + cell("B") + cell("C"), cell("wide", '<w:gridSpan w:val="2"/>') + cell("3")),
            {},
            ["A | B | C", "wide | | 3"],
        ),
        (
            table(
                cell("North", start := '<w:vMerge w:val="restart"/>') + cell("9", start) + cell("a"),
                cell("", "<w:vMerge/>") * 2 + cell("b"),
            ),
            {},
            ["North | 9 | a", "North | | b"],
        ),
    ],
)
def test_word(tmp_path, body, parts, lines):
    assert read(docx(tmp_path / "a.docx", body, **parts)) == lines


def test_slides(tmp_path):
    runs = [("", "10"), ('baseline="30000"', "6"), ('strike="sngStrike"', "500"), ("", "750")]
    first = "".join(f"<a:r><a:rPr {look}/><a:t>{text}</a:t></a:r>" for look, text in runs)
    path = pptx(tmp_path / "a.pptx", first, "<a:r><a:t>End</a:t></a:r>")
    assert read(path) == ["[slide 1]", "10^6[struck out: 500] 750", "[slide 2]", "End"]


def test_open_document_text(tmp_path):
    deleted = "<text:deletion><text:p>500</text:p></text:deletion>"
    path = open_document(
        tmp_path / "a.odt",
        f'<text:tracked-changes><text:changed-region text:id="c">{deleted}</text:changed-region>'
        '</text:tracked-changes><text:p>10<text:span text:style-name="Up">6</text:span> <text:change '
        'text:change-id="c"/>750<office:annotation><text:p>Why?</text:p></office:annotation>net</text:p>',
        '<style:style style:name="Up" style:family="text">'
        '<style:text-properties style:text-position="super 58%"/></style:style>',
        "<text:p>INV-7</text:p>",
    )
    assert read(path) == ["[header]", "INV-7", "[body]", "10^6 [deleted: 500] 750 [comment: Why?] net"]


def test_open_document_sheets_mark_hidden_rows_and_name_a_password(tmp_path):
    row = "<table:table-row {}><table:table-cell><text:p>{}</text:p></table:table-cell></table:table-row>"
    rows = row.format("", "7.5%") + row.format('table:visibility="collapse"', "old")
    assert read(open_document(tmp_path / "a.ods", f"<table:table>{rows}</table:table>"))[-2:] == [
        "7.5%",
        "old [hidden row]",
    ]
    with pytest.raises(ToolError, match="encrypted"):
        read(open_document(tmp_path / "b.ods", "", manifest="<manifest:encryption-data/>"))


@pytest.mark.parametrize("name", ["a.rtf", "a.doc"])
def test_rich_text_under_either_name(tmp_path, name):
    (path := tmp_path / name).write_text(
        r"{\rtf1\ansi{\header INV-7\par}K\'f6ln 10{\super 6} {\strike 500}750\par}"
    )
    assert read(path) == ["[header] INV-7", "Köln 10^6 [struck out: 500] 750"]


@pytest.mark.parametrize(
    ("value", "form", "shown"),
    [
        (0.075, "0.0%", "7.5%"),
        (1200, '"£"#,##0', "£1,200"),
        (2134, "00000", "02134"),
        (-40, "#,##0.00;(#,##0.00)", "(40.00)"),
        (1.5, "[h]:mm:ss", "36:00:00"),
        (45352, "dd/mm/yyyy", "2024-03-01"),
        ("#DIV/0!", "General", "#DIV/0!"),
        ("=B1*2", "General", "[not calculated: =B1*2]"),
        (CellRichText("10", TextBlock(InlineFont(vertAlign="superscript"), "6")), "General", "10^6"),
        (CellRichText(TextBlock(InlineFont(strike=True), "500"), "750"), "General", "[struck out: 500] 750"),
    ],
)
def test_cells_are_read_as_shown(tmp_path, value, form, shown):
    book = openpyxl.Workbook()
    book.active.cell(1, 1, value).number_format = form
    book.save(path := tmp_path / "a.xlsx")
    assert read(path) == [shown]


def test_what_a_workbook_hides_is_marked(tmp_path):
    sheet = (book := openpyxl.Workbook()).active
    for row in (["item", "cost", "fee"], ["old", 1, 2], ["void", 3, 4]):
        sheet.append(row)
    sheet.row_dimensions[2].hidden = sheet.column_dimensions["B"].hidden = True
    sheet["C3"].font, sheet["A3"].comment = Font(strike=True), Comment("Cancelled", "")
    (other := book.create_sheet("Rates")).sheet_state, other["A1"] = "hidden", 9
    book.save(path := tmp_path / "a.xlsx")
    assert read(path) == [
        "## Sheet",
        "item | cost | fee | [Hidden columns: B.]",
        "old | 1 | 2 | [hidden row]",
        "void | 3 | 4 | [comment: Cancelled] [cell 3 is struck out]",
        "## Rates",
        "9 | [This sheet is hidden.]",
    ]


def test_a_stray_cell_in_the_far_corner_costs_nothing(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["AZ1048576"] = "near", "far"
    book.save(path := tmp_path / "a.xlsx")
    assert [line.strip("| ") for line in read(path)] == ["near", "far"]


LEDGER = [(20, 200, "Item"), (120, 200, "Debit"), (220, 200, "Credit")]
LEDGER += [(20, 185, "Rent"), (125, 185, "40.00"), (20, 170, "Sale"), (225, 170, "40.00")]


@pytest.mark.parametrize("cells", [LEDGER, sorted(LEDGER, key=lambda cell: (cell[0] // 100, -cell[1]))])
def test_a_ledger_keeps_its_columns_in_whatever_order_it_is_drawn(tmp_path, cells):
    path = pdf(tmp_path / "a.pdf", "".join(at(*cell) for cell in cells))
    assert read(path) == ["[page 1]", "Item | Debit | Credit", "Rent | 40.00", "Sale | | 40.00"]


def test_columns_of_prose_stay_apart(tmp_path):
    lines = [f"This is line {n} of two columns of running text" for n in range(4)]
    drawn = (at(10 + 150 * (n // 2), 200 - 7 * (n % 2), line, 6) for n, line in enumerate(lines))
    assert read(pdf(tmp_path / "a.pdf", "".join(drawn)))[1:] == lines


def test_raised_and_struck_text_in_a_pdf_but_not_underlined(tmp_path):
    drawn = at(20, 200, "10") + at(33.5, 205, "6", 8) + at(20, 185, "500 750") + at(20, 170, "due")
    path = pdf(tmp_path / "a.pdf", drawn + "20 188.5 20 .5 re f 20 168 20 .5 re f")
    assert read(path)[1:] == ["10^6", "[struck out: 500] 750", "due"]


def test_a_filled_form_gives_its_values(tmp_path):
    field = "/Subtype/Widget/FT/Tx/T(town)/V(Leeds)/Rect[100 196 200 210]"
    assert read(pdf(tmp_path / "a.pdf", at(20, 200, "Town"), field))[1:] == ["Town | [town: Leeds]"]


def scan(folder):
    import pypdfium2

    picture = pypdfium2.PdfDocument(pdf(folder / "typed.pdf", at(20, 200, "Invoice total 4510")))[0].render(3)
    page = (document := pypdfium2.PdfDocument.new()).new_page(300, 300)
    (image := pypdfium2.PdfImage.new(document)).set_bitmap(picture)
    image.set_matrix(pypdfium2.PdfMatrix().scale(300, 300))
    page.insert_obj(image)
    page.gen_content()
    document.save(folder / "scan.pdf")
    return folder / "scan.pdf"


@needs_tesseract
def test_a_scan_is_read_and_marked(tmp_path):
    assert read(scan(tmp_path))[1:] == ["[read from a scan, so check the figures]", "Invoice total 4510"]


@pytest.fixture
def fresh_reader():
    reader.READER.close()
    yield
    reader.READER.close()


def test_without_tesseract_a_scan_says_how_to_get_it(agent, ws, monkeypatch, fresh_reader):
    monkeypatch.setenv("PATH", os.path.dirname(sys.executable))
    both = pypdf.PdfWriter(scan(ws))
    both.append(ws / "typed.pdf")
    both.write(ws / "both.pdf")
    assert "scanned. Install Tesseract" in agent.call("read_file", path="scan.pdf").text
    found = agent.call("search_files", pattern="total").text
    assert "could not read scan.pdf" in found and "only part of both.pdf" in found


PAGE = (
    "<html><style>p{}</style><script>var x</script><o:p>K&ouml;ln 10<sup>6</sup> <del>500</del>750</o:p>"
    "<table><tr><td>A<td>B<td>C<tr><td colspan=2>wide<td>3</table>"
)
PAGE_LINES = ["Köln 10^6 [struck out: 500] 750", "A | B | C", "wide | | 3"]


@pytest.mark.parametrize("name", ["a.html", "export.xls"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_web_page_under_any_name(tmp_path, name, encoding):
    (path := tmp_path / name).write_text(PAGE.replace("&ouml;", "ö"), encoding)
    assert read(path) == PAGE_LINES


def test_a_web_page_is_searched_as_either_and_edited_as_source(agent, ws):
    (ws / "a.html").write_text(PAGE)
    assert "source=true" in (text := agent.call("read_file", path="a.html").text) and "<" not in text
    assert agent.call("read_file", path="a.html", source=True).text == PAGE
    assert all("1 matching" in agent.call("search_files", pattern=word).text for word in ("colspan", "Köln"))
    agent.call("edit_file", path="a.html", old_text="<del>500</del>", new_text="")
    assert read(ws / "a.html")[0] == "Köln 10^6 750"


def test_mail_is_decoded_with_its_attachments(tmp_path):
    inner, mail = EmailMessage(), EmailMessage()
    inner.set_content("Первое", charset="koi8-r")
    mail["Subject"] = "Grüße"
    mail.set_content("See the HTML version")
    mail.add_alternative(PAGE, subtype="html", cte="base64")
    attached = {
        "a.docx": docx(tmp_path / "a.docx", para("Due")).read_bytes(),
        ".env": b"KEY=jam",
        "a.bin": b"\0\1\2",
    }
    for name, data in attached.items():
        mail.add_attachment(data, "application", "octet-stream", filename=name)
    mail.add_attachment(inner)
    (path := tmp_path / "a.eml").write_bytes(mail.as_bytes())
    assert read(path) == [
        *("Subject: Grüße", *PAGE_LINES, "[attachment a.docx]", "Due"),
        "[not read: the attachment .env may hold secrets.]",
        *("[attachment a.bin]", "[not read: a.bin is a binary file, not text.]"),
        *("[attachment forwarded.eml]", "Первое"),
    ]


def test_a_notebook_has_its_outputs_but_no_pictures(tmp_path):
    outputs = [{"data": {"text/plain": ["42"], "image/png": "AAAA"}}, {"ename": "KeyError", "evalue": "x"}]
    cells = [{"cell_type": "code", "source": ["a = 1\n", "a"], "outputs": outputs}]
    (path := tmp_path / "a.ipynb").write_text(json.dumps({"cells": cells}))
    assert read(path) == ["[cell 1, code]", "a = 1", "a", "[output]", "42", "[output]", "KeyError: x"]


@pytest.mark.parametrize(
    ("data", "text"),
    [
        ("Köln".encode() + b" \xff", "Köln \ufffd"),
        ("Köln €".encode()[:-1], "Köln \ufffd"),
        (b"up\0\0\0 again", "up again"),
        *(
            (text.encode(encoding), text)
            for encoding, texts in {
                "gbk": ["合同金额为一万元，付款期限三十天。", "姓名,金额"],
                "shift_jis": ["請求書の金額は一万円です。"],
                "cp1250": ["Zażółć gęślą jaźń, płatność w Łodzi", "Dodavatel: Dvořák s.r.o."],
                "cp1251": ["Договор аренды на три года"],
                "cp1252": ["Köln", "£100", 'a = "naïve"', "½ cup, 20°C", "è già così, perché", "it’s “fine”"],
                "utf-16-le": ["plain words, no mark"],
                "utf-32": ["Köln"],
            }.items()
            for text in texts
        ),
    ],
)
def test_text_however_it_was_encoded_or_packed(tmp_path, data, text):
    (tmp_path / "a.log").write_bytes(data)
    (tmp_path / "a.log.gz").write_bytes(gzip.compress(data))
    assert read(tmp_path / "a.log") == read(tmp_path / "a.log.gz") == [text]


@pytest.mark.parametrize(
    ("encoding", "word", "stray"), [("utf-8", "Köln", b"\xff"), ("cp1251", "Договор аренды", b"")]
)
def test_an_edit_keeps_the_encoding_and_any_stray_byte(agent, ws, encoding, word, stray):
    (ws / "a.txt").write_bytes(f"{word}\n".encode(encoding) + stray + b"\nold\n")
    agent.call("edit_file", path="a.txt", old_text="old", new_text=word)
    assert (ws / "a.txt").read_bytes() == f"{word}\n".encode(encoding) + stray + f"\n{word}\n".encode(
        encoding
    )


def test_a_version_is_parsed_once(tmp_path, monkeypatch):
    path = docx(tmp_path / "a.docx", para("one"))
    assert read(path) == ["one"]
    monkeypatch.setattr(reader, "SECONDS", -1)
    assert read(path) == ["one"]
    with pytest.raises(ToolError, match="takes too long"):
        read(docx(path, para("two")))
    monkeypatch.undo()
    assert read(path) == ["two"]


def test_a_parser_that_dies_stops_only_that_file(tmp_path, monkeypatch, fresh_reader):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", shutil.which("false"))
        with pytest.raises(ToolError, match=r"a\.docx is damaged or takes too much memory"):
            read(docx(tmp_path / "a.docx", para("one")))
    assert read(docx(tmp_path / "b.docx", para("two"))) == ["two"]


def test_the_parser_imports_nothing_from_the_workspace(ws, fresh_reader):
    (ws / "anydoc.py").write_text("raise SystemExit")
    assert read(docx(ws / "a.docx", para("one"))) == ["one"]
