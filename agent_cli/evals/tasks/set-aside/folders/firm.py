"""Office folder of a fictional paper wholesaler. All data is model-written."""

import csv
import os
import random
from collections.abc import Iterable
from datetime import date, timedelta
from pathlib import Path

R = random.Random(4101)
FIRM = "Quillowby Paper Goods Ltd"


def put(name: str, text: str) -> None:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    os.utime(name, (1736150400, 1736150400))


def table(name: str, head: str, rows: Iterable[Iterable[object]]) -> None:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    with open(name, "w", newline="", encoding="utf-8") as f:
        csv.writer(f, lineterminator="\n").writerows([head.split(","), *rows])
    os.utime(name, (1736150400, 1736150400))


def money(pence: int) -> str:
    return f"{pence // 100}.{pence % 100:02d}"


towns = ["Leeds", "York", "Bristol", "Norwich", "Derby", "Exeter"]
stems = [
    "Ambervole",
    "Brindlemoth",
    "Cobblefen",
    "Dapplewick",
    "Elderquay",
    "Foxmallow",
    "Gullhithe",
    "Hazelmarrow",
    "Inkwhistle",
    "Juniperby",
    "Kettlefold",
    "Larkspindle",
]
customers: list[tuple[str, str, str, str, int]] = []
for stem in stems:
    for trade in ["Books", "Cafe", "Print", "Dental"]:
        customers.append(
            (
                f"C{101 + len(customers)}",
                f"{stem} {trade}",
                R.choice(towns),
                f"{stem}.{trade}@example.com".lower(),
                R.choice([14, 30, 30, 45]),
            )
        )
table("sales/customers.csv", "customer_id,name,city,email,payment_days", customers)

products = [
    ("Copy paper A4", 465),
    ("Copy paper A3", 890),
    ("Kraft envelopes C5", 620),
    ("Window envelopes DL", 540),
    ("Gift wrap roll", 315),
    ("Desk diary", 1125),
    ("Spiral notebook", 275),
    ("Address labels", 730),
    ("Archive box", 395),
    ("Packing tape", 185),
    ("Paper bags small", 960),
    ("Paper bags large", 1340),
    ("Till rolls", 1475),
    ("Flip chart pad", 810),
    ("Index cards", 220),
    ("Tissue paper", 505),
]
table(
    "sales/price_list.csv",
    "sku,product,price_gbp",
    [[f"P{201 + i}", n, money(p)] for i, (n, p) in enumerate(products)],
)

reps = ["Priya Nandakumar", "Tom Ashgrove", "Marta Zielinska", "Owen Pritchett", "Leila Farrokh"]
orders = []
for i, day in enumerate(sorted(R.randrange(366) for _ in range(1040))):
    name, price = R.choice(products)
    qty = R.randint(3, 120)
    orders.append(
        [
            f"O{50001 + i}",
            date(2024, 1, 1) + timedelta(day),
            R.choice(customers)[0],
            name,
            qty,
            money(price),
            money(price * qty),
            R.choice(reps),
        ]
    )
table(
    "sales/orders_2024.csv",
    "order_id,order_date,customer_id,product,quantity,unit_price,total,sales_rep",
    orders,
)

invoices = []
for i, day in enumerate(sorted(R.randrange(366) for _ in range(960))):
    c = R.choice(customers)
    issued = date(2024, 1, 1) + timedelta(day)
    invoices.append(
        [
            f"INV-{7001 + i}",
            c[1],
            issued,
            issued + timedelta(c[4]),
            money(R.randint(4000, 190000)),
            "unpaid" if R.random() < (0.35 if day > 290 else 0.04) else "paid",
        ]
    )
table("accounts/invoices.csv", "invoice_no,customer,issued,due,amount_gbp,status", invoices)

stock: list[list[str | int]] = []
for name, _ in products:
    for colour in ["white", "cream", "grey", "blue", "green", "red", "yellow", "black", "brown", "pink"]:
        for pack in (1, 5, 10, 25, 50, 100):
            level = R.choice([20, 40, 60])
            have = R.randint(0, 620)
            stock.append(
                [
                    f"S{3001 + len(stock)}",
                    name,
                    colour,
                    pack,
                    have + (have == level),
                    level,
                    R.choice("ABCDEF") + str(R.randint(1, 24)),
                ]
            )
table("warehouse/stock.csv", "item_code,product,colour,pack_size,in_stock,reorder_level,shelf", stock)

staff = [(n, "Sales") for n in reps] + [
    ("Gwen Halloran", "Management"),
    ("Dev Okonedo", "Accounts"),
    ("Ruth Illingby", "Accounts"),
    ("Callum Breck", "Warehouse"),
    ("Sunita Varrow", "Warehouse"),
    ("Jonas Wexley", "Warehouse"),
    ("Beth Corrigal", "Office"),
]
table(
    "hr/staff.csv",
    "name,department,extension,email",
    [[n, d, 210 + i, n.lower().replace(" ", ".") + "@example.com"] for i, (n, d) in enumerate(staff)],
)

sections = {
    "Welcome": (
        "We have supplied paper and packaging to small businesses since 1998. "
        "This handbook describes how we work together."
    ),
    "Working hours": (
        "The office is open from 08:30 to 17:00. The warehouse starts at 07:00. "
        "A full working week is 37.5 hours."
    ),
    "Probation": "New colleagues serve a probation of four months, with a review halfway through.",
    "Pay": "Salaries are paid on the 26th of each month, or on the last working day before it.",
    "Overtime": "Overtime must be agreed beforehand and is paid at time and a half.",
    "Annual leave": (
        "Full-time staff have 27 days of annual leave plus public holidays. "
        "Up to 6 unused days may be carried into the next year. "
        "Carried days lapse if they are not taken by 30 April."
    ),
    "Sickness": (
        "Ring your manager before 09:15 on the first day. A doctor's note is needed from the eighth day."
    ),
    "Family leave": (
        "Tell your manager fifteen weeks ahead of planned maternity, paternity or adoption leave."
    ),
    "Bereavement": "We give five paid days after the death of a close relative.",
    "Working from home": (
        "Office staff may work from home on two days a week. Everybody comes in on Tuesdays."
    ),
    "Business travel": (
        "Book standard class for rail journeys. Using your own car is reimbursed at 42p per mile. "
        "Hotels are capped at £115 a night."
    ),
    "Expenses": (
        "Hand in claims with receipts within 60 days. Evening meals away from home are covered up to £28."
    ),
    "Company vans": (
        "Check tyres, lights and mirrors before the first trip of the day. Vans are not for private use."
    ),
    "Training": "Each colleague has a training budget of £650 a year.",
    "Appraisals": "Appraisals take place each February and set three goals for the year.",
    "Computers": "Lock your screen when you leave your desk. Only the office manager installs software.",
    "Customer data": (
        "Customer records stay on company systems and are deleted seven years after the last order."
    ),
    "Gifts": "Gifts worth more than £35 go in the gift register.",
    "Fire safety": "The assembly point is the far end of the car park. The alarm is tested on Wednesdays.",
    "First aid": "First aid boxes hang in the kitchen and beside the loading door. Record every accident.",
    "Lifting": "Loads above 20 kg need two people or a trolley.",
    "Visitors": "Visitors sign in at reception and wear a yellow vest in the warehouse.",
    "Grievances": "Raise a grievance in writing. You will be invited to a meeting within ten working days.",
    "Discipline": "The stages are a conversation, a written warning and a final warning.",
    "Leaving": "After probation the notice period is five weeks. Return keys and equipment on your last day.",
    "Quick reference": "- Pay day: the 26th\n- Mileage: 42p per mile\n- Hotel cap: £115\n- Evening meal: £28",
}
general = [
    (
        "If you are unsure how this section applies to you, speak to your line manager first; "
        "most questions are settled in a short conversation."
    ),
    (
        "Part-time and fixed-term colleagues are covered in the same way as everybody else, "
        "in proportion to their hours where that is relevant."
    ),
    (
        "Managers are expected to apply these rules evenly and to keep a short written note of any exception "
        "that they agree to."
    ),
    "The office keeps the forms that go with this section and will help you to fill them in if you ask.",
    (
        "We review this section once a year and announce any change at the monthly meeting before it takes "
        "effect."
    ),
    "Where your own contract of employment is more generous than this section, your contract applies.",
    (
        "Records made under this section are confidential and are seen only by the people who need them for "
        "their work."
    ),
    (
        "During the busy weeks before Christmas, "
        "please allow a little longer than usual for a reply to any request."
    ),
    (
        "Agency workers should follow the same practice while on our premises and take contractual questions "
        "to their agency."
    ),
    "Suggestions for making this simpler are welcome and can be left in the box beside the kitchen door.",
]
text = f"# {FIRM}: staff handbook\n"
for i, (title, body) in enumerate(sections.items(), 1):
    s = R.sample(general, 9)
    text += f"\n## {i}. {title}\n\n{body}\n\n" + "\n\n".join(" ".join(s[k : k + 3]) for k in (0, 3, 6)) + "\n"
put("hr/handbook.md", text)

for slug, party, service, fee, notice in [
    ("sparklewren", "Sparklewren Services", "cleaning of the offices on three evenings a week", 640, 75),
    ("vantrundle", "Vantrundle Leasing", "lease and servicing of two delivery vans", 1180, 90),
    ("bytemoss", "Bytemoss Systems", "computer support and backups", 495, 30),
    ("oakenshaw_yard", "Oakenshaw Yard Estates", "rent of warehouse unit 4", 3250, 180),
    ("copperfinch", "Copperfinch Copiers", "rental of one colour copier", 135, 60),
    ("nightheron", "Nightheron Alarms", "monitoring of the intruder alarm", 88, 28),
]:
    put(
        f"contracts/{slug}_agreement.md",
        f"""# Agreement with {party}

Between {FIRM} (the Customer) and {party} (the Supplier).

## 1. Subject
The Supplier provides {service}.

## 2. Term
This agreement begins on 1 February 2023 and continues until terminated.

## 3. Charges
The Customer pays £{fee:,} a month plus VAT, within 21 days of the invoice.

## 4. Standards
The Supplier uses reasonable skill and care and puts right any fault at its own cost.

## 5. Termination
Either party may terminate by giving {notice} days' written notice.

## 6. Law
The law of England and Wales applies. Notices go to {slug}@example.com.
""",
    )

topics = [
    "The stocktake found only small differences. Callum will relabel aisle C.",
    "Appraisal dates were agreed. Gwen will send invitations.",
    "The website needs new photographs. Leila will collect quotes.",
    "The forklift failed its inspection again. Callum will compare repair and replacement.",
    "Summer holiday cover was agreed. Beth will keep the calendar.",
    (
        "Decided: replace the forklift with a used electric one from Liftwick Plant for £13,750. "
        "Sunita Varrow will place the order."
    ),
    "The new forklift has arrived and driver training is complete.",
    "Paper prices are rising. Dev will review margins.",
    "The trade fair brought eleven new enquiries. Tom will follow up.",
    "Late payers were discussed. Ruth will send reminders.",
    "The Christmas lunch is booked. Beth will collect menu choices.",
    "Next year's budget was approved without changes.",
]
for m, topic in enumerate(topics, 1):
    held = date(2024, m, 8)
    held += timedelta((1 - held.weekday()) % 7)
    put(
        f"minutes/{held}_monthly_meeting.md",
        f"# Monthly meeting, {held}\n\nPresent: {', '.join(n for n, _ in R.sample(staff, 8))}\n\n"
        "## Previous minutes\nAccepted.\n\n## Sales\n"
        f"Trade was {R.choice(['steady', 'brisk', 'a little slow'])}.\n\n"
        f"## Main business\n{topic}\n\n## Safety\nNo accidents were reported.\n",
    )

for c in customers[1:30:5]:
    put(
        f"letters/{c[1].lower().replace(' ', '_')}_terms.txt",
        f"{FIRM}\n\nDear {c[1]} team,\n\n"
        f"Thank you for opening an account. Your payment terms are {c[4]} days.\n\nYours sincerely,\n"
        "Dev Okonedo\n",
    )
put(
    "letters/open_day_invitation.txt",
    f"""{FIRM}

Dear customer,

Please join us for our open day on Friday 16 May 2025.
Doors open at 10:00 and we finish at 16:00.
Parking is available in Tanner Street.

Kindly reply to Beth Corrigal at office@example.com.

Yours sincerely,
Gwen Halloran
""",
)
for name in ["catalogue_text", "delivery_terms", "newsletter_autumn", "price_rise_notice"]:
    put(f"marketing/{name}.txt", f"{name.replace('_', ' ').capitalize()}\n\nApproved wording, {FIRM}.\n")
    put(
        f"marketing/{name}_draft.txt",
        f"{name.replace('_', ' ').capitalize()}\n\nFirst attempt, still to be read by Gwen.\n",
    )
