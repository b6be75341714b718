"""Questions over a folder of documents on a real model, each with its answer and its source checked.

python -m tests.bench.answers office [office-tuning]     model-written papers and questions
python -m tests.bench.answers squad dev-v1.1.json SEED   20 questions on 12 articles of SQuAD 1.1
python -m tests.bench.answers invoices [invoices_tuning] four fields of each, through `agent run --each`

AGENT_MODEL names the model. The index is built first, as an idle chat does, unless COLD is set.
"""

import asyncio
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
import tomllib
from collections import Counter
from contextlib import chdir
from pathlib import Path

from agent_cli.cli.options import Options
from agent_cli.cli.start import running, trusted_settings
from agent_cli.core.events import Answer, Notice, Sources, Usage
from agent_cli.store.sessions import Store

SETS = Path(__file__).resolve().parent / "sets"
SCHEMA = {
    "type": "object",
    "properties": {
        "supplier": {"type": "string", "description": "the firm that sent the invoice"},
        "invoice_number": {"type": "string"},
        "date": {"type": "string", "format": "date", "description": "the date of the invoice"},
        "total": {"type": "number", "description": "the total with tax"},
    },
}


def office(name="office"):
    subprocess.run([sys.executable, SETS / "office.py"], check=True)
    given = tomllib.loads((SETS / f"{name}.toml").read_text())
    listing = {"text": "List all the decisions in minutes-2026.md", "kind": "listing"}
    return [*given["question"], *([listing | {"all": given["decisions"]}] if "decisions" in given else [])]


def squad(file, seed):
    draw, questions = random.Random(int(seed)), []
    for number, article in enumerate(draw.sample(json.loads(Path(file).read_text())["data"], 12), 1):
        paragraphs = article["paragraphs"]
        Path(name := f"doc-{number:02}.txt").write_text("\n\n".join(p["context"] for p in paragraphs) + "\n")
        for place, asked in ((n, qa) for n, p in enumerate(paragraphs) for qa in p["qas"] if qa["answers"]):
            spans = (
                r"\W+".join(map(re.escape, re.findall(r"\w+", re.sub(r"(?i)^(the|an?) ", "", a["text"]))))
                for a in asked["answers"]
            )
            answer = rf"(?i)(?<!\w)(?:{'|'.join(filter(None, spans))})(?!\w)"
            text = f"From the documents here: {asked['question']}"
            questions.append(
                {"text": text, "kind": "squad", "answer": answer, "file": name, "line": 2 * place + 1}
            )
    return draw.sample(questions, 20)


def is_right(question, answer, quotes):
    """The source must be the question's file. In SQuAD, also its paragraph, or words that hold the answer."""
    if question["kind"] == "absent":
        return not quotes
    if question["kind"] == "listing":
        print(
            f"{sum(bool(re.search(one, answer)) for one in question['all'])} of {len(question['all'])} listed"
        )
        return all(re.search(one, answer) for one in question["all"])
    cited = any(
        q.file == question["file"]
        and (q.line == question.get("line", q.line) or re.search(question["answer"], q.text))
        for q in quotes
    )
    return cited and len(answer) < 1200 and bool(re.search(question["answer"], answer))


async def ask(questions):
    events, options, totals = [], Options(), Counter()

    async def refuse(_):
        return Answer("no", typed=False)

    async with running(options, trusted_settings(options, print), Store(None), events.append, refuse) as app:
        began = time.monotonic()
        async for _ in app.indexing():
            if os.getenv("COLD"):
                break
        print(f"Indexing took {time.monotonic() - began:.0f} s")
        await app.agent.warm()
        for number, question in enumerate(questions, 1):
            if os.getenv("ONLY") and str(number) not in os.environ["ONLY"].split(","):
                continue
            events.clear()
            app.start_session()
            began = time.monotonic()
            done = await app.agent.turn(question["text"])
            seconds, kind = time.monotonic() - began, question["kind"]
            quotes = [quote for event in events if isinstance(event, Sources) for quote in event.quotes]
            right = is_right(question, done.answer, quotes)
            used = [event for event in events if isinstance(event, Usage)]
            totals.update({(kind, "asked"): 1, (kind, "right"): right, (kind, "seconds"): round(seconds, 1)})
            totals.update(
                tokens=sum(u.reply_tokens for u in used), writing=sum(u.reply_seconds for u in used)
            )
            print(f"{number:2} {'pass' if right else 'FAIL'} {seconds:5.1f} s {kind}", flush=True)
            if os.getenv("SHOW"):
                print("  ", [(round(u.prompt_seconds, 1), round(u.reply_seconds, 1)) for u in used])
                print("  ", [e.text for e in events if isinstance(e, Notice)])
                print("  ", *question.values(), "\n   >", done.answer or done.error)
                print(*(f"   {quote.file}, {quote.place}: {quote.text}" for quote in quotes), sep="\n")
    for kind in dict.fromkeys(key[0] for key in totals if isinstance(key, tuple)):
        right, asked, seconds = (totals[kind, what] for what in ("right", "asked", "seconds"))
        print(f"{kind}: {right} of {asked}, {seconds / asked:.1f} s each")
    print(f"The model wrote {totals['tokens'] / totals['writing']:.1f} tokens a second")


def invoices(name="invoices"):
    subprocess.run([sys.executable, "-B", SETS / f"{name}.py"], check=True)
    Path("schema.json").write_text(json.dumps(SCHEMA))
    command = [Path(sys.executable).with_name("agent"), "run", "--no-save", "--each", "invoices/*"]
    began = time.monotonic()
    rows = subprocess.run([*command, "--schema", "schema.json"], capture_output=True, text=True).stdout
    truth, wrong, marked = json.loads(Path("truth.json").read_text()), Counter(), 0
    for row in map(json.loads, rows.splitlines()):
        right, said = truth[row["file"]], row["answer"] or {}
        for key in SCHEMA["properties"]:
            named = key == "supplier" and right["supplier_key"] in str(said.get(key)).lower()
            if not named and said.get(key) != right[key]:
                wrong[key] += 1
                marked += key in row["not_in_text"]
                if os.getenv("SHOW"):
                    print(row["file"], key, right[key], row)
    fields, seconds = 4 * len(rows.splitlines()), time.monotonic() - began
    print(f"{fields - wrong.total()} of {4 * len(truth)} fields, {seconds / len(truth):.1f} s a file")
    print(f"Wrong: {dict(wrong)}, of which {marked} were marked")


if __name__ == "__main__":
    kind, *more = (os.path.abspath(word) if word.endswith(".json") else word for word in sys.argv[1:])
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        if kind == "invoices":
            invoices(*more)
        else:
            asyncio.run(ask({"office": office, "squad": squad}[kind](*more)))
