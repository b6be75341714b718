"""The functions that may be at fault for a failing test."""

import re
from collections.abc import Iterator

from agent_cli.core.errors import NotDone
from agent_cli.core.text import fenced
from agent_cli.core.turn import Turn
from agent_cli.jobs import material, suite
from agent_cli.jobs.scene import Scene
from agent_cli.workspace.languages import has_test_runner
from agent_cli.workspace.passages import Passage

_FRAME = re.compile(r"([\w./-]+\.\w+)(?::|\", line )(\d+)")
_DEFINED = re.compile(r"(?m)^([ \t]*)(?:(?:async|export|pub|default) )*(?:def|func|fn|function)\s+(\w+)")


async def ranked(turn: Turn, found: list[Passage], failure: str) -> list[Passage]:
    if not found:
        raise NotDone("The tests fail, but I could not tell in which code.")
    if len(found) == 1:
        return found
    prompt = f"{material.shown(found)}\n\nA test fails:\n{fenced(failure)}\nWhich function has the bug?"
    said = re.findall(r"\w+", await turn.line(prompt, "The bug is in `", "`"))
    return sorted(found, key=lambda part: name_of(part) not in said)


def name_of(part: Passage) -> str:
    return defined[2] if (defined := _DEFINED.match(part.text)) else "this code"


def _functions(passage: Passage) -> Iterator[Passage]:
    """Each outermost function, up to the next line that is indented no more than it."""
    text, end = passage.text, 0
    for start in _DEFINED.finditer(text):
        if start.start() >= end:
            after = re.compile(rf"\n[ \t]{{0,{len(start[1])}}}[^\s)\]}}]").search(text, start.end())
            end = after.start() + 1 if after else len(text)
            body = re.sub(r"\n\s*\Z", "\n", text[start.start() : end])
            yield Passage(
                passage.file, passage.first + text.count("\n", 0, start.start()), body, passage.under
            )


def reached(scene: Scene, failure: str, output: str) -> list[Passage]:
    """Where the error was raised, what the failing test calls, and what that calls in turn."""
    code = [name for name in scene.files if has_test_runner(name) and not suite.is_test(name)]
    code = [name for name in scene.named if name in code] or code
    functions = [part for name in code for part in _functions(material.whole(scene, name))]
    tests = [part for name in filter(suite.is_test, scene.files) for part in scene.index.passages(name)]
    defined = {name_of(part): part for part in functions}
    frames = [(file, int(line)) for file, line in _FRAME.findall(failure)]

    def at_frames(among: list[Passage]) -> list[Passage]:
        return [
            part
            for file, line in reversed(frames)
            for part in among
            if f"/{file}".endswith(f"/{part.file}") and part.first <= line < part.first + part.lines
        ]

    def called(text: str) -> list[Passage]:
        return [defined[name] for name in re.findall(r"(\w+)\(", text) if name in defined]

    found = [*at_frames(functions), *called(failure)] or called("".join(p.text for p in at_frames(tests)))
    # A test may reach the code through a helper or a table of cases.
    failing = [scene.index.text(name) for name in dict.fromkeys(part.file for part in at_frames(tests))]
    found = found or [defined[name] for name in re.findall(r"\w+", "".join(failing)) if name in defined]
    found = found or [hit.passage for hit in scene.search(code, f"{scene.query} {output}")[:2]]
    for _ in range(2):
        found = list(dict.fromkeys([*found, *called("".join(part.text for part in found))]))
    return found[:4]
