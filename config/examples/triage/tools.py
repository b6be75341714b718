"""Triage tools. They keep customers.db and triage.jsonl in the current folder."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Literal


def look_up_customer(number: int) -> dict[str, str] | str:
    """Find a customer's company and plan."""
    with closing(sqlite3.connect("customers.db")) as db:
        if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
            db.executescript(Path(__file__).with_name("customers.sql").read_text())
        row = db.execute("SELECT company, plan FROM customers WHERE number = ?", (number,)).fetchone()
    return {"company": row[0], "plan": row[1]} if row else "Unknown customer. File the request anyway."


look_up_customer.read_only = True


def file_request(
    customer_number: int, category: Literal["billing", "technical", "cancellation", "other"], summary: str
) -> str:
    """File a request for the right team.

    Args:
        summary: One sentence.
    """
    record = {"customer": customer_number, "category": category, "summary": summary}
    with open("triage.jsonl", "a", encoding="utf-8") as file:
        file.write(json.dumps(record, ensure_ascii=False) + "\n")
    return "Filed."
