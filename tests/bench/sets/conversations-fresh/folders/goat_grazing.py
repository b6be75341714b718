"""Model-written: builds the office folder of an invented firm that hires out goats to clear scrub."""

import csv
import random
from datetime import date, timedelta
from pathlib import Path

# Client: site, days of notice, days to pay, late fee in euros.
CLIENTS = {
    "Quillmoor Rail": ("railway embankments", 90, 30, 85),
    "Tarnwick Solar": ("ground between the solar panels", 60, 21, 40),
    "Ombrey Vineyards": ("fallow terraces", 45, 14, 55),
    "Skerrow Waterworks": ("reservoir banks", 120, 28, 70),
}

CONTRACT = """# Grazing contract: {client}

Between Nettlecombe Goat Hire and {client}.

## Work

Nettlecombe Goat Hire supplies goats, fencing and a herder to clear the {site}.
The client provides drinking water and access for a trailer.

## Payment

Invoices are due within {pay} days. The late fee is EUR {fee} per overdue invoice.

## Termination

Either party may end this contract with {notice} days of written notice.
"""

POLICIES = {
    "expenses.md": """# Staff expenses

The mileage rate for a private car is EUR 0.43 per km.
Meals on an overnight watch are refunded up to EUR 26 a day.
Hand in receipts by the fifth of the next month.
""",
    "animal-welfare.md": """# Animal welfare

Each herd rests for 4 days between sites.
No journey in the trailer may last more than 3 hours.
Walk each site for yew, laurel and rhododendron before unloading.
""",
    "fencing.txt": """Fencing policy

Electric netting must be at least 115 cm high.
Test it each morning. It must read 4500 volts or more.
Beside a road or railway, put up a second line.
""",
    "leave.txt": """Leave policy

Herders have 27 days of paid leave a year.
Ask for leave with 10 days of notice. No leave is given in the kidding season.
""",
}


def main():
    rng = random.Random(5822)
    Path("contracts").mkdir()
    Path("policies").mkdir()
    for client, (site, notice, pay, fee) in CLIENTS.items():
        text = CONTRACT.format(client=client, site=site, notice=notice, pay=pay, fee=fee)
        Path("contracts", client.lower().replace(" ", "-") + ".md").write_text(text, encoding="utf-8")
    for name, text in POLICIES.items():
        Path("policies", name).write_text(text, encoding="utf-8")

    disputed = set(rng.sample(range(408), 4))
    days = sorted(rng.randrange(270) for _ in range(408))
    with open("jobs.csv", "w", newline="", encoding="utf-8") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(["job_id", "date", "client", "herd", "goats", "hectares", "amount_eur", "status"])
        for n, day in enumerate(days):
            hectares = rng.randint(3, 48) / 10
            status = rng.choices(["paid", "unpaid", "cancelled"], [68, 20, 12])[0]
            table.writerow(
                [
                    f"J{1001 + n}",
                    date(2025, 3, 1) + timedelta(days=day),
                    rng.choice(list(CLIENTS)),
                    rng.choice(["Bramble", "Thistle", "Gorse", "Sorrel", "Bracken"]),
                    rng.randint(12, 70),
                    hectares,
                    f"{150 + hectares * rng.uniform(280, 420):.2f}",
                    "disputed" if n in disputed else status,
                ]
            )


if __name__ == "__main__":
    main()
