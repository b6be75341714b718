"""The real Ollama of tests/live."""

from pathlib import Path

import httpx

CACHE = Path(__file__).parents[2] / ".cache" / "live"
MODEL = "smollm2-live"


def post(host, path, body):
    answer = httpx.post(f"http://{host}{path}", json=body, trust_env=False, timeout=120)
    assert answer.is_success, answer.text
    return answer.json()


def derive(host, name, **parts):
    """The small model under another name, with another renderer, parser or template."""
    post(host, "/api/create", {"model": name, "from": MODEL, "stream": False, **parts})
