"""Gets a model into Ollama: from its library, from Hugging Face, or from the user's disk."""

import importlib.metadata
import importlib.util
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import httpx

from agent_cli import disk
from agent_cli.backend.address import client_options
from agent_cli.backend.install import run_visibly
from agent_cli.backend.ollama import ENCODER, Ollama, refuse_cloud
from agent_cli.core.errors import AgentError
from agent_cli.core.events import Approve, Emit, Notice, Question
from agent_cli.core.text import size
from agent_cli.core.threads import checkpoint, in_thread

if TYPE_CHECKING:
    import ollama

DEFAULT, FALLBACK = "qwen3.5:4b", "smollm3:3b"
_SMOLLM3_REPOSITORY = "HuggingFaceTB/SmolLM3-3B"
_SMOLLM3_DISK = 13e9
_ENCODER_REPOSITORY = "ibm-granite/granite-embedding-107m-multilingual"
Progress = Callable[[str, int, int], None]


class Declined(AgentError):
    pass


@dataclass
class Puller:
    server: Ollama
    approve: Approve
    emit: Emit
    progress: Progress

    async def first_model(self) -> str:
        self.emit(
            Notice(
                f"No model with tools is installed. Two are on offer: {DEFAULT}, and {FALLBACK} for "
                "networks that block Ollama's library."
            )
        )
        try:
            return await self.pull(DEFAULT)
        except Declined:
            pass
        except AgentError as error:
            self.emit(Notice(str(error)))
        return await self.pull(FALLBACK)

    async def offer_encoder(self) -> None:
        """Everything works without it, so a no or a failure does not end the set-up."""
        try:
            if not await self.server.has_encoder():
                await self.pull(ENCODER)
                self.server.forget_models()
        except AgentError as error:
            why = "" if isinstance(error, Declined) else f"{error} "
            self.emit(Notice(f"{why}To get it later: `agent models pull {ENCODER}`."))

    async def pull(self, source: str, name: str = "") -> str:
        """Gives the name that the model now has."""
        path = Path(source).expanduser()
        if path.is_file() or (path.is_dir() and any(path.glob("*.safetensors"))):
            default = re.sub(r"[^a-z0-9._-]+", "-", path.resolve().name.lower().removesuffix(".gguf")).strip(
                "-._"
            )
            return await self._import(path, name or default)
        if source.endswith(".gguf") or source.startswith(("/", ".", "~")):
            raise AgentError(f"{source} is neither a GGUF file nor a folder with .safetensors weights.")
        if source.lower() in (FALLBACK, "smollm3"):
            await self._confirm(
                f"Download {FALLBACK} from Hugging Face (6.2 GB; converting it needs "
                f"{size(_SMOLLM3_DISK)} of disk)?"
            )
            if shutil.disk_usage(disk.private_dir(disk.data_dir())).free < _SMOLLM3_DISK:
                raise AgentError(
                    f"{disk.data_dir()} has less than {size(_SMOLLM3_DISK)} free. Make room and try again."
                )
            return await self._convert(_SMOLLM3_REPOSITORY, name or FALLBACK)
        if source.lower() == ENCODER:
            await self._confirm(
                f"Download {ENCODER} from Hugging Face (230 MB)? With it, requests and passages are "
                "matched by their meaning."
            )
            return await self._convert(_ENCODER_REPOSITORY, ENCODER)
        refuse_cloud(self.server.settings, source)
        await self._confirm(f"Download {source} from Ollama's library ({_likely_size(source)})?")
        await self._with_client(
            lambda client: self._follow(client.pull(source, stream=True)), f"Cannot download {source}"
        )
        return source

    async def _confirm(self, title: str, preview: str = "") -> None:
        if not await self.approve(Question(title, preview)):
            raise Declined(
                "Nothing was downloaded. `agent models pull --help` shows the ways to get a model."
            )

    async def _import(self, path: Path, name: str) -> str:
        config = path / "config.json"
        if config.is_file() and re.search(rb'"(?:SmolLM3ForCausalLM|XLMRobertaModel)"', config.read_bytes()):
            return await self._convert(str(path), name)
        files = (
            [path]
            if path.is_file()
            else [f for f in path.iterdir() if f.suffix in (".json", ".safetensors", ".model")]
        )

        def create(client: "ollama.Client") -> None:
            self.progress("copying", 0, 0)
            self._follow(
                client.create(
                    name, files={file.name: client.create_blob(file) for file in files}, stream=True
                )
            )
            if (client.show(name).modelinfo or {}).get("general.architecture") == "smollm3":
                # Ollama offers tools and thinking only through a Go template, which a GGUF file lacks.
                template = Path(__file__).with_name("smollm3.gotmpl").read_text().rstrip("\n")
                client.create(
                    name,
                    from_=name,
                    template=template,
                    parameters={"stop": ["<|im_end|>"], "temperature": 0.6, "top_p": 0.95},
                )

        await self._with_client(create, f"Cannot import {path}")
        return name

    async def _convert(self, source: str, name: str) -> str:
        if not all(map(importlib.util.find_spec, ("gguf", "huggingface_hub", "ml_dtypes", "safetensors"))):
            if not importlib.util.find_spec("pip"):
                raise AgentError(f"{name} needs the convert extra. Reinstall agent with it, as `.[convert]`.")
            needs = importlib.metadata.requires("agent-cli") or []
            packages = [
                need.partition(";")[0].strip() for need in needs if "convert" in need.partition(";")[2]
            ]
            await self._confirm(
                "Converting it needs these Python packages (about 40 MB). Install them?", " ".join(packages)
            )
            await run_visibly(sys.executable, "-m", "pip", "install", "--quiet", *packages)
        with tempfile.TemporaryDirectory(dir=disk.private_dir(disk.data_dir())) as scratch:
            target = Path(scratch, "model.gguf")
            await run_visibly(sys.executable, "-P", "-m", "agent_cli.backend.convert", source, str(target))
            return await self._import(target, name)

    def _follow(self, updates: Iterable[Any]) -> None:
        status = ""
        for update in updates:
            checkpoint()
            status = update.status or ""
            self.progress(status, update.completed or 0, update.total or 0)
        if status != "success":
            raise ConnectionError("the server stopped before it was complete")

    async def _with_client(self, work: Callable[["ollama.Client"], None], failure: str) -> None:
        # The package reads hosts, proxies and keys from the environment, even on import.
        options, environment = client_options(self.server.settings), dict(os.environ)
        os.environ.clear()
        try:
            import ollama

            client = ollama.Client(str(self.server.address), **options)
        finally:
            os.environ.update(environment)
        try:
            await in_thread(lambda: work(client))
        except (ollama.ResponseError, httpx.HTTPError, OSError) as error:
            raise AgentError(f"{failure}: {error}") from error
        finally:
            self.progress("", 0, 0)


def _likely_size(name: str) -> str:
    """Only the library knows the exact size, and asking it would already be a connection."""
    if name == DEFAULT:
        return "about 3.4 GB"
    if billions := re.search(r"(?i):\D?(\d+(?:\.\d+)?)b", name):
        return f"roughly {size(float(billions[1]) * 0.7e9)}"
    return "usually 2 to 20 GB; the progress bar gives the exact size"
