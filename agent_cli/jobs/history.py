"""Finds the commit that changed a value or a line. No query of a model's would: it cannot see the diffs."""

import math
import re

from agent_cli.core.errors import NotDone
from agent_cli.core.events import Notice
from agent_cli.core.turn import Turn
from agent_cli.jobs.job import Job
from agent_cli.jobs.query import as_answer, query_files
from agent_cli.jobs.scene import Scene
from agent_cli.workspace.tables.table import literal
from agent_cli.workspace.words import stem, weights, words


async def who_changed(turn: Turn, scene: Scene) -> str:
    await scene.translate(turn)
    said = {stem(word): weight for word, weight in weights(scene.query).items() if weight > 0.3}
    for word in words(" ".join(scene.named)):  # each of its changes has those
        said.pop(stem(word), None)
    pattern = "|".join(said).replace("'", "") or "^$"
    among = f"path IN ({', '.join(map(literal, scene.named))})" if scene.named else "diff IS NOT NULL"
    matches = f"len(list_distinct(regexp_extract_all(lower(path || subject || diff), '{pattern}')))"
    rows = await scene.querier.run(
        f"SELECT hash, path, subject, diff FROM commits WHERE {among} ORDER BY {matches} DESC, date DESC"
    )
    changes = {(str(row[0]), str(row[1])): _counts(*map(str, row[1:])) for row in rows.rows}
    rarity = {
        word: weight * math.log(1 + len(changes) / found)
        for word, weight in said.items()
        if (found := sum(word in counts for counts in changes.values()))
    }
    if not rarity and not (scene.named and changes):  # else the newest comes first
        turn.emit(Notice("I found no commit whose changes or message mention that. Querying the commits."))
        return await query_files(turn, scene)
    commit, path = max(changes, key=lambda key: sum(rarity[w] * changes[key].get(w, 0) for w in rarity))
    where = f"hash = {literal(commit)} AND path = {literal(path)}"
    sql = f"SELECT date, author, subject, hash, path, left(diff, 1000) AS diff FROM commits WHERE {where}"
    result = await turn.call("query_data", sql=sql, files=["commits"])
    if not result.rows:
        raise NotDone(result.text)
    return turn.tell(f"The change that fits best:\n{as_answer(result.rows)}")


def _counts(path: str, subject: str, diff: str) -> dict[str, float]:
    """A word tells most in a line that was replaced, and little in a long change or a new file."""
    removed = " ".join(re.findall(r"(?m)^-(.*)", diff))
    share = (1 if removed else 0.5) / (1 + len(diff) / 4000)
    parts = ((f"{path} {subject} {diff}", share), (removed, 2 * share))
    return {stem(word): weight for text, weight in parts for word in words(text)}


JOB = Job(
    "who_changed",
    "Searching the history",
    "who changed a value or line, and when",
    who_changed,
    ("query_data",),
    lambda scene: scene.in_git,
    source="files",
    examples=("when did the limit go from 5 to 8?",),
)
