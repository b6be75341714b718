"""One-line edits of modules of about 500 lines on a real model, each in a new conversation once it is warm.

python -m tests.bench.edits [edits-tuning]

The modules are those of the pinned libraries. AGENT_MODEL names the model, and SHOW prints each change.
"""

import asyncio
import os
import re
import shutil
import sys
import sysconfig
import tempfile
import time
import tomllib
from contextlib import chdir
from itertools import zip_longest
from pathlib import Path
from statistics import mean, median

from agent_cli.cli.options import Options
from agent_cli.cli.start import running, trusted_settings
from agent_cli.core.events import Answer, Usage, Working
from agent_cli.store.sessions import Store
from tests.bench.answers import SETS


async def approve(_):
    return Answer("yes")


async def play(app, events, task):
    """Whether just the right line changed, and the seconds that it took."""
    source = Path(sysconfig.get_path("purelib"), task["module"])
    (file := Path(source.name)).write_text(old := source.read_text())
    app.start_session()
    await app.agent.warm()
    events.clear()
    began = time.monotonic()
    await app.agent.turn(task["text"])
    seconds = time.monotonic() - began
    new = file.read_text() if file.exists() else ""
    pairs = enumerate(zip_longest(old.split("\n"), new.split("\n"), fillvalue=""), 1)
    changed = {number: now for number, (was, now) in pairs if was != now}
    for path in Path().iterdir():
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    if os.getenv("SHOW"):
        print(
            task["text"],
            [event.job for event in events if isinstance(event, Working)],
            [*changed.items()][:2],
        )
        used = (event for event in events if isinstance(event, Usage))
        print([(round(one.prompt_seconds, 1), round(one.reply_seconds, 1)) for one in used])
    return [*changed] == [task["line"]] and bool(re.search(task["new"], changed[task["line"]])), seconds


async def main(name="edits"):
    events, options, results = [], Options(), []
    async with running(options, trusted_settings(options, print), Store(None), events.append, approve) as app:
        for number, task in enumerate(tomllib.loads((SETS / f"{name}.toml").read_text())["edit"], 1):
            if str(number) in os.getenv("ONLY", str(number)).split(","):
                right, seconds = await play(app, events, task)
                results.append((right, seconds))
                print(f"{number:2} {'pass' if right else 'FAIL'} {seconds:5.1f} s", flush=True)
    quick = sum(right and seconds < 6 for right, seconds in results)
    times = [seconds for _, seconds in results]
    print(f"{sum(right for right, _ in results)} of {len(results)} right, {quick} of them in under 6 s")
    print(f"Median {median(times):.1f} s, mean {mean(times):.1f} s, most {max(times):.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        asyncio.run(main(*sys.argv[1:]))
