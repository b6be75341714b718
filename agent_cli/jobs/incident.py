"""Says what happened, from the entries of a log that stand out: the severe and the rare."""

from dataclasses import replace

from agent_cli.core.errors import NotDone
from agent_cli.core.events import Answer, Sources
from agent_cli.core.messages import Json
from agent_cli.core.rows import shown
from agent_cli.core.text import fenced, one_line
from agent_cli.core.tool import Action, Result, Tool
from agent_cli.core.turn import Turn
from agent_cli.jobs import tables
from agent_cli.jobs.job import Job
from agent_cli.jobs.scene import Scene
from agent_cli.tools.query import Querier
from agent_cli.workspace.tables.formats import format_of

# Entries that differ only in words with digits are one kind.
_UNUSUAL = r"""SELECT line, times, entry FROM (
SELECT MIN(line) AS line, COUNT(*) AS times, ARG_MIN(raw, line) AS entry,
MAX(REGEXP_MATCHES(raw, '(?i)\b(fatal|crit|emerg|panic)')::INT * 2
+ REGEXP_MATCHES(raw, '(?i)\berr')::INT) AS severity
FROM log GROUP BY REGEXP_REPLACE(message, '\S*\d\S*', '', 'g') ORDER BY severity DESC, times LIMIT 7
) ORDER BY line"""


async def explain(turn: Turn, scene: Scene) -> str:
    logs = [name for name in [*scene.named, scene.table, *tables.ranked(scene)] if is_log(name)]
    evidence = await unusual(turn, scene, logs[0])
    text = await turn.answer(evidence, "Answer briefly from these entries, with their exact date and time.")
    turn.emit(Sources([], "I read only those entries: the first of each of the most severe and rare kinds."))
    return text


async def unusual(turn: Turn, scene: Scene, log: str) -> str:
    """The entries as a model is shown them. The user sees them as rows."""
    result = await turn.use(_finder(scene.querier), files=[tables.series(scene, log)])
    if not result.rows or result.rows.empty:
        raise NotDone(result.text)
    entries = (
        one_line(shown(entry), 220) + (f" (the first of {times} like it)" if times != 1 else "")
        for _, times, entry in result.rows.rows
    )
    return "The unusual entries of the log:\n" + fenced("\n".join(entries))


def _finder(querier: Querier) -> Tool:
    """The query is always the same, so it is neither shown nor built on."""

    async def prepare(arguments: Json) -> Action:
        async def apply(_: Answer) -> Result:
            rows = replace(await querier.run(_UNUSUAL, arguments["files"]), sql="")
            return Result(rows.text(querier.page()), rows=rows)

        return Action(apply)

    return Tool("find_unusual", "", {}, prepare, read_only=True)


def is_log(name: str) -> bool:
    return format_of(name) == "log"


JOB = Job(
    "log_story",
    "Reading the log",
    "what went wrong according to a log, and why",
    explain,
    ("query_data",),
    lambda scene: any(map(is_log, scene.named or scene.files)),
    source="table",
    examples=("why did the server go down last night?",),
)
