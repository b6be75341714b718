"""Puts one name or phrase in place of another, in every file. In code it changes the symbol alone."""

import os
import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from agent_cli.core.errors import NotDone, ToolError
from agent_cli.core.text import count, some
from agent_cli.core.threads import in_thread
from agent_cli.core.turn import Turn
from agent_cli.jobs import parts
from agent_cli.jobs.job import LIKELY, UNLIKELY, Job
from agent_cli.jobs.scene import Scene
from agent_cli.tools.writing import MAX_EDIT
from agent_cli.workspace import content
from agent_cli.workspace.documents.formats import BINARY
from agent_cli.workspace.secrets import mask

_SPELLED = re.compile(
    r"\w+_\w+|\w*[a-z][A-Z]\w+|\d[\d -]{5,}\d|[\w.-]+@[\w.-]*\w|(?<=[\"“„`])[^\"“”`\n]{3,40}(?=[\"”“`])"
)
_DEFINES = r"(?m)\b(?:def|class|function|func|fn|const|let|var|type|struct)\s+{0}\b|^{0}\s*=[^=]"


async def rename(turn: Turn, scene: Scene) -> str:
    prompt = f"{turn.request}\nWhich exact text must be replaced, and with what?"
    old = await turn.line(prompt, 'Replace "', '"')
    # A model may start with the new name. Of two that the request spells out, the files hold the old one.
    held = [text for text in _SPELLED.findall(scene.query)[:10] if _occurrences(scene, text)]
    old = held[0] if len({*held}) == 1 and not _occurrences(scene, old) else old
    pairs: dict[str, str] = {}
    for text in dict.fromkeys([old, *(text for text in held if _is_quoted(turn, text))]):
        if text not in pairs.values():
            new = await turn.line(prompt, f'Replace "{text}" with "', '"')
            pairs |= {text: new} if _is_meant(turn, text, new) and new not in pairs else {}
    if old not in pairs:
        raise NotDone("I could not tell what to replace with what.")
    return turn.tell("\n\n".join([await _everywhere(turn, scene, *pair) for pair in pairs.items()]))


def _is_quoted(turn: Turn, text: str) -> bool:
    return bool(re.search(rf'["“„`]{re.escape(text)}["”“`]', turn.request))


def _is_meant(turn: Turn, old: str, new: str) -> bool:
    """The request gives the new text, unless it is the right spelling of the old."""
    respelt = _is_quoted(turn, old) and SequenceMatcher(None, old, new).ratio() > 0.7
    # Replacing a bare value such as 10 everywhere is never what is meant.
    return (
        bool(old)
        and old != new
        and (new in turn.request or respelt)
        and not re.fullmatch(r"[\d.,]{1,3}", old)
    )


async def _everywhere(turn: Turn, scene: Scene, old: str, new: str) -> str:
    texts, unread = await in_thread(lambda: _holding(scene, old))
    word = re.compile(rf"(?<!\w){re.escape(old)}(?!\w)")
    owners = [name for name, text in texts.items() if re.search(_DEFINES.format(re.escape(old)), text)]
    # A name such as `get` is also a word, and other things' method. One such as `get_rows` is not.
    plain = bool(owners) and bool(re.fullmatch(r"[A-Za-z][a-z]*", old))
    edits: dict[str, tuple[str, str]] = {}
    left = [*unread]
    for name, text in texts.items():
        everywhere = [match.start() for match in word.finditer(text)]
        places = list(_symbols(name, text, everywhere, old, owners)) if plain else everywhere
        left += [f"{name}:{text.count(chr(10), 0, place) + 1}" for place in sorted({*everywhere} - {*places})]
        if places:
            kept = zip([0, *(place + len(old) for place in places)], [*places, len(text)], strict=True)
            edits[name] = text, new.join(text[a:b] for a, b in kept)
    results = await parts.put(turn, scene, edits)
    changed = [name for name, result in results.items() if not result.failed]
    left += [name for name in edits if name not in changed]
    if not changed:
        raise NotDone(f'I found no "{old}" to replace.')
    report = f'Replaced "{old}" with "{new}" in {count(len(changed), "file")}: {some(changed, 20)}.'
    return report + (f"\n\nLeft as it is, so check: {some(left, 20)}." if left else "")


def _holding(scene: Scene, old: str) -> tuple[dict[str, str], list[str]]:
    """The files that hold `old`, and the names of those that cannot be edited."""
    texts, unread = {}, []
    for name in scene.named or scene.files:
        path = scene.workspace.path(name)
        try:
            if any(old in block for block in content.blocks(path, source=True)):
                if path.stat().st_size > MAX_EDIT or path.suffix.lower() in (*BINARY, ".gz"):
                    unread.append(name)
                else:
                    texts[name] = mask("".join(content.blocks(path, source=True)))
        except (ToolError, OSError):
            continue  # not text
    return texts, unread


def _symbols(name: str, text: str, places: list[int], old: str, owners: list[str]) -> Iterator[int]:
    from pygments.lexers import find_lexer_class_for_filename
    from pygments.token import Name, is_token_subtype

    lexer = find_lexer_class_for_filename(name)
    tokens = lexer().get_tokens_unprocessed(text) if lexer else ()
    names = {place for place, kind, value in tokens if is_token_subtype(kind, Name) and value == old}
    holders = {"self", "this", "cls", *(os.path.splitext(os.path.basename(owner))[0] for owner in owners)}
    for place in places:
        holder = re.search(r"(\w*)\.$", text[max(place - 80, 0) : place])
        if (place in names and (not holder or holder[1] in holders)) or text[place - 1 : place] == "`":
            yield place


def _occurrences(scene: Scene, text: str) -> int:
    return sum(scene.index.text(name).count(text) for name in scene.named or scene.files)


def _fit(scene: Scene) -> float:
    """It is likelier when the request spells out a name or number that the files hold more than once."""
    spelled = _SPELLED.findall(scene.query)[:10]
    if any(_occurrences(scene, text) > 1 for text in spelled):
        return LIKELY
    return UNLIKELY if scene.new else 1


JOB = Job(
    "global_replace",
    "Replacing",
    "rename a symbol, or swap one text for another everywhere",
    rename,
    ("edit_file",),
    _fit,
    changes=True,
    edits=True,
    examples=(
        "rename Basket to Cart in the code",
        "our street is Mill Road now, not Elm Way, fix all mentions",
    ),
)
