"""What follows a change: the user may want it taken back, or done otherwise."""

import re
from typing import Literal

from agent_cli.core.events import Notice, Question
from agent_cli.core.text import clip, one_line
from agent_cli.core.turn import Refused, Turn
from agent_cli.jobs import choose, learned
from agent_cli.jobs.job import Job
from agent_cli.jobs.thread import thread_of
from agent_cli.workspace.meanings import Meanings

_WRITERS = ("write_file", "edit_file", "tidy_files", "export_data", "try_small_fixes", "run_command")
_FILE = re.compile(r"\w+\.[a-z]\w{1,4}\b")
_NUMBER = re.compile(r"\d+(?:[.,:]\d+)*")
_PARTLY, _SURE, _CLEAR = 0.4, 0.6, 0.7
_RESTATED = 260  # characters: a longer one takes too long to write, and loses details
_QUESTION = """A change was made, and the user writes again. \
Is it a next request, a correction of that change, or a plain undo?
"now put a title on it" -> next
"revert that please" -> undo
"no, I meant the second one" -> correction
"what else is in there?" -> next
"ok, and remove the old line" -> next
"wrong file, it belongs in b.txt" -> correction
"non, annule" -> undo
"do the same for the other one" -> next
"""


async def stance(
    turn: Turn, meanings: Meanings, jobs: list[Job]
) -> Literal["undo", "part_undo", "correction", "next"]:
    """For a next request, a model often names one of the `jobs` instead."""
    if not any(call.name in _WRITERS for call in turn.earlier[-1].calls):
        return "next"
    if await _is_a_question(turn, meanings, jobs):
        return "next"
    odds = await learned.odds(meanings, "stances", turn.request)
    edited = any(call.name == "edit_file" for call in turn.earlier[-1].calls)
    if edited and odds.get("part_undo", 0) > _PARTLY:
        return "part_undo"
    odds |= {"correction": odds["correction"] + odds.pop("part_undo")} if odds else {}
    if max(odds.values(), default=0) < _CLEAR:
        options = ["undo", "correction", "next", *choose.names(jobs)]
        said = await turn.odds(f'{_QUESTION}"{clip(turn.request, 500)}" ->', "->", options)
        odds = {name: (said[name] + odds.get(name, said[name])) / 2 for name in options[:2]}
    # A number of the last request comes up again when it is to be replaced.
    again = {*_NUMBER.findall(turn.request)} & {*_NUMBER.findall(turn.earlier[-1].request)}
    if odds["undo"] + odds["correction"] < (_SURE / 3 if again else _SURE):
        return "next"
    # "Undo that and do it in b.txt" asks for more.
    done = f"{turn.earlier[-1].request} {turn.earlier[-1].answer}"
    more = any(name not in done for name in _FILE.findall(turn.request))
    return "undo" if odds["undo"] > odds["correction"] and not more else "correction"


async def _is_a_question(turn: Turn, meanings: Meanings, jobs: list[Job]) -> bool:
    """About the files, that is."""
    kinds = await learned.odds(meanings, "jobs", turn.request) if "?" in turn.request else {}
    return sum(kinds.get(job.name, 0) for job in jobs if job.title and not job.changes) > _SURE


def is_of_one_edit(turn: Turn) -> bool:
    """Whether a correction can only be another edit. Restated, it may sound like a question or a command."""
    writers = [call.name for call in turn.earlier[-1].calls if call.name in _WRITERS]
    return writers == ["edit_file"] and not _FILE.search(turn.request)


async def wanted_after_all(turn: Turn, meanings: Meanings, jobs: list[Job]) -> bool:
    """Whether the message asks again for what the user has just refused."""
    if not turn.earlier[-1].declined or await _is_a_question(turn, meanings, jobs):
        return False
    if (await thread_of(turn, meanings)).fresh:  # even if it is the same, it needs nothing from before
        return False
    asked = f'"{clip(turn.request, 500)}"\n\nIs that the same request again, or a different one?'
    return (await turn.odds(asked, "It is", ["the same", "a different"]))["the same"] > 0.5


async def amend(turn: Turn, request: str, correction: str) -> None:
    """Given a request and its correction, a model does some of each. So it first makes them one."""
    turn.amend(f"{request}\nCorrection: {correction}")
    if len(turn.request) > _RESTATED:
        return
    task = (
        "Write the request again as the user now means it, in its own language. Leave out what is cancelled."
    )
    one = await turn.line(
        f'Request: "{request}"\nCorrection: "{correction}"\n\n{task}', 'New request: "', '"\n'
    )
    one = one.removesuffix('"')
    # It may lose no file that was named, and bring in no number.
    files = _FILE.findall(correction) or _FILE.findall(request)
    numbers = re.findall(r"\d+", one)
    if (
        one.lower() not in correction.lower()
        and not ("\n" in one or one.count('"') % 2)  # it went on past the request
        and all(name in one for name in files)
        and all(number in turn.request for number in numbers)
    ):
        turn.emit(Notice(f"Taken as: {one}"))
        turn.amend(one)


async def take_back(turn: Turn) -> str:
    """It asks first, since the message may have been misread."""
    turn.expects_change = True
    title = f'Take back what was done for "{one_line(turn.earlier[-1].request, 60)}"?'
    if not (answer := await turn.approve(Question(title, kind="undo"))):
        raise Refused(answer)
    return (await turn.journal.undo(turn.approve)).text
