"""Where the server is, and how to reach it and nothing else."""

import ipaddress
import os
import ssl
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from agent_cli.config import Settings
from agent_cli.core.errors import UsageError


@dataclass(frozen=True)
class Address:
    scheme: str
    host: str
    port: int
    path: str

    @classmethod
    def parse(cls, text: str) -> "Address":
        """Takes whatever OLLAMA_HOST takes. A wildcard is where a server listens, so it means loopback."""
        scheme, _, rest = text.strip().rpartition("://")
        if rest.count(":") > 1 and "[" not in rest and "@" not in rest:
            rest = f"[{rest}]"
        try:
            parts = urlsplit(f"//{rest}")
            port = parts.port or {"": 11434, "http": 80, "https": 443}[scheme.lower()]
            if scheme.lower() not in ("", "http", "https") or parts.username or " " in rest:
                raise ValueError(text)
        except (ValueError, KeyError) as error:
            raise UsageError(
                "The host is not an address. Write it like localhost:11434 or https://box/v1."
            ) from error
        host = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(
            parts.hostname or "", parts.hostname
        )
        return cls(scheme.lower() or "http", str(host), port, parts.path.rstrip("/"))

    @property
    def local(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"

    @property
    def openai(self) -> bool:
        return self.path.endswith("/v1")

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{self.scheme}://{host}:{self.port}{self.path}"


def client_options(settings: Settings) -> dict[str, Any]:
    """For every HTTP client: no proxy, no redirect, and a key only if it is meant for this server."""
    address = Address.parse(settings.host)
    keys = [
        key
        for host, key in settings.api_keys.items()
        if str(Address.parse(host)).removesuffix("/v1") == str(address).removesuffix("/v1")
    ]
    try:
        # Loading certificates is slow, so plain HTTP gets a context that trusts nobody.
        secure = address.scheme == "https"
        context = (
            ssl.create_default_context(cafile=settings.ca_file)
            if secure
            else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        )
    except OSError as error:
        raise UsageError(f"Cannot use the ca_file {settings.ca_file}: {error}") from error
    headers = {"Authorization": f"Bearer {os.path.expandvars(keys[0])}"} if keys else {}
    return {"trust_env": False, "follow_redirects": False, "verify": context, "headers": headers}
