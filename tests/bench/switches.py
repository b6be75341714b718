"""Switches off each job and each check in turn, in a copy of the project, and expects a test to fail.

A check is a branch that sends a draft back, gives up or returns a fault. One run of the tests finds
those that reach each, so that only they are run again.
"""

import ast
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.bench.harness import ROOT

SOURCES = ("jobs/*.py", "core/turn.py", "tools/tidy.py", "tools/rehearsal.py", "tools/export.py")
TESTS = ("tests/jobs",)
FAULT_FINDERS = ("doubt", "first", "of_follow_up")
SWITCH = """
import os

def switch(name, value):
    if name == os.getenv("SWITCH_OFF"):
        return None
    if value and (log := os.getenv("SWITCH_LOG")):
        with open(log, "a") as file:
            print(name, os.environ["PYTEST_CURRENT_TEST"].rpartition(" ")[0], sep="\\t", file=file)
    return value

def job(name, run):
    async def switched(*arguments, **options):
        return await run(*arguments, **options) if switch(name, True) else "Done."
    return switched
"""


def is_check(branch, function):
    starts = ("raise NotDone", "raise ToolError", "raise AgentError", "attempt.send_back(")
    starts += ("return",) if function.name in FAULT_FINDERS else ()
    return isinstance(branch, ast.If) and any(ast.unparse(node).startswith(starts) for node in branch.body)


def wire(file):
    """Puts a switch on each job and check of the file, and gives their names."""
    tree, names = ast.parse(file.read_text()), []

    def switched(kind, node):
        names.append(f"{file.parent.name}/{file.name}:{node.lineno}")
        return (
            ast.parse(f"__import__('switching').{kind}({names[-1]!r}, ({ast.unparse(node)}))").body[0].value
        )

    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "Job":
            node.args[3] = switched("job", node.args[3])
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            for branch in ast.walk(node):
                if is_check(branch, node) and "switching" not in ast.unparse(branch.test):
                    branch.test = switched("switch", branch.test)
    file.write_text(ast.unparse(tree))
    return names


def main():
    with tempfile.TemporaryDirectory() as scratch:
        copy, log = Path(scratch), Path(scratch, "reached")
        for name in ("agent_cli", "tests"):
            shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(ROOT / "pyproject.toml", copy)
        (copy / "switching.py").write_text(SWITCH)
        names = [name for glob in SOURCES for file in copy.glob(f"agent_cli/{glob}") for name in wire(file)]

        def passes(*arguments, **env):
            command = [sys.executable, "-m", "pytest", "-qx", *arguments]
            env = os.environ | env | {"PYTHONPATH": scratch}
            return subprocess.run(command, cwd=copy, env=env, capture_output=True).returncode == 0

        if not passes("-n", "auto", *TESTS, SWITCH_LOG=str(log)):
            sys.exit("The tests fail with nothing switched off.")
        reached = dict.fromkeys(tuple(line.split("\t")) for line in log.read_text().splitlines())
        unnoticed = []
        for name in names:
            tests = [test for switch, test in reached if switch == name]
            if not tests or passes(*tests, SWITCH_OFF=name):
                unnoticed.append(name)
                print(f"No test fails without {name}", flush=True)
    print(f"{len(names) - len(unnoticed)} of {len(names)} jobs and checks are held by a test.")
    sys.exit(bool(unnoticed))


if __name__ == "__main__":
    main()
