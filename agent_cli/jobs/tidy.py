"""Moves, renames, copies and deletes files, from a plan that lists each one."""

import os
import re
import shlex
from fnmatch import fnmatchcase

from agent_cli.core.errors import NotDone
from agent_cli.core.text import count
from agent_cli.core.turn import Turn
from agent_cli.jobs import examples, material
from agent_cli.jobs.analogy import like
from agent_cli.jobs.job import UNLIKELY, Job
from agent_cli.jobs.run import in_workspace
from agent_cli.jobs.scene import Scene
from agent_cli.jobs.selections import selections
from agent_cli.workspace.words import words

# A small model gets a plain mv or rm right, and a loop or a test of dates wrong.
_INTRICATE = re.compile(r"[|$`]|\b(?:for|while|rename)\s")
_NOT_BY_NAME = re.compile(r"\s-(?:[acm](?:time|min)|newer|size|empty)|\bgrep\s")
_EXCEPTS = re.compile(r"\s(?:-not|!)\s")  # the words of such a request point at the files to spare
_INTO_FOLDER = re.compile(r"(?m)^(?:mv|cp) [^;&\n]* ([\w./-]+/)$")
# `find .` gives paths that start with ./, so such an exception would silently spare nothing.
_UNROOTED = re.compile(r"""(?:-not|!) -path ["'](?![./*])""")
_MOST_EXAMPLES = 8
_KEEPING_NAMES = """Examples:
a subfolder for each year: `{0}2019-03-04_a.pdf` becomes `{0}2019/2019-03-04_a.pdf`
one folder per month, like 2019-03: `{0}a_2019-07-04.pdf` becomes `{0}2019-07/a_2019-07-04.pdf`"""


async def tidy(turn: Turn, scene: Scene) -> str:
    if not {*words(scene.query)} & {word for word in words(" ".join(scene.files)) if len(word) > 4}:
        await scene.translate(turn)
    listing = f"{await examples.like(scene, 'tidy', most=2)}\n\n{material.listing(scene)}"
    task, draft = f"{turn.request}\nWrite a simple bash command for this.", ""
    async for attempt in turn.attempts(listing, task, "bash", tries=1, tokens=50):
        draft = attempt.text
    ignored = _passed_over(scene, draft)
    doubtful = _NOT_BY_NAME.search(draft) or _INTRICATE.search(draft)
    if draft and not (doubtful or ignored) and (done := await _carry_out(turn, draft)):
        return done
    command = "" if _EXCEPTS.search(draft) and not ignored else await _by_example(turn, scene, draft)
    for one in filter(None, [command, draft if doubtful and not ignored else ""]):
        if done := await _carry_out(turn, one):
            return done
    if draft:  # or the model would write it again
        task += f"\n\nAn earlier try failed. {ignored or turn.fault}"
    async for attempt in turn.attempts(listing, task, "bash", tokens=120):
        if not (ignored := _passed_over(scene, attempt.text)) and (
            done := await _carry_out(turn, attempt.text)
        ):
            return done
        attempt.send_back(ignored or turn.fault)
    raise NotDone(turn.fault)


def _passed_over(scene: Scene, command: str) -> str:
    """A fault, if a word of the request singles out some of the files that the command's pattern takes."""
    said = [word for word in words(scene.query) if len(word) > 3 and word not in command.lower()]
    folders = {name for name in map(os.path.dirname, scene.files) if name and name in command} or {""}
    for pattern in re.findall(r"[\w.-]*\*[\w.*-]*", command)[:1]:
        names = (os.path.basename(name) for name in scene.files if os.path.dirname(name) in folders)
        taken = [{*words(name)} for name in names if fnmatchcase(name, pattern)]
        for word in said:
            if 1 < sum(word in own for own in taken) < len(taken):
                return f"It did not tell the files with {word} in their name from the rest."
    return ""


async def _carry_out(turn: Turn, command: str) -> str:
    command = _INTO_FOLDER.sub(r"mkdir -p \1 && \g<0>", in_workspace(command))
    command = _UNROOTED.sub(r"\g<0>./", command) if command.startswith("find . ") else command
    result = await turn.call("tidy_files", command=command)
    turn.fault = result.text.partition("\n")[0]
    return "" if result.failed else turn.tell(result.text, shown=True)


async def _by_example(turn: Turn, scene: Scene, draft: str) -> str:
    """A command with a line for each file. Empty if the names do not tell which files are meant."""
    if not (names := await _selected(turn, scene, by_name=not _NOT_BY_NAME.search(draft))):
        return ""
    # "The photos" shares no word with their names, but even a failed command has their type right.
    types = tuple(re.findall(r"\*(\.\w+)", draft.lower()))
    typed = [name for name in names if name.lower().endswith(types)]
    names, narrowed = typed or names, 0 < len(typed) < len(names)
    asked = f'"{turn.request}"\n\nDoes the user want to delete, copy, rename or move files?'
    odds = await turn.odds(asked, "The user wants to", ["move", "rename", "copy", "delete"])
    said, kinds = {*words(scene.query)}, dict[object, list[str]]()
    if odds["delete"] > 0.6:
        # Those that the request singles out may be the ones to keep.
        marked = {frozenset(word for word in words(name) if word in said and len(word) > 1) for name in names}
        return "\n".join(shlex.join(["rm", "--", name]) for name in names) if len(marked) == 1 else ""
    for name in names:
        marks = frozenset(word for word in words(name) if word in said and not word.isdigit())
        kinds.setdefault((os.path.dirname(name), os.path.splitext(name)[1], marks), []).append(name)
    if len(kinds) > _MOST_EXAMPLES:
        return ""
    targets: dict[str, str] = {}
    for group in kinds.values():
        # Where a number occurs twice in a name, an example cannot show which is meant.
        old = max(group, key=lambda name: len({*re.findall(r"\d+", name)}))
        new = await _example(turn, scene, old)
        if any(
            word.isalpha() and word not in f"{old} {scene.query}".lower()
            for word in words(os.path.basename(new))
        ):
            return ""  # a slip of the model's would go into every name
        if narrowed:  # a part of a folder does not take the folder along
            new = re.sub(rf"/{re.escape(old)}$", lambda found: "/" + os.path.basename(found[0]), new)
        targets |= {name: like(old, new, name) for name in group}
    moves = {old: new for old, new in targets.items() if new and new != old}
    folders = sorted({os.path.dirname(new) or "." for new in moves.values()})
    # Files that the request tells apart seldom go to one place. Shown an exception, a model moves it too.
    groups = {frozenset(word for word in words(old) if word in said and len(word) > 3) for old in moves}
    if len(groups) > 1 and len(folders) == 1 and all(os.path.dirname(old) != folders[0] for old in moves):
        return ""
    lines = [shlex.join(["cp" if odds["copy"] > 0.5 else "mv", "--", *move]) for move in moves.items()]
    return "\n".join([shlex.join(["mkdir", "-p", "--", *folders]), *lines]) if moves else ""


async def _selected(turn: Turn, scene: Scene, *, by_name: bool) -> list[str]:
    found = selections(scene)
    options = [f"{text} ({count(len(names), 'file')})" for text, names in found.items()]
    if not by_name or not options:
        options.append("files of a certain size, age or content")
    asked = f'"{turn.request}"\n\nWhich files are to be moved, renamed or deleted?'
    odds = await turn.choice(asked, options, "The answer is option")
    return [*found.values(), []][odds.index(max(odds))]


def _destinations(scene: Scene, old: str) -> list[str]:
    """The other folders that the request may mean."""
    said = {word for word in words(scene.query) if len(word) > 3}
    folders = {os.path.dirname(name) for name in scene.files} - {os.path.dirname(old)}
    return sorted(folder for folder in folders if said & {*words(os.path.basename(folder))})[:3]


async def _example(turn: Turn, scene: Scene, old: str) -> str:
    existing = _destinations(scene, old)
    asked = f'"{turn.request}"\n\nWhat is the full path of `{old}` afterwards? Change no more than is asked.'
    asked = f"These folders exist: {', '.join(existing)}\n\n{asked}" if existing else asked
    new = await turn.line(asked, opening := f"`{old}` becomes `", "`")
    rest = os.path.basename(new)
    if new.count("/") > old.count("/") and rest and os.path.basename(old)[1:].endswith(rest):
        # It made folders of the name's first pieces.
        worked = _KEEPING_NAMES.format(old.removesuffix(os.path.basename(old)))
        new = await turn.line(f"{worked}\n\n{asked}", opening, "`")
    new += os.path.basename(old) if new.endswith("/") else ""
    # It likes to add a level of folders that nobody asked for.
    *folders, name = new.split("/")
    known = {*words(f"{turn.request} {os.path.dirname(old)} {' '.join(existing)}")}
    kept = [part for part in folders if all(word in known or word.isdigit() for word in words(part))]
    return "/".join([*(kept if "/".join(kept) != os.path.dirname(old) else folders), name])


JOB = Job(
    "move_files",
    "Planning the moves",
    "move, rename, copy or delete whole files",
    tidy,
    ("tidy_files",),
    lambda scene: UNLIKELY if scene.names_code else 1,
    changes=True,
    examples=(
        "those old drafts can go",
        "Mets les photos dans un dossier images",
        "call a.txt b.txt instead",
    ),
)
