"""A small model changes text far more reliably in a code block than in a JSON call."""

import difflib
import re

from agent_cli.core import relevance
from agent_cli.core.intent import Intent

_FENCE = re.compile(r"(?m)^[ \t]*`{3,}(.*)$")


def code_block(reply: str, original: str) -> tuple[str, int] | None:
    """The first block's text and where it ends. It may hold as many fences as `original` does."""
    fences = list(_FENCE.finditer(reply))
    depth, inner = 0, len(_FENCE.findall(original))
    for index, fence in enumerate(fences[1:]):
        if depth or fence[1].strip() or index < inner:
            depth = 1 - depth
        else:
            return reply[fences[0].end() + 1 : fence.start()], fence.end()
    return None


def merge(old: str, draft: str, intent: Intent, context: str) -> str:
    """`draft` without its slips: lines that were merely left out, respaced, or copied from `context`."""
    before, after = old.removesuffix("\n").split("\n"), draft.removesuffix("\n").split("\n")
    if after[0].strip() and after[0] not in before and after[0] in context.split("\n"):
        after = after[1:]
    after = [line for line in after if line in before or line.strip(" #/") not in ("...", "…")]
    if not (intent.add or intent.fix):
        after = _without_superseded(before, after)
    matcher = difflib.SequenceMatcher(
        None, [*map(str.rstrip, before)], [*map(str.rstrip, after)], autojunk=False
    )
    steps = [(kind, i, before[i:j], after[k:m]) for kind, i, j, k, m in matcher.get_opcodes()]
    moved = {line for kind, _, _, now in steps if kind != "equal" for line in now}
    merged = []
    for index, (kind, start, was, now) in enumerate(steps):
        first, last = index == 0, index == len(steps) - 1
        twins = [i for _, i, *same in steps if same == [was, now]]
        if (
            kind == "equal"
            or not "".join(was + now).strip()
            or (len(twins) > 1 and not _meant(start, twins, before, intent))
        ):
            merged += was
        elif kind == "insert" and last and context != old and not (intent.add or intent.fix):
            continue  # the model ran on past the end of the part
        elif intent.remove or all(line in moved for line in was):
            merged += now
        elif kind == "delete":
            merged += was if first or last or not intent.fix else []
        elif intent.add and was and _shared(was, now) < 0.8 * len("\n".join(was)):
            merged += was + now  # an addition may extend a line, but then most of that line is still there
        else:
            merged += _in_place(was, now, first=first, last=last)
    return "\n".join(merged) + "\n" * old.endswith("\n")


def _without_superseded(before: list[str], after: list[str]) -> list[str]:
    """Asked to change a line, a model may keep it and write the changed one next to it."""
    for index, line in enumerate(after):
        if len(after) > len(before) and line not in before and set(before) <= set(after):
            beside = [other for other in after[max(index - 1, 0) : index + 2] if other in before]
            for old in difflib.get_close_matches(line, beside, 1, 0.8):
                return [other for i, other in enumerate(after) if other != old or abs(i - index) > 1]
    return after


def _shared(was: list[str], now: list[str]) -> int:
    matcher = difflib.SequenceMatcher(None, "\n".join(was), "\n".join(now), autojunk=False)
    return sum(block.size for block in matcher.get_matching_blocks())


def _in_place(was: list[str], now: list[str], *, first: bool, last: bool) -> list[str]:
    """A draft can start late or stop early. Then `now` stands for only some of `was`."""
    if len(was) > len(now) and not was[0].strip() and now[0].strip():
        return was[:1] + _in_place(was[1:], now, first=first, last=last)
    if len(was) <= len(now) or not (first or last):
        return now
    starts = range(len(was) - len(now) + 1) if first and last else [len(was) - len(now) if first else 0]
    start = max(starts, key=lambda i: _shared(was[i : i + len(now)], now))
    end = start + len(now)
    # Rewritten code can be shorter, so lines of the same indented block count as replaced.
    while (
        end < len(was)
        and was[end].startswith((" ", "\t"))
        and was[end].strip()[-1:].isalnum()
        and ":" not in was[end]
    ):
        end += 1
    return was[:start] + now + was[end:]


def _meant(start: int, twins: list[int], lines: list[str], intent: Intent) -> bool:
    """When one change is made in several places, whether the request's words fit this place best."""

    def fit(index: int) -> int:
        return sum(term in relevance.heading(lines, index).lower() for term in relevance.terms(intent.text))

    return intent.everywhere or intent.fix or fit(start) == max(map(fit, twins))
