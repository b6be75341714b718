"""Every job's requests, and the tool loop's, as Ollama renders them for each family.

The replies are scripted. With `-s`, it prints how much of the history a server would read again.
"""

import os
from itertools import pairwise
from pathlib import Path

import pytest

from agent_cli import backend
from agent_cli.core.events import Working
from agent_cli.core.window import estimate
from agent_cli.evals.task import BUNDLED, load_tasks
from agent_cli.jobs.helper import JOBS
from tests.support.live import derive, post
from tests.support.server import Reply
from tests.support.small_model import SmallModel

pytestmark = pytest.mark.live
LLAMA = (
    "{{ range .Messages }}<|start_header_id|>{{ .Role }}<|end_header_id|>\n\n{{ .Content }}"
    "<|eot_id|>{{ end }}<|start_header_id|>assistant<|end_header_id|>\n\n"
)
SMOLLM3 = Path(backend.__file__).with_name("smollm3.gotmpl").read_text().rstrip("\n")
UNTHINKING = "<|im_start|>assistant\n<think>\n\n</think>\n"
# For each: what makes it, and what must stand before a reply.
FAMILIES = {
    "qwen3.5:4b": ({"renderer": "qwen3.5", "parser": "qwen3.5"}, f"{UNTHINKING}\n"),
    "gemma4:e4b": ({"renderer": "gemma4", "parser": "gemma4"}, "<|turn>model\n"),
    "lfm2:8b": ({"renderer": "lfm2", "parser": "lfm2"}, "<|im_start|>assistant\n"),
    "olmo3:7b": ({"renderer": "olmo3", "parser": "olmo3"}, "<|im_start|>assistant\n"),
    "llama3.2:3b": ({"template": LLAMA}, "assistant<|end_header_id|>\n\n"),
    "smollm3:3b": ({"template": SMOLLM3}, UNTHINKING),
    "chatml:1b": ({}, "<|im_start|>assistant\n"),
}
JOB_OF_TASK = (
    *("reply", "search_documents", "query_table", "log_story", "file_stats", "who_changed", "describe_diff"),
    *("edit_text", "global_replace", "create_file", "move_files", "bash", "test_repair"),
)


@pytest.fixture(params=FAMILIES)
def family(request, host, server):
    derive(host, name := request.param, **FAMILIES[name][0])
    server.models = {name: post(host, "/api/show", {"model": name})}

    def render(body):
        answer = post(host, "/api/chat", body | {"_debug_render_only": True, "stream": False})
        return answer["_debug_info"]["rendered_template"]

    server.render = render
    return name


def lost(earlier, later):
    """The tokens at the end of `earlier` that `later` does not start with."""
    return estimate(earlier[len(os.path.commonprefix([earlier, later])) :])  # noqa: RUF071  (they are no paths)


@pytest.mark.confined
def test_each_job_is_continued_and_reads_no_history_again(family, start, server, ws, git):
    tasks, model, openings = load_tasks([BUNDLED / "trial"]), SmallModel(), []
    for name, text in (pair for task in tasks for pair in task.files.items()):
        (ws / name).write_text(text)
    for command in (["init"], ["add", "-A"], ["commit", "-m", "Start"]):
        git(*command)
    (ws / "a.txt").write_text("uncommitted\n")

    def play(body):
        if body.get("raw"):
            openings.append((body["prompt"], body["messages"][-1]["content"]))
        return model(body)

    server.default, agent, history, again = play, start(model=family), "", 0
    for task, job in zip(tasks, JOB_OF_TASK, strict=True):
        agent.wait(agent.app.agent.warm())
        again += lost(history, history := server.prompts[-1])
        before = len(server.prompts)
        model.play(job, "SELECT 1", lines=["area", "size"])
        agent.turn(task.prompt)
        again += sum(lost(history, prompt) for prompt in server.prompts[before:])
    print(f"\n{family}: {again} tokens of history read again in {len(server.prompts)} requests")
    ran = {event.job for event in agent.events if isinstance(event, Working)}
    assert ran >= {job.name for job in JOBS if job.title} and not again
    assert all(prompt.endswith(FAMILIES[family][1] + opening) for prompt, opening in openings)
    assert "```sql\n" in {opening for _, opening in openings}


def test_each_prompt_of_the_tool_loop_extends_the_last(family, start, server, ws):
    (ws / "a.txt").write_text("3 jars")
    agent = start(model=family, guide=False)
    agent.wait(agent.app.agent.warm())
    for request in ("how many jars?", "and now?"):
        server.play(
            Reply(calls=[("read_file", {"path": "a.txt"})]), Reply(calls=[("list_files", {})]), "Three."
        )
        assert agent.turn(request).answer == "Three."
    assert [lost(*pair) for pair in pairwise(server.prompts)] == [0] * 6
    assert all("search_files" in prompt for prompt in server.prompts)


@pytest.mark.parametrize("family", ["qwen3.5:4b"], indirect=True)
def test_a_note_leaves_the_turns_thinking_in_place(family, start, server):
    server.play(Reply(thinking="pondering"), "Three.")
    server.script.insert(0, Reply(thinking="musing", calls=[("list_files", {})]))
    start(model=family, guide=False, think="on").turn()
    assert "Now give your answer" in server.prompts[-1] and "musing" in server.prompts[-1]
