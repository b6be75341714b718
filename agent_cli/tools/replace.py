"""Finds the one place that an edit means, and changes nothing else."""

import difflib
import re

from agent_cli.core.errors import ToolError

_NEWLINE = re.compile(r"\r\n|\n|\r")


def newline_of(text: str) -> str:
    return found[0] if (found := _NEWLINE.search(text)) else "\n"


def with_newlines(new: str, old: str, default: str) -> str:
    """`new` with the line endings of `old`: lines that both have keep their own, in a mixed file too."""
    endings = _NEWLINE.findall(old)
    if len(set(endings)) < 2:
        return _NEWLINE.sub(endings[0] if endings else default, new)
    lines = _NEWLINE.split(new)
    chosen = [(endings[i:] or endings[-1:])[0] for i in range(len(lines) - 1)] + [""]
    matcher = difflib.SequenceMatcher(None, _NEWLINE.split(old)[:-1], lines[:-1])
    for source, target, length in matcher.get_matching_blocks():
        chosen[target : target + length] = endings[source : source + length]
    return "".join(line + ending for line, ending in zip(lines, chosen, strict=True))


def _exact(old: str) -> str:
    return r"(?:\r\n|(?<!\r)\n|\r(?!\n))".join(map(re.escape, _NEWLINE.split(old)))


def replace_each(text: str, old: str, new: str) -> str:
    """Where `old` occurs as a whole word, the longer words that hold it stay."""
    for pattern in (rf"(?<!\w){_exact(old)}(?!\w)", _exact(old)):
        changed, times = re.subn(pattern, lambda match: with_newlines(new, match[0], newline_of(text)), text)
        if times:
            return changed
    raise ToolError(_not_found(text, old, new))


def replace(text: str, old: str, new: str) -> str:
    matches = list(re.finditer(_exact(old), text))
    # Indentation that matches only in part is a whitespace slip, not an exact match.
    partial = old[:1] in " \t" and "\n" in old + new and any(_indent_before(text, m.start()) for m in matches)
    if (partial or not matches) and old.strip():
        matches = list(re.finditer(r"\s+".join(map(re.escape, old.split())), text))
        if len(matches) == 1:
            new = _reindent(text, matches[0], old, new)
    if not matches:
        raise ToolError(_not_found(text, old, new))
    if len(matches) > 1:
        lines = "\n".join(_around(text, match.start()) for match in matches[:4])
        raise ToolError(
            f"old_text matches {len(matches)} places. Give more of the text around the one you mean, "
            f"or set replace_all:\n{lines}"
        )
    match = matches[0]
    nearby = newline_of(text[match.end() :] if "\n" in text[match.end() :] else text)
    return text[: match.start()] + with_newlines(new, match[0], nearby) + text[match.end() :]


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def _indent_before(text: str, position: int) -> str:
    before = text[text.rfind("\n", 0, position) + 1 : position]
    return "" if before.strip() else before


def _reindent(text: str, match: re.Match[str], old: str, new: str) -> str:
    """`new` in the file's own indentation, for a match that starts and ends at visible text."""
    real = [line for line in _NEWLINE.split(_indent_before(text, match.start()) + match[0]) if line.strip()]
    written = [line for line in _NEWLINE.split(old) if line.strip()]
    indents = {_indent(w): _indent(r) for w, r in zip(written, real, strict=False)}

    def convert(indent: str) -> str:
        known = max((k for k in indents if indent.startswith(k)), key=len, default=None)
        if known is None:
            return indent
        deeper = indent[len(known) :]
        return indents[known] + (
            deeper.replace("    ", "\t") if "\t" in "".join(indents.values()) else deeper
        )

    first, *rest = _NEWLINE.split(new.strip())
    return "\n".join(
        [first, *(convert(_indent(line)) + line.lstrip(" \t") if line.strip() else "" for line in rest)]
    )


def _around(text: str, position: int) -> str:
    start = text.rfind("\n", 0, position) + 1
    above = text[max(start - 200, 0) : start].splitlines()[-1:]
    return "\n".join(["…", *above, text[start : start + 200].splitlines()[0]])


def _not_found(text: str, old: str, new: str) -> str:
    if new.strip() and new.strip() in text:
        hint = " new_text is there already: old_text must be the text that is in the file now."
    else:
        hint = ""
    lines, wanted = text.splitlines(), [line.strip() for line in old.splitlines() if line.strip()] or [""]
    anchor = max(wanted, key=len)[:200]
    words = set(re.findall(r"[^\W_]+", anchor.lower()))
    # Shared words narrow it down, since difflib is too slow for every line of a long file.
    likely = sorted(
        range(len(lines)), key=lambda i: -len(words.intersection(re.findall(r"[^\W_]+", lines[i].lower())))
    )[:50]
    best = max(
        likely, key=lambda i: difflib.SequenceMatcher(None, anchor, lines[i].strip()[:200]).ratio(), default=0
    )
    start = max(best - [line[:200] for line in wanted].index(anchor) - 1, 0)
    near = "\n".join(line[:300] for line in lines[start : start + min(len(wanted), 15) + 2])
    return f"old_text is not in the file.{hint} Copy it exactly. The closest lines are:\n{near}"
