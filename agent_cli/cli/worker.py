"""Does the task of `agent run --each` for one file after another."""

import json
from dataclasses import dataclass, field

from agent_cli.cli.app import App
from agent_cli.cli.run import unattended
from agent_cli.core import prompts
from agent_cli.core.errors import AgentError, ToolError
from agent_cli.core.events import Answer, Event, Question, Sources
from agent_cli.core.messages import Json, Message
from agent_cli.core.text import one_line, some
from agent_cli.core.threads import in_thread
from agent_cli.core.turn import Turn
from agent_cli.core.validate import faults
from agent_cli.jobs import each
from agent_cli.jobs.extract import Record, extract
from agent_cli.store.batch import Batch
from agent_cli.workspace import content
from agent_cli.workspace.documents.formats import IMAGES, suffix
from agent_cli.workspace.secrets import is_secret

_CUT_OFF = "The run was cut off after an action for this file, so it was not done again. Check it."


@dataclass
class Task:
    prompt: str
    schema: Json | None
    yes: bool

    @property
    def fields(self) -> list[str]:
        return [*(self.schema or {}).get("properties", ())]

    @property
    def columns(self) -> list[str]:
        own = [f"answer.{name}" if name in ("file", "source", "check") else name for name in self.fields]
        return ["file", *(own or ["answer"]), "source", "check"]

    def row(self, record: Record) -> list[object]:
        answer = record.answer if isinstance(record.answer, dict) else {}
        cells = [*map(answer.get, self.fields)] or [record.answer]
        return [record.file, *cells, each.source(record), each.check(record)]


@dataclass
class Worker:
    """Has a session of its own, so that undo can tell its changes from the other workers'."""

    task: Task
    batch: Batch
    app: App = field(init=False)
    record: Record = field(init=False)

    def emit(self, event: Event) -> None:
        if isinstance(event, Sources):
            self.record.sources |= {quote.text: quote.place for quote in event.quotes}

    async def approve(self, question: Question) -> Answer:
        if answer := unattended(question, yes=self.task.yes, sandbox=self.app.settings.sandbox):
            self.batch.about_to_act(self.record.file)
        else:
            self.record.note = f"Not done: {one_line(question.title, 200)}. {answer.reason}"
        return answer

    async def work(self, name: str) -> Record:
        self.record, history = Record(name), self.app.agent.history
        if history.view:
            history.add(Message("rewind", count=len(history.view)))
        try:
            if self.batch.acted_on(name):
                return Record(name, error=_CUT_OFF)
            await self._work(name)
        except (AgentError, OSError) as error:
            await self.app.backend.open(self.app.model.name)  # a fault of the server is not the file's
            self.record.error = str(error)
        return self.record

    async def _work(self, name: str) -> None:
        app, task = self.app, self.task
        path = app.workspace.resolve(name)
        if is_secret(name) or is_secret(path):
            raise ToolError(f"{name} may hold secrets, so it was not read.")
        seen = suffix(name) in IMAGES and app.model.vision
        specs = (task.schema or {}).get("properties", {}).values()
        copying = specs and all(isinstance(spec, dict) for spec in specs) and not seen
        if task.schema and copying and all(tool.built_in for tool in app.agent.dispatcher.offered):
            turn = Turn(app.agent.window, app.settings.system or prompts.READING_SYSTEM, task.prompt, [])
            record = self.record = await extract(turn, app.helper.scene(), name, task.schema, task.prompt)
            if record.answer is not None:
                left_out = {key for key, value in record.answer.items() if value is None}
                given = {key: value for key, value in record.answer.items() if key not in left_out}
                if faults(record.answer, task.schema) and (wrong := faults(given, task.schema)):
                    record.error = f"It does not fit the schema: {wrong}"
            return
        if '"' in name or "\n" in name:
            raise ToolError(f"Rename {name}: a name with a quotation mark or line break cannot be attached.")
        if suffix(name) not in IMAGES:
            _, whole = await in_thread(lambda: content.start(path, app.agent.window.page()))
            if not whole and not app.agent.dispatcher.find("read_file"):
                self.record.note = "Only its first page was read."
        done = await app.agent.turn(f'{task.prompt}\n@"{name}"', schema=task.schema)
        if done.status != "answered":
            raise AgentError(done.error)
        acting = [t.name for t in app.agent.dispatcher.offered if not (t.built_in or t.read_only)]
        called = {call.name for message in app.agent.history.view for call in message.calls}
        if acting and not called.intersection(acting):
            self.record.note = f"Not called: {some(acting)}. {self.record.note}".strip()
        self.record.answer = json.loads(done.answer) if task.schema else done.answer
