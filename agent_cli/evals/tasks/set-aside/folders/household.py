"""A fictional family's folder, with the papers of their choir.

All data is model-written; photos are placeholders.
"""

import os
import random
from datetime import date, timedelta
from pathlib import Path

R = random.Random(2909)


def put(name: str, data: str | bytes) -> None:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(data if isinstance(data, bytes) else data.encode())
    os.utime(name, (1736150400, 1736150400))


def pdf(title: str) -> str:
    return f"%PDF-1.4\n1 0 obj << /Title ({title}) >> endobj\ntrailer << /Info 1 0 R >>\n%%EOF\n"


def jpeg() -> bytes:
    return b"\xff\xd8\xff\xe0\x00\x10JFIF\x00" + R.randbytes(R.randint(800, 4000)) + b"\xff\xd9"


shops = {
    "groceries": (["Turnip & Tin", "Marketmole", "Crumbhouse Bakery"], 400, 7500),
    "transport": (["Tramwell", "Fuelfox"], 250, 6000),
    "eating out": (["Noodle Newt", "Cafe Pimpernook"], 700, 5500),
    "health": (["Pillbury Chemist"], 300, 3500),
    "home": (["Hammerling DIY"], 500, 9000),
    "leisure": (["Cinemoth", "Splashwick Pool"], 600, 4000),
}
rows = []
for day in sorted(R.randrange(366) for _ in range(920)):
    category = R.choices(list(shops), [8, 4, 2, 1, 1, 2])[0]
    names, low, high = shops[category]
    rows.append(
        f"{date(2024, 1, 1) + timedelta(day)},{R.choice(names)},{category},{R.randint(low, high) / 100:.2f}\n"
    )
put("money/spending_2024.csv", "date,shop,category,amount_eur\n" + "".join(rows))

first = [
    "Anke",
    "Bernd",
    "Carla",
    "Dieter",
    "Elif",
    "Frauke",
    "Gregor",
    "Hanna",
    "Ilse",
    "Jörg",
    "Katrin",
    "Lutz",
]
last = ["Amselried", "Birkenhauer", "Dornfink", "Eschenroth", "Falkenmoos", "Grünlich", "Holunder"]
rows = []
for i in range(58):
    a, b = first[i % 12], last[i % 7]
    mail = f"{a}.{b}@example.com".lower().replace("ö", "oe").replace("ü", "ue")
    rows.append(
        f"{i + 1};{a};{b};{R.choice(['Sopran', 'Alt', 'Tenor', 'Bass'])};{mail};"
        f"{'nein' if R.random() < 0.27 else 'ja'}\n"
    )
put("chor/mitglieder.csv", "Nr;Vorname;Nachname;Stimme;E-Mail;Beitrag_bezahlt\n" + "".join(rows))
put(
    "chor/satzung.md",
    "# Satzung des Chors Nebelkehlchen\n\n## § 1 Zweck\nDer Chor pflegt den gemeinsamen Gesang.\n\n"
    "## § 2 Beitrag\nDer Jahresbeitrag beträgt 84 Euro.\n\n## § 3 Austritt\n"
    "Der Austritt ist zum Jahresende möglich.\n",
)
put("chor/proben.txt", "Proben: donnerstags 19:30 im Gemeindesaal.\nIn den Schulferien wird nicht geprobt.\n")

put("lists/shopping.txt", "milk\neggs\nrye bread\nwashing-up liquid\ntomatoes\nbutter\ncat litter\n")
put(
    "lists/todo.md",
    "# To do\n\n- [ ] Book the chimney sweep\n- [x] Renew the library cards\n"
    "- [ ] Take the bikes for a service\n- [ ] Send back the blue coat\n",
)
put(
    "papers/home_insurance.md",
    """# Umbrellock Mutual: home contents policy

Policy number: UM-4471-902
Annual premium: EUR 238.40

## Cover
Contents are insured up to EUR 68,000. Bicycles are insured up to EUR 1,200 each.

## Excess (the part of each claim that you pay)
- Fire: EUR 100
- Theft: EUR 150
- Water damage: EUR 375
- Glass breakage: EUR 50

## Claims
Write to claims@example.com within 14 days and keep damaged items for inspection.
""",
)
put(
    "papers/internet_contract.md",
    "# Fibreferret home internet\n\nMonthly price: EUR 34.90. Minimum term: 24 months from 1 June 2024.\n"
    "Support: help@example.com\n",
)
put(
    "papers/boiler_service.txt",
    "Warmwort Heating serviced the boiler on 9 October 2024. No faults. Next service in twelve months.\n",
)
for name, items, method in [
    (
        "lentil_soup",
        ["250 g red lentils", "2 carrots", "1 onion", "1 l stock"],
        "Simmer for 25 minutes and blend.",
    ),
    ("pancakes", ["200 g flour", "2 eggs", "350 ml milk"], "Whisk, rest and fry thinly."),
    (
        "apple_crumble",
        ["5 apples", "150 g flour", "100 g butter", "80 g sugar"],
        "Bake for 35 minutes at 180 C.",
    ),
    (
        "tomato_risotto",
        ["300 g rice", "6 tomatoes", "1 l stock", "50 g parmesan"],
        "Stir in the stock a ladle at a time.",
    ),
]:
    put(
        f"recipes/{name}.md",
        f"# {name.replace('_', ' ').capitalize()}\n\n" + "".join(f"- {x}\n" for x in items) + f"\n{method}\n",
    )

n = 2040
for album, count in (("seaside", 17), ("birthday", 11), ("garden", 9)):
    for _ in range(count):
        n += R.randint(1, 4)
        put(f"photos/{album}/IMG_{n}.jpg", jpeg())
for name in [
    "bus_timetable",
    "dishwasher_manual",
    "school_calendar",
    "concert_tickets",
    "tax_form",
    "parcel_label",
    "museum_map",
]:
    put(f"downloads/{name}.pdf", pdf(name))
put("downloads/wallpaper.jpg", jpeg())
put("downloads/sofa_idea.jpg", jpeg())
put("downloads/packing_ideas.txt", "sun hats\ntravel plug\ncard games\n")
for m in range(1, 13):
    put(f"money/statements/Statement {m:02d}-2024.pdf", pdf(f"Statement for month {m}"))
