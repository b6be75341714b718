"""Build the back-office folder of a fictional coffee wholesaler."""

import csv
import json
import random
from collections.abc import Sequence
from datetime import date, timedelta
from pathlib import Path

RNG = random.Random(8101)
PRODUCTS = [
    ("CF-101", "Harbour Blend", 18.50),
    ("CF-102", "Harbour Blend Decaf", 19.75),
    ("CF-103", "Night Shift Espresso", 21.00),
    ("CF-104", "Highland Filter", 24.40),
    ("CF-105", "Sunday Roast", 16.90),
    ("CF-106", "Winter Reserve", 29.50),
]
STEMS = [
    "Quillmoor",
    "Brindlewick",
    "Ottershy",
    "Fennowick",
    "Larkhollow",
    "Tansyford",
    "Mossgrin",
    "Wrenbury",
]
TRADES = ["Cafe", "Hotel", "Bakery", "Bistro", "Deli"]
STAFF = ["Ines Varnholt", "Tobin Askwright", "Mira Oduvane", "Casper Lindqvale"]
TEXTS = {
    "README.txt": "Pelican Ember Coffee Ltd, back office.\nOrders are exported to sales/ once a year.\n",
    "letters/price_notice.md": """# Notice of price change

Pelican Ember Coffee Ltd, 14 Kiln Yard, Marlpool

Dear customer,

From 1 March 2026 our wholesale prices will rise by 4%.
Orders placed before 1 March 2026 will be billed at the current prices.
Delivery stays free for orders over 150 EUR.

Our spring tasting takes place on 21 March 2026, and you are welcome to join us.

Kind regards,
Ines Varnholt
""",
    "letters/welcome.txt": """Dear new customer,

Thank you for chosing Pelican Ember. You will recieve your first delivery within five working days.
Invoices are sent seperately by email to accounts contacts.
Please check that your delivery adress is correct.

Best wishes,
Mira Oduvane
""",
    "office/phone_list.md": """# Phone list

| Name | Role | Extension |
|---|---|---|
| Ines Varnholt | Director | 201 |
| Tobin Askwright | Head roaster | 214 |
| Mira Oduvane | Accounts | 207 |
| Casper Lindqvale | Deliveries | 219 |
""",
    "office/todo.md": """# To do

- [x] Renew van insurance
- [ ] Order valve bags
- [ ] Book grinder service
- [x] Send January statements
- [ ] Book fire inspection
""",
    "meetings/2026-01-12.md": """# Team meeting, 12 January 2026

The spring tasting is pencilled in for 14 March at the roastery, with a budget of 600 EUR.
Casper reports that the small van needs new tyres.
""",
    "meetings/2026-01-26.md": """# Team meeting, 26 January 2026

The roastery is too small for the spring tasting. It moves to the Old Ropeworks on 21 March.
The budget goes up to 950 EUR.

Tobin will order the sample bags by 6 February.
Mira will send the invitations by 13 February.
The new label design was discussed, but nothing was decided.
Casper will hire the glassware by 27 February.
""",
    "suppliers/kestrelbag.txt": "Kestrelbag\nValve bags, 1 kg: 0.42 EUR each\nDelivery: 90 EUR per order\n",
    "suppliers/sackwell.txt": "Sackwell & Daughters\nValve bags, 1 kg: 0.45 EUR each\nDelivery: free\n",
    "suppliers/pouchery.txt": "The Pouchery\nValve bags, 1 kg: 0.39 EUR each\nDelivery: 160 EUR per order\n",
}


def write(name: str, text: str) -> None:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def table(name: str, header: str, rows: Sequence[Sequence[object]]) -> None:
    write(name, header + "\n")
    with Path(name).open("a", encoding="utf-8", newline="") as out:
        csv.writer(out, lineterminator="\n").writerows(rows)


def main() -> None:
    for name, text in TEXTS.items():
        write(name, text)
    customers = []
    for number, name in enumerate(f"{stem} {trade}" for stem in STEMS for trade in TRADES):
        email = name.lower().replace(" ", ".") + "@example.com"
        region = RNG.choice(["North", "South", "East", "West"])
        customers.append([f"C{number + 1:03}", name, region, email, RNG.choice(["14", "30"])])
    table("sales/customers.csv", "customer_id,name,region,email,terms_days", customers)
    table("sales/price_list.csv", "sku,product,price_per_kg", [[s, n, f"{p:.2f}"] for s, n, p in PRODUCTS])
    orders = []
    for number in range(1040):
        day = date(2025, 1, 1) + timedelta(days=number * 365 // 1040)
        _, product, price = RNG.choice(PRODUCTS)
        kg = RNG.randint(2, 40)
        status = RNG.choices(["paid", "unpaid", "cancelled"], [88, 8, 4])[0]
        orders.append(
            [f"O{5000 + number}", day, RNG.choice(customers)[0], product, kg, f"{kg * price:.2f}", status]
        )
    table("sales/orders_2025.csv", "order_id,date,customer_id,product,kg,total_eur,status", orders)
    claims = []
    for number in range(180):
        day = date(2025, 1, 2) + timedelta(days=number * 2)
        category = RNG.choice(["Fuel", "Meals", "Parking", "Supplies"])
        claims.append([day, RNG.choice(STAFF), category, f"{RNG.uniform(4, 120):.2f}"])
    table("office/expenses_2025.csv", "date,employee,category,amount", claims)
    for month in range(1, 13):
        write(f"roastery/batch_report_2025-{month:02}.txt", f"Batches roasted: {RNG.randint(80, 140)}\n")
    for number in range(1, 6):
        write(
            f"inbox/invoice_{700 + number}.txt", f"Invoice {700 + number}\nDue: {RNG.randint(90, 900)} EUR\n"
        )
    for number in range(1, 4):
        write(f"inbox/delivery_note_{number}.txt", f"Delivery note {number}\nSacks: {RNG.randint(3, 20)}\n")
    shop = {
        "currency": "EUR",
        "free_delivery_from": 150,
        "delivery_days": ["Mon", "Wed", "Fri"],
        "min_order_kg": 2,
    }
    write("webshop/settings.json", json.dumps(shop, indent=2) + "\n")


if __name__ == "__main__":
    main()
