"""Makes a file from many rows: by a query where that can, and else by a script that the user sees first."""

from agent_cli.core.errors import AgentError, NotDone
from agent_cli.core.text import some
from agent_cli.core.threads import in_thread
from agent_cli.core.turn import Turn
from agent_cli.jobs import material, omissions, query, tables
from agent_cli.jobs.scene import Scene
from agent_cli.tools.export import FORMS, NO_ROWS
from agent_cli.tools.query import is_table
from agent_cli.workspace.syntax import syntax_error


async def transform(turn: Turn, scene: Scene, target: str) -> str:
    sources = await query.chosen_tables(turn, scene)
    if (
        target.lower().endswith(FORMS)
        and all(map(is_table, scene.named))
        and await _export(turn, scene, sources, target)
    ):
        return f"Created {target}."
    return await _script(turn, scene, list(dict.fromkeys([*scene.named, *sources])), target)


async def _export(turn: Turn, scene: Scene, sources: list[str], target: str) -> bool:
    task = f"{turn.request}\nWrite a one-line SQL SELECT that gives those rows. Saving is done for you."
    schema, reminded = await tables.schema(scene, sources), False
    last = query.last_query(turn, scene, sources) if scene.thread.before else ""
    given = f"{schema}\n\n{query.building_on(last)}" if last else schema
    unmatched = ""
    async for attempt in turn.attempts(given, task, "sql", stop=query.SQL_ENDS):
        if unmatched and omissions.asks_less(scene.context, unmatched, attempt.text):
            raise AgentError(f"No row matches that, so {target} was not written.")
        if not reminded and (fault := omissions.first(schema, turn.request, attempt.text)):
            reminded = True
            attempt.send_back(fault, sure=False)
            continue
        result = await turn.call("export_data", sql=attempt.text.strip(), path=target, files=sources)
        if not result.failed:
            return True
        unmatched = unmatched or (attempt.text if result.text.endswith(NO_ROWS) else "")
        attempt.send_back(result.text)
    return False


async def _script(turn: Turn, scene: Scene, sources: list[str], target: str) -> str:
    given = "\n\n".join(material.head(scene, name) for name in sources)
    task = f"{turn.request}\nWrite a short Python script that makes {target}. Standard library, no comments."
    async for attempt in turn.attempts(given, task, "python", tokens=600):
        if fault := syntax_error("script.py", attempt.text):
            attempt.send_back(fault)
            continue
        result = await turn.call("run_command", command=as_command(attempt.text))
        changed = {change.path for change in turn.journal.turn_changes()}
        if inputs := [name for name in sources if name in changed and name != target]:
            raise NotDone(f"The script changed {some(inputs)}, which it was only to read. Use /undo.")
        await in_thread(lambda: scene.index.update([target], named=True))
        text = scene.index.text(target)
        if result.failed:
            attempt.send_back(last_error(result.text))
        elif not text.strip():
            attempt.send_back(f"It wrote nothing to {target}.")
        elif fault := syntax_error(target, text):
            attempt.send_back(f"{target} does not parse: {fault}")
        else:
            return f"Wrote {target}."
    raise NotDone(turn.fault)


def as_command(script: str) -> str:
    end = "END"
    while end in script:
        end += "_"
    return f"python3 - <<'{end}'\n{script.strip()}\n{end}"


def last_error(output: str) -> str:
    """Without the traceback above it, and the notes in brackets below."""
    return next((line[:300] for line in reversed(output.split("\n")) if line[:1] not in "["), output)
