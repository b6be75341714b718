"""Finds the command that runs a project's tests, and the heart of its first failure."""

import re
import shlex
import shutil
from pathlib import Path

from agent_cli.core.errors import NotDone
from agent_cli.core.text import clip

_TEST_FILE = re.compile(r"(?:^|/)(?:tests?/|tests?[_.][^/]*$|conftest\.py$|[^/]*[_.](?:test|spec)\.\w+$)")
_RUNNERS = {"Cargo.toml": "cargo test --quiet", "go.mod": "go test ./...", "package.json": "npm test"}
_FAILURE = 600


def is_test(name: str) -> bool:
    return bool(_TEST_FILE.search(name))


def command(root: Path, names: list[str], named: list[str], *, whole: bool = False) -> str:
    """`named` are the files that the request names. Unless `whole`, it stops at the first failure."""
    python = [name for name in names if re.search(r"(?:^|/)test[^/]*\.py$|_test\.py$", name)]
    if not python:
        if runner := next((line for mark, line in _RUNNERS.items() if mark in names), ""):
            return runner
        raise NotDone("I found no tests that I know how to run.")
    chosen = [name for name in named if name in python]
    own = next(
        (f"{venv}/bin/python" for venv in (".venv", "venv") if (root / venv / "bin/python").exists()), ""
    )
    source = (root / (chosen or python)[0]).read_bytes()
    if b"import unittest" in source or b"from unittest import Test" in source:
        return shlex.join(
            [own or "python3", "-m", "unittest", *([] if whole else ["-f"]), *(chosen or python)]
        )
    if b"def test" in source and b"__main__" not in source:
        # Through the Python that has it, because only then can tests import from the project's folder.
        beside = Path(shutil.which("pytest") or "pytest").resolve().with_name("python")
        found = str(beside) if beside.exists() and str(beside) != shutil.which("python") else "python3"
        return shlex.join([own or found, "-m", "pytest", "-q" if whole else "-qx", "--tb=short", *chosen])
    return shlex.join([own or "python3", (chosen or python)[0]])


def first_failure(output: str) -> str:
    """Without the runner's banners and summaries, and with a repeated frame once."""
    block = re.search(
        r"(?ms)^(?:_{3,} .+? _{3,}|(?:FAIL|ERROR): .+?)$(.*?)(?=^(?:={3,}|_{3,} |Ran \d)|\Z)", output
    )
    lines = (line[:200] for line in (block[1] if block else output).split("\n") if re.search(r"\w", line))
    return clip("\n".join(dict.fromkeys(lines)), _FAILURE)


def has_moved_on(before: str, after: str) -> bool:
    """Whether more tests pass, and the first failure is now in another file: so there were two bugs."""

    def state(output: str) -> tuple[int, str]:
        passed, failed = re.search(r"(\d+) passed", output), re.search(r"(?m)^FAILED (\S+?)::", output)
        return int(passed[1]) if passed else 0, failed[1] if failed else ""

    return state(after)[0] > state(before)[0] and state(after)[1] not in ("", state(before)[1])
