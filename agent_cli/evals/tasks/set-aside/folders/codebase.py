"""A Python package for a fictional tool library. All code and data are model-written."""

import os
from pathlib import Path

FILES = {
    "README.md": """# toolshed

Loans, late fees and reports for the Mossbury Tool Library.

    python3 -m toolshed data/loans.csv
    python3 -m unittest

Settings are in `config.ini`. See `docs/` for the rest.
""",
    "CHANGELOG.md": (
        "# Changelog\n\n## 1.4.2\n- Trim spaces from member names.\n\n## 1.4.1\n- Cap late fees.\n\n"
        "## 1.4.0\n- Add paging to the catalogue.\n"
    ),
    "pyproject.toml": (
        '[project]\nname = "toolshed"\nversion = "1.4.2"\nrequires-python = ">=3.11"\n'
        'authors = [{name = "Mossbury Tool Library", email = "dev@example.com"}]\n'
    ),
    ".gitignore": "__pycache__/\n*.pyc\n",
    "config.ini": """[loans]
loan_days = 14
max_items = 5
max_renewals = 2

[mail]
host = smtp.example.com
port = 587
sender = desk@example.com
timeout_seconds = 10

[logging]
level = INFO
""",
    "docs/fees.md": (
        "# Fees\n\nThe first two late days are free. Each further day costs 50 cents, up to 15.00 a loan.\n"
    ),
    "docs/releasing.md": (
        "# Releasing\n\n1. Run the tests.\n2. Update the version and the changelog.\n3. Tag the commit.\n"
    ),
    "docs/data.md": (
        "# Data\n\n`data/loans.csv` has one row for each returned loan. `data/tools.json` is the catalogue.\n"
    ),
    "toolshed/__init__.py": '"""Loans and fees for a tool library."""\n\n__version__ = "1.4.2"\n',
    "toolshed/__main__.py": "from .cli import main\n\nmain()\n",
    "toolshed/cli.py": """import argparse

from .report import fee_report
from .storage import read_loans


def main(argv=None):
    parser = argparse.ArgumentParser(prog="toolshed", description="Print late fees by member.")
    parser.add_argument("loans", help="CSV file of loans")
    args = parser.parse_args(argv)
    print(fee_report(read_loans(args.loans)))
""",
    "toolshed/settings.py": """import configparser


def load(path="config.ini"):
    parser = configparser.ConfigParser()
    parser.read(path)
    return parser
""",
    "toolshed/models.py": """from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Loan:
    member: str
    tool: str
    due: date
    returned: date

    @property
    def days_late(self):
        return max(0, (self.returned - self.due).days)
""",
    "toolshed/fees.py": '''GRACE_DAYS = 2
DAILY_CENTS = 50
CAP_CENTS = 1500


def calc_fee(days_late):
    """Return the late fee in cents."""
    chargeable = max(0, days_late - GRACE_DAYS)
    return min(chargeable * DAILY_CENTS, CAP_CENTS)
''',
    "toolshed/money.py": '''def format_cents(cents):
    """Format 1250 as '12.50'."""
    return f"{cents // 100}.{cents % 100:02d}"
''',
    "toolshed/members.py": '''def clean_name(name):
    return " ".join(name.split())


def find_by_email(members, email):
    """Return the member with this address, or None."""
    wanted = email.strip().lower()
    for member in members:
        if member["email"].lower() == wanted:
            return member
    return None
''',
    "toolshed/paging.py": '''def page_count(total, per_page):
    """Return how many pages are needed for `total` items."""
    return (total + per_page - 1) // per_page


def page(items, number, per_page):
    """Return one page of items; the first page is number 1."""
    start = (number - 1) * per_page
    return items[start:start + per_page]
''',
    "toolshed/storage.py": """import csv
from datetime import date

from .members import clean_name
from .models import Loan


def read_loans(path):
    with open(path, newline="", encoding="utf-8") as f:
        return [
            Loan(clean_name(r["member"]), r["tool"], \
date.fromisoformat(r["due"]), date.fromisoformat(r["returned"]))
            for r in csv.DictReader(f)
        ]
""",
    "toolshed/report.py": """from collections import Counter

from .fees import calc_fee
from .money import format_cents


def fee_report(loans):
    totals = Counter()
    for loan in loans:
        totals[loan.member] += calc_fee(loan.days_late)
    return "\\n".join(f"{name}: {format_cents(cents)}" for name, cents in sorted(totals.items()))
""",
    "tests/__init__.py": "",
    "tests/test_fees.py": """import unittest

from toolshed.fees import calc_fee


class FeeTests(unittest.TestCase):
    def test_grace(self):
        self.assertEqual(calc_fee(2), 0)

    def test_daily(self):
        self.assertEqual(calc_fee(5), 150)

    def test_cap(self):
        self.assertEqual(calc_fee(90), 1500)
""",
    "tests/test_members.py": """import unittest

from toolshed.members import clean_name, find_by_email

MEMBERS = [{"name": "Ada Finch", "email": "Ada.Finch@example.com"}, \
{"name": "Bo Lund", "email": "bo@example.com"}]


class MemberTests(unittest.TestCase):
    def test_clean_name(self):
        self.assertEqual(clean_name("  Ada   Finch "), "Ada Finch")

    def test_lookup_ignores_case(self):
        self.assertEqual(find_by_email(MEMBERS, "ada.finch@example.com"), MEMBERS[0])

    def test_unknown_address(self):
        self.assertIsNone(find_by_email(MEMBERS, "nobody@example.com"))
""",
    "tests/test_paging.py": """import unittest

from toolshed.paging import page, page_count


class PagingTests(unittest.TestCase):
    def test_exact_pages(self):
        self.assertEqual(page_count(40, 20), 2)

    def test_partial_last_page(self):
        self.assertEqual(page_count(41, 20), 3)

    def test_first_page(self):
        self.assertEqual(page(list("abcde"), 1, 2), ["a", "b"])
""",
    "tests/test_report.py": """import unittest
from datetime import date

from toolshed.models import Loan
from toolshed.report import fee_report


class ReportTests(unittest.TestCase):
    def test_one_member(self):
        loan = Loan("Bo Lund", "Ladder", date(2024, 5, 1), date(2024, 5, 8))
        self.assertEqual(fee_report([loan]), "Bo Lund: 2.50")
""",
}
tools = [
    "Ladder",
    "Cordless drill",
    "Hedge trimmer",
    "Tile cutter",
    "Wheelbarrow",
    "Jigsaw",
    "Sander",
    "Pressure washer",
]
names = ["Ada Finch", "Bo Lund", "Cleo Marsh", "Dario Venn", "Esme Roke", "Farid Tal", "Greta Olm"]
FILES["data/loans.csv"] = "member,tool,due,returned\n" + "".join(
    f"{names[i * 3 % 7]},{tools[i * 5 % 8]},"
    f"2024-{i % 12 + 1:02d}-10,2024-{i % 12 + 1:02d}-{5 + i * i % 19:02d}\n"
    for i in range(180)
)
FILES["data/tools.json"] = (
    "[\n"
    + ",\n".join(
        f'  {{"id": {i + 1}, "name": "{tools[i % 8]}{", heavy duty" if i % 5 == 0 else ""}", '
        f'"shelf": "{"ABC"[i % 3]}{i % 7 + 1}", "deposit": {5 + i * 5 % 45}}}'
        for i in range(64)
    )
    + "\n]\n"
)

for name, text in FILES.items():
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    os.utime(name, (1736150400, 1736150400))
