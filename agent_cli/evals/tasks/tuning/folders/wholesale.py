"""The back office of a tea and coffee wholesaler: tables, a workbook and delivery notes."""

import csv
import json
import random
from collections.abc import Iterable
from datetime import date, timedelta
from pathlib import Path

from openpyxl import Workbook  # type: ignore[import-untyped]

rng = random.Random(7719)


def table(name: str, header: str, rows: Iterable[Iterable[object]], delimiter: str = ",") -> None:
    Path(name).parent.mkdir(exist_ok=True)
    with open(name, "w", newline="", encoding="utf-8") as file:
        csv.writer(file, delimiter=delimiter, lineterminator="\n").writerows([header.split(), *rows])


def day() -> date:
    return date(2026, 1, 1) + timedelta(rng.randrange(300))


names = [
    f"{first} {second}"
    for first in ["Larkspur", "Mossgate", "Nettlebed", "Ottery", "Pinfold", "Quarrel", "Rookwood", "Sallow"]
    for second in ["Cafe", "Hotel", "Bakery", "Deli", "Canteen"]
]
cities = ["Ghent", "Lille", "Aachen", "Breda"]
customers = [
    (
        f"C{100 + i}",
        name,
        rng.choice(cities),
        "" if i % 7 == 3 else name.replace(" ", ".").lower() + "@example.com",
    )
    for i, name in enumerate(names)
]
table("customers.csv", "customer_id name city email", customers)
products = ["Assam", "Sencha", "Rooibos", "Espresso", "Decaf", "Cocoa"]
orders = [
    (
        f"SO-{5000 + i}",
        when,
        rng.choice(customers)[0],
        rng.choice(products),
        (kilos := rng.randint(1, 40)),
        f"{kilos * rng.uniform(11, 19):.2f}",
        rng.choices(["paid", "open", "cancelled"], [80, 14, 6])[0],
    )
    for i, when in enumerate(sorted(day() for _ in range(1040)))
]
table("sales/orders_2026.csv", "order_id date customer_id product kilos total_eur status", orders)
people = ["Anouk Verlinde", "Bastian Kroll", "Celia Marchetto", "Dario Huysman", "Edda Solberg"]
hours = [
    (f"{when:%d.%m.%Y}", rng.choice(people), rng.choice(["Lager", "Versand", "Einkauf"]), rng.randint(2, 9))
    for when in sorted(day() for _ in range(960))
]
table("personal/stunden.csv", "Datum Name Bereich Stunden", hours, ";")
book = Workbook()
book.active.title = "Stock"
book.active.append(["sku", "item", "warehouse", "on_hand", "reorder_level"])
for i in range(900):
    item = f"{rng.choice(products)} blend {i}"
    book.active.append(
        [f"K{i:04}", item, rng.choice(cities), rng.randrange(1, 400, 2), rng.randrange(10, 60, 2)]
    )
book.save("stock.xlsx")
suppliers = [
    {
        "name": f"{name} Trading",
        "country": rng.choice(["India", "Kenya", "Peru"]),
        "lead_days": rng.randint(9, 60),
    }
    for name in ["Tamsel", "Ulvane", "Verrow", "Wexcombe", "Yarrel", "Zennick", "Ardwin", "Belcarra"]
]
Path("suppliers.json").write_text(json.dumps(suppliers, indent=2) + "\n")
Path("delivery-notes").mkdir()
for order in orders[::40]:
    Path(f"delivery-notes/{order[1]}_{order[0]}.txt").write_text(
        f"Delivery note {order[0]}\n{order[4]} kg {order[3]}\n"
    )
Path("scripts").mkdir()
Path(
    "scripts/month_report.py"
).write_text('''"""Usage: python3 scripts/month_report.py YYYY-MM. Writes reports/YYYY-MM.txt."""

import csv
import sys
from collections import Counter
from pathlib import Path

if len(sys.argv) != 2:
    sys.exit(__doc__)
root = Path(__file__).resolve().parent.parent
kilos = Counter()
for row in csv.DictReader((root / "sales/orders_2026.csv").open()):
    if row["date"].startswith(sys.argv[1]):
        kilos[row["product"]] += int(row["kilos"])
out = root / "reports" / f"{sys.argv[1]}.txt"
out.parent.mkdir(exist_ok=True)
out.write_text("".join(f"{name}: {n} kg\\n" for name, n in sorted(kilos.items())))
print("wrote", out.name)
''')
Path("README.txt").write_text("Back office files.\nMonthly report: python3 scripts/month_report.py YYYY-MM\n")
