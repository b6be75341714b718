"""The files of a German sports club: spreadsheet exports, statutes, minutes and photos."""

import random
import textwrap
from datetime import date, timedelta
from pathlib import Path

rng = random.Random(4103)
SECTIONS = ["Fußball", "Handball", "Schwimmen", "Tennis", "Turnen", "Volleyball"]
STATUTES = {
    "Name und Sitz": "Der Verein führt den Namen TSV Lindenau 1921 e. V. und hat seinen Sitz in Lindenau. "
    "Das Geschäftsjahr ist das Kalenderjahr.",
    "Zweck": "Zweck des Vereins ist die Förderung des Sports. Er wird durch regelmäßiges Training, "
    "Wettkämpfe und die Ausbildung von Übungsleitern verwirklicht.",
    "Gemeinnützigkeit": "Der Verein ist selbstlos tätig. Seine Mittel dürfen nur für satzungsmäßige Zwecke "
    "verwendet werden. Mitglieder erhalten keine Zuwendungen.",
    "Aufnahme": "Mitglied kann jede natürliche Person werden. Über den Antrag entscheidet der Vorstand "
    "innerhalb von vier Wochen. Minderjährige brauchen die Zustimmung der Eltern.",
    "Ende der Mitgliedschaft": "Der Austritt ist dem Vorstand in Textform zu erklären. Er ist mit einer "
    "Frist von sechs Wochen zum 30. Juni oder zum 31. Dezember möglich.",
    "Ausschluss": "Wer dem Verein grob schadet oder trotz zweier Mahnungen nicht zahlt, kann ausgeschlossen "
    "werden. Dagegen ist binnen eines Monats Widerspruch möglich.",
    "Beiträge": "Die Mitgliederversammlung setzt die Beiträge fest. Sie werden im Februar eingezogen. "
    "Ehrenmitglieder zahlen keinen Beitrag.",
    "Vorstand": "Der Vorstand besteht aus Vorsitz, Stellvertretung, Kassenwart und Schriftführung. Er wird "
    "für drei Jahre gewählt. Geschäfte über 7.500 Euro bedürfen der Zustimmung der Versammlung.",
    "Mitgliederversammlung": "Die Versammlung tagt einmal im Jahr. Der Vorstand lädt drei Wochen vorher "
    "ein. Anträge müssen zehn Tage vorher eingehen. Stimmberechtigt sind Mitglieder ab 16 Jahren.",
    "Abteilungen": "Jede Abteilung wählt eine Leitung und regelt ihren Sportbetrieb selbst. Abteilungen "
    "führen keine eigenen Konten.",
    "Kassenprüfung": "Zwei Mitglieder, die nicht dem Vorstand angehören, prüfen jährlich die Kasse und "
    "berichten der Versammlung.",
    "Auflösung": "Die Auflösung erfordert drei Viertel der abgegebenen Stimmen. Das Vermögen fällt an die "
    "Gemeinde, die es für den Sport zu verwenden hat.",
}
INVITATION = """\
# Einladung zur Mitgliederversammlung 2025

Liebe Mitglieder,

wir laden euch herzlich zur Versammlung am Freitag, 11. April 2025, um 19:00 Uhr im Vereinsheim ein.

## Tagesordnung

1. Begrüßung
2. Bericht des Vorstands
3. Kassenbericht
4. Entlastung des Vorstands
5. Verschiedenes

Anträge bitte bis zum 1. April 2025 an die Geschäftsstelle.

Der Vorstand
"""


def write(name: str, text: str, encoding: str = "utf-8") -> None:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(text.encode(encoding))


def export(name: str, rows: list[str]) -> None:
    """Save as a German spreadsheet program does, with a byte order mark and CRLF."""
    write(name, "".join(row + "\r\n" for row in rows), "utf-8-sig")


def euros(cents: int) -> str:
    return f"{cents / 100:,.2f}".translate(str.maketrans(",.", ".,"))


def members() -> None:
    rows = ["Mitgliedsnr;Abteilung;Jahrgang;Eintritt;Austritt;Jahresbeitrag"]
    for number in range(1001, 1981):
        born = rng.randrange(1945, 2016)
        joined = date(rng.randrange(max(born + 5, 1990), 2023), rng.randrange(1, 13), 1)
        left = f"{rng.choice(['30.06', '31.12'])}.{rng.choice([2023, 2024])}" if rng.random() < 0.17 else ""
        fee = euros(7200 if born > 2006 else 13800)
        rows.append(f"M{number};{rng.choice(SECTIONS)};{born};{joined:%d.%m.%Y};{left};{fee}")
    export("Mitglieder/Mitgliederliste.csv", rows)


def cash_book() -> None:
    signs = {"Spenden": 1, "Kursgebühren": 1, "Zuschüsse": 1, "Hallenmiete": -1, "Geräte": -1, "Fahrten": -1}
    rows = ["Datum;Beleg;Kategorie;Abteilung;Betrag"]
    for number, offset in enumerate(sorted(rng.randrange(366) for _ in range(960)), 1):
        kind = rng.choice(list(signs))
        amount = signs[kind] * rng.randrange(500, rng.choices([30000, 180000], [9, 1])[0])
        day = date(2024, 1, 1) + timedelta(offset)
        rows.append(f"{day:%d.%m.%Y};B-{number:04};{kind};{rng.choice(SECTIONS)};{euros(amount)}")
    export("Kasse/Kassenbuch 2024.csv", rows)


def documents() -> None:
    parts = (
        f"## § {n} {title}\n\n{textwrap.fill(text, 80)}\n"
        for n, (title, text) in enumerate(STATUTES.items(), 1)
    )
    write("Satzung.md", "# Satzung des TSV Lindenau 1921 e. V.\n\n" + "\n".join(parts))
    write("Versammlung/Einladung 2025.md", INVITATION)
    topics = [
        "Die Hallenzeiten bleiben unverändert.",
        "Für die Duschen werden Angebote eingeholt.",
        "Der Kassenwart berichtet über offene Beiträge.",
        "Für das Turnier fehlen noch Helfer.",
        "Die Webseite soll überarbeitet werden.",
    ]
    for month in range(1, 13):
        items = "".join(f"TOP {n}: {topic}\n" for n, topic in enumerate(rng.sample(topics, 3), 1))
        write(
            f"Protokolle/Vorstand 2024-{month:02}.txt", f"Vorstandssitzung am 09.{month:02}.2024\n\n{items}"
        )
    for album, numbers in (("Sommerfest", range(4101, 4129)), ("Turnier", range(5310, 5322))):
        for number in numbers:
            write(
                f"Fotos/{album}/IMG_{number}.JPG", f"\xff\xd8\xff\xfe\0\x0cphoto {number}\xff\xd9", "latin-1"
            )


members()
cash_book()
documents()
