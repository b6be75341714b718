"""A small Python package that books meeting rooms, with tests and a git history."""

import os
import subprocess
from pathlib import Path


def git(*words: str, **variables: str) -> None:
    environment = {**os.environ, "GIT_CONFIG_GLOBAL": os.devnull, **variables}
    subprocess.run(["git", *words], check=True, capture_output=True, env=environment)


def commit(author: str, day: str, subject: str, files: dict[str, str]) -> None:
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)
    who = {"NAME": author, "EMAIL": author.split()[0].lower() + "@example.com", "DATE": f"{day}T10:00:00Z"}
    git("add", *files)
    variables = {f"GIT_{role}_{key}": value for role in ("AUTHOR", "COMMITTER") for key, value in who.items()}
    git("commit", "-m", subject, **variables)


def tests(module: str, names: str, **cases: str) -> dict[str, str]:
    text = f"import unittest\n\nfrom roomhire.{module} import {names}\n\n\n"
    text += f"class Test{module.title()}(unittest.TestCase):"
    for name, pair in cases.items():
        text += f"\n    def test_{name}(self):\n        self.assertEqual({pair})\n"
    return {f"tests/test_{module}.py": text}


SLOTS = '''"""Times of day, as minutes since midnight."""


def parse_time(text):
    hours, minutes = text.split(":")
    return int(hours) * 60 + int(minutes)


def overlaps(first, second):
    """Whether two (start, end) slots clash."""
    return first[0] < second[1] and second[0] < first[1]
'''
PRICING = '''"""What a booking costs."""

import math

from roomhire.rooms import ROOMS
from roomhire.settings import MEMBER_DISCOUNT


def calc(room, minutes, member=False):
    """The price. Every started hour is charged."""
    price = math.ceil(minutes / 60) * ROOMS[room]["rate"]
    if member:
        price *= 1 - MEMBER_DISCOUNT
    return round(price, 2)
'''
ROOMS = """ROOMS = {
    "attic": {"seats": 4, "rate": 15},
    "library": {"seats": 10, "rate": 30},
    "hall": {"seats": 60, "rate": 80},
}


def rooms_for(people):
    return sorted(name for name, room in ROOMS.items() if room["seats"] >= people)
"""
RECEIPT = """from roomhire.pricing import calc
from roomhire.settings import CURRENCY


def receipt_line(room, minutes, member=False):
    return f"{room.title()}: {calc(room, minutes, member):.2f} {CURRENCY}"
"""
CALENDAR = """from roomhire.settings import MAX_BOOKING_HOURS
from roomhire.slots import overlaps


def can_book(slot, taken):
    if slot[1] - slot[0] > MAX_BOOKING_HOURS * 60:
        return False
    return not any(overlaps(slot, other) for other in taken)
"""
SETTINGS = 'CURRENCY = "EUR"\nMEMBER_DISCOUNT = 0.1\nMAX_BOOKING_HOURS = 8\nREMINDER_HOURS = 24\n'
PROJECT = '[project]\nname = "roomhire"\nversion = "0.6.2"\nrequires-python = ">=3.9"\n'
git("init", "-b", "main")
start = {
    "README.md": "# roomhire\n\nBooks meeting rooms.\n\nRun the tests with `python3 -m unittest`.\n",
    "pyproject.toml": PROJECT,
    ".gitignore": "__pycache__/\n.pytest_cache/\n",
    "roomhire/__init__.py": '__version__ = "0.6.2"\n',
    "roomhire/settings.py": SETTINGS,
    "tests/__init__.py": "",
}
commit("Nadia Welbourne", "2026-02-03", "Start the package", start)
files = tests(
    "slots",
    "overlaps, parse_time",
    parse='parse_time("09:30"), 570',
    clash="overlaps((0, 60), (30, 90)), True",
)
files |= tests(
    "rooms", "rooms_for", large='rooms_for(11), ["hall"]', full='rooms_for(10), ["hall", "library"]'
)
commit(
    "Nadia Welbourne",
    "2026-02-17",
    "Add rooms and slots",
    {"roomhire/slots.py": SLOTS, "roomhire/rooms.py": ROOMS, **files},
)
files = tests("pricing", "calc", hour='calc("attic", 60), 15', started='calc("library", 70), 60')
commit("Tomas Ekelund", "2026-03-12", "Price a booking", {"roomhire/pricing.py": PRICING, **files})
files = tests("receipt", "receipt_line", line='receipt_line("hall", 120), "Hall: 160.00 EUR"')
commit("Tomas Ekelund", "2026-04-21", "Print receipts", {"roomhire/receipt.py": RECEIPT, **files})
commit(
    "Priya Halloran",
    "2026-05-14",
    "Raise the member discount",
    {"roomhire/settings.py": SETTINGS.replace("0.1", "0.15")},
)
files = tests(
    "diary",
    "can_book",
    back_to_back="can_book((60, 120), [(0, 60)]), True",
    clash="can_book((30, 90), [(0, 60)]), False",
)
commit("Nadia Welbourne", "2026-06-02", "Check the diary", {"roomhire/diary.py": CALENDAR, **files})
files = {
    "CHANGELOG.md": "# Changelog\n\n## 0.6.2\n\n- Check the diary before booking.\n",
    "docs/booking.md": "# Booking\n\nOne booking may start at the minute another ends.\n",
    "docs/prices.md": "# Prices\n\nEvery started hour is charged. Members pay less.\n",
}
commit("Tomas Ekelund", "2026-06-25", "Write the docs", files)
