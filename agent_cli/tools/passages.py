"""find_passages."""

from dataclasses import dataclass

from agent_cli.core.events import Answer
from agent_cli.core.text import count, some
from agent_cli.core.threads import in_thread
from agent_cli.core.tool import Action, Result
from agent_cli.workspace import ranking
from agent_cli.workspace.index import Index
from agent_cli.workspace.meanings import Meanings
from agent_cli.workspace.paths import Workspace

_MOST = 6


@dataclass
class Finder:
    workspace: Workspace
    index: Index
    meanings: Meanings

    async def find_passages(self, question: str) -> Action:
        """Search by meaning."""

        async def apply(_: Answer) -> Result:
            files = await in_thread(self.workspace.plain_files)
            left = await in_thread(lambda: self.index.update(files))
            hits = (await ranking.found(self.meanings, self.index, question, files))[:_MOST]
            found = [f"{hit.passage.place}:\n{hit.passage.text.rstrip()}" for hit in hits] or [
                "Nothing found."
            ]
            if unread := self.index.unread(files):
                found.append(f"[Could not be searched: {some(unread)}.]")
            if left:
                found.append(f"[{count(left, 'file')} not searched yet.]")
            names = tuple(dict.fromkeys(hit.passage.file for hit in hits))
            summary = f"found in {some([*names], 3)}" if names else "nothing found"
            summary += f" (could not read {some(unread)})" if unread else ""
            return Result("\n\n".join(found), files=names, summary=summary)

        return Action(apply)
