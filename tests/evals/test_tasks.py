"""Every bundled task can be failed and can be passed."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

import pytest

from agent_cli.evals.task import BUNDLED, load_tasks

TASKS = load_tasks([BUNDLED])
PATH = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
# Python would take a module that is changed within the second from its cache.
ENVIRONMENT = {"PATH": PATH, "PYTHONDONTWRITEBYTECODE": "1"}


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.name)
def test_echoing_the_prompt_fails_and_the_solution_passes(task, tmp_path):
    async def shell(line):
        done = subprocess.run(
            ["sh", "-c", line], cwd=tmp_path, env=ENVIRONMENT, capture_output=True, text=True, timeout=30
        )
        return done.returncode, done.stdout + done.stderr

    async def check():
        before = await task.lay_out(tmp_path, shell)
        assert await task.judge(tmp_path, shell, before, task.prompt)
        code, output = await shell(task.solution.command)
        assert code == 0, output
        assert await task.judge(tmp_path, shell, before, task.solution.answer) == []

    asyncio.run(check())
