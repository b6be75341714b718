"""All input: the prompt, the question, and keys typed while the model works.

The terminal stays raw for the whole chat, so nothing typed is echoed into a reply or lost.
"""

import asyncio
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, Any

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import Completer, DynamicCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, is_searching
from prompt_toolkit.history import DummyHistory, InMemoryHistory
from prompt_toolkit.input import create_input
from prompt_toolkit.input.typeahead import get_typeahead
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent, merge_key_bindings
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output

from agent_cli.ui.draft import Draft, in_whole_pastes

if TYPE_CHECKING:
    from agent_cli.ui.picker import Picker

_QUIET = 1.0  # seconds without a key before a question appears
_AWAY = 5  # seconds without a key, after which the bell rings
_ESCAPE = 0.05  # an Esc with nothing behind it for this long starts no sequence


class Interrupted(Exception):
    """Ctrl-C at a prompt."""


class Keyboard:
    def __init__(self) -> None:
        self.status: Callable[[], str] = lambda: "starting…"
        self.completer: Completer | None = None
        self.changed: Callable[[], None] = lambda: None
        """Called when `typed` has."""
        self.drafted: Callable[[str], None] = lambda _: None
        """Gets the text at the prompt as it changes."""
        self.unfold: Callable[[], None] = lambda: None
        self.bell = False
        self.painted = asyncio.Event()
        self._asking = False
        self._input, self._output = create_input(), create_output()
        reader = vars(self._input)["stdin_reader"]
        reader.read = in_whole_pastes(reader.read)
        if isinstance(self._output, Vt100_Output):
            self._output.enable_cpr = False  # nothing here needs the cursor's row, and asking takes time
        self._draft, self._last_key, self._last_line = Draft(), 0.0, 0.0
        self._work: asyncio.Task[Any] | None = None
        self._main = asyncio.current_task()
        self._held = ExitStack()
        self._history = InMemoryHistory()
        self._active: PromptSession[str] | None = None
        self._prompt = self._session(
            history=self._history,
            multiline=True,
            prompt_continuation="  ",
            completer=DynamicCompleter(lambda: self.completer),
            complete_in_thread=True,
            complete_while_typing=Condition(self._completing),
            reserve_space_for_menu=5,
            enable_open_in_editor=True,
            enable_suspend=True,
            tempfile_suffix=".md",
            erase_when_done=True,
        )
        self._prompt.app.after_render += lambda _: self.painted.set()
        self._prompt.default_buffer.on_text_changed += lambda buffer: self.drafted(buffer.text)

    def __enter__(self) -> "Keyboard":
        self._held.enter_context(self._input.raw_mode())
        self._held.enter_context(self._input.attach(self._collect))
        self._held.callback(self._bracketed_paste, on=False)
        return self

    def __exit__(self, *_: object) -> None:
        self._held.close()

    @contextmanager
    def released(self) -> Iterator[None]:
        """Hands the terminal to set-up, whose installers may ask for a password."""
        self._held.close()
        try:
            yield
        finally:
            self.__enter__()

    @contextmanager
    def above(self) -> Iterator[None]:
        """What is printed inside appears above an open prompt."""
        if self._active and self._active.app.is_running:
            self._active.app.renderer.erase()
            self._active.app.invalidate()
        yield

    def redraw(self) -> None:
        if self._active:
            self._active.app.invalidate()

    def recall(self, inputs: list[str]) -> None:
        """Put earlier sessions' inputs, newest first, behind the arrow keys."""
        for text in reversed(inputs):
            self._history.append_string(text)
        buffer = self._prompt.default_buffer
        buffer.reset(buffer.document)  # which makes it load the history again

    def typed(self) -> str:
        """What was typed during the work."""
        return str(self._draft) if self._work and not (self._active or self._asking) else ""

    async def read(self) -> str:
        """The next message. Raises EOFError on Ctrl-D and Interrupted on Ctrl-C at an empty prompt."""
        if self._draft.queued:
            return self._draft.unfolded(self._draft.queued.pop(0))
        start, self._draft.text = self._draft.text.rstrip("\n"), ""
        try:
            return self._draft.unfolded(await self._run(self._prompt, self._message, default=Document(start)))
        except asyncio.CancelledError:
            self._draft.text = self._prompt.default_buffer.text
            raise

    async def ask(self, label: str) -> str:
        """A line typed after the question appeared. Earlier keys wait for the next prompt."""
        self._asking = True
        try:
            self._take(get_typeahead(self._input))
            self._collect()
            while (wait := self._last_key + _QUIET - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            self._draft.unqueue()  # it may have been meant as the answer
            self._ring()
            return await self._run(self._brief(), [("bold", label)])
        except EOFError:
            return ""
        except Interrupted:
            raise asyncio.CancelledError from None
        finally:
            self._asking = False

    def queue(self, line: str) -> None:
        """It is the next message."""
        self._draft.queued.insert(0, line)

    async def pick(self, picker: "Picker") -> str:
        """The choice, or nothing."""
        session = self._brief(picker.bindings(), erase_when_done=True)
        session.default_buffer.on_text_changed += lambda buffer: picker.typed(buffer.text)
        try:
            await self._run(session, picker.message)
        except (EOFError, Interrupted):
            return ""
        return picker.chosen

    async def during(self, work: Coroutine[Any, Any, object]) -> None:
        """Run `work` until it ends, or Esc or Ctrl-C cancels it."""
        self._work = task = asyncio.create_task(work)
        try:
            await task
            if not self._draft.queued:
                self._ring()
        except asyncio.CancelledError:
            self._draft.unqueue()
            if self._main and self._main.cancelling():
                raise
        finally:
            self._work = None

    def _ring(self) -> None:
        if self.bell and time.monotonic() - max(self._last_key, self._last_line) > _AWAY:
            with suppress(OSError):
                self._output.bell()

    def _brief(self, more: KeyBindings | None = None, **options: Any) -> PromptSession[str]:
        """A prompt that Esc leaves."""
        session, keys = self._session(history=DummyHistory(), **options), more or KeyBindings()
        keys.add("escape", eager=True)(lambda event: event.app.exit(exception=Interrupted))
        session.key_bindings = merge_key_bindings([self._bindings(), keys])
        session.app.ttimeoutlen = _ESCAPE
        return session

    def _session(self, **options: Any) -> PromptSession[str]:
        return PromptSession(
            input=self._input,
            output=self._output,
            key_bindings=self._bindings(),
            interrupt_exception=Interrupted,
            **options,
        )

    async def _run(self, session: PromptSession[str], message: Any, **options: Any) -> str:
        self._active = session
        try:
            return await session.prompt_async(
                message, handle_sigint=False, set_exception_handler=False, **options
            )
        finally:
            self._active, self._last_line = None, time.monotonic()
            self._bracketed_paste(on=True)

    def _message(self) -> list[tuple[str, str]]:
        return [("dim", f"{self.status()}\n"), ("bold ansicyan", "> ")]

    def _completing(self) -> bool:
        text = self._prompt.default_buffer.document.text_before_cursor
        return text.startswith("/") or text[-200:].rpartition(" ")[2].startswith("@")

    def _bracketed_paste(self, *, on: bool) -> None:
        with suppress(OSError):  # the terminal is gone
            (self._output.enable_bracketed_paste if on else self._output.disable_bracketed_paste)()
            self._output.flush()

    def _bindings(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("enter", filter=~is_searching)
        def _(event: KeyPressEvent) -> None:
            buffer = event.current_buffer
            if buffer.document.text_before_cursor.endswith("\\"):
                buffer.delete_before_cursor()
                buffer.insert_text("\n")
            elif any(press.data.strip() for press in event.key_processor.input_queue):
                buffer.insert_text("\n")  # text right behind an Enter is an unmarked paste
            else:
                buffer.validate_and_handle()

        @keys.add("escape", "enter")
        def _(event: KeyPressEvent) -> None:
            event.current_buffer.insert_text("\n")

        @keys.add(
            "c-c",
            filter=Condition(lambda: self._active is self._prompt and bool(self._prompt.default_buffer.text)),
        )
        def _(event: KeyPressEvent) -> None:
            event.current_buffer.reset()

        @keys.add("c-o")
        def _(_: KeyPressEvent) -> None:
            self.unfold()

        @keys.add(Keys.BracketedPaste)
        def _(event: KeyPressEvent) -> None:
            event.current_buffer.insert_text(
                self._draft.pasted(event.data, fold=self._active is self._prompt)
            )

        return keys

    def _collect(self) -> None:
        self._take(self._input.read_keys())
        asyncio.get_running_loop().call_later(_ESCAPE, self._flush)
        if self._input.closed and self._main and not self._main.cancelling():
            self._main.cancel()

    def _flush(self) -> None:
        if not self._active and any(press.key == Keys.Escape for press in self._input.flush_keys()):
            self._interrupt()

    def _interrupt(self) -> None:
        if self._work and not self._work.cancelling():
            self._work.cancel()

    def _take(self, presses: list[KeyPress]) -> None:
        for press in presses:
            self._last_key = time.monotonic()
            if press.key == Keys.ControlC:
                self._interrupt()
            elif press.key == Keys.ControlO:
                self.unfold()
        self._draft.take(presses)
        self.changed()
