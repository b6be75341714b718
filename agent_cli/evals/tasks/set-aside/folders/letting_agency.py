"""Build the shared drive of a fictional letting agency."""

import random
from datetime import date, timedelta
from pathlib import Path

RNG = random.Random(8202)
TENANTS = [
    "Alba Renwicke",
    "Boris Tallowmere",
    "Cleo Marchbane",
    "Dario Fennimoor",
    "Edda Quistgard",
    "Farid Olmsley",
    "Greta Hollowine",
    "Hugo Pellandry",
    "Ilse Corvane",
    "Jonas Wickerby",
    "Kaia Dunmarrow",
    "Leon Ashgrieve",
]
RULES = {
    "Viewings": "Tenants in residence get at least 48 hours' notice of a viewing.",
    "References": "An applicant's yearly income must be at least 32 times the monthly rent.",
    "Deposits": "Deposits are returned within 18 working days of the check-out inspection.",
    "Inventories": "The tenant has 9 days to dispute the inventory.",
    "Keys": "A lost key costs the tenant 35 EUR and a lost entry fob costs 62 EUR.",
    "Rent collection": "The first reminder goes out when the rent is 4 days late.",
    "Repairs": "Agents may approve repairs of up to 275 EUR. Above that, Odile Brackwater must sign off.",
    "Emergencies": "Out of hours, burst pipes go to Drainwright Plumbing on 555-0142.",
    "Inspections": "Each flat is inspected every 6 months.",
    "Complaints": "Complaints are acknowledged in 3 working days and answered in full in 15 working days.",
    "Travel": "Staff using their own car are paid 0.38 EUR per kilometre.",
    "Records": "Tenant files are destroyed 7 years after the tenancy ends.",
}
WHO = ["The duty agent", "The branch team", "A new colleague", "The property manager", "The front desk"]
WHAT = [
    "notes each conversation in the property file",
    "keeps the owner informed in writing",
    "checks the details against the signed paperwork",
    "uses the current template from the shared drive",
    "raises anything unusual at the weekly meeting",
    "confirms the outcome to everyone involved",
]
WHY = [
    "so that nothing is lost at handover",
    "before closing the matter",
    "as a matter of routine",
    "without delay",
]
TEXTS = {
    "notices/water_shutoff.txt": """NOTICE TO RESIDENTS OF ALDER COURT

The water will be off on Tuesday 10 February from 09:00 to 13:00.
Please keep your taps closed during this time.
The lift is not affected.

Thistledown Lettings, office@example.org
""",
    "notices/hausordnung.md": """# Hausordnung

## Ruhezeiten
Die Nachtruhe gilt von 22:00 bis 6:00 Uhr.

## Waschküche
Die Waschküche ist von 8:00 bis 22:00 Uhr geöffnet.

## Müll
Die Tonnen werden am Dienstag geleert.
""",
    "listings/flat_07.md": """# Bright two-room flat

Rent: 980 EUR a month

## Features
- South-facing balcony
- Fitted kitchen

## Winter offer
First month at half price.
Valid until 31 January.

## Viewings
Write to viewings@example.org.
""",
    "mail/from_marchbane.txt": """From: cleo.marchbane@example.com
Subject: Bedroom radiator

Hello, the bedroom radiator in flat 3 has been cold since Sunday. Could you send somebody?
Cleo Marchbane
""",
    "templates/reminder.txt": "Dear tenant,\n\nYour rent is late. Call 555-0110.\n\nThistledown Lettings\n",
    "templates/renewal.txt": "Dear tenant,\n\nTo renew your lease, call 555-0110.\n\nThistledown Lettings\n",
    "templates/move_out.txt": "Dear tenant,\n\nBook your check-out on 555-0110.\nEmergencies: 555-0142.\n",
    "templates/welcome.txt": "Dear tenant,\n\nWelcome to Alder Court.\n\nThistledown Lettings\n",
}


def write(name: str, text: str) -> None:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def paragraph() -> str:
    return " ".join(f"{RNG.choice(WHO)} {RNG.choice(WHAT)} {RNG.choice(WHY)}." for _ in range(5))


def main() -> None:
    for name, text in TEXTS.items():
        write(name, text)
    parts = ["# Thistledown Lettings staff handbook"]
    for number, (title, rule) in enumerate(RULES.items(), 1):
        body = [paragraph() for _ in range(7)]
        body.insert(RNG.randint(1, 6), rule)
        parts += [f"## {number}. {title}", *body]
    write("staff_handbook.md", "\n\n".join(parts) + "\n")
    for flat, tenant in enumerate(TENANTS, 1):
        rent = 700 + 5 * RNG.randint(0, 90)
        pets = (
            "The tenant may keep one cat or dog."
            if flat in {2, 9, 11}
            else "The tenant may not keep animals."
        )
        clauses = [
            f"Thistledown Lettings lets flat {flat}, Alder Court, to {tenant}.",
            f"The lease runs from {date(2024, flat, 1)} to {date(2027, flat, 1) - timedelta(days=1)}.",
            f"The rent is {rent} EUR a month, due on the first day of the month.",
            f"The deposit is {rent * 2} EUR.",
            f"The tenant may end the lease early with {RNG.choice([30, 45, 60, 75])} days' written notice.",
            pets,
            "The tenant may not sublet the flat.",
        ]
        text = "".join(f"{number}. {clause}\n" for number, clause in enumerate(clauses, 1))
        write(f"leases/flat_{flat:02}.txt", "RESIDENTIAL LEASE\n\n" + text)
    rows = ["job;reported;building;trade;cost;status"]
    for number in range(960):
        day = date(2024, 1, 1) + timedelta(days=number * 730 // 960)
        building = RNG.choice(["Alder Court", "Birch House", "Cedar Row", "Damson Yard"])
        trade = RNG.choice(["plumbing", "electrical", "heating", "joinery", "roofing"])
        status = RNG.choices(["closed", "open"], [93, 7])[0]
        rows.append(f"J{1000 + number};{day};{building};{trade};{RNG.uniform(30, 900):.2f};{status}")
    write("repairs/jobs.csv", "\n".join(rows) + "\n")
    for number in range(1, 6):
        write(f"inspections/Report Flat {number}.txt", f"Flat {number}: smoke alarm tested, no damp found.\n")


if __name__ == "__main__":
    main()
