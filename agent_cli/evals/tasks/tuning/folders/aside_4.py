"""Fill the current directory with the folder of a German fruit pressing business."""

import os
import random
from datetime import UTC, datetime, timedelta
from pathlib import Path

RANDOM = random.Random(7404)
FARMS = [f"{name}hof" for name in ["Linden", "Birken", "Sonnen", "Talbach", "Eschen", "Weiher", "Quellen"]]
PRICES = {"Apfel": 0.18, "Birne": 0.22, "Quitte": 0.35}
NOW = datetime(2025, 11, 10, 12, tzinfo=UTC)
PRICE_LIST = """# Preisliste Mosterei Talgrund

| Leistung | Preis |
|---|---|
| Pressen je Liter | 0,45 € |
| Bag-in-Box 3 l | 4,20 € |
| Bag-in-Box 5 l | 5,90 € |
| Bag-in-Box 10 l | 9,80 € |
| Holzständer | 5,90 € |

Mindestmenge: 50 kg Obst. Termine unter termine@example.com.
"""
MINUTES = """Teambesprechung vom 3. November 2025

Die Saison lief gut, nur samstags war die Wartezeit zu lang.
Offen: Presstücher nachbestellen (Werkstatt).
Erledigt: Kassenrolle gekauft.
Die Abfüllung tropft seit Oktober nicht mehr.
Offen: Waage eichen lassen (Büro).
Erledigt: Flyer verteilt.
Offen: Dachrinne am Lager reparieren (Hausmeister).
"""


def write(name: str, content: str | bytes, when: datetime = NOW) -> None:
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    os.utime(path, (when.timestamp(), when.timestamp()))


def deliveries() -> None:
    lines = ["Beleg;Datum;Lieferant;Obst;Gewicht (kg);Auszahlung (EUR);Bemerkung"]
    for n in range(980):
        day = datetime(2025, 9, 1, tzinfo=UTC) + timedelta(n // 16)
        fruit = RANDOM.choices(list(PRICES), [75, 17, 8])[0]
        weight = RANDOM.randint(400, 9000) / 10
        numbers = f"{weight:.1f};{weight * PRICES[fruit]:.2f}".replace(".", ",")
        note = RANDOM.choices(["", "Bio", "nachsortiert"], [80, 14, 6])[0]
        lines.append(f"W{2001 + n};{day:%d.%m.%Y};{RANDOM.choice(FARMS)};{fruit};{numbers};{note}")
    write("Waage/Anlieferungen_2025.csv", "\r\n".join(lines) + "\r\n")


def main() -> None:
    deliveries()
    write("Preisliste.md", PRICE_LIST)
    write("Notizen/Besprechung 2025-11-03.txt", MINUTES)
    write("Notizen/Reinigung.txt", "Presse täglich spülen, Erhitzer freitags entkalken.\n")
    for n in range(1, 37):
        day = datetime(2024, 8, 20, 12, tzinfo=UTC) + timedelta(n * 11)
        boxes = RANDOM.randint(8, 90)
        text = (
            f"Mosterei Talgrund\nRechnung {n:03} vom {day:%d.%m.%Y}\nAn: {RANDOM.choice(FARMS)}\n"
            f"{boxes} x Bag-in-Box 5 l\nBetrag: {boxes * 5.9:.2f} EUR\n"
        )
        write(f"Rechnungen/RE-{day:%Y}-{n:03}.txt", text, day)
    for n in range(14):
        photo = b"\xff\xd8\xff\xe0" + RANDOM.randbytes(RANDOM.randint(9000, 60000))
        write(f"Fotos/Hoffest/IMG_{4410 + n}.JPG", photo, NOW - timedelta(40))
    for name, size, age in [
        ("Bandpresse_Handbuch.pdf", 410, 700),
        ("Etikett_Entwurf.pdf", 95, 30),
        ("Laborbericht_Oktober.pdf", 22, 20),
        ("Waagentreiber.zip", 640, 420),
        ("Kartonkatalog.pdf", 780, 200),
        ("Kassenupdate.zip", 150, 12),
        ("Marktplan.pdf", 40, 380),
    ]:
        magic = b"%PDF-1.4\n" if name.endswith(".pdf") else b"PK\x03\x04"
        write(f"Downloads/{name}", magic + RANDOM.randbytes(size * 1000), NOW - timedelta(age))


if __name__ == "__main__":
    main()
