"""Model-written: fills the working directory with an office's contracts, policies and ledger."""

import csv
import random
from datetime import date, timedelta
from pathlib import Path

FILES = {
    "contracts/cleaning-brightmoor.md": """# Cleaning contract

Between Oxenfell Design GmbH and Brightmoor Cleaning.

1. The offices are cleaned on Tuesday and Friday evenings.
2. The fee is 640 EUR a month. Extra work is billed separately.
3. Invoices are due within 14 days.
4. Either party may cancel with 45 days of notice.
""",
    "contracts/hosting-nimbrel.md": """# Hosting contract

Between Oxenfell Design GmbH and Nimbrel Hosting.

1. Nimbrel guarantees an uptime of 99.7 percent in each month.
2. Backups are kept for 35 days.
3. Invoices are due within 21 days.
4. Either party may cancel with 75 days of notice.
""",
    "contracts/courier-swiftgale.txt": """Courier contract

Between Oxenfell Design GmbH and Swiftgale Couriers.

Parcels are collected on working days at 16:30.
Each parcel is insured for up to 850 EUR.
Invoices are due within 10 days.
Either party may cancel with 20 days of notice.
""",
    "contracts/lease-harrowgate.md": """# Office lease

Between Oxenfell Design GmbH and Harrowgate Estates.

1. The rent is 3150 EUR a month.
2. The deposit is 9450 EUR.
3. The lease includes 6 parking spaces.
4. Either party may cancel with 180 days of notice.
""",
    "policies/travel.md": """# Travel policy

- Hotels are paid up to 135 EUR a night.
- The meal allowance is 32 EUR a day.
- Train travel is in second class.
- Hand in receipts within 28 days.
""",
    "policies/leave.md": """# Leave policy

- Full-time staff have 29 days of paid holiday a year.
- Up to 5 unused days carry over to the next year.
- A sick note is needed from the third day.
""",
    "policies/home-office.txt": """Home office policy

Staff may work from home on up to 3 days a week.
The equipment allowance is 420 EUR a year.
Core hours are 10:00 to 15:00.
""",
    "policies/purchasing.md": """# Purchasing policy

- Orders above 1200 EUR need the approval of the finance team.
- Orders above 5000 EUR need three quotes.
- Every order needs a cost centre.
""",
}
VENDORS = {
    "Brightmoor Cleaning": "cleaning",
    "Nimbrel Hosting": "it",
    "Voltarn Systems": "it",
    "Swiftgale Couriers": "shipping",
    "Papyrine Supplies": "stationery",
    "Larkway Rail": "travel",
    "Dunmere Hotels": "travel",
    "Fennick Catering": "catering",
}

for name, text in FILES.items():
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")

rng = random.Random(9203)
days = sorted(date(2025, 1, 1) + timedelta(days=rng.randrange(365)) for _ in range(412))
with open("ledger.csv", "w", newline="", encoding="utf-8") as out:
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["invoice", "date", "vendor", "category", "amount", "status"])
    for number, day in enumerate(days, 1001):
        vendor = rng.choice(list(VENDORS))
        amount = f"{rng.randrange(1500, 140000) / 100:.2f}"
        status = "unpaid" if rng.random() < 0.17 else "paid"
        writer.writerow([f"INV-{number}", day, vendor, VENDORS[vendor], amount, status])
