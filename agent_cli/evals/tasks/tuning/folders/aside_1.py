"""Fill the current directory with the office folder of a marquee hire firm."""

import csv
import random
import zipfile
from datetime import date, timedelta
from pathlib import Path

RANDOM = random.Random(7101)
PLACES = [
    "Alder",
    "Bramble",
    "Chalk",
    "Dovecote",
    "Elmfield",
    "Foxglove",
    "Gorse",
    "Heron",
    "Ivybridge",
    "Juniper",
]
TRADES = ["Barn", "Rugby Club", "Vineyard", "Show Society"]
COUNTIES = ["Dorset", "Somerset", "Wiltshire", "Devon", "Hampshire"]
STRUCTURES = {"Clearspan 9m": 1400, "Clearspan 12m": 2100, "Sailcloth": 2600, "Pagoda": 380}
OFFICE = "http://schemas.openxmlformats.org"
CLAUSES = {
    "Quotations": "A quotation is open for 21 days from the date printed on it.",
    "Deposit": "A deposit of 25% of the hire fee secures the date.",
    "Balance": "The balance is due 14 days before the build.",
    "Site access": "Vehicles must be able to recieve a clear run to within 40 metres of the site.",
    "Buried services": "The Hirer marks all pipes and cables before the crew arrives.",
    "Hard standing": "Where stakes cannot be driven, ballast is charged at £18 per leg.",
    "Power": "Generators are supplied full and refuelled at cost.",
    "Heating": "Only heaters supplied by the Company may be used.",
    "Catering": "Cooking takes place in a seperate annexe, never in the main structure.",
    "Decoration": "Nothing may be taped, stapled or glued to the linings.",
    "Weather": "The structure must be evacuated once gusts exceed 43 mph. "
    "Doors and sides are laced shut from 28 mph.",
    "Security": "The Hirer is responsible for the equipment from handover until collection.",
    "Damage waiver": "The optional waiver costs 6% of the hire fee and is listed as a seperate item.",
    "Cancellation": "With more than 90 days' notice the Hirer pays 15% of the hire fee; with 31 to "
    "90 days' notice, 55%; with 30 days or fewer, 85%.",
    "Postponement": "One change of date is free within the same season.",
    "Complaints": "Complaints must reach the office within 10 days of collection.",
}
DUTIES = [
    "keep a written record of anything agreed about {}",
    "tell the other party promptly of any change affecting {}",
    "name one contact for all questions about {}",
    "bear its own costs in any discussion of {}",
    "follow the reasonable directions of the venue on {}",
    "pass on to its contractors what this document says about {}",
    "raise any doubt about {} before the build begins",
]
WHENS = ["Unless agreed otherwise", "Throughout the hire", "Where practicable", "In every case"]


def write(name: str, text: str) -> None:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def write_csv(name: str, rows: list[list[str]], encoding: str) -> None:
    Path(name).parent.mkdir(exist_ok=True)
    with Path(name).open("w", encoding=encoding, newline="") as file:
        csv.writer(file).writerows(rows)


def relations(links: dict[str, str]) -> str:
    items = "".join(
        f'<Relationship Id="rId{n}" Target="{target}" '
        f'Type="{OFFICE}/officeDocument/2006/relationships/{kind}"/>'
        for n, (target, kind) in enumerate(links.items(), 1)
    )
    return f'<Relationships xmlns="{OFFICE}/package/2006/relationships">{items}</Relationships>'


def write_office(name: str, parts: dict[str, str], types: dict[str, str]) -> None:
    """Zip up an Office file whose main part is the first one in `types`."""
    overrides = "".join(
        f'<Override PartName="/{part}" '
        f'ContentType="application/vnd.openxmlformats-officedocument.{kind}+xml"/>'
        for part, kind in types.items()
    )
    frame = {
        "[Content_Types].xml": f'<Types xmlns="{OFFICE}/package/2006/content-types">'
        '<Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f"{overrides}</Types>",
        "_rels/.rels": relations({next(iter(types)): "officeDocument"}),
    }
    with zipfile.ZipFile(name, "w") as archive:
        for part, text in (frame | parts).items():
            archive.writestr(zipfile.ZipInfo(part), text)


def stocktake() -> None:
    rows: list[list[str | int]] = [["Item", "Bay", "Counted", "Damaged", "Replacement cost each"]]
    for item in ["Roof panel", "Side wall", "Window wall", "Lining", "Purlin", "Floor board"]:
        for size in (3, 6, 9, 12):
            for bay in "ABC":
                counts = [RANDOM.randint(12, 90), RANDOM.randint(0, 9), size * len(item)]
                rows.append([f"{item} {size}m", bay, *counts])
    body = ""
    for n, row in enumerate(rows, 1):
        cells = "".join(
            f'<c r="{column}{n}"><v>{value}</v></c>'
            if isinstance(value, int)
            else f'<c r="{column}{n}" t="inlineStr"><is><t>{value}</t></is></c>'
            for column, value in zip("ABCDE", row, strict=True)
        )
        body += f'<row r="{n}">{cells}</row>'
    space = f'xmlns="{OFFICE}/spreadsheetml/2006/main"'
    sheet = "xl/worksheets/sheet1.xml"
    parts = {
        "xl/workbook.xml": f'<workbook {space} xmlns:r="{OFFICE}/officeDocument/2006/relationships">'
        '<sheets><sheet name="November" sheetId="1" r:id="rId1"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": relations({"worksheets/sheet1.xml": "worksheet"}),
        sheet: f"<worksheet {space}><sheetData>{body}</sheetData></worksheet>",
    }
    types = {"xl/workbook.xml": "spreadsheetml.sheet.main", sheet: "spreadsheetml.worksheet"}
    write_office("Stocktake Nov 2025.xlsx", parts, types)


def documents() -> None:
    text = "# Larkrise Marquees: terms of hire\n"
    for n, (title, rule) in enumerate(CLAUSES.items(), 1):
        lines = [
            f"{RANDOM.choice(WHENS)}, the {party} shall {duty.format(title.lower())}."
            for party in ("Hirer", "Company")
            for duty in RANDOM.sample(DUTIES, 5)
        ]
        lines.insert(RANDOM.randint(1, 6), rule)
        text += f"\n## {n}. {title}\n"
        text += "".join(f"\n{n}.{m} {line}\n" for m, line in enumerate(lines, 1))
    write("docs/terms-of-hire.md", text)
    paragraphs = [
        "Tern Mutual: schedule of cover for Larkrise Marquees",
        "Policy TM-448120, running from 1 April 2025 to 31 March 2026.",
        "Public liability: limit £5,000,000, excess £250.",
        "Equipment on site: limit £180,000. The excess is £500, or £1,750 for storm damage.",
        "Goods in transit: limit £60,000, excess £350.",
        "Send claims to claims@example.com within 7 days.",
    ]
    body = "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in paragraphs)
    xml = f'<w:document xmlns:w="{OFFICE}/wordprocessingml/2006/main"><w:body>{body}</w:body></w:document>'
    part = "word/document.xml"
    write_office("docs/Tern schedule.docx", {part: xml}, {part: "wordprocessingml.document.main"})
    footer = "\nLarkrise Marquees\nOffice: 01632 960114\nYard: 01632 960188\noffice@example.com\n"
    for name, line in {
        "enquiry-reply": "Thank you for your enquiry. Ring 01632 960114 to arrange a site visit.",
        "balance-reminder": "The balance for your marquee is now due.",
        "thank-you": "We hope the day went well and would love to see your photographs.",
    }.items():
        write(f"templates/{name}.txt", f"Dear {{client}},\n\n{line}\n{footer}")


def clients_and_bookings() -> None:
    accounts = [["Account", "Name", "County", "Email"]]
    for n, name in enumerate(f"{place} {trade}" for place in PLACES for trade in TRADES):
        slug = name.lower().replace(" ", "-")
        accounts.append([f"A{101 + n}", name, RANDOM.choice(COUNTIES), f"{slug}@example.com"])
        write(
            f"clients/{slug}/site-visit.txt",
            f"Site visit: {name}\nGround: {RANDOM.choice(['lawn', 'paddock', 'gravel'])}\n"
            f"Gate width: {RANDOM.randint(26, 48) / 10} m\n"
            f"Gate code: {RANDOM.randint(1000, 9999)}\n"
            f"Nearest power: {RANDOM.randint(12, 95)} m\n",
        )
    write_csv("exports/accounts.csv", accounts, "utf-8")
    rows = [["Booking Ref", "Event Date", "Account", "Structure", "Guests", "Status", "Hire Fee"]]
    for n in range(1040):
        day = date(2025, 3, 1) + timedelta(RANDOM.randrange(245))
        structure = RANDOM.choice(list(STRUCTURES))
        fee = STRUCTURES[structure] + RANDOM.randrange(1800) / 2
        status = RANDOM.choices(["Completed", "Cancelled", "Postponed"], [86, 9, 5])[0]
        account, guests = RANDOM.choice(accounts[1:])[0], str(RANDOM.randint(20, 280))
        rows.append([f"LM-{5000 + n}", f"{day:%d/%m/%Y}", account, structure, guests, status, f"£{fee:,.2f}"])
    write_csv("exports/bookings_2025.csv", rows, "utf-8-sig")


if __name__ == "__main__":
    clients_and_bookings()
    stocktake()
    documents()
