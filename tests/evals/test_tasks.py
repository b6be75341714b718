"""Every bundled task can be failed and can be passed."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

import pytest

from agent_cli.evals.task import BUNDLED, load_tasks

TASKS = load_tasks([BUNDLED])
ENVIRONMENT = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
each_task = pytest.mark.parametrize("task", TASKS, ids=lambda task: task.name)


async def faults(task, folder, answer, command=""):
    async def shell(line):
        done = subprocess.run(
            ["sh", "-c", line], cwd=folder, env=ENVIRONMENT, capture_output=True, text=True, timeout=30
        )
        return done.returncode, done.stdout + done.stderr

    before = await task.lay_out(folder, shell)
    code, output = await shell(command)
    assert code == 0, output
    return await task.judge(folder, shell, before, answer)


@each_task
def test_echoing_the_prompt_fails(task, tmp_path):
    assert asyncio.run(faults(task, tmp_path, task.prompt))


@each_task
def test_the_solution_passes(task, tmp_path):
    assert asyncio.run(faults(task, tmp_path, task.solution.answer, task.solution.command)) == []
