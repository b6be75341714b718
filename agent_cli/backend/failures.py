"""Turns what a server says went wrong into the error that the loop or the user can act on."""

import re

from agent_cli.backend.shapes import misfit
from agent_cli.core.errors import AgentError, BadCall, NoNativeTools, Overflow
from agent_cli.core.text import one_line


class ServerDown(AgentError):
    """Nothing answers at the address."""


class NoSuchModel(AgentError):
    pass


def unreachable(address: object, error: BaseException) -> AgentError:
    kinds = [type(error).__name__]  # by name, as two HTTP libraries raise these
    while error.__cause__:
        error = error.__cause__
        kinds.append(type(error).__name__)
    if "ReadTimeout" in kinds:
        return AgentError(
            f"The server at {address} went silent. Restart it, then try again (/retry in a chat). "
            "If the model is only slow, raise the stall_timeout setting."
        )
    if "CERTIFICATE" in str(error):
        return AgentError(
            f"The certificate of {address} is not trusted ({error}). Name its CA in the ca_file setting."
        )
    return ServerDown(
        f"The server at {address} does not answer. Start it, then try again (/retry in a chat)."
    )


def check(address: object, answer: object, shape: object) -> None:
    if field := misfit(answer, shape):
        raise AgentError(
            f"The server at {address} gave an answer of another form ({field.strip('.') or 'no object'}). "
            "Check that --host names a model server, with /v1 only for an OpenAI-compatible one."
        )


def refusal(address: object, status: int, message: str) -> AgentError:
    message = one_line(message, 400)
    if re.search(
        r"(?i)exceeds? (the )?(available )?context|maximum context length|exceed_context|no user query found"
        r"|greater than the context length",
        message,
    ):
        return Overflow(message)
    if re.search(
        r"(?i)pars\w+ (the )?tool call|tool call pars|XML syntax error"
        r"|invalid character .* (looking|after|in string)|unexpected end of JSON"
        r"|expected element type|does not match the expected .*format|Failed to parse input at pos"
        r"|^(unexpected )?EOF$",
        message,
    ):
        return BadCall(message)
    if "enable-auto-tool-choice" in message:
        return NoNativeTools(message)
    if status == 404 and re.search(r"(?i)model.*(not found|not exist)", message):
        return NoSuchModel(
            f"The server says: {message}. `agent models list` shows what is there, and `agent models "
            "pull` gets more."
        )
    advice = ""
    if "memory" in message:
        advice = " Use a smaller --context or a smaller model."
    elif status in (401, 403):
        advice = " If it needs a key, add one to the api_keys setting."
    elif 300 <= status < 400:
        advice = " Redirects are not followed: give the final address with --host."
    elif status == 404:
        advice = " If it is an OpenAI-compatible server, end --host with /v1."
    code = "" if status == 200 else f" with {status}"
    return AgentError(f"The server at {address} failed{code}: {message.rstrip('.')}.{advice}")
