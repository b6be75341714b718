import os
import re
import signal
import subprocess

import pytest
from huggingface_hub import snapshot_download

from tests.conftest import AGENT
from tests.support.live import CACHE, MODEL
from tests.support.processes import free_port


@pytest.fixture(scope="session")
def host():
    """The product's own set-up installs Ollama if need be, starts it, and imports the weights."""
    weights = snapshot_download(
        "HuggingFaceTB/SmolLM2-135M-Instruct",
        local_dir=CACHE / "weights",
        allow_patterns=["*.json", "*.safetensors"],
    )
    address = f"127.0.0.1:{free_port()}"
    env = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("AGENT_", "OLLAMA_", "XDG_"))
    }
    pull = [AGENT, "models", "pull", weights, "--name", MODEL, "--host", address, "--yes"]
    done = subprocess.run(pull, env=env | {"HOME": str(CACHE)}, capture_output=True, text=True)
    started = re.search(r"`kill (\d+)`", done.stderr)
    try:
        assert done.returncode == 0, done.stderr
        yield address
    finally:
        if started:
            os.kill(int(started[1]), signal.SIGTERM)
