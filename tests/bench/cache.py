"""What warming and the prompt cache are worth on a real model. Options go to `agent`."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx

from agent_cli.backend.address import Address
from tests.bench.harness import Run

AGENT = str(Path(sys.executable).with_name("agent"))
HOST = str(Address.parse(os.getenv("OLLAMA_HOST", "")))


def first_token(folder, env, pause):
    """Seconds from Enter to the first word of the answer, starting with no model loaded."""
    with httpx.Client(base_url=HOST, trust_env=False) as client:
        for model in client.get("/api/ps").json()["models"]:
            client.post("/api/generate", json={"model": model["name"], "keep_alive": 0})
    time.sleep(2)
    with Run([AGENT, "chat", *sys.argv[1:]], folder, env) as run:
        run.see(">")
        run.rest(pause)
        run.send("What is the capital of France?\r")
        began = time.monotonic()
        run.until(lambda: b"Paris" in run.output or b"The cap" in run.output)
        return time.monotonic() - began


def main():
    with tempfile.TemporaryDirectory() as home:
        (folder := Path(home, "work")).mkdir()
        env = {"HOME": home, "OLLAMA_HOST": HOST, "PATH": os.environ["PATH"]}
        first_token(folder, env, 0)  # brings the weights into the disk cache
        for name, pause in (("typing at once", 0), ("typing after 2 s", 2), ("once warm", 60)):
            print(f"First token, {name}: {first_token(folder, env, pause):.1f} s", flush=True)
        before = 0
        for turn in range(10):
            (folder / f"shelf{turn}.txt").write_text(f"jars = {turn * 7}\n")
            prompt = (
                f"Set jars in shelf{turn}.txt to 99" if turn % 2 else f"How many jars are in shelf{turn}.txt?"
            )
            command = [AGENT, "run", "--json", "--yes", "--resume", *sys.argv[1:], prompt]
            lines = subprocess.run(
                command, cwd=folder, env=env, input="", capture_output=True, text=True
            ).stdout
            for event in map(json.loads, lines.splitlines()):
                if tokens := event.get("prompt_tokens"):
                    print(
                        f"Turn {turn + 1}: {tokens} tokens, {tokens - before} new, read in "
                        f"{event['prompt_seconds']:.1f} s"
                    )
                    before = tokens


if __name__ == "__main__":
    main()
