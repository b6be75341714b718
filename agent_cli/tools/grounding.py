"""What the model is told about the workspace without having to ask."""

import os
import re
from dataclasses import dataclass

from agent_cli.core.errors import ToolError
from agent_cli.core.messages import Json
from agent_cli.core.tool import Tool
from agent_cli.tools.content import DOCUMENTS, IMAGES
from agent_cli.tools.reading import Reader
from agent_cli.tools.workspace import is_secret

_OVERVIEW = 1000
_MAX_NAMED = 4
_MENTION = re.compile(r'(?<![\w@])@(?:"([^"\n]+)"|(\S+))')
_FILE_NAME = re.compile(
    r"(?<![\w@/.-])[\w./-]*\w\.[A-Za-z]\w{0,7}\b|\b(?:README|Makefile|Dockerfile)\b(?!\.\w)"
)


@dataclass
class Grounding:
    reader: Reader
    read_file: Tool
    search_files: Tool

    def overview(self) -> str:
        if not self.read_file.enabled:
            return ""
        roots = self.reader.workspace.roots
        listing = "\n".join(self.reader.tree(root, _OVERVIEW // len(roots)) for root in roots).strip()
        return f"Files in the folder:\n{listing}" if listing else "The folder is empty."

    def lookups(self, request: str) -> list[tuple[Tool, Json]]:
        workspace = self.reader.workspace
        request = request if len(request) < 4000 else f"{request[:2000]}\n{request[-2000:]}"
        names = [quoted or bare.rstrip(".,;:!?)'\"") for quoted, bare in _MENTION.findall(request)]
        # `@property` and `@someone` are no files, while a mistyped `@notes.txt` deserves its error.
        names = [
            name
            for name in names
            if name and (os.path.lexists(workspace.root / name) or re.search(r"/|\.\w{1,4}$", name))
        ]
        budget = self.reader.page()
        for name in (
            list(dict.fromkeys(_FILE_NAME.findall(request)))[:_MAX_NAMED] if self.read_file.enabled else []
        ):
            try:
                file = workspace.find(name)
            except (ToolError, OSError):
                continue
            cost = budget // 2 if file.suffix.lower() in DOCUMENTS else file.stat().st_size
            if (
                file.is_file()
                and cost <= budget
                and not (is_secret(file) or workspace.has_seen(file) or file.suffix.lower() in IMAGES)
            ):
                names.append(workspace.name(file))
                budget -= cost
        return [(self.read_file, {"path": name}) for name in dict.fromkeys(names)]
