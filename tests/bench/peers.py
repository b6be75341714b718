"""Our speed beside llm and mistral-vibe: one run, one terminal, one scripted server."""

import json
import os
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.bench.harness import Run, install_ours, installed
from tests.support.server import Reply, Server

MODEL = "tiny:1b"
LAUNCHES = 7
FUNCTIONS = "".join(
    f'def {name}(path: str) -> str:\n    "A file tool."\n    return path\n' for name in ("read", "ls", "grep")
)


def agent(home, url):
    return [install_ours(), "chat", "--model", MODEL], {"OLLAMA_HOST": url}, ">"


def llm(home, url):
    (home / "tools.py").write_text(FUNCTIONS)
    argv = [
        installed("llm", "llm", "llm-ollama"),
        "chat",
        "-m",
        f"ollama/{MODEL}",
        "--functions",
        str(home / "tools.py"),
        "--ta",
    ]
    return argv, {"OLLAMA_HOST": url}, "\n> "


def vibe(home, url):
    off = ("enable_telemetry", "enable_update_checks", "enable_auto_update", "enable_connectors")
    lines = ['active_model = "tiny"', *(f"{name} = false" for name in off), "[experiments]", "enable = false"]
    for provider in ("ollama", "mistral", "llamacpp"):
        lines += ["[[providers]]", f'name = "{provider}"', f'api_base = "{url}/v1"']
    lines += ["[[models]]", f'name = "{MODEL}"', 'provider = "ollama"', 'alias = "tiny"']
    (home / ".vibe").mkdir()
    (home / ".vibe/config.toml").write_text("\n".join(lines))
    return (
        [installed("vibe", "mistral-vibe"), "--trust"],
        {"PYTHON_KEYRING_BACKEND": "keyring.backends.null.Keyring"},
        ">",
    )


def markdown(tokens, code_share):
    """A reply in pieces of about one token."""
    prose = "".join(
        f"## Step {n}\n\nThe **value** of `item_{n}` is checked first, and then it is stored with "
        f"the rest of the batch.\n\n- one {n}\n- two\n\n"
        for n in range(tokens)
    )
    code = "".join(
        f"def step_{n}(items):\n    return [x * {n} for x in items if x]  # keep\n" for n in range(tokens)
    )
    pieces = [re.findall(r"\s*\S{1,4}", text[: tokens * 8]) for text in (prose, code)]
    fenced = int(tokens * code_share)
    return [*pieces[0][: tokens - fenced], "\n\n```python\n", *pieces[1][:fenced], "\n```\n\n", "FINISHED"]


def measure(peer):
    server = Server()
    server.models[MODEL] = {"digest": "1", "template": "{{ .Tools }}"}
    with tempfile.TemporaryDirectory() as scratch:
        home, folder = Path(scratch), Path(scratch, "project")
        folder.mkdir()
        for n in range(20):
            (folder / f"module_{n}.py").write_text(FUNCTIONS)
        argv, env, prompt = peer(home, server.url)

        def launch():
            server.chats.clear()
            server.times.clear()
            return Run(argv, folder, env | {"HOME": scratch})

        def type_message(run):
            run.see(prompt)
            run.send("§")
            run.see("§")
            echoed = time.monotonic() - run.started
            run.send("\r")
            run.until(lambda: server.chats)
            return echoed, server.times[0] - run.started

        def streamed(pieces, delay):
            with launch() as run:
                type_message(run)
                run.rest(3)
                server.script = [Reply(pieces, delay=delay)]
                before, began = run.cpu(), time.monotonic()
                run.send("more")
                run.rest(0.1)
                run.send("\r")
                run.see("FINISHED")
                seconds = time.monotonic() - began
                run.rest(1)
                return run.cpu() - before, seconds, run.megabytes()

        launches = []
        for _ in range(LAUNCHES + 1):
            with launch() as run:
                launches.append(type_message(run))
        first = server.chats[0]
        system = "".join(m["content"] for m in first["messages"] if m["role"] == "system")
        cpu, seconds, memory = streamed(markdown(1000, 0.3), 0.01)
        results = {
            "Launch to a prompt that echoes, s": statistics.median(echo for echo, _ in launches[1:]),
            "Launch to the first request, s": statistics.median(request for _, request in launches[1:]),
            "CPU at 100 tokens/s, % of a core": 100 * cpu / seconds,
            "CPU for a 20,000-token reply, s": streamed(markdown(20_000, 0.7), 0)[0],
            "Peak memory, MB": memory,
            "System prompt and tools, characters": len(
                system + json.dumps(first.get("tools"), separators=(",", ":"))
            ),
        }
        if peer is agent:
            print(f"agent: CPU for a 200,000-token reply: {streamed(markdown(200_000, 0.7), 0)[0]:.2f} s")
    server.stop()
    return results


def main():
    if sys.version_info < (3, 12) and not os.getenv("BENCH_PYTHON"):
        sys.exit("mistral-vibe needs Python 3.12 or later: make bench BENCH_PYTHON=python3.12")
    peers = [peer for peer in (agent, llm, vibe) if peer.__name__ in (sys.argv[1:] or peer.__name__)]
    results = {peer.__name__: measure(peer) for peer in peers}
    print("\n| Measure |", " | ".join(results), "|\n|---" + "|---" * len(results) + "|")
    for name, ours in results["agent"].items():
        cells = [
            f"{values[name]:.5g}" if values[name] > 999 else f"{values[name]:.3g}"
            for values in results.values()
        ]
        ratios = ["", *(f" ({values[name] / ours:.1f}x)" for values in [*results.values()][1:])]
        print(f"| {name} |", " | ".join(map(str.__add__, cells, ratios)), "|")


if __name__ == "__main__":
    main()
