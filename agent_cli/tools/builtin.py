"""The six built-in tools."""

from collections.abc import Callable

from agent_cli.core.threads import in_thread
from agent_cli.core.tool import Action, Tool
from agent_cli.tools.commands import Commands
from agent_cli.tools.reading import Reader
from agent_cli.tools.schema import tool_from
from agent_cli.tools.search import Searcher
from agent_cli.tools.writing import Writer


def builtin_tools(reader: Reader, commands: Commands) -> list[Tool]:
    def tool(prepare: Callable[..., Action], *, read_only: bool) -> Tool:
        return tool_from(
            prepare, lambda arguments: in_thread(lambda: prepare(**arguments)), read_only=read_only
        )

    searcher, writer = Searcher(reader.workspace, reader.page), Writer(reader.workspace, reader.page)
    return [
        *(tool(f, read_only=True) for f in (reader.read_file, reader.list_files, searcher.search_files)),
        *(tool(f, read_only=False) for f in (writer.write_file, writer.edit_file, commands.run_command)),
    ]
