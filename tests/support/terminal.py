"""A program in a real pseudo-terminal, read through a terminal emulator."""

import os
import time

import pexpect
import pyte

PASTE = "\x1b[200~{}\x1b[201~"


class Scrollback(pyte.Screen):
    def __init__(self, columns, rows):
        super().__init__(columns, rows)
        self.past = []

    def index(self):
        if self.cursor.y == self.lines - 1:
            self.past.append("".join(self.buffer[0][x].data for x in range(self.columns)))
        super().index()


class Terminal:
    def __init__(self, argv, columns=100, rows=30, **options):
        self.screen, self.raw = Scrollback(columns, rows), b""
        self._stream = pyte.ByteStream(self.screen)
        # pytest imports readline, which sets COLUMNS behind the back of `os.environ`. Do not inherit that.
        options.setdefault("env", {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")})
        self.child = pexpect.spawn(str(argv[0]), [*map(str, argv[1:])], dimensions=(rows, columns), **options)
        self.child.delaybeforesend = None

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in [*self.screen.past, *self.screen.display]).rstrip()

    def pump(self, seconds=0.02):
        try:
            data = self.child.read_nonblocking(1 << 16, seconds)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return
        self.raw += data
        self._stream.feed(data)

    def until(self, condition, timeout=20):
        deadline = time.monotonic() + timeout
        while not condition():
            assert time.monotonic() < deadline, f"timed out at:\n{self.text}"
            self.pump()

    def see(self, text, times=1):
        self.until(lambda: self.text.count(text) >= times)

    def ready(self):
        self.until(lambda: "% of " in self.text[-300:] and self.text.endswith("\n>"))

    def send(self, keys):
        self.child.send(keys)

    def say(self, line, expect=None):
        self.ready()
        before = self.text.count(expect) if expect else 0
        self.send(line + "\r")
        if expect:
            self.see(expect, before + 1)

    def answer(self, line):
        self.until(lambda: "[y]es" in self.text[-90:] and self.text.endswith(":"))
        shown = self.text
        self.send(line + "\r")
        self.until(lambda: self.text != shown or not line)

    def resize(self, columns):
        self.child.setwinsize(self.screen.lines, columns)
        self.screen.resize(self.screen.lines, columns)

    def exit_code(self):
        self.until(lambda: not self.child.isalive())
        self.pump()
        return self.child.exitstatus

    def close(self):
        self.child.close(force=True)
