"""A small Python package with tests and a git history."""

import os
import random
import subprocess
from datetime import UTC, datetime
from pathlib import Path

RANDOM = random.Random(6303)


def put(name: str, text: str, day: str = "2025-01-10") -> None:
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text.rstrip("\n") + "\n", encoding="utf-8")
    stamp = datetime.fromisoformat(day).replace(hour=12, tzinfo=UTC).timestamp()
    os.utime(path, (stamp, stamp))


def git(*words: str, team: str = "Platform Team", day: str = "2024-09-02") -> None:
    who = {
        "NAME": team,
        "EMAIL": f"{team.split()[0].lower()}@parcel.example",
        "DATE": f"{day}T10:00:00+00:00",
    }
    env = {f"GIT_{role}_{key}": value for role in ("AUTHOR", "COMMITTER") for key, value in who.items()}
    env |= {"PATH": os.environ["PATH"], "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    subprocess.run(["git", "-c", "maintenance.auto=false", *words], env=env, check=True, capture_output=True)


def commit(subject: str, team: str, day: str) -> None:
    git("add", "-A")
    git("commit", "-qm", subject, team=team, day=day)


def tests(module: str, names: str, cases: dict[str, str]) -> None:
    body = "\n".join(
        f"    def test_{name}(self):\n        self.assertEqual({pair})\n" for name, pair in cases.items()
    )
    put(
        f"tests/test_{module}.py",
        (
            f"import unittest\n\nfrom parcelrate.{module} import {names}\n\n\n"
            f"class {module.title()}Test(unittest.TestCase):\n"
            f"{body}"
        ),
    )


ZONES = """ZONES = {"DE": 1, "NL": 2, "BE": 2, "FR": 2, "ES": 3, "IT": 3}


def zone_for(country):
    code = country.strip().upper()
    if code not in ZONES:
        raise ValueError(f"no delivery to {country}")
    return ZONES[code]
"""
WEIGHT = '''import math

from .settings import VOLUME_DIVISOR


def vol_kg(length, width, height):
    """Volumetric weight of a box measured in centimetres."""
    return length * width * height / VOLUME_DIVISOR


def billable_kg(actual, size):
    """The greater of actual and volumetric weight, in half kilos."""
    heavier = max(actual, vol_kg(*size))
    return math.ceil(heavier * 2) / 2
'''
PRICING = """from .settings import FUEL_SURCHARGE
from .weight import billable_kg
from .zones import zone_for

BASE = {1: 4.0, 2: 8.0, 3: 12.0}
PER_KG = {1: 0.5, 2: 1.0, 3: 1.5}


def quote(country, kg, size=(10, 10, 10), surcharge=FUEL_SURCHARGE):
    zone = zone_for(country)
    net = BASE[zone] + PER_KG[zone] * billable_kg(kg, size)
    return round(net * (1 + surcharge), 2)
"""
DELIVERY = """from datetime import date, timedelta


def arrival(shipped, working_days):
    day = date.fromisoformat(shipped)
    while working_days:
        day += timedelta(days=1)
        if day.weekday() < 5:
            working_days -= 1
    return day.isoformat()
"""
LABELS = """from .weight import vol_kg


def label(order, country, size):
    return f"{order} / {country.upper()} / {vol_kg(*size):.1f} kg vol."
"""
MAIN = """import argparse

from .pricing import quote

parser = argparse.ArgumentParser(prog="parcelrate")
parser.add_argument("country")
parser.add_argument("kg", type=float)
args = parser.parse_args()
print(f"{quote(args.country, args.kg):.2f} EUR")
"""
SETTINGS = "VOLUME_DIVISOR = 5000\nFUEL_SURCHARGE = {}\nMAX_KG = {}"

git("init", "-q", "--template=", "-b", "main")
put(".gitignore", "__pycache__/\n*.pyc")
put(
    "README.md",
    (
        "# parcelrate\n\nShipping quotes for the web shop.\n\n"
        "Quote: `python3 -m parcelrate COUNTRY KG`\n\nTests: `python3 -m unittest`"
    ),
)
put("pyproject.toml", '[project]\nname = "parcelrate"\nversion = "1.4.2"\nrequires-python = ">=3.10"')
put("parcelrate/__init__.py", '__version__ = "1.4.2"')
put("parcelrate/settings.py", SETTINGS.format(0.06, 30))
for module_name, source in {"zones": ZONES, "weight": WEIGHT, "pricing": PRICING, "__main__": MAIN}.items():
    put(f"parcelrate/{module_name}.py", source)
put("tests/__init__.py", "")
tests("zones", "zone_for", {"home": 'zone_for("DE"), 1', "untidy": 'zone_for(" es "), 3'})
tests(
    "weight",
    "billable_kg, vol_kg",
    {
        "volume": "vol_kg(50, 20, 10), 2",
        "half_kilos": "billable_kg(2.1, (10, 10, 10)), 2.5",
        "bulky": "billable_kg(1, (50, 40, 30)), 12",
    },
)
tests(
    "pricing",
    "quote",
    {"home": 'quote("DE", 2, surcharge=0), 5', "surcharge": 'quote("FR", 1.6, surcharge=0.1), 11'},
)
commit("Import the quoting code", "Platform Team", "2024-09-02")
put("parcelrate/delivery.py", DELIVERY)
put("parcelrate/labels.py", LABELS)
tests(
    "delivery",
    "arrival",
    {
        "midweek": 'arrival("2024-09-02", 2), "2024-09-04"',
        "from_friday": 'arrival("2024-09-06", 1), "2024-09-09"',
    },
)
tests("labels", "label", {"text": 'label("A1", "nl", (50, 20, 10)), "A1 / NL / 2.0 kg vol."'})
commit("Add delivery dates and labels", "Warehouse Team", "2024-09-19")
put("parcelrate/settings.py", SETTINGS.format(0.085, 30))
commit("Apply the autumn carrier terms", "Billing Team", "2024-10-14")
rows = ["order,shipped,country,carrier,kg,days_in_transit"]
for n in range(1000):
    rows.append(
        f"S{50000 + n},2024-{1 + n // 100:02}-{1 + n % 100 * 28 // 100:02},"
        f"{RANDOM.choice(['DE', 'NL', 'BE', 'FR', 'ES', 'IT'])},"
        f"{RANDOM.choice(['Swiftpost', 'Bluevan', 'Roadrunner'])},{RANDOM.randrange(2, 300) / 10},"
        f"{RANDOM.randrange(1, 9)}"
    )
put("data/shipments.csv", "\n".join(rows))
put(
    "data/depots.csv",
    (
        "code,city,country\nHAM,Hamburg,DE\nRTM,Rotterdam,NL\n"
        "ANR,Antwerp,BE\nLYS,Lyon,FR\nZAZ,Zaragoza,ES\n"
        "BLQ,Bologna,IT"
    ),
)
put(
    "docs/weights.md",
    "# Weights\n\n`vol_kg` gives the volumetric weight. `billable_kg` gives the weight that is charged.",
)
put(
    "CHANGELOG.md",
    (
        "# Changelog\n\n## 1.4.2\n\n- Accept country codes in lower case.\n\n"
        "## 1.4.1\n\n- Charge by the half kilo."
    ),
)
commit("Add sample data and docs", "Support Team", "2024-11-06")
put("parcelrate/settings.py", SETTINGS.format(0.085, 31.5))
commit("Allow heavier parcels", "Warehouse Team", "2024-12-03")
