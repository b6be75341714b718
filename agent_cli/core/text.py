"""Making outside text safe to show and small enough to send."""

import difflib
import re
import unicodedata

_SEQUENCES = r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)"
_CONTROLS = re.compile(_SEQUENCES + r"|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_UNUSUAL = re.compile(r"[^\t\n -~]")
_STRAY_BYTE = re.compile(r"[\udc80-\udcff]")
_CONTEXT = 3


def plain(text: str) -> str:
    """Without anything that would steer a terminal."""
    return _CONTROLS.sub("", text)


def visible(text: str) -> str:
    """With every invisible character spelled out, for text that the user approves."""

    def spell(match: re.Match[str]) -> str:
        hidden = unicodedata.category(match[0])[0] in "CZ"
        return match[0].encode("unicode_escape").decode() if hidden else match[0]

    return _UNUSUAL.sub(spell, text)


def label(text: str) -> str:
    """Visible, and on one line."""
    return visible(text).replace("\n", "\\n").replace("\t", "\\t")


def cause_in(error: str) -> str:
    """What follows an error's first sentence is advice for the model."""
    return one_line(
        re.split(r"(?<=[.?]) (?=[A-Z]|\w+ has the columns)", error.removeprefix("Error: "))[0], 300
    )


def printable(text: str) -> str:
    """With each byte of a file name that is not UTF-8 spelled as `\\xe9`, which can be sent."""
    return _STRAY_BYTE.sub(lambda byte: f"\\x{ord(byte[0]) - 0xDC00:x}", text)


def one_line(text: str, limit: int) -> str:
    text = " ".join(text[: 4 * limit].split())
    return text if len(text) <= limit else text[: limit - 1] + "…"


def clip(text: str, limit: int) -> str:
    """The head and tail, cut at line ends where there are any."""
    if len(text) <= limit:
        return text
    head, tail = text[: limit // 2], text[-(limit // 2) :]
    head, tail = head.rpartition("\n")[0] or head, tail.partition("\n")[2] or tail
    return f"{head}\n[… {len(text) - len(head) - len(tail):,} characters left out …]\n{tail}"


def fenced(text: str, language: str = "") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n" + text.removesuffix("\n") + f"\n{fence}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "es" if noun.endswith("ch") else "s")


def some(names: list[str], limit: int = 5) -> str:
    more = f" and {len(names) - limit:,} more" if len(names) > limit else ""
    return ", ".join(names[:limit]) + more


def size(bytes_: float) -> str:
    for unit, scale in (("GB", 1e9), ("MB", 1e6), ("kB", 1e3)):
        if bytes_ >= scale:
            return f"{bytes_ / scale:.1f} {unit}".replace(".0 ", " ")
    return f"{bytes_:.0f} bytes"


def lines_of(text: str) -> list[str]:
    """Lines with their ends. Unlike `splitlines`, form feeds and U+2028 do not end one."""
    return re.findall(r"[^\n]*\n|[^\n]+", text)


def same_start(a: list[str], b: list[str]) -> int:
    return next((i for i, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))


def diff(old: str, new: str) -> str:
    """The hunks of a unified diff."""
    before, after = lines_of(old), lines_of(new)
    # difflib can be quadratic, so it only sees the part that differs.
    skip = max(same_start(before, after) - _CONTEXT, 0)
    before, after = before[skip:], after[skip:]
    if (tail := same_start(before[::-1], after[::-1]) - _CONTEXT) > 0:
        before, after = before[:-tail], after[:-tail]
    out = []
    for line in list(difflib.unified_diff(before, after, n=_CONTEXT))[2:]:
        if line.startswith("@@"):
            line = re.sub(r"(?<=[-+])\d+", lambda start: str(int(start[0]) + skip), line)
        out.append(line if line.endswith("\n") else line + "\n\\ no newline at the end\n")
    return "".join(out)
