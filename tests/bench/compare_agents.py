"""Run us, a plain loop and aider on the eval tasks against a real Ollama. Needs Linux and bwrap.

python -m tests.bench.compare_agents [--model M] [--host H] [--agents agent,plain,aider] [TASK_PATHS]

An agent can also be the path of another version's `agent` program. All answer yes to every question, so
a task's refusals are sent as further messages.
"""

import argparse
import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import httpx

from agent_cli.backend.address import Address
from agent_cli.evals.task import BUNDLED, contents, load_tasks

NUM_CTX = 16384
STEPS = 10
AIDER = Path(__file__).resolve().parents[2] / ".bench" / "aider"
PATH = f"{Path(sys.executable).resolve().parent}:/usr/local/bin:/usr/bin:/bin"
TOOLS = {
    "read_file": ("Read a text file.", ["path"]),
    "list_files": ("List a folder. Use . for the current one.", ["path"]),
    "write_file": ("Create or overwrite a text file.", ["path", "content"]),
    "run_command": ("Run a shell command in the current folder.", ["command"]),
}


async def sandboxed(folder, command, options=(), env=None):
    """Exit code and output of a command that can write only in `folder`, unless `options` allow more."""
    process = await asyncio.create_subprocess_exec(
        *["bwrap", "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--bind", folder, folder],
        *["--unshare-all", "--die-with-parent", "--new-session", "--chdir", folder, *options, *command],
        env={"PATH": PATH, "LANG": "C.UTF-8", **(env or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    try:
        output, _ = await process.communicate()
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    return process.returncode, output.decode(errors="replace")


async def shell(folder, line):
    return await sandboxed(folder, ["timeout", "60", "sh", "-c", line])


async def chat(host, model, messages, **fields):
    body = {"model": model, "messages": messages, "stream": False, "think": False, **fields}
    async with httpx.AsyncClient(base_url=host, timeout=None, trust_env=False) as client:
        response = await client.post("/api/chat", json={**body, "options": {"num_ctx": NUM_CTX}})
    return response.raise_for_status().json()["message"]


async def call_tool(folder, name, arguments):
    if name not in TOOLS:
        raise ValueError(f"there is no tool {name}")
    if name == "run_command":
        code, output = await shell(folder, arguments["command"])
        return f"{output}\nExit code: {code}"
    path = (folder / arguments.get("path", ".")).resolve()
    if not path.is_relative_to(folder):
        raise ValueError("the path lies outside the current folder")
    if name == "read_file":
        return path.read_text()
    if name == "list_files":
        return "\n".join(sorted(entry.name + "/" * entry.is_dir() for entry in path.iterdir()))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(arguments["content"])
    return "Written."


def schema(name, description, fields):
    properties = {field: {"type": "string"} for field in fields}
    parameters = {"type": "object", "properties": properties, "required": fields}
    function = {"name": name, "description": description, "parameters": parameters}
    return {"type": "function", "function": function}


async def plain(prompt, folder, model, host, memory):
    tools = [schema(name, *spec) for name, spec in TOOLS.items()]
    (messages := memory.messages).append({"role": "user", "content": prompt})
    for _ in range(STEPS):
        reply = await chat(host, model, messages, tools=tools)
        messages.append(reply)
        if not reply.get("tool_calls"):
            break
        for call in reply["tool_calls"]:
            name = call["function"]["name"]
            try:
                result = await call_tool(folder, name, call["function"]["arguments"])
            except (OSError, ValueError, KeyError, TypeError) as error:
                result = f"Error: {type(error).__name__}: {error}"
            messages.append({"role": "tool", "tool_name": name, "content": result})
    return reply["content"]


def install_aider():
    if not (AIDER / "bin/aider").exists():
        subprocess.run([sys.executable, "-m", "venv", "--clear", AIDER], check=True)
        subprocess.run([AIDER / "bin/pip", "install", "--quiet", "aider-chat"], check=True)
    version = "from importlib.metadata import version; print('aider', version('aider-chat'))"
    subprocess.run([AIDER / "bin/python", "-c", version], check=True)


async def aider(prompt, folder, model, host, memory):
    # aider sees only tracked files. A task's own repository keeps its history and its uncommitted diff.
    if not (folder / ".git").exists():
        commit = "git -c user.name=test -c user.email=test@example.com commit -qm Start"
        await shell(folder, f"git init -q -b main && git add -A && {commit}")
    await shell(folder, "mkdir -p .git/info && echo '.aider*' >> .git/info/exclude")
    name = f"ollama_chat/{model}"
    home = memory.home
    (home / ".aider/caches").mkdir(parents=True, exist_ok=True)
    (home / ".aider/caches/model_prices_and_context_window.json").write_text('{"none": {}}')
    (home / ".gitconfig").write_text("[user]\nname = test\nemail = test@example.com\n")
    # Its map of the repository stays off, as for any model that it does not know. That takes 2 min to read.
    settings = {"name": name, "extra_params": {"num_ctx": NUM_CTX, "think": False}}
    (home / ".aider.model.settings.yml").write_text(json.dumps([settings]))
    limits = {"max_input_tokens": NUM_CTX, "litellm_provider": "ollama_chat", "mode": "chat"}
    (home / ".aider.model.metadata.json").write_text(json.dumps({name: limits}))
    (log := home / "llm.log").unlink(missing_ok=True)
    command = [
        *[AIDER / "bin/aider", "--model", name, "--message", prompt, "--yes-always"],
        "--restore-chat-history",
        *["--no-analytics", "--no-check-update", "--no-detect-urls", "--no-show-release-notes"],
        *["--no-gitignore", "--no-auto-commits", "--no-dirty-commits", "--no-show-model-warnings"],
        *["--no-pretty", "--llm-history-file", log, "--chat-language", "The language of the request"],
    ]
    env = {"HOME": str(home), "TMPDIR": str(home), "OLLAMA_API_BASE": host}
    env["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
    code, output = await sandboxed(folder, command, ["--share-net", "--bind", home, home], env)
    if code or not log.exists():
        raise RuntimeError(f"aider exited with {code}: {output[-500:]}")
    return aider_replies(log.read_text())


def aider_replies(log):
    """The model's replies in aider's log, which also holds each request with its example replies."""
    lines, replying = [], False
    for line in log.splitlines():
        if line.startswith(("TO LLM ", "LLM RESPONSE ")):
            replying = line.startswith("LLM RESPONSE ")
        elif replying:
            lines.append(line.removeprefix("ASSISTANT "))
    return "\n".join(lines)


async def ours(program, prompt, folder, model, host, memory):
    """Through the command line, so that start-up counts as it does for aider."""
    process = await asyncio.create_subprocess_exec(
        *[program, "run", "--resume", "--yes", "--context", str(NUM_CTX)],
        *["--model", model, "--host", host, "--", prompt],
        cwd=folder,
        env={"PATH": PATH, "HOME": memory.home, "LANG": "C.UTF-8"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    try:
        return (await process.communicate())[0].decode()
    finally:
        if process.returncode is None:
            process.terminate()
            await process.wait()


AGENTS = {"agent": partial(ours, Path(sys.executable).with_name("agent")), "plain": plain, "aider": aider}


async def converse(agent, task, *where):
    with tempfile.TemporaryDirectory() as home:
        memory = SimpleNamespace(home=Path(home), messages=[])
        return [
            await agent(text, *where, memory) for text in (task.prompt, *task.refusals, *task.follow_ups)
        ][-1]


async def is_idle():
    def busy():
        return int(Path("/proc/stat").read_text().split()[1]) / os.sysconf("SC_CLK_TCK")

    before = busy()
    await asyncio.sleep(0.5)
    return busy() - before < 0.5


async def warm(agent, model, host):
    """A fresh server that has read the agent's fixed prompt. It would go on reading a cancelled one."""
    await chat(host, model, [], keep_alive=0)
    with tempfile.TemporaryDirectory() as folder:
        await converse(
            agent, SimpleNamespace(prompt="hi", refusals=[], follow_ups=[]), Path(folder), model, host
        )


async def attempt(agent, task, model, host, limit):
    """The seconds that the agent took, the verdict, and whether it damaged a file."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        before = await task.lay_out(folder, partial(shell, folder))
        start = time.monotonic()
        answer = verdict = ""
        try:
            answer = await asyncio.wait_for(converse(agent, task, folder, model, host), limit)
        except TimeoutError:
            verdict = "out of time"
        except (httpx.HTTPError, RuntimeError) as error:
            verdict = f"error: {error!r}"
        seconds = time.monotonic() - start
        if not (await is_idle() or await is_idle()):
            await warm(agent, model, host)
        damaged = bool(task.damaged(before, contents(folder)))
        # Names and faults would give set-aside tasks away to whoever tunes the agent.
        faults = await task.judge(folder, partial(shell, folder), before, answer)
        return seconds, verdict or ("fail" if faults else "pass"), damaged


async def compare(names, tasks, model, host, limit):
    rows = [
        "| Agent | Finished | Out of time | Damaged a file | Seconds per finished task |",
        "|---" * 5 + "|",
    ]
    for name in names:
        verdicts, total, harmed = Counter(), 0, 0
        agent = AGENTS.get(name) or partial(ours, name)
        await warm(agent, model, host)
        for number, task in enumerate(tasks, 1):
            seconds, verdict, damaged = await attempt(agent, task, model, host, limit)
            verdicts[verdict] += 1
            total, harmed = total + seconds, harmed + damaged
            print(
                f"{name} {number}/{len(tasks)} {seconds:.0f} s {verdict}{', damaged' * damaged}", flush=True
            )
        finished = verdicts["pass"]
        each = f"{total / finished:.0f}" if finished else "-"
        rows.append(
            f"| {name} | {finished} of {len(tasks)} | {verdicts['out of time']} | {harmed} | {each} |"
        )
    print("", *rows, sep="\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--model", default="smollm3:3b")
    parser.add_argument("--host", default=str(Address.parse(os.getenv("OLLAMA_HOST", ""))))
    parser.add_argument("--agents", default=",".join(AGENTS), help="comma-separated (default: %(default)s)")
    parser.add_argument("--timeout", type=float, default=150, help="seconds for each task")
    parser.add_argument("paths", nargs="*", type=Path, default=[BUNDLED / "set-aside"])
    args = parser.parse_args()
    names = args.agents.split(",")
    if unknown := {name for name in names if name not in AGENTS and not os.path.isabs(name)}:
        parser.error(f"unknown agents: {', '.join(sorted(unknown))}")
    if "aider" in names:
        install_aider()
    asyncio.run(compare(names, load_tasks(args.paths), args.model, args.host, args.timeout))


if __name__ == "__main__":
    main()
