"""The built-in tools."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from agent_cli.core.threads import in_thread
from agent_cli.core.tool import Action, Tool
from agent_cli.tools.commands import Commands
from agent_cli.tools.export import Exporter
from agent_cli.tools.passages import Finder
from agent_cli.tools.query import Querier
from agent_cli.tools.reading import Reader
from agent_cli.tools.repair import Repairer
from agent_cli.tools.schema import tool_from
from agent_cli.tools.search import Searcher
from agent_cli.tools.tidy import Tidier
from agent_cli.tools.writing import Writer


def builtin_tools(reader: Reader, querier: Querier, finder: Finder, commands: Commands) -> list[Tool]:
    def tool(prepare: Callable[..., Action], *, read_only: bool) -> Tool:
        return tool_from(
            prepare, lambda arguments: in_thread(lambda: prepare(**arguments)), read_only=read_only
        )

    def awaiting(prepare: Callable[..., Awaitable[Action]], *, read_only: bool = False) -> Tool:
        return tool_from(prepare, lambda arguments: prepare(**arguments), read_only=read_only)

    searcher, writer = Searcher(reader.workspace, reader.page), Writer(reader.workspace, reader.page)
    looking = (reader.read_file, reader.list_files, searcher.search_files, querier.query_data)
    tools = [
        *(tool(f, read_only=True) for f in looking),
        awaiting(finder.find_passages, read_only=True),
        *(replace(tool(f, read_only=False), edits=True) for f in (writer.write_file, writer.edit_file)),
        tool(commands.run_command, read_only=False),
        awaiting(Exporter(querier, writer).export_data),
        awaiting(Tidier(commands).tidy_files),
        awaiting(Repairer(commands, writer).try_small_fixes),
    ]
    return [replace(tool, unlisted=("files",)) for tool in tools]
