"""The shared drive of a cleaning and maintenance firm: accounts, contracts, a handbook and scans."""

import csv
import random
import textwrap
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from openpyxl import Workbook  # type: ignore[import-untyped]

rng = random.Random(4101)
PHONE = "0117 496 0432"
CLIENTS = [
    ("Alder Dental Group", "Central"), ("Brightwater Hotel", "South"), ("Castlegate Library", "Central"),
    ("Dunmore Logistics", "North"), ("Eastfield Academy", "East"), ("Fernhill Care Home", "West"),
    ("Granary Studios", "West"), ("Highmoor Leisure", "North"), ("Ironbridge Motors", "East"),
    ("Juniper Labs", "West"), ("Kestrel Insurance", "South"), ("Larkspur Theatre", "West"),
]  # fmt: skip
SERVICES = ["Office cleaning", "Deep clean", "Windows", "Grounds", "Repairs", "Waste removal"]
CLAUSES = {
    "Services": "The Supplier provides the services in the Schedule with reasonable skill and care. Work "
    "outside the Schedule needs a written order, and is charged at the price list in force on that day.",
    "Term": "This agreement starts on {start} and expires on {end}. It does not renew by itself. The "
    "parties will meet in the last quarter of the term to discuss a new agreement.",
    "Charges": "The Client pays a monthly fee of £{fee:,} plus VAT. Consumables are billed at cost. The fee "
    "is reviewed once a year and may not rise by more than the consumer price index.",
    "Payment": "Invoices fall due 30 days after their date. The Client must raise any query within 10 "
    "working days. Late sums bear interest at 4% a year above the base rate.",
    "Access": "The Client gives the Supplier's staff safe access, water, power and a lockable store. Keys "
    "and passes remain the Client's property and are signed for on each visit.",
    "Staff": "The Supplier vets, trains and supervises its staff. The Client may ask, giving reasons, for a "
    "person to be replaced, and the Supplier will do so within 5 working days.",
    "Quality": "A supervisor inspects the premises monthly. Work that falls short is redone free of charge "
    "if it is reported to the helpdesk within 48 hours.",
    "Health and safety": "The Supplier keeps risk assessments and safety data sheets on the premises. The "
    "Client tells the Supplier of any hazard it knows of, including asbestos.",
    "Insurance": "The Supplier holds public liability cover of £5,000,000 and shows the certificate on "
    "request. Damage must be reported in writing within 7 days of discovery.",
    "Liability": "Neither party is liable for indirect loss. Nothing in this agreement limits liability for "
    "death, personal injury or fraud.",
    "Confidentiality": "Each party keeps secret what it learns of the other's business, during the term and "
    "for two years after it, unless the law requires disclosure.",
    "Subcontracting": "The Supplier may subcontract work at height and pest control. It remains answerable "
    "for the work of its subcontractors.",
    "Ending early": "Either party may end this agreement by giving {notice} days' written notice. Either may "
    "end it at once if the other becomes insolvent.",
    "Disputes": "A dispute goes first to the account managers, then to the directors, then to mediation. The "
    "law of England and Wales applies.",
}
POLICIES = {
    "Probation": "New staff serve three months of probation, with reviews after four and ten weeks.",
    "Working hours": "A full week is 37.5 hours. A shift of over six hours includes a 30 minute break.",
    "Overtime": "Overtime needs a supervisor's approval beforehand and is paid at time and a half.",
    "Pay": "Wages are paid on the 25th. Timesheets must reach payroll by the 18th of the month.",
    "Holiday": "Full-time staff have 26 days of holiday a year, plus bank holidays. Up to 4 unused days may "
    "be carried over, and must be taken by 31 March.",
    "Sickness": "Ring your supervisor an hour before your shift. After seven days we need a fit note.",
    "Uniform": "We supply three shirts, a fleece and safety shoes. Wear your badge on every site.",
    "Company vans": "Check tyres, lights and oil weekly. Vans are not for private use. Fines are yours.",
    "Lone working": "Check in with the duty supervisor on arrival, every two hours, and when you leave.",
    "Chemicals": "Never mix or decant products. Read the data sheet and wear the gloves that it names.",
    "Accidents": "Enter every accident and near miss in the site book on the day that it happens.",
    "Gifts": "Politely decline cash, and any gift worth more than £20. Tell the office either way.",
    "Training": "Manual handling is refreshed every year, and first aid every three years, in paid time.",
    "Complaints": "Speak to your supervisor first. The office answers written complaints in ten days.",
}
LATER_POLICIES = {
    "Using your own car": "Journeys between sites in your own car are repaid at 42p a mile, and by bicycle "
    "at 18p a mile. Travel from home is not repaid. Hand in the claim within 45 days of the journey.",
    "Meals": "On a job that keeps you away overnight we repay meals up to £28 a day against receipts.",
    "Leaving": "Give four weeks' notice in writing. Return keys, badge and uniform on your last day.",
}
ROOMS = ["Reception", "Washrooms", "Kitchen", "Corridors", "Meeting rooms"]
JOBS = ["Empty the bins", "Mop hard floors", "Wipe handles and switches", "Dust sills", "Polish glass"]


def write(name: str, text: str) -> None:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def table(name: str, header: str, rows: list[list[Any]]) -> None:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    with Path(name).open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows([header.split(","), *rows])


def days(count: int) -> list[date]:
    return sorted(date(2024, 1, 1) + timedelta(rng.randrange(366)) for _ in range(count))


def sections(parts: dict[str, str], first: int = 1, **values: object) -> str:
    return "".join(
        f"## {number}. {title}\n\n{textwrap.fill(text.format(**values), 90)}\n\n"
        for number, (title, text) in enumerate(parts.items(), first)
    )


def accounts() -> None:
    clients = [[f"C{101 + i}", name, region, f"AM-{i % 3 + 1}"] for i, (name, region) in enumerate(CLIENTS)]
    table("finance/clients.csv", "client_id,name,region,account_manager", clients)
    invoices = []
    for number, day in enumerate(days(1040), 1):
        net = rng.randrange(1600, 48000) * 5
        status = rng.choices(["paid", "Paid", "open", "cancelled"], [70, 12, 13, 5])[0]
        paid = day + timedelta(rng.randrange(5, 50)) if status.lower() == "paid" else ""
        note = rng.choices(["", "PO received", "posted, not emailed", "weekend work"], [85, 5, 5, 5])[0]
        sums = [f"{pence / 100:.2f}" for pence in (net, net // 5, net + net // 5)]
        client, service = rng.choice(clients)[0], rng.choice(SERVICES)
        invoices.append([f"INV-{24000 + number}", day, client, service, *sums, status, paid, note])
    header = "invoice_no,issued,client_id,service,net,vat,gross,status,paid_on,note"
    table("finance/invoices_2024.csv", header, invoices)

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Expenses"
    sheet.append(["Harbourline Facilities Ltd: expenses 2024"])
    sheet.append([])
    sheet.append(["Date", "Category", "Supplier", "Amount (GBP)", "Paid by"])
    suppliers = {
        "Fuel": "Ringroad Services",
        "Materials": "Cleanstock",
        "Equipment hire": "Liftline Hire",
        "Parking": "City Car Parks",
        "Uniforms": "Workwear Depot",
    }
    for day in days(900):
        kind = rng.choice(list(suppliers))
        sheet.append(
            [day, kind, suppliers[kind], rng.randrange(400, 19000) / 100, rng.choice(["card", "bank"])]
        )
    book.save("finance/expenses_2024.xlsx")


def staff() -> None:
    shifts = [
        [day, f"E{rng.randrange(201, 219)}", rng.choice(clients), rng.choice([4, 6, 7.5]), extra]
        for clients in [[f"C{101 + i}" for i in range(len(CLIENTS))]]
        for day in days(1100)
        for extra in rng.choices(["", 0.5, 1, 1.5, 2, 3], [55, 10, 12, 10, 8, 5])
    ]
    table("hr/timesheets_2024.csv", "date,employee,client_id,hours,overtime_hours", shifts)
    text = "# Staff handbook\n\nHarbourline Facilities Ltd, 2025 edition.\n\n" + sections(POLICIES)
    text += f"## {len(POLICIES) + 1}. Site routines\n\n"
    for name, _ in CLIENTS:
        text += f"### {name}\n\nThe evening shift starts at {rng.randrange(17, 21)}:00.\n\n"
        for room in ROOMS:
            jobs = (
                f"- {job} {rng.choice(['daily', 'twice a week', 'weekly'])}.\n" for job in rng.sample(JOBS, 3)
            )
            text += f"{room}:\n\n{''.join(jobs)}\n"
    text += sections(LATER_POLICIES, len(POLICIES) + 2)
    write("hr/staff-handbook.md", text + f"Questions? Ring the office on {PHONE}.\n")


def contracts() -> None:
    topics = [
        "Bin store is often locked.",
        "Quote wanted for carpets.",
        "Inspection went well.",
        "New passes.",
    ]
    for i, (name, _) in enumerate(CLIENTS):
        folder = "clients/" + name.lower().replace(" ", "-")
        start = date(2023, i + 1, 1)
        end = date(2025 + i % 3, i + 1, 1) - timedelta(1)
        terms = sections(
            CLAUSES,
            start=f"1 {start:%B %Y}",
            end=f"{end:%d %B %Y}",
            fee=rng.randrange(90, 480) * 10,
            notice=75 if name.startswith("Fernhill") else rng.choice([60, 90, 120]),
        )
        schedule = "".join(f"- {service}\n" for service in rng.sample(SERVICES, 3))
        write(
            f"{folder}/contract.md",
            f"# Service agreement\n\nBetween Harbourline Facilities Ltd (the Supplier) and {name} "
            f"(the Client).\n\n{terms}## Schedule\n\n{schedule}",
        )
        for day in days(2):
            notes = "".join(f"- {topic}\n" for topic in rng.sample(topics, 2))
            write(
                f"{folder}/meeting-{day}.txt", f"{name}, {day}\nSite manager and account manager\n\n{notes}"
            )


def paperwork() -> None:
    for number in range(1, 43):
        day = date(2022, 1, 1) + timedelta(rng.randrange(1095))
        name = f"{day}_{rng.choice(['receipt', 'delivery-note', 'permit'])}_{number:03}.pdf"
        write(f"scans/{name}", f"%PDF-1.4\n1 0 obj\n<< /Title ({name}) >>\nendobj\n%%EOF\n")
    footer = f"Harbourline Facilities Ltd\n8 Quay Road, Bristol\nTel. {PHONE}\n"
    write(
        "templates/quote.txt", "Dear [client],\n\nWe can carry out [work] for [price] plus VAT.\n\n" + footer
    )
    write(
        "templates/welcome.md",
        f"# Welcome\n\nYour first point of contact is our office, on {PHONE}.\n"
        "At night, ring the emergency line on 0117 496 0999.\n\n" + footer,
    )
    write("templates/visit-report.txt", "Site:\nDate:\nWork done:\nFaults found:\nSigned:\n")
    write(
        "website/contact.html", f"<h1>Contact</h1>\n<p>Office: {PHONE}</p>\n<p>Weekdays, 8:00 to 17:30</p>\n"
    )
    write(
        "website/prices.md",
        "# Prices\n\nAll prices are per hour, before VAT.\n\n| Service | Weekday | Weekend |\n|---|---|---|\n"
        "| Office cleaning | £19.50 | £26.00 |\n| Deep clean | £27.00 | £35.00 |\n"
        "| Windows | £24.00 | £31.00 |\n| Grounds | £24.00 | £30.00 |\n| Repairs | £38.00 | £52.00 |\n",
    )


accounts()
staff()
contracts()
paperwork()
