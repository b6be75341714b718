"""The folder of a small bookkeeping practice."""

import os
import random
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

RANDOM = random.Random(4101)


def put(name: str, text: str, day: str = "2025-01-10") -> None:
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text.rstrip("\n") + "\n", encoding="utf-8")
    stamp = datetime.fromisoformat(day).replace(hour=12, tzinfo=UTC).timestamp()
    os.utime(path, (stamp, stamp))


CLIENTS = [
    "Alder Bakery",
    "Brightwater Dental",
    "Copperfield Joinery",
    "Dunmore Haulage",
    "Eastgate Florists",
    "Foxglove Studio",
]
SUPPLIERS = {
    "Northline Rail": "Travel",
    "Citycab": "Travel",
    "Harbour Hotel": "Travel",
    "Paperwell": "Office",
    "Inkpoint": "Office",
    "Cloudnest": "Software",
    "Tallysoft": "Software",
    "Corner Deli": "Meals",
    "Voltera": "Utilities",
}


def days(count: int) -> list[date]:
    return sorted(date(2024, 1, 1) + timedelta(RANDOM.randrange(366)) for _ in range(count))


def tables() -> None:
    rows = ["date,voucher,supplier,category,net,vat,gross"]
    for n, day in enumerate(days(1020), 1):
        supplier = RANDOM.choice(list(SUPPLIERS))
        net = RANDOM.randrange(500, 60000)
        vat = round(net / 5)
        rows.append(
            f"{day},V{n:04},{supplier},{SUPPLIERS[supplier]},{net / 100:.2f},{vat / 100:.2f},"
            f"{(net + vat) / 100:.2f}"
        )
    put("books/expenses_2024.csv", "\n".join(rows))
    rows = ["invoice,client,issued,due,amount,status"]
    for n, day in enumerate(days(960), 1):
        status = RANDOM.choices(["paid", "open", "cancelled"], [86, 11, 3])[0]
        rows.append(
            f"INV-{n:04},{RANDOM.choice(CLIENTS)},{day},{day + timedelta(30)},"
            f"{RANDOM.randrange(8000, 240000) / 100:.2f},{status}"
        )
    put("books/invoices_2024.csv", "\n".join(rows))
    rows = ["date,role,client,hours,billable"]
    for day in days(1050):
        role = RANDOM.choice(["Partner", "Manager", "Senior", "Trainee"])
        rows.append(
            f"{day},{role},{RANDOM.choice(CLIENTS)},{RANDOM.randrange(1, 25) / 4},"
            f"{RANDOM.choice(['yes', 'yes', 'yes', 'no'])}"
        )
    put("time/timesheet_2024.csv", "\n".join(rows))
    put("time/rates.csv", "role,hourly_rate\nPartner,210\nManager,150\nSenior,110\nTrainee,55")
    rows = ["Buchungstag;Gegenkonto;Verwendungszweck;Betrag"]
    for day in days(980):
        party = RANDOM.choice(
            ["Stadtwerke Lindau", "Großhandel Süd", "Kartenumsatz", "Bürobedarf Nord", "Paketdienst West"]
        )
        cents = RANDOM.randrange(1000, 95000) * (1 if party == "Kartenumsatz" else -1)
        rows.append(
            f"{day:%d.%m.%Y};{party};Beleg {RANDOM.randrange(10000, 99999)};"
            + f"{cents / 100:.2f}".replace(".", ",")
        )
    put("bank/kontoauszug_2024.csv", "\n".join(rows))


def handbook() -> None:
    topics = {
        "Working hours": "Core hours are 10:00 to 15:30. Overtime is taken as time off.",
        "Holidays": "Full-time staff have 27 days of holiday. Up to 4 days may be carried over.",
        "Sickness": "Tell the office manager by 09:00 on the first day of absence.",
        "Client onboarding": "No work starts before the engagement letter is signed.",
        "Rail and air travel": "Book standard class. Flights need the approval of a partner.",
        "Mileage": "Use of a private car is repaid at EUR 0.38 per kilometre.",
        "Accommodation": "Hotels are repaid up to EUR 115 a night, or EUR 165 a night in capital cities.",
        "Meals": "Meals away from the office are repaid up to EUR 32 a day.",
        "Gifts": "Gifts worth more than EUR 45 go in the gift register.",
        "Training": "Each employee has a yearly training budget of EUR 1,400.",
        "Equipment": "Laptops are replaced every four years.",
        "Expense claims": "Claims must reach the office manager within 21 days of the expense.",
        "Record keeping": "Client records are kept for ten years.",
        "Complaints": "A partner answers every complaint within five working days.",
    }
    general = [
        "The office manager keeps the records on {} and makes them available to the partners on request.",
        "Staff who are unsure how the rules on {} apply should ask their line manager before they act.",
        "Exceptions to the rules on {} are given in writing and do not set a precedent for later cases.",
        "The partners review the section on {} every year and announce any change at the staff meeting.",
        "Part-time and temporary staff follow the same procedure for {} as their full-time colleagues.",
        "New colleagues are taken through the practice's approach to {} during their induction.",
        (
            "Where a client's own terms on {} are stricter than ours, raise the matter with the "
            "engagement partner."
        ),
        "Questions about {} that come up repeatedly are collected and answered in the next edition.",
    ]
    parts = ["# Staff handbook"]
    for n, (topic, rule) in enumerate(topics.items(), 1):
        lines = [line.format(topic.lower()) for line in RANDOM.sample(general, 7)]
        lines.insert(RANDOM.randrange(3), rule)
        parts += [f"## {n}. {topic}", *lines]
    put("office/staff-handbook.md", "\n\n".join(parts))


def papers() -> None:
    for n, client in enumerate(CLIENTS):
        slug = client.lower().replace(" ", "-")
        put(
            f"clients/{slug}/engagement.md",
            (
                f"# Engagement letter: {client}\n\nServices: bookkeeping, payroll and VAT returns.\n\n"
                f"Monthly retainer: EUR {380 + n * 70}\n\nPayroll fee: EUR {60 + n * 5} per run\n\n"
                "Payment terms: 30 days\n\nEither side may end this engagement on three months' notice."
            ),
        )
        put(
            f"clients/{slug}/details.txt",
            (
                f"Client: {client}\nClient number: C-{2140 + n * 13}\n"
                f"Address: {7 + n * 9} Mill Road, Westhaven\nEmail: accounts@{slug}.example\n"
                f"Phone: 555 01{20 + n}\nYear end: {['31 March', '30 June', '31 December'][n % 3]}"
            ),
        )
    for n, day in enumerate(days(14)):
        kind = ["receipt", "statement", "receipt", "payslip"][n % 4]
        put(
            f"inbox/{kind}_{day}.txt",
            f"Scanned {kind}\nDate: {day}\nTotal: EUR {RANDOM.randrange(20, 900)}.00",
            str(day),
        )
    put(
        "templates/reminder.txt",
        (
            "To: {client}\nSubject: Payment reminder for {invoice}\n\n"
            "Dear Sir or Madam,\n\nOur invoice {invoice} for EUR {amount} was due on {due} and is still "
            "unpaid.\nPlease transfer the amount within 10 days.\n\n"
            "Kind regards\nAccounts department"
        ),
    )
    put(
        "office/todo.md",
        (
            "# Month end\n\n- [x] Import bank statement\n- [ ] Reconcile petty cash\n"
            "- [ ] Submit VAT return\n- [ ] Run payroll\n- [ ] Send payment reminders\n"
            "- [ ] Review VAT codes"
        ),
    )


tables()
handbook()
papers()
