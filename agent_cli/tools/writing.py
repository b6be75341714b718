"""write_file and edit_file."""

import dataclasses
import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from agent_cli import disk
from agent_cli.core.decoding import Decoded, decode
from agent_cli.core.errors import ToolError
from agent_cli.core.events import Answer, Question
from agent_cli.core.sheet import as_text, defused, plain_rows
from agent_cli.core.text import clip, count, diff, printable, size
from agent_cli.core.tool import Action, Result
from agent_cli.tools.replace import newline_of, replace, replace_each, with_newlines
from agent_cli.workspace.content import regular_size
from agent_cli.workspace.documents.formats import BINARY, COMPOSED, suffix
from agent_cli.workspace.paths import Workspace
from agent_cli.workspace.secrets import found, is_secret, mask, mask_values, unmask, values
from agent_cli.workspace.syntax import syntax_error

MAX_EDIT = 10_000_000
_OMISSION = re.compile(
    r"(?im)^[ \t]*(?:#|//|/\*|<!--|--|;|%|\{/\*|\[|\(|(?=\.\.\.|…)).{0,60}?"
    r"(?:\b(?:rest|remainder|remaining|other|existing|previous|original|overige?)\b.{0,50}"
    r"(?:\bunchanged|\bsame\b|\bhere\b|as before|omitted|ongewijzigd|hetzelfde|\.\.\.|…)"
    r"|(?:\.\.\.|…).{0,30}\b(?:rest|remaining|other|existing|unchanged|omitted)\b"
    r"|\brest (?:of|van) (?:the |de |het )?(?:file|code|class|functions?|bestand)\b|\b(?:code"
    r"|rest) unchanged).*$"
)
_FENCED = re.compile(r"(?s)```\w*\n((?:(?!```).)*\n)```\s*")


@dataclass
class Writer:
    workspace: Workspace
    page: Callable[[], int]

    def write_file(self, path: str, content: str) -> Action:
        """Create a file (.docx from Markdown, .xlsx from CSV) or rewrite a short one."""
        file = self.workspace.check_writable(self.workspace.resolve(path))
        if suffix(file) in COMPOSED and not file.exists():
            return self._change(file, None, Decoded(""), content, whole=True)
        before, old = self._load(file)
        if old.text.strip() and not self.workspace.has_seen(file):
            if len(old.text) > self.page() * 0.8 or is_secret(file):
                raise ToolError(
                    f"{path} exists and you have not read all of it. Use edit_file, or read it first."
                )
            self.workspace.saw(file)
            raise ToolError(
                f"Not written: {path} already has content. Try again, keeping what must stay of "
                f"this:\n{mask(old.text)}"
            )
        if file.suffix.lower() not in (".md", ".txt", ".mdx", "") and (block := _FENCED.fullmatch(content)):
            content = block[1]
        new = with_newlines(content, old.text, "\n") if old.text else content
        if new and old.text.endswith("\n") and not new.endswith("\n"):
            new += newline_of(old.text)
        return self._change(file, before, old, new, whole=True)

    def edit_file(self, path: str, old_text: str, new_text: str, replace_all: bool | None = None) -> Action:
        """Replace one exact piece of a file. An empty old_text appends."""
        appending = not old_text
        file = (
            self.workspace.resolve(path)
            if appending and not self.workspace.ending_in(path)
            else self.workspace.find(path)
        )
        before, old = self._load(self.workspace.check_writable(file))
        if appending:
            ending = newline_of(old.text)
            added = with_newlines(new_text, "", ending)
            gap = ending if old.text and not old.text.endswith("\n") and not added.startswith(ending) else ""
            tail = ending if old.text.endswith("\n") and not added.endswith("\n") else ""
            return self._change(file, before, old, old.text + gap + added + tail)
        if is_secret(file) and not self.workspace.has_seen(file):  # a failed edit would quote its lines
            raise ToolError(f"{path} may hold secrets. Use read_file on it first, which asks the user.")
        change, exact = replace_each if replace_all else replace, unmask(old_text, old.text)
        try:
            new = change(old.text, exact, new_text)
        except ToolError:
            change(mask(old.text), old_text, new_text)  # fails too, and quotes no secret
            raise ToolError("old_text also matches inside a hidden secret. Give a whole line.") from None
        return self._change(file, before, old, new)

    def _load(self, file: Path) -> tuple[bytes | None, Decoded]:
        name = self.workspace.name(file)
        if file.suffix.lower() in BINARY:
            raise ToolError(f"{name} cannot be written. Make a new .docx, .xlsx, .md or .csv file instead.")
        if not file.exists():
            return None, Decoded("")
        if regular_size(file) > MAX_EDIT:
            raise ToolError(f"{name} is over {size(MAX_EDIT)}, too large to edit. Use run_command.")
        if not os.access(file, os.W_OK) or not file.stat().st_mode & 0o222:
            raise ToolError(f"{name} is read-only.")
        data = file.read_bytes()
        old = decode(data, exact=True)
        if "\0" in old.text or old.encode(old.text) != data:
            raise ToolError(f"{name} is binary or mixes encodings, so an edit would damage it.")
        return data, old

    def _change(
        self, file: Path, before: bytes | None, old: Decoded, new: str, *, whole: bool = False
    ) -> Action:
        name, new = self.workspace.name(file), unmask(new, old.text)
        if suffix(file) in (".csv", ".tsv"):
            new = defused(new, old.text)
        if before is not None and new == old.text:
            raise ToolError(f"That would change nothing: {name} already has this text.")
        if len(new) < len(old.text) or (whole and old.text):
            for omission in _OMISSION.findall(new):
                if omission.strip() not in old.text:
                    raise ToolError(
                        f"{omission.strip()!r} would replace real content. Use edit_file on just the lines "
                        "that change."
                    )
        try:
            data, doubts = _composed(file, new) if suffix(file) in COMPOSED else (old.encode(new), [])
        except UnicodeEncodeError as error:
            raise ToolError(
                f"{name} is saved as {old.encoding}, which has no {new[error.start]!r}. Write it another way."
            ) from error
        hunks = printable(diff(old.text, new)).replace("\r\n", "\n")
        if broken := syntax_error(file.name, new, old.text):
            known = values(old.text) if is_secret(file) else found(old.text)
            raise ToolError(f"Not written, because {name} would not parse: {mask(broken, known)}")
        warnings = []
        if "\n" not in new.strip() and new.count("\\n") > 1:
            warnings.append("It holds literal \\n where line breaks may have been meant.")

        async def apply(_: Answer) -> Result:
            now = file.read_bytes() if file.is_file() else None
            if now != before or os.path.realpath(file) != str(file):
                raise ToolError(
                    f"{name} changed while the user was deciding, so it was not written. Read it again."
                )
            known = whole or before is None or self.workspace.has_seen(file)
            disk.write_atomically(file, data)
            if known:
                self.workspace.saw(file)
            changed = "\n".join(line for line in hunks.split("\n") if line.startswith(("+", "-")))
            changed = mask_values(changed) if is_secret(file) else mask(changed, found(old.text))
            done = f"Created {name}." if before is None else f"Changed {name}:\n{clip(changed, 600)}"
            return Result(
                "\n".join([done, *(f"Warning: {warning} Fix this." for warning in warnings)]),
                summary=f"+{added} −{removed}",
            )

        added, removed = (hunks.count(f"\n{mark}") for mark in "+-")
        title = (
            f"Create {name} ({count(added, 'line')})"
            if before is None
            else f"Change {name} (+{added} −{removed})"
        )
        links = _link_warning(file)
        # Without an "always" on offer, an earlier one cannot pass over the warning.
        always = "" if links else f"write {file}"
        question = Question(title, hunks, "diff", (*warnings, *doubts, *links), always)
        if before is None and (rows := plain_rows(new, suffix(file))):
            title = f"Create {name} ({count(len(rows) - 1, 'row')})"
            question = dataclasses.replace(
                question, title=title, preview=printable(as_text(rows)), kind="table"
            )
        return Action(apply, question, (file,))


def _composed(file: Path, text: str) -> tuple[bytes, list[str]]:
    from agent_cli.workspace.documents.compose import composed

    return composed(suffix(file), text)


def _link_warning(file: Path) -> list[str]:
    """Writing through the link instead could change a file outside the workspace."""
    if not file.exists() or not (others := file.stat().st_nlink - 1):
        return []
    return [f"This splits a hard link: the old text stays under its {count(others, 'other name')}."]
