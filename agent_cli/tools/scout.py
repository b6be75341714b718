"""Finds what a request is about, so that the model need not spend slow requests on looking."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from agent_cli.core import relevance
from agent_cli.core.errors import ToolError
from agent_cli.core.intent import FILE_NAME, Intent
from agent_cli.core.leads import Lead
from agent_cli.core.text import lines_of
from agent_cli.core.tool import Tool
from agent_cli.tools import project, tables
from agent_cli.tools.reading import Reader
from agent_cli.workspace import content
from agent_cli.workspace.secrets import is_secret

_OVERVIEW = 1000
_GUESSED = 2000  # characters to spend on files that the request does not name
_DRAFT = 1000  # the most that a model is asked to write out again
_LARGE = 500_000
_MOST_FILES = 8
_SCAN_SECONDS = 0.3
_MENTION = re.compile(r'(?<![\w@])@(?:"([^"\n]+)"|(\S+))')
_WRITABLE = re.compile(
    r"(?:^|/)(?:\.[a-z.]+|Makefile|Dockerfile)$|^(?![A-Z]\w+\.js$).*\.(?:txt|md|rst|csv|tsv|json|ya?ml|toml|ini|cfg|conf"
    r"|xml|html|css|sql|sh|py|js|ts|go|rs|rb|java|c|h|cpp|php)$"
)
_ABOUT_PROJECT = re.compile(
    r"(?i)\b(what (is|does)|explain|describe|summari[sz]e|overview of|wat (is|doet)|leg|beschrijf) "
    r"(this|the|dit|deze|het) (project|repo\w*|code ?base|code|package)\b"
)
_TABLES = (".csv", ".tsv")
_SAMPLED = 10  # megabytes of a large file in which to look for the request's words


@dataclass
class Scout:
    reader: Reader
    read_file: Tool
    search_files: Tool

    def overview(self) -> str:
        if not self.read_file.enabled:
            return ""
        roots = self.reader.workspace.roots
        listing = "\n".join(self.reader.tree(root, _OVERVIEW // len(roots)) for root in roots).strip()
        return f"Files in the folder:\n{listing}" if listing else "The folder is empty."

    def leads(self, intent: Intent, request: str, output: str) -> list[Lead]:
        mentioned = self._mentioned(request)
        attached = [Lead(self.read_file, {"path": name}, name) for name in mentioned]
        if not self.read_file.enabled:
            return attached
        named = [*mentioned * intent.change, *self._named(intent.text)]
        if intent.tests and intent.change:
            named = self._under_test(named, output)
        elif (output or intent.run) and not intent.change:
            return attached
        elif not named and _ABOUT_PROJECT.search(intent.text) and (readme := self._readme()):
            return attached + readme
        elif not named and not mentioned and not intent.pasted:
            return self._guesses(intent)
        leads = self._within(named, intent, self.reader.page())
        return [lead for lead in attached if all(lead.path != other.path for other in leads)] + leads

    def _guesses(self, intent: Intent) -> list[Lead]:
        names, term = relevance.best_files(relevance.terms(intent.text), self._texts())
        if intent.change:
            return self._within(names, intent, _GUESSED)
        if (names or intent.own) and (everything := self._tiny_folder()):
            names = [*(name for name in everything if name not in names), *reversed(names)]
        leads = self._within(names, intent, _GUESSED)
        if len({lead.path for lead in leads}) == len(names) or not (term and self.search_files.enabled):
            return leads
        # Some of many files would pass for all of them, while a search says how many there are.
        search = Lead(self.search_files, {"pattern": re.escape(term), "path": "."}, f"Search for {term}")
        return [*self._within(names[:1], intent, _GUESSED), search]

    def _within(self, names: list[str], intent: Intent, budget: int) -> list[Lead]:
        leads: list[Lead] = []
        for name in list(dict.fromkeys(names))[:_MOST_FILES]:
            found = self.leads_in(name, intent)
            budget -= sum(len(lead.text) + 30 for lead in found)
            if budget < 0 and leads:
                break
            leads += found
        return leads

    def leads_in(self, name: str, intent: Intent) -> list[Lead]:
        """All of a short file, and the parts of a long one that the request points at."""
        if not (file := self._readable(name)):
            return []
        name, document = self.reader.workspace.name(file), file.suffix.lower() in content.DOCUMENTS
        if file.stat().st_size > (self.reader.page() if file.suffix == ".log" else _LARGE) and not document:
            return self._searches(name, file, intent)
        text = _text(file)
        leads = self._parts(name, text, intent, document=document)
        if (
            leads
            and file.suffix.lower() in _TABLES
            and not intent.change
            and (figures := tables.figures(text, intent.text))
        ):
            leads[-1].remark = f"Computed from all of {name}:\n{figures}"
        return leads

    def _parts(self, name: str, text: str, intent: Intent, *, document: bool) -> list[Lead]:
        editable = not document and not (intent.tests and project.is_test(name))
        whole = Lead(self.read_file, {"path": name}, name, text, editable and len(text) <= _DRAFT)
        if len(text) <= (_DRAFT if intent.change else _GUESSED):
            return [whole] * bool(text)
        lines = lines_of(text)
        passages = relevance.best_passages(
            relevance.terms(FILE_NAME.sub("", intent.text)), lines, 1 if intent.change else 3
        )
        if intent.change and intent.add and not passages:
            passages = [range(max(len(lines) - 3, 0), len(lines))]
        if not passages or (len(text) <= self.reader.page() and not intent.change and name in intent.text):
            return (
                [whole]
                if len(text) <= self.reader.page()
                else [Lead(self.read_file, {"path": name, "limit": 30}, name)]
            )
        header = Lead(self.read_file, {"path": name, "limit": 1}, f"The header of {name}", lines[0])
        leads = [header] if name.lower().endswith(_TABLES) else []
        for span in passages:
            part = "".join(lines[span.start : span.stop])
            arguments = {"path": name, "offset": span.start + 1, "limit": len(span)}
            leads.append(
                Lead(self.read_file, arguments, f"Part of {name}", part, editable and len(part) <= 2 * _DRAFT)
            )
        return leads

    def few_files(self) -> list[str]:
        names = self._files()
        return names if len(names) <= 40 else []

    def new_files(self, intent: Intent) -> list[str]:
        # Without a word for creating, a missing file is wanted only if the request names no other.
        wanted = intent.create or not (
            intent.fix or intent.remove or intent.everywhere or self._named(intent.text)
        )
        names = (name for name in FILE_NAME.findall(intent.text) if wanted and _WRITABLE.search(name))
        return [
            name
            for name in dict.fromkeys(names)
            if not self._exists(name) and not self.reader.workspace.ending_in(name)
        ]

    def files_with(self, text: str, intent: Intent) -> list[str]:
        among = self._named(intent.text.replace(text, "")) or self._files()
        word = re.compile(rf"(?<!\w){re.escape(text)}(?!\w)")
        files = (
            (name, self._readable(name))
            for name in among
            if Path(name).suffix.lower() not in content.DOCUMENTS
        )
        return [
            name for name, file in files if file and file.stat().st_size < _LARGE and word.search(_text(file))
        ]

    def command(self, intent: Intent) -> str:
        root = self.reader.workspace.root
        if intent.tests:
            return project.test_command(root, self._files(), self._named(intent.text))
        return project.diff_command(root, intent.text) if intent.git else ""

    def _files(self) -> list[str]:
        root = self.reader.workspace.root
        return sorted(
            n
            for n in self.reader.workspace.names()
            if not is_secret(n) and os.path.isfile(os.path.join(root, n))
        )

    def _readme(self) -> list[Lead]:
        for name in sorted(os.listdir(self.reader.workspace.root)):
            if (
                name.lower().startswith("readme")
                and (file := self._readable(name))
                and not self._tiny_folder()
            ):
                lines = lines_of(_text(file, 1)[:_GUESSED])
                return [Lead(self.read_file, {"path": name, "limit": len(lines)}, f"The start of {name}")]
        return []

    def _tiny_folder(self) -> list[str]:
        """All the files, if reading them costs less than a wrong guess."""
        names, root = self.reader.workspace.names(0.02), self.reader.workspace.root
        files = self._files() if len(names) <= 2 * _MOST_FILES else []
        files = [name for name in files if (root / name).stat().st_size]
        return (
            files
            if len(files) <= _MOST_FILES and sum((root / name).lstat().st_size for name in files) <= _DRAFT
            else []
        )

    def _exists(self, name: str) -> bool:
        return os.path.lexists(self.reader.workspace.root / name)

    def _readable(self, name: str) -> Path | None:
        with suppress(ToolError, OSError):
            file = self.reader.workspace.find(name, suggest=False)
            if file.is_file() and not is_secret(file) and not is_secret(name):
                return file
        return None

    def _mentioned(self, request: str) -> list[str]:
        request = request if len(request) < 4000 else f"{request[:2000]}\n{request[-2000:]}"
        names = dict.fromkeys(
            quoted or bare.rstrip(".,;:!?)'\"") for quoted, bare in _MENTION.findall(request)
        )
        # `@property` and `@someone` are no files, while a mistyped `@notes.txt` deserves its error.
        return [name for name in names if name and (self._exists(name) or re.search(r"\.\w{1,4}$", name))]

    def _named(self, text: str) -> list[str]:
        files = map(self._readable, list(dict.fromkeys(FILE_NAME.findall(text)))[:_MOST_FILES])
        return [self.reader.workspace.name(file) for file in files if file]

    def _texts(self) -> Iterator[tuple[str, str]]:
        """Every name, with as much content as there is time for."""
        deadline = time.monotonic() + _SCAN_SECONDS
        for name in self.reader.workspace.names(_SCAN_SECONDS):
            file = self.reader.workspace.root / name
            if (
                time.monotonic() < deadline + _SCAN_SECONDS
                and file.is_file()
                and not file.is_symlink()
                and not is_secret(name)
            ):
                yield name, _text(file) if file.stat().st_size < _LARGE else ""

    def _under_test(self, named: list[str], output: str) -> list[str]:
        """The failing tests, and the project's files that they import or that the failure names."""
        names = self._files()
        blamed = [*named, *(name for name in names if name in output)]
        tests = [name for name in blamed if project.is_test(name)][:1]
        source = "".join(_text(file) for file in map(self._readable, tests) if file)
        imported = set(re.findall(r"\w+", " ".join(re.findall(r"(?m)^.*\b(?:import|require)\b.*", source))))
        modules = [
            name
            for name in names
            if Path(name).stem in imported and Path(name).suffix == Path(tests[0]).suffix
        ]
        return [*tests, *(name for name in (*blamed, *modules) if not project.is_test(name))]

    def _searches(self, name: str, file: Path, intent: Intent) -> list[Lead]:
        patterns = relevance.log_patterns(FILE_NAME.sub("", intent.text), _text(file, _SAMPLED))
        leads = [
            Lead(self.search_files, {"pattern": p, "path": name}, f"Search for {p} in {name}")
            for p in patterns
        ]
        return leads * self.search_files.enabled


def _text(file: Path, megabytes: int | None = None) -> str:
    try:
        return "".join(islice(content.blocks(file), megabytes))
    except (ToolError, OSError):
        return ""
