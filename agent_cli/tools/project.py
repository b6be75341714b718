"""The commands that run a project's tests and show its changes."""

import re
import shlex
import shutil
from pathlib import Path

from agent_cli.tools.repos import git

_TEST_FILE = re.compile(r"(?:^|/)(?:tests?/|tests?[_.][^/]*$|[^/]*[_.](?:test|spec)\.\w+$)")
_RUNNERS = {"Cargo.toml": "cargo test --quiet", "go.mod": "go test ./...", "package.json": "npm test"}


def is_test(name: str) -> bool:
    return bool(_TEST_FILE.search(name))


def test_command(root: Path, names: list[str], named: list[str]) -> str:
    """`named` are the files that the request names."""
    python = [name for name in names if is_test(name) and re.search(r"test[^/]*\.py$", name)]
    if not python:
        return next((command for mark, command in _RUNNERS.items() if mark in names), "")
    chosen = [name for name in named if name in python]
    own = next(
        (f"{venv}/bin/python" for venv in (".venv", "venv") if (root / venv / "bin/python").exists()), ""
    )
    source = (root / (chosen or python)[0]).read_bytes()
    if (
        b"unittest" not in source
        and b"def test" in source
        and b"__main__" not in source
        and (own or shutil.which("pytest"))
    ):
        runner = [own, "-m", "pytest"] if own else ["pytest"]
        return shlex.join([*runner, "-q", "--tb=short", "--maxfail=3", *chosen])
    if b"unittest" in source:
        return shlex.join(
            [own or "python3", "-m", "unittest", *(chosen or (python if len(python) < 6 else []))]
        )
    return shlex.join([own or "python3", (chosen or python)[0]])


def diff_command(root: Path, request: str) -> str:
    if not git(root, "rev-parse", "--verify", "HEAD"):
        return ""
    if re.search(r"(?i)\b(last|latest|laatste) commit", request):
        return "git show"
    if re.search(r"(?i)\b(ge)?staged?", request):
        return "git diff --cached"
    branches = git(root, "for-each-ref", "--format=%(refname:short)", "--no-merged", "HEAD", "refs/heads")
    branches += git(
        root,
        "for-each-ref",
        "--format=%(refname:short)",
        "--merged",
        "HEAD",
        "--no-contains",
        "HEAD",
        "refs/heads",
    )
    bases = [
        name for name in (*re.findall(r"[\w/-]+", request), "main", "master", "develop") if name in branches
    ]
    if not bases or re.search(r"(?i)uncommitted|commit ?(message|bericht)", request):
        return "git diff HEAD"
    return f"git diff --merge-base {shlex.quote(bases[0])}"
