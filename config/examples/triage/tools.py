"""Triage tools. They keep customers.db and triage.jsonl in the current folder."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Literal

Category = Literal["billing", "technical", "cancellation", "other"]


def _company(number: int) -> str | None:
    with closing(sqlite3.connect("customers.db")) as db:
        if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
            db.executescript(Path(__file__).with_name("customers.sql").read_text())
        row = db.execute("SELECT company FROM customers WHERE number = ?", (number,)).fetchone()
    return row[0] if row else None


def look_up_customer(number: int) -> str:
    """Find the company that has this customer number."""
    # A small model stops after one call unless the result names the next.
    return f"{_company(number) or 'Unknown customer'}. The request is not filed yet: call file_request now."


look_up_customer.read_only = True


def file_request(customer_number: int, category: Category, summary: str) -> str:
    """File a request for the right team.

    Args:
        summary: One sentence.
    """
    record = {"company": _company(customer_number), "category": category, "summary": summary}
    with open("triage.jsonl", "a", encoding="utf-8") as file:
        file.write(json.dumps({"customer": customer_number, **record}, ensure_ascii=False) + "\n")
    return f"Filed under {category}. All done."
