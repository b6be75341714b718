"""What a job works with: calls through the dispatcher, and blanks for the model to fill.

A job's requests hold the fixed prompt, a recap of the conversation and one blank. They are not kept,
so the next one finds all but its own blank in the server's cache.
"""

import json
import re
from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from agent_cli.core.callshapes import holds_call
from agent_cli.core.errors import AgentError, NotDone, Overflow
from agent_cli.core.events import Answer, Emit, Event, Notice, Text
from agent_cli.core.evidence import unsupported
from agent_cli.core.messages import Call, Json, Message, result_of
from agent_cli.core.model import Request
from agent_cli.core.recap import exchanges, recap
from agent_cli.core.reply import Reply, usage_only
from agent_cli.core.slips import unfinished
from agent_cli.core.text import cause_in, fenced, printable, some
from agent_cli.core.tool import Result, Tool
from agent_cli.core.window import Window

_WARMER = (None, 0.5, 0.8, 1.0)  # a cold second attempt repeats the first
_ANSWER = "Answer:"  # left to start by itself, a model may name a job instead
_HESITANT = 0.8
_PAIR = re.compile(r'("(?:[^"\\]|\\.)*")\s*:(\s*null|\s*"(?:[^"\\]|\\.)*")')


class Refused(Exception):
    """The answer to a question was no. It ends the job."""

    def __init__(self, answer: Answer) -> None:
        self.answer = answer


@dataclass
class Attempt:
    text: str
    fault: str = ""
    sure: bool = True

    def send_back(self, fault: str, *, sure: bool = True) -> None:
        """Unless the fault is `sure`, the model may insist on the same text. Users see its first sentence."""
        self.fault, self.sure = fault, sure


class Turn:
    def __init__(self, window: Window, system: str, request: str, before: Sequence[Message], piped: str = ""):
        self._window, self._dispatcher, self._history = window, window.dispatcher, window.history
        self.system, self.request, self.piped = system, printable(request), printable(piped)
        self.emit, self.approve = window.emit, window.dispatcher.approve
        self.journal, self.set_aside = window.dispatcher.journal, window.dispatcher.set_aside
        self.page, self.fault_in = window.page(), window.dispatcher.fault
        self.earlier = exchanges(before)
        self.recalls = True
        """Whether the model is shown the last exchange."""
        self.expects_change = False
        self.declined = False
        """Whether it ends because the user said no."""
        self.fault = ""
        """Why the latest attempt was sent back."""
        self._exchange: list[Message] = []
        """The last thing that the model was asked for an answer, and that answer."""

    def amend(self, request: str) -> None:
        """Go on with this request, without the attempt that was turned down."""
        self.request, self.recalls = request, False

    def forget(self) -> None:
        """Go on without the conversation, which may tell of changes that are gone."""
        self.earlier = exchanges([])

    def can(self, name: str) -> bool:
        return any(tool.name == name and tool.built_in for tool in self._dispatcher.offered)

    async def call(self, name: str, **arguments: object) -> Result:
        """It asks, is confined and can be undone, like a call of the model's own."""
        return (await self.together([Call(name, arguments)]))[0]

    async def together(self, calls: Sequence[Call]) -> list[Result]:
        """Edits that the user reviews at once. The job goes on unless all are refused."""
        if off := [call.name for call in calls if not self.can(call.name)]:
            raise NotDone(f"{off[0]} is switched off.")
        await self._dispatcher.review(calls)
        results: list[Result] = []
        for call in calls:
            results.append(result := await self._call(call, ""))
            if result.refusal is not None and result.refusal.reason:
                raise Refused(result.refusal)
        if results and all(result.refusal is not None for result in results):
            raise Refused(Answer("no"))
        return results

    async def use(self, tool: Tool, **arguments: object) -> Result:
        """A look-up of the program's own, which no model is offered."""
        return await self._call(Call(tool.name, arguments), "", tool)

    async def attach(self, name: str) -> Result:
        """Read a file that the user attached, whichever tools are on."""
        result = await self._call(Call("read_file", {"path": name}), name)
        if result.images:
            self._history.add(Message("note", "The image:", images=result.images))
        return result

    async def _call(self, call: Call, label: str, tool: Tool | None = None) -> Result:
        tool = tool or next(tool for tool in self._dispatcher.tools if tool.name == call.name)
        self._history.add(Message("assistant", calls=(call,), own=True))
        result = await self._dispatcher.run(call, self._window.result_limit(), tool)
        text = f"{label}:\n{fenced(result.text)}" if label else result.text
        self._history.add(result_of(call, text, failed=result.failed))
        return result

    def model_request(self, messages: Sequence[Message]) -> Request:
        room = min(self._window.chars(0.55), self._window.chars(1) - sum(len(m.content) for m in messages))
        earlier = recap(self.earlier[: None if self.recalls else -1], max(room - len(self.system) // 2, 0))
        return Request(self._window.model, self.system, [*earlier, *messages])

    def _continuing(self, prompt: str, opening: str) -> Request:
        return replace(self.model_request([Message("note", prompt)]), opening=opening)

    async def _read(self, request: Request, activity: str, show: Emit | None = None) -> Reply:
        try:
            return await self._window.read(Reply(show or usage_only(self.emit), []), request, activity)
        except Overflow as error:
            raise AgentError("That does not fit the window. Use /clear, or a larger --context.") from error

    async def odds(self, prompt: str, opening: str, options: Sequence[str]) -> dict[str, float]:
        """How likely the model is to go on with each option. They must differ from their first token."""
        request = self._continuing(prompt, opening)
        reply = await self._read(replace(request, odds=True, max_tokens=1), "thinking")
        odds = _among(options, reply.odds)
        if not any(odds.values()):  # the server tells no odds, or did not continue the opening
            request = replace(
                request, opening="", schema={"type": "string", "enum": [*options]}, max_tokens=20
            )
            odds = _among(options, {(await self._read(request, "thinking")).text.strip('" \n'): 1})
        total = sum(odds.values()) or 1
        return {option: share / total for option, share in odds.items()}

    async def choice(self, question: str, options: Sequence[str], opening: str) -> list[float]:
        """The odds of each option, which the model picks by its letter."""
        letters = ascii_uppercase[: len(options)]
        listed = (f"{letter}) {text}" for letter, text in zip(letters, options, strict=True))
        return [*(await self.odds("\n".join([question, *listed]), opening, letters)).values()]

    async def goes_on(self, prompt: str, opening: str, word: str, odds: float = 0.5) -> bool:
        """Whether `word` follows `opening` with more than those odds."""
        request = self._continuing(prompt, opening)
        reply = await self._read(replace(request, odds=True, max_tokens=1), "thinking")
        return reply.odds.get(word, 0) > odds if reply.odds else reply.text.strip() == word

    async def line(self, prompt: str, opening: str, stop: str = "\n", tokens: int = 80) -> str:
        """The model's continuation of `opening`, up to `stop`."""
        request = replace(self._continuing(prompt, opening), stop=(stop,), max_tokens=tokens)
        reply = await self._read(request, "thinking")
        return reply.text.removeprefix(opening).partition(stop)[0].strip()

    async def fill(self, prompt: str, schema: Json, tokens: int) -> tuple[Json, set[str]]:
        """An object of that shape, and the keys of the texts in it that the model hesitated over."""
        request = self.model_request([Message("note", prompt)])
        reply = await self._read(replace(request, schema=schema, max_tokens=tokens, odds=True), "reading")
        text = re.sub(r"^\s*```\w*|```\s*$", lambda fence: " " * len(fence[0]), reply.text)
        try:
            said = dict(json.loads(text))
        except (ValueError, TypeError) as error:
            raise NotDone("The model's JSON was too long or broken.") from error
        found = (
            (json.loads(pair[1]), reply.sureness[slice(*_value_span(pair))]) for pair in _PAIR.finditer(text)
        )
        return said, {key for key, odds in found if min(odds, default=1) < _HESITANT}

    async def attempts(
        self,
        material: str,
        task: str,
        language: str,
        *,
        lead: str = "",
        tries: int = 3,
        tokens: int = 400,
        stop: tuple[str, ...] = (),
    ) -> AsyncIterator[Attempt]:
        """Code blocks in answer to `task`, each different, for as long as the last is sent back.

        The program opens the block, with `lead` as its first text.
        """
        prompt, given = f"{material}\n\n{task}".strip(), f"{material}\n{self.request}"
        nested = "````" in material or (language == "markdown" and "```markdown" not in material)
        fence = "````" if nested else "```"
        opening, hint = f"{fence}{language}\n{lead}", ""
        faults: dict[str, str] = {}
        for number in range(tries):
            request = replace(
                self._continuing(prompt + hint, opening),
                stop=(f"\n{fence}", *stop),
                max_tokens=tokens,
                temperature=_WARMER[min(number, 3)],
            )
            reply = await self._read(request, "writing")
            attempt = Attempt(_block(opening, reply.text, fence))
            ours = [line for line in f"{task}{hint}".split("\n") if len(line) > 25]
            if reply.end != "stop":
                attempt.send_back("It was too long or broke off.")
            elif not attempt.text.strip():
                attempt.send_back("The code block was empty.")
            elif any(text in attempt.text and text not in given for text in ours) or (
                holds_call(attempt.text) and not holds_call(given)
            ):
                attempt.send_back("It held instructions or a tool call in place of content.")
            elif attempt.text in faults:
                attempt.send_back(faults[attempt.text])
            else:
                yield attempt
            if attempt.sure:
                faults[attempt.text] = attempt.fault
            # The model gets the fault alone: shown its own text, it copies that.
            hint = f"\n\nAn earlier try failed. {attempt.fault}"
            self.fault = cause_in(attempt.fault)

    async def say(self, prompt: str, images: tuple[str, ...] = ()) -> str:
        """The model's own answer, streamed."""
        return await self._say(
            [Message("note", prompt, images=images)], _ANSWER if "?" in prompt[-3:] and not images else ""
        )

    async def answer(self, evidence: str, task: str) -> str:
        """An answer whose numbers and quotes are in `evidence`, or are marked."""
        text = await self._say([Message("note", f"{evidence}\n\nQuestion: {self.request}\n{task}")], _ANSWER)
        given = "\n".join([evidence, self.request, *(exchange.request for exchange in self.earlier)])
        if missing := unsupported(text, given):
            self.emit(Notice(f"Not in the sources: {some(missing)}. Asking again."))
            again = f"The text does not hold {some(missing)}. Answer again with only what it says."
            text = await self._say([*self._exchange, Message("note", again)], _ANSWER)
            if missing := unsupported(text, given):
                self.emit(Text(mark := f"\n\nNot in the sources, so do not rely on it: {some(missing)}"))
                text += mark
        return text

    async def _say(self, messages: list[Message], opening: str = "") -> str:
        said: list[str] = []

        def show(event: Event) -> None:
            if isinstance(event, Text):
                said.append(event.text if any(said) else event.text.lstrip())
                event = Text(said[-1])
            self.emit(event)

        think = self._window.think and self._window.model.thinking
        request = replace(self.model_request(messages), think=think, opening="" if think else opening)
        try:
            reply = await self._read(request, "waiting for the model", show)
            if reply.end != "stop" or not reply.text:
                raise AgentError(unfinished(reply) if reply.end != "stop" else "The model gave no reply.")
        except BaseException:
            if said:  # what the user has seen is kept, also after Ctrl-C
                self._history.add(Message("assistant", "".join(said)))
            raise
        self._exchange = [*messages, Message("assistant", reply.text)]
        return reply.text.strip()

    def tell(self, text: str, *, shown: bool = False) -> str:
        """An answer in the program's own words. `shown` says that the screen has it already."""
        if not shown:
            self.emit(Text(text))
        self._exchange = [Message("note", self.request), Message("assistant", text)]
        return text

    async def json(self, note: str, schema: Json) -> str:
        asked = [*self._exchange, Message("note", note)]
        reply = await self._read(replace(self.model_request(asked), schema=schema), "writing JSON")
        self._exchange = [*asked, Message("assistant", reply.text)]
        return reply.text


def _value_span(pair: re.Match[str]) -> tuple[int, int]:
    """Without the quotation marks, over which a model always hesitates."""
    start, end = pair.span(2)
    return (end - 4, end) if pair[2].endswith("null") else (start + pair[2].index('"') + 1, end - 1)


def _among(options: Sequence[str], tokens: Mapping[str, float]) -> dict[str, float]:
    odds = dict.fromkeys(options, 0.0)
    for token, share in tokens.items():
        fitting = [option for option in options if option.lower().startswith(token.strip().lower())]
        if token.strip() and len(fitting) == 1:
            # In another case it more likely starts a sentence.
            odds[fitting[0]] += share if fitting[0].startswith(token.strip()) else share / 50
    return odds


def _block(opening: str, text: str, fence: str) -> str:
    """The block's content, also from a server that started a new reply and passed over the stop."""
    block = text.lstrip() if text.lstrip().startswith("```") else opening + text
    body = block.partition("\n")[2].partition(f"\n{fence}")[0]
    # A longer fence is sometimes closed with the usual one.
    if len(re.findall(r"(?m)^```", body)) % 2:
        body = re.split(r"\n```(?!.*\n```)", body, flags=re.DOTALL)[0]
    return body
