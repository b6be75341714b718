"""Puts one name or phrase in place of another, in every file. In code it changes the symbol alone."""

import os
import re
from collections.abc import Iterator

from agent_cli.core.errors import NotDone, ToolError
from agent_cli.core.text import count, some
from agent_cli.core.threads import in_thread
from agent_cli.core.turn import Turn
from agent_cli.jobs import parts
from agent_cli.jobs.job import LIKELY, UNLIKELY, Job
from agent_cli.jobs.scene import Scene
from agent_cli.tools.writing import MAX_EDIT
from agent_cli.workspace import content
from agent_cli.workspace.passages import Passage
from agent_cli.workspace.secrets import mask

_SPELLED = re.compile(
    r"\w+_\w+|\w*[a-z][A-Z]\w+|\d[\d -]{5,}\d|[\w.-]+@[\w.-]*\w|(?<=[\"“„`])[^\"“”`\n]{3,40}(?=[\"”“`])"
)
_DEFINES = r"(?m)\b(?:def|class|function|func|fn|const|let|var|type|struct)\s+{0}\b|^{0}\s*=[^=]"


async def rename(turn: Turn, scene: Scene) -> str:
    prompt = f"{turn.request}\nWhich exact text must be replaced, and with what?"
    old = await turn.line(prompt, 'Replace "', '"')
    new = await turn.line(prompt, f'Replace "{old}" with "', '"')
    # Replacing a bare value such as 10 everywhere is never what is meant.
    if not old or old == new or new not in turn.request or re.fullmatch(r"[\d.,]{1,3}", old):
        raise NotDone("I could not tell what to replace with what.")
    texts, unread = await in_thread(lambda: _holding(scene, old))
    word = re.compile(rf"(?<!\w){re.escape(old)}(?!\w)")
    owners = [name for name, text in texts.items() if re.search(_DEFINES.format(re.escape(old)), text)]
    # A name such as `get` is also a word, and other things' method. One such as `get_rows` is not.
    plain = bool(owners) and bool(re.fullmatch(r"[A-Za-z][a-z]*", old))
    changed: list[str] = []
    left = [*unread]
    for name, text in texts.items():
        everywhere = [match.start() for match in word.finditer(text)]
        places = list(_symbols(name, text, everywhere, old, owners)) if plain else everywhere
        left += [f"{name}:{text.count(chr(10), 0, place) + 1}" for place in everywhere if place not in places]
        if places:
            result = await _replace(turn, name, text, places, old, new)
            (changed if result else left).append(name)
    if not changed:
        raise NotDone(f'I found no "{old}" to replace.')
    report = f'Replaced "{old}" with "{new}" in {count(len(changed), "file")}: {some(changed, 20)}.'
    return turn.tell(report + (f"\n\nLeft as it is, so check: {some(left, 20)}." if left else ""))


def _holding(scene: Scene, old: str) -> tuple[dict[str, str], list[str]]:
    """The files that hold `old`, and the names of those that cannot be edited."""
    texts, unread = {}, []
    for name in scene.named or scene.files:
        path = scene.workspace.path(name)
        try:
            if any(old in block for block in content.blocks(path)):
                if path.stat().st_size > MAX_EDIT or path.suffix.lower() in content.DOCUMENTS:
                    unread.append(name)
                else:
                    texts[name] = mask("".join(content.blocks(path)))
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


async def _replace(turn: Turn, name: str, text: str, places: list[int], old: str, new: str) -> bool:
    start = text.rfind("\n", 0, places[0]) + 1
    stop = text.find("\n", places[-1] + len(old)) + 1 or len(text)
    kept = zip([start, *(place + len(old) for place in places)], [*places, stop], strict=True)
    part = Passage(name, text.count("\n", 0, start) + 1, text[start:stop])
    return not (await parts.put(turn, text, part, new.join(text[a:b] for a, b in kept))).failed


def _fit(scene: Scene) -> float:
    """It is likelier when the request spells out a name or number that several files hold."""
    spelled = _SPELLED.findall(scene.query)[:10]
    if any(sum(text in scene.index.text(name) for name in scene.files) > 1 for text in spelled):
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
    examples=(
        "rename Basket to Cart in the code",
        "our street is Mill Road now, not Elm Way, fix all mentions",
    ),
)
