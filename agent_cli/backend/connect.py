"""Opens the configured server and picks a model."""

from agent_cli.backend.address import Address
from agent_cli.backend.failures import NoSuchModel
from agent_cli.backend.ollama import Ollama
from agent_cli.config import Settings
from agent_cli.core.errors import AgentError, UsageError
from agent_cli.core.model import Backend, Model


def backend_for(settings: Settings) -> Backend:
    if not Address.parse(settings.host).openai:
        return Ollama(settings)
    try:
        from agent_cli.backend.compatible import Compatible
    except ImportError as error:
        raise UsageError(
            "A host that ends in /v1 needs the openai extra: run `pip install '.[openai]'` in the checkout."
        ) from error
    return Compatible(settings)


async def pick_model(backend: Backend, wanted: str, last_used: str = "") -> Model:
    """The wanted model, else the last one used, else the first that supports tools."""
    if wanted:
        return await backend.open(wanted)
    for name in sorted(
        await backend.models(),
        key=lambda name: name.removesuffix(":latest") != last_used.removesuffix(":latest"),
    ):
        try:
            model = await backend.open(name)
        except AgentError:  # for embeddings, or an alias of a cloud model
            continue
        if model.tools or name == last_used or not isinstance(backend, Ollama):
            return model
    raise NoSuchModel(
        "No installed model supports tools. Get one with `agent models pull`, or name one with --model."
    )
