"""Every bundled task can be failed and can be passed."""

import asyncio
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from agent_cli.evals.task import BUNDLED, load_tasks

TASKS = load_tasks([BUNDLED, *Path(__file__).parents[1].glob("bench/sets/conversations*")])
PATH = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
# Python would take a module that is changed within the second from its cache.
ENVIRONMENT = {"PATH": PATH, "PYTHONDONTWRITEBYTECODE": "1"}


def shell_in(folder):
    async def shell(line):
        done = subprocess.run(
            ["sh", "-c", line], cwd=folder, env=ENVIRONMENT, capture_output=True, text=True, timeout=30
        )
        return done.returncode, done.stdout + done.stderr

    return shell


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Many tasks share a folder, which is quicker to copy than to build."""

    @cache
    def build(script):
        task = TASKS[0].model_copy(update={"build": script, "files": {}, "setup": ""})
        asyncio.run(task.lay_out(folder := tmp_path_factory.mktemp("built"), shell_in(folder)))
        return folder

    return build


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.name)
def test_echoing_the_prompt_fails_and_the_solution_passes(task, tmp_path, built):
    shutil.copytree(built(task.build), tmp_path, symlinks=True, dirs_exist_ok=True)
    task, shell = task.model_copy(update={"build": None}), shell_in(tmp_path)

    async def check():
        before = await task.lay_out(tmp_path, shell)
        assert await task.judge(tmp_path, shell, before, task.prompt)
        code, output = await shell(task.solution.command)
        assert code == 0, output
        assert await task.judge(tmp_path, shell, before, task.solution.answer) == []

    asyncio.run(check())
