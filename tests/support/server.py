"""A scripted Ollama on loopback. tests/live checks what it assumes against a real one."""

import json
import math
import re
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

OVERFLOW = "the input length exceeds the context length"


@dataclass
class Reply:
    text: object = ""
    """A string, or any iterable of chunks."""
    calls: list = field(default_factory=list)
    thinking: object = ""
    end: str | None = "stop"
    error: str = ""
    status: int = 200
    delay: float = 0
    """Seconds between chunks."""
    wait: float = 0
    """Seconds before the first byte."""
    odds: dict = field(default_factory=dict)


def call(name, /, **arguments):
    return Reply(calls=[(name, arguments)])


def odds(*certain, **shares):
    """The likeliest first tokens."""
    return Reply("x", odds=dict.fromkeys(certain, 1) | shares)


def logprobs(reply):
    top = [{"token": token, "logprob": math.log(share)} for token, share in reply.odds.items()]
    return [{**top[0], "top_logprobs": top}] if top else None


def tokens(body):
    """Denser than the client's first guess, as logs and code are."""
    return len(json.dumps([body["messages"], body.get("tools")])) // 3


class Server(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.models = {"tiny:1b": {}}
        self.parameters = 30e9  # too many to get jobs
        self.routes = {}
        self.script, self.default = [], Reply("Done.")
        self.seen, self.chats, self.warmups, self.times = [], [], [], []
        self.overflows = 0
        self.render, self.prompts = None, []
        """Turns a chat request into its prompt. With one, `prompts` has all that the model would read."""
        self.hung_up, self.replied = threading.Event(), threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.003,), daemon=True).start()

    def play(self, *replies):
        self.script += [Reply(reply) if isinstance(reply, str) else reply for reply in replies]

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Clients are killed on purpose."""

    def shown(self, name):
        info = {"general.architecture": "llama", "llama.context_length": 16384}
        info["general.parameter_count"] = self.parameters
        return {"capabilities": ["completion", "tools", "thinking"], "model_info": info, **self.models[name]}

    def results(self):
        """The tool results in the latest request."""
        return [m["content"] for m in self.chats[-1]["messages"] if m["role"] == "tool"]

    def attached(self):
        """The texts that the program fetched for the latest request."""
        return re.findall(r"(?s):\n```\n(.*?)\n```", self.said())

    def said(self):
        return "\n".join(str(m.get("content")) for m in self.chats[-1]["messages"])


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        server = self.server
        data = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        while self.headers.get("Transfer-Encoding") and (length := int(self.rfile.readline(), 16)):
            data += self.rfile.read(length + 2)[:-2]
        body = json.loads(data) if data[:1] == b"{" else {}
        server.seen.append((self.path, dict(self.headers), body))
        tags = [{"name": n, "model": n, "size": 10**9, **facts} for n, facts in server.models.items()]
        fixed = {
            "/api/version": {"version": "0.24.0"},
            "/api/status": {"cloud": {"disabled": True}},
            "/api/tags": {"models": tags},
            "/api/ps": {"models": [{"size_vram": 0, "context_length": 4096, **tag} for tag in tags]},
            "/v1/models": {"data": [{"id": name, "max_model_len": 8192} for name in server.models]},
        }
        if self.path in server.routes:
            server.routes[self.path](self, body)
        elif self.path.startswith("/api/blobs/"):
            server.blob = data
            self.answer()
        elif self.path in fixed:
            self.answer(fixed[self.path])
        elif self.path == "/api/generate" and body.get("raw"):
            server.prompts.append(body["prompt"])
            (*earlier, last), rendered = server.rendered
            before, _, after = rendered.rpartition(last["content"])
            content, _, opening = body["prompt"].removeprefix(before).rpartition(after)
            added = [{"role": "user", "content": content}, {"role": "assistant", "content": opening}]
            self.chat(body | {"messages": [*earlier, *added]})
        elif self.path not in ("/api/show", "/api/chat", "/v1/chat/completions"):
            self.answer({"error": "no such page"}, 404)
        elif body["model"] not in server.models:
            self.answer({"error": f"model '{body['model']}' not found"}, 404)
        elif self.path == "/api/show":
            self.answer(server.shown(body["model"]))
        elif server.render and body.get("_debug_render_only"):
            server.rendered = body["messages"], server.render(body)
            self.answer({"_debug_info": {"rendered_template": server.rendered[1]}})
        else:
            if server.render and body["messages"]:
                server.prompts.append(server.render(body))
            self.chat(body)

    do_POST = do_HEAD = do_GET

    def answer(self, value=None, status=200, **headers):
        self.send_response(status)
        for name, text in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, text)
        self.end_headers()
        if value is not None:
            self.line(value)

    def line(self, value):
        self.wfile.write(json.dumps(value, ensure_ascii=False).encode() + b"\n")

    def chat(self, body):
        server, options = self.server, body.get("options", {})
        one_token = 1 in (options.get("num_predict"), body.get("max_tokens"))
        if not body["messages"] or (one_token and not body.get("logprobs")):
            server.warmups.append(body)
            return self.answer({"message": {"content": ""}, "done": True})
        if body.get("tools") and "tools" not in server.shown(body["model"])["capabilities"]:
            return self.answer({"error": "does not support tools"}, 400)
        if body.get("truncate") is False and tokens(body) > options["num_ctx"]:
            server.overflows += 1
            return self.answer({"error": OVERFLOW}, 400)
        server.times.append(time.monotonic())
        server.chats.append(body)
        reply = server.script.pop(0) if server.script else server.default
        reply = reply(body) if callable(reply) else reply
        time.sleep(reply.wait)
        if reply.status != 200:
            return self.answer({"error": reply.error}, reply.status)
        with suppress(ConnectionError):
            (self.events if self.path.startswith("/v1") else self.lines)(reply, body)
            return server.replied.set()
        return server.hung_up.set()

    def pieces(self, reply):
        for kind, source in (("thinking", reply.thinking), ("content", reply.text)):
            for piece in [source] * bool(source) if isinstance(source, str) else source:
                yield kind, piece
                if reply.delay:
                    time.sleep(reply.delay)

    def lines(self, reply, body):
        self.answer()
        head = {"model": body["model"], "done": False, "logprobs": logprobs(reply)}
        for kind, piece in self.pieces(reply):
            message = {"role": "assistant", "content": "", kind: piece}
            self.line(head | ({"response": piece} if body.get("raw") else {"message": message}))
        for name, arguments in reply.calls:
            calls = [{"function": {"name": name, "arguments": arguments}}]
            self.line({**head, "message": {"role": "assistant", "content": "", "tool_calls": calls}})
        if reply.error:
            self.line({"error": reply.error})
        elif reply.end:
            counts = {"prompt_eval_count": tokens(body), "eval_count": 37, "eval_duration": 10**9}
            self.line(
                {
                    **head,
                    "message": {"role": "assistant", "content": ""},
                    "done": True,
                    "done_reason": reply.end,
                    **counts,
                }
            )

    def events(self, reply, body):
        def send(delta, end=None, **more):
            event = {"id": "1", "object": "chat.completion.chunk", "created": 1, "model": body["model"]}
            choice = {"index": 0, "delta": delta, "finish_reason": end}
            event |= {"choices": [choice | {"logprobs": {"content": logprobs(reply)}}], **more}
            self.wfile.write(f"data: {json.dumps(event)}\n\n".encode())

        self.answer(**{"Content-Type": "text/event-stream"})
        for kind, piece in self.pieces(reply):
            send({"role": "assistant", kind.replace("thinking", "reasoning_content"): piece})
        for index, (name, arguments) in enumerate(reply.calls):
            text = arguments if isinstance(arguments, str) else json.dumps(arguments)
            send(
                {
                    "tool_calls": [
                        {"index": index, "id": "c", "function": {"name": name, "arguments": text[:5]}}
                    ]
                }
            )
            send({"tool_calls": [{"index": index, "function": {"arguments": text[5:]}}]})
        if reply.end:
            send(
                {},
                reply.end,
                usage={"prompt_tokens": tokens(body), "completion_tokens": 37, "total_tokens": 0},
            )
            self.wfile.write(b"data: [DONE]\n\n")
