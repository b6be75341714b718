"""Which files a request is about. It goes by the files' own names and words."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache

from agent_cli.core.errors import ToolError
from agent_cli.core.events import Notice, Quote
from agent_cli.core.text import clip, count
from agent_cli.core.threads import in_thread
from agent_cli.core.turn import Turn
from agent_cli.jobs.thread import Thread, thread_of
from agent_cli.tools.query import Querier, is_table
from agent_cli.workspace import quoting, ranking
from agent_cli.workspace.documents.formats import DOCUMENTS
from agent_cli.workspace.index import Hit, Index
from agent_cli.workspace.languages import is_code
from agent_cli.workspace.meanings import Meanings
from agent_cli.workspace.passages import Passage
from agent_cli.workspace.paths import Workspace, as_typed
from agent_cli.workspace.secrets import is_secret
from agent_cli.workspace.words import stem, words

_MOST_NAMED = 12
_TABLES_COMPARED = 20
_MENTION = re.compile(r'(?<![\w@])@(?:"([^"\n]+)"|(\S+))')
_PATH = re.compile(r"[\w.~/*+-]*[\w/*]")
_SYMBOL = re.compile(r"(?<![\w/])[^\W\d]\w+")
_SMALL_TABLE = 1500  # bytes that a model can read whole


@dataclass
class Scene:
    workspace: Workspace
    index: Index
    querier: Querier
    meanings: Meanings
    files: list[str] = field(default_factory=list)
    """All that may be read without asking."""
    named: list[str] = field(default_factory=list)
    folders: list[str] = field(default_factory=list)
    """Those that the request names."""
    new: list[str] = field(default_factory=list)
    """File names in the request that do not exist."""
    recent: list[str] = field(default_factory=list)
    """The files of the last turn that had any."""
    thread: Thread = field(default_factory=Thread)
    subjects: list[str] = field(default_factory=list)
    """The names from the code in the answers that the message leans on, the latest first."""
    query: str = ""
    likeness: dict[Passage, float] = field(default_factory=dict)
    """How like the request the passages are that were compared with it."""
    table_likeness: dict[str, float] = field(default_factory=dict)
    table: str = ""
    """The one that the model took for the source, if it was asked."""
    piped: bool = False
    general: bool = False
    """Whether it seemed general knowledge, and the files are only tried first."""
    sure: bool = False
    """Whether the job that runs was chosen beyond doubt."""
    _translated: bool = False
    _understood: tuple[str, set[str]] | None = None

    @property
    def in_git(self) -> bool:
        root = self.workspace.root
        return any((folder / ".git").exists() for folder in (root, *root.parents))

    async def survey(self, turn: Turn, *, follows: bool = False) -> None:
        """`follows` says that the message is known to be about the last one."""
        self.query, self.piped = clip(turn.request, 2000), bool(turn.piped)
        self.thread = Thread((turn.earlier[-1],)) if follows else await thread_of(turn, self.meanings)
        await in_thread(lambda: self._survey(turn))

    async def look_around(self, turn: Turn) -> None:
        """Take in the files that nobody named. Beside named ones, only a table to join can matter."""
        if not self.named:
            await in_thread(lambda: self.index.keep_only(self.files))
            if left := await in_thread(lambda: self.index.update(self.files)):
                turn.emit(Notice(f"{count(left, 'file')} not searched yet. Name the file to be sure of it."))
        elif any(map(is_table, self.named)):
            await in_thread(lambda: self.index.update([*filter(is_table, self.files)]))

    async def show(self, *, source: bool) -> None:
        """See web pages and mail as their markup, or as their text."""
        if await in_thread(lambda: self.index.show(source=source)):
            self.likeness, self._understood = {}, None
            await in_thread(self._take_named)

    def _take_named(self) -> None:
        self.index.update([name for name in (*self.named, *self.recent) if not is_secret(name)], named=True)

    def _survey(self, turn: Turn) -> None:
        names = self.workspace.names()
        self.files = self.workspace.plain_files(names)
        self._read_names(f"{self.query}\n{turn.piped[-200:] if self.workspace.aside else ''}", names)
        for exchange in turn.earlier:
            used = [name for call in exchange.calls for name in _files_of(call.arguments)]
            self.recent = [name for name in dict.fromkeys(used) if name in self.files] or self.recent
        self._take_named()
        if not self.named and any(map(is_code, self.recent)) and not self.symbols(self.query, self.recent):
            said = (f"{old.request}\n{old.answer[:600]}" for old in reversed(self.thread.before))
            self.subjects = self.symbols("\n".join(said).replace("-", "_"), self.recent)[:2]
        self.recent = [] if self.thread.fresh and not any(map(is_table, self.recent)) else self.recent

    def symbols(self, text: str, among: Sequence[str] | None = None) -> list[str]:
        """The names of several words, such as max_rows, that are in the text and in the code."""
        files = self.files if among is None else among
        typed = [
            token
            for token in dict.fromkeys(_SYMBOL.findall(text))
            if len(words(token)) > 1
            and not any(os.path.basename(name).startswith(f"{token}.") for name in files)
        ]
        code = "\n".join(self.index.text(name) for name in files if is_code(name)) if typed else ""
        return [token for token in typed if re.search(rf"\b{token}\b", code)]

    @property
    def context(self) -> str:
        """The request with what it leans on, to search by."""
        return " ".join([self.query, *self.subjects, self.thread.asked]).strip()

    def _read_names(self, text: str, names: list[str]) -> None:
        by_end: dict[str, list[str]] = {}
        for name in names:
            by_end.setdefault(as_typed(os.path.basename(name)).lower(), []).append(name)
        typed = as_typed(text).lower()
        # A name with spaces, or one amid a script that has none, is no token of its own.
        found = [
            name
            for end, fitting in by_end.items()
            if "." in end
            and end in typed
            and re.search(rf"(?<![a-z\d_./-]){re.escape(end)}(?!\.?[a-z\d])", typed)
            for name in fitting
        ]
        for token in dict.fromkeys([*mentions(text), *_PATH.findall(text)]):
            path = token.removeprefix("./").rstrip("/")
            end = as_typed(os.path.basename(path)).lower()
            if "*" in token:
                continue
            fitting = [
                name for name in by_end.get(end, ()) if f"/{name.lower()}".endswith(f"/{path.lower()}")
            ]
            fitting = [path] if path in fitting else fitting or self._unlisted(token)
            found += fitting
            if (
                not fitting
                and _has_file_type(end)
                and not any(as_typed(n).lower().endswith(end) for n in found)
            ):
                self.new.append(path)
        for name in sorted(set(found), key=lambda name: (typed.find(os.path.basename(name).lower()), name)):
            (self.folders if self.workspace.path(name).is_dir() else self.named).append(name)
        del self.named[_MOST_NAMED:]

    def _unlisted(self, token: str) -> list[str]:
        """An ignored file, an absolute path, or input that was set aside."""
        with suppress(ToolError, OSError):
            if re.search(r"\w[./]|[./]\w", token) and os.path.lexists(
                self.workspace.path(token).expanduser()
            ):
                return [self.workspace.name(self.workspace.find(token, suggest=False))]
        return []

    def search(self, among: Sequence[str], text: str = "") -> list[Hit]:
        """By words, and by meaning among what `understand` has compared."""
        hits, allowed = self.index.search(text or self.query, among), set(among)
        return ranking.fused(hits, {part: x for part, x in self.likeness.items() if part.file in allowed})

    @property
    def hits(self) -> list[Hit]:
        """The best passages of the whole workspace."""
        return [] if self.named else self.search(self.files)

    async def understand(self, turn: Turn, among: Sequence[str]) -> None:
        """Get ready to find passages of those files that share no word with the request."""
        if (self.query, {*among}) == self._understood:
            return
        if not self.recent and ranking.is_far_behind(self.index, among):
            await self.translate(turn)
        self._understood = self.query, {*among}
        hits = self.index.search(self.query, among)
        self.likeness |= await ranking.compared(self.meanings, self.index, self.query, among, hits)
        if not self.likeness:
            await self.translate(turn)

    async def find(self, text: str, among: Sequence[str]) -> list[Hit]:
        """The passages for another text than the request."""
        return await ranking.found(self.meanings, self.index, text, among)

    def quote(self, part: Passage, about: str = "") -> Quote:
        return quoting.quote(self.workspace, self.index, part, about)

    async def quotes(self, passages: Sequence[Passage], question: str, answer: str) -> list[Quote]:
        found = await quoting.supporting(self.meanings, passages, question, answer)
        return [self.quote(part, answer) for part in found]

    async def compare_tables(self) -> None:
        tables = [] if self.named else [name for name in self.files if is_table(name)]
        starts = {name: f"{name}\n{_gist(self.index.text(name))}" for name in tables}
        found = await self.meanings.like(self.query, [*starts.values()], _TABLES_COMPARED)
        self.table_likeness = {name: found[start] for name, start in starts.items() if start in found}

    def is_data(self, name: str) -> bool:
        """Too many rows to read: it takes a query or a script."""
        with suppress(OSError):
            return is_table(name) and self.workspace.path(name).stat().st_size > _SMALL_TABLE
        return False

    @property
    def names_code(self) -> bool:
        """Whether the request gives a name from inside a named program, so that it is not about the file."""
        return bool(self.symbols(self.query, self.named))

    def texts(self) -> list[str]:
        return [name for name in self.files if not self.is_data(name)]

    def spoken(self) -> dict[str, set[str]]:
        """The files that the request may speak of, as in "the letter", each with those words of its name."""
        said = {stem(word) for word in words(self.query) if len(word) > 2 and word.isalpha()}
        own = {n: {*map(stem, words(os.path.splitext(os.path.basename(n))[0]))} for n in self.files}
        return {name: said & stems for name, stems in own.items() if said & stems}

    def in_folders(self, names: Sequence[str]) -> list[str]:
        return [name for name in names if name.startswith(tuple(f"{folder}/" for folder in self.folders))]

    async def unlock(self, turn: Turn) -> None:
        """Ask for each named file that may hold secrets."""
        for name in filter(is_secret, self.named):
            await turn.call("read_file", path=name)
        await in_thread(lambda: self.index.update(self.named, named=True))

    async def translate(self, turn: Turn) -> None:
        """Search in English too, if the request is in another language than the files."""
        if self._translated or self.named or not self.files or len(self.query) > 400:
            return
        self._translated = True
        if self.index.known_share(self.query) < 0.25:
            english = await turn.line(f"Translate into English: {self.query}", 'In English: "', '"')
            self.query = f"{english} {self.query}"


def mentions(text: str) -> list[str]:
    """What follows each `@`."""
    return list(dict.fromkeys(quoted or bare.rstrip(".,;:!?)'\"") for quoted, bare in _MENTION.findall(text)))


def _gist(table: str) -> str:
    """The first few different lines, without digits, which tell nothing and cost the most."""
    lines = (" ".join(re.findall(r"[^\W\d_]{2,}", line))[:100] for line in table[:30_000].split("\n"))
    return "\n".join(dict.fromkeys(filter(None, lines)))[:250]


def _files_of(arguments: dict[str, object]) -> list[str]:
    files = arguments.get("files")
    return [*map(str, files)] if isinstance(files, list) else [str(arguments.get("path"))]


def _has_file_type(name: str) -> bool:
    """Tells `todo.txt` from `os.path` and `3.13`, and from `.jpg`, which stands for many files."""
    if name.startswith("."):
        return len(name) > 5 or name == ".env"
    return "." in name and (is_table(name) or any(fnmatchcase(name, known) for known in _file_types()))


@cache
def _file_types() -> list[str]:
    import mimetypes

    from pygments.lexers import get_all_lexers

    code = (pattern for _, _, patterns, _ in get_all_lexers(plugins=False) for pattern in patterns)
    known = {*code, *(f"*{suffix}" for suffix in mimetypes.MimeTypes().types_map[True]), "*.log"}
    known |= {f"*{suffix}" for suffix in DOCUMENTS}
    return [pattern for pattern in known if not pattern.endswith((".org", ".com", ".io", ".net", "]"))]
