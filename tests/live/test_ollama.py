"""What the scripted server assumes, checked against a real Ollama that these tests start."""

import asyncio
import os
import subprocess
from contextlib import aclosing
from functools import partial

import httpx
import pytest
from huggingface_hub import snapshot_download
from huggingface_hub.errors import HfHubHTTPError, LocalEntryNotFoundError

from agent_cli.backend.connect import backend_for
from agent_cli.backend.failures import NoSuchModel
from agent_cli.backend.ollama import ENCODER
from agent_cli.backend.window_size import numbers, per_token
from agent_cli.config import Settings
from agent_cli.core.errors import AgentError, Overflow
from agent_cli.core.messages import Message
from agent_cli.core.model import Profile, Request
from agent_cli.core.tool import Tool
from agent_cli.core.validate import validated_json
from agent_cli.jobs import learned
from agent_cli.workspace.meanings import Meanings
from tests.conftest import AGENT
from tests.support.live import CACHE, MODEL, derive, post

pytestmark = pytest.mark.live
OPEN_ENDED = (
    "{{ range $i, $_ := .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}"
    "{{ if gt (len (slice $.Messages $i)) 1 }}<|im_end|>\n{{ end }}{{ end }}"
)


def ask(host, text, first_only=False, name=MODEL, **fields):
    async def run():
        backend, chunks = backend_for(Settings(host=host, context=1024)), []
        try:
            request = Request(await backend.open(name), "Be brief.", [Message("user", text)], **fields)
            async with aclosing(backend.chat(request)) as stream:
                async for chunk in stream:
                    chunks.append(chunk)
                    if first_only:
                        break
        finally:
            await backend.close()
        return chunks

    return asyncio.run(asyncio.wait_for(run(), 120))


@pytest.mark.parametrize("path", ["", "/v1"])
def test_a_reply_streams_and_ends_with_a_reason_and_counts(host, path):
    chunks = ask(host + path, "Tell a long story about a plum.", max_tokens=8)
    assert sum(bool(chunk.text) for chunk in chunks) > 2
    assert (chunks[-1].end, chunks[-1].usage.reply_tokens) == ("length", 8)
    assert chunks[-1].usage.prompt_tokens > 10


def test_cached_tokens_are_still_counted(host):
    first, second = (ask(host, "plum " * 200, max_tokens=1)[-1].usage for _ in range(2))
    assert first.prompt_tokens == second.prompt_tokens > 200


def test_too_much_input_is_an_error_not_a_silent_cut(host):
    with pytest.raises(Overflow):
        ask(host, "plum fig " * 2000)


def test_errors(host):
    with pytest.raises(NoSuchModel):
        ask(host, "hi", name="absent:1b")
    with pytest.raises(AgentError, match="does not support tools"):
        ask(host, "hi", tools=[Tool("a", "", {"type": "object", "properties": {}}, None).spec()])


def test_a_schema_constrains_the_reply(host):
    schema = {"type": "object", "properties": {"fruit": {"enum": ["plum"]}}, "required": ["fruit"]}
    assert (
        validated_json("".join(c.text for c in ask(host, "Give JSON.", schema=schema, max_tokens=99)), schema)
        == '{"fruit": "plum"}'
    )


@pytest.mark.parametrize("path", ["", "/v1"])
def test_an_opening_is_continued_up_to_a_stop_and_its_odds_are_told(host, path):
    derive(host, "open-ended", template=OPEN_ENDED)
    continued = partial(ask, host + path, "Go on.", name="open-ended:latest")
    chunks = continued(opening="1, 2, 3,", stop=("6",), max_tokens=20, temperature=0.01)
    assert "".join(chunk.text for chunk in chunks).strip() == "4, 5," and chunks[-1].end == "stop"
    odds = continued(opening="The capital of France is", odds=True, max_tokens=1)[0].odds
    assert max(odds, key=odds.get) == " Paris"


def test_an_opening_is_continued_though_the_template_closes_messages(host):
    chunks = ask(host, "Go on.", opening="1, 2, 3,", stop=("6",), max_tokens=20, temperature=0.01)
    assert "".join(chunk.text for chunk in chunks).strip() == "4, 5,"
    odds = ask(host, "Go on.", opening="The capital of France is", odds=True, max_tokens=1)[0].odds
    assert max(odds, key=odds.get) == " Paris"


def test_a_window_takes_no_more_memory_than_reckoned(host):
    def taken(window):
        post(host, "/api/generate", {"model": MODEL, "options": {"num_ctx": window}})
        running = httpx.get(f"http://{host}/api/ps", trust_env=False).json()["models"]
        return next(model["size"] for model in running if model["context_length"] == window)

    reckoned = per_token(numbers(post(host, "/api/show", {"model": MODEL})), Profile())
    assert reckoned / 2 < (taken(8192) - taken(4096)) / 4096 < reckoned * 1.1


def test_hanging_up_frees_the_server(host):
    endless = {"type": "array", "items": {"const": "plum"}, "minItems": 1000}
    assert not ask(host, "List.", first_only=True, schema=endless)[0].end
    assert ask(host, "hi", max_tokens=1)[-1].end
    log = (next(CACHE.rglob("ollama.log"))).read_text()
    assert "cloud disabled: true" in log.lower()


def test_the_command_line_end_to_end(host, cli):
    assert (
        "on loopback"
        in (report := cli("doctor", "--host", host, "--context", 1024, AGENT_MODEL=MODEL).stdout)
        and "Off." in report
    )
    done = cli(
        "run",
        "--host",
        host,
        "-m",
        MODEL,
        "--context",
        1024,
        "What is the capital of France?",
        AGENT_BUILTIN_TOOLS="0",
        AGENT_SYSTEM="Be brief.",
    )
    assert "Paris" in done.stdout


def test_the_encoder_matches_across_languages_and_fits_the_classifier(host):
    try:
        weights = snapshot_download(
            "ibm-granite/granite-embedding-107m-multilingual",
            local_dir=CACHE / "encoder",
            allow_patterns=["*.json", "*.safetensors"],
        )
    except (HfHubHTTPError, LocalEntryNotFoundError) as error:
        pytest.skip(f"The encoder cannot be downloaded: {error}")
    pull = [AGENT, "models", "pull", weights, "--name", ENCODER, "--host", host, "--yes"]
    subprocess.run(pull, env=os.environ | {"HOME": str(CACHE)}, check=True)
    texts = ["Das Tor ist drei Meter breit.", "Die Kündigungsfrist beträgt drei Monate."]

    async def run():
        meanings = Meanings((backend := backend_for(Settings(host=host))).embed)
        try:
            alike = await meanings.like("how much notice must I give to leave?", texts, 2)
            return alike, await learned.odds(meanings, "jobs", "the unit tests are broken, get them green")
        finally:
            await backend.close()

    alike, odds = asyncio.run(run())
    assert max(alike, key=alike.get) == texts[1] and odds["test_repair"] > 0.5
