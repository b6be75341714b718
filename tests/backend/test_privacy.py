import pytest

from agent_cli.backend.address import Address
from agent_cli.core.errors import UsageError
from tests.support.server import Server


@pytest.fixture
def bystander():
    other = Server()
    yield other
    other.stop()


@pytest.mark.parametrize(
    ("given", "meant", "local"),
    [
        ("", "http://127.0.0.1:11434", True),
        ("0.0.0.0", "http://127.0.0.1:11434", True),
        ("::", "http://[::1]:11434", True),
        (":11500", "http://127.0.0.1:11500", True),
        ("[::1]:11500", "http://[::1]:11500", True),
        ("http://localhost", "http://localhost:80", True),
        ("box", "http://box:11434", False),
        ("127.0.0.1.example", "http://127.0.0.1.example:11434", False),
        ("https://box:443/ollama/", "https://box:443/ollama", False),
    ],
)
def test_hosts(given, meant, local):
    assert (str(Address.parse(given)), Address.parse(given).local) == (meant, local)


@pytest.mark.parametrize("given", ["ftp://box:1", "box:port", "[::1", "user:pass@box", "a b"])
def test_bad_hosts(given):
    with pytest.raises(UsageError):
        Address.parse(given)


@pytest.mark.parametrize("path", ["", "/v1"])
def test_no_proxy_and_no_stray_key(cli, server, bystander, path):
    proxies = {"HTTP_PROXY": bystander.url, "ALL_PROXY": bystander.url.replace("http", "socks5")}
    keys = dict.fromkeys(("OLLAMA_API_KEY", "OPENAI_API_KEY", "OPENAI_ORG_ID"), "stray")
    cli("run", "hi", "--host", server.url + path, SSL_CERT_FILE="/no/such/file", **proxies, **keys)
    assert (
        not bystander.seen
        and "stray" not in str(server.seen)
        and "authorization" not in str(server.seen).lower()
    )


@pytest.mark.parametrize("path", ["", "/v1"])
def test_a_key_goes_to_its_own_host_only(cli, server, bystander, user_settings, path):
    user_settings.write_text(f'[api_keys]\n"{server.url}" = "$TEAM_KEY"\n')
    for target in (server, bystander):
        cli("run", "hi", "--host", target.url + path, TEAM_KEY="plum")
    assert "Bearer plum" in str(server.seen[-1]) and "plum" not in str(bystander.seen)


def test_redirects_are_not_followed(cli, server, bystander):
    server.routes["/api/chat"] = lambda handler, _: handler.answer(
        status=307, Location=f"{bystander.url}/api/chat"
    )
    assert "Redirects are not followed" in cli("run", "hi", code=1).stderr
    assert not bystander.seen


@pytest.mark.parametrize("name", ["big:cloud", "big:120B-Cloud", "alias:latest"])
def test_cloud_models_are_refused_unless_allowed(cli, server, name):
    server.models = {name: {"remote_host": "https://cloud.example"} if "alias" in name else {}}
    assert "--allow-cloud" in cli("run", "hi", "--model", name, code=1).stderr
    assert "No installed model" in cli("run", "hi", code=1).stderr
    assert not server.chats and ("alias" in name or name not in str(server.seen))
    cli("run", "hi", "--model", name, "--allow-cloud")


def test_another_machine_is_announced(start, monkeypatch):
    monkeypatch.setattr(Address, "local", False)
    assert "another machine" in start().notices
