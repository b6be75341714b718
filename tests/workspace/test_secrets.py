import json
import random
import re
import string
import time
from pathlib import Path

import httpx
import pytest
import rich
from hypothesis import given
from hypothesis import strategies as st

from agent_cli.workspace.secrets import MASK, is_secret, mask, unmask
from tests.support.server import call


def noise(length, letters=string.ascii_letters + string.digits):
    return "".join(random.Random(length).choices(letters, k=length))


TOKEN = "ghp_" + noise(36)
BODY = [noise(64 + row)[:64] for row in range(40)]
BEGIN, END = (f"-----{edge} RSA PRIVATE KEY-----" for edge in ("BEGIN", "END"))
KEY = "\n".join([BEGIN, *BODY, END, ""])
SETTINGS = "[db]\nport = 5432\npassword = plum7jam\n[cache]\npassword = fig9tart\n"


@pytest.mark.parametrize(
    "name",
    """.env .env-prod .env~ .env.local.bak #.env# ..env.swp prod.env secrets/db.txt k8s/secrets/eu/prod/db
    client_secret_1.json prod.tfvars.json terraform.tfstate.backup terraform.tfstate.17.backup id_rsa.old
    server.key.orig secrets.prod.yaml gcp-service-account.json passwords.xlsx .git-credentials .my.cnf
    .bash_history kubeconfig home/.ssh/config""".split(),  # noqa: SIM905
)
def test_secret_names(name):
    assert is_secret(name)


@pytest.mark.parametrize(
    "name",
    """.env.example secrets.py secrets/__init__.py id_rsa.pub environment.yml password-policy.txt keys.md
    secretary.txt tokenizer.json monkey.txt secrets.example.yaml""".split(),  # noqa: SIM905
)
def test_ordinary_names(name):
    assert not is_secret(name)


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("see {} for access", TOKEN),
        ("{}", "AKIA" + noise(16, string.ascii_uppercase)),
        ("https://hooks.slack.com/services/{}", f"T0/B0/{noise(30)}"),
        ("url: postgres://app:{}@db/shop", "plum7"),
        ("Authorization: Bearer {}", noise(40)),
        ("  token: {}", noise(20)),
        ("+password = {}", "swordfish"),
        ("PGPASSWORD={} psql", "my_old_dog"),
        ('{{"password": "{}"}}', "a b c d"),
        ("<password>{}</password>", "plumjam"),
        ("Server=db;Pwd={};", "Plum7!"),
        ("define('DB_PASSWORD', '{}');", "plumjam"),
        ("SECRET_KEY = '{}'", "not-so-random"),
        ("The wifi password is {} for now", "Plum2024"),
        ("Wachtwoord: {}", "pruimenjam"),
        (BEGIN + "\n{}\n", BODY[0]),
        (" {}\n " + END + "\n+more", BODY[0]),
        ('"' + BEGIN + "\\n{}\\n" + END + '\\n"', BODY[0]),
    ],
)
def test_secrets_are_known_by_content(text, secret):
    masked = mask(text := text.format(secret))
    assert secret not in masked and masked.count("\n") == text.count("\n")
    assert mask(masked) == masked and unmask(masked, text) == text


@pytest.mark.parametrize(
    "text",
    [
        "def login(password: str, token: Token | None = None):",
        "connect(user=user, password=password, api_key=self.api_key)",
        "password = os.environ['DB_PASSWORD']",
        "password: ${DB_PASSWORD}",
        "PASSWORD=$1",
        '"password": "Enter your password"',
        "The password is stored in the vault. A token: something you hold.",
        "max_tokens = 4096\npassword_length = 12",
        f"commit {noise(40, '0123456789abcdef')}",
    ],
)
def test_ordinary_text_stays(text):
    assert mask(text) == text


def test_real_packages_stay_readable():
    text = "".join(f.read_text() for p in (httpx, rich) for f in Path(p.__file__).parent.rglob("*.py"))
    assert len(MASK.findall(mask(text))) < text.count("\n") / 5000


@pytest.mark.parametrize(
    "piece", ["a", "password=", "password='", "token ", BEGIN + "\n", "a://b:", "secret>"]
)
def test_odd_text_takes_linear_time(piece):
    started = time.process_time()
    mask(piece * (300_000 // len(piece)))
    assert time.process_time() - started < 3


@given(
    st.lists(st.sampled_from([TOKEN, BEGIN, END, BODY[0], "password=", "a1b2c", " ", "\r\n", '"', "\udce9"]))
)
def test_masking_can_always_be_reversed(parts):
    text = "".join(parts)
    assert unmask(mask(text), text) == text


def test_reading_and_searching_show_no_secret_and_ask_nothing(agent, ws):
    (ws / "app.ini").write_text(SETTINGS)
    (ws / "notes.txt").write_text(f"{'x' * 170} use {TOKEN}\n{KEY}")
    (ws / ".env-prod").write_text("password=anything\n")
    text = "\n".join(
        agent.call(name, **arguments).text
        for name, arguments in [
            ("read_file", {"path": "app.ini"}),
            ("read_file", {"path": "notes.txt", "offset": 20, "limit": 2}),
            ("search_files", {"pattern": "password|use"}),
            ("search_files", {"pattern": ".", "path": "notes.txt"}),
            ("edit_file", {"path": "app.ini", "old_text": "password = x", "new_text": "y"}),
            ("edit_file", {"path": "app.ini", "old_text": "password", "new_text": "y"}),
        ]
    )
    assert "port = 5432" in text and "app.ini:3: password = [secret:" in text and "secrets: .env-prod" in text
    assert not any(part in text for part in ("plum7", "fig9", "anything", TOKEN[:10], *BODY))
    assert not agent.questions


def test_an_edit_puts_each_secret_back_in_its_place(agent, ws):
    (file := ws / "app.ini").write_text(SETTINGS + KEY)
    shown = agent.call("read_file", path="app.ini").text
    db, cache = shown.split("[cache]")
    result = agent.call("write_file", path="app.ini", content=f"[cache]{cache}{db}")
    assert file.read_text() == f"[cache]\npassword = fig9tart\n{KEY}[db]\nport = 5432\npassword = plum7jam\n"
    line = db.splitlines()[-1]
    edited = agent.call("edit_file", path="app.ini", old_text=line, new_text=line.replace("password", "pw"))
    assert file.read_text().endswith("pw = plum7jam\n") and "plum7" not in result.text + edited.text


def test_a_mask_gets_into_no_file(agent, ws):
    (ws / "app.ini").write_text(SETTINGS)
    shown = agent.call("read_file", path="app.ini").text
    assert agent.call("write_file", path="copy.ini", content=shown).failed
    assert agent.sh(f"echo '{shown}' > copy.ini").failed
    for mangled in (MASK.sub("[secret:000000]", shown), re.sub(r"\[(secret:\w+)\]", r"\1", shown)):
        assert agent.call("write_file", path="app.ini", content=mangled).failed
    assert (ws / "app.ini").read_text() == SETTINGS and not (ws / "copy.ini").exists()


@pytest.mark.parametrize("flags", [(), ("--json",), ("--json", "--yes", "--no-sandbox")])
def test_a_run_prints_no_secret(cli, server, ws, flags):
    (ws / ".env").write_text("COLOUR=damson")
    (ws / "link").symlink_to(".env")
    (ws / "app.ini").write_text(SETTINGS)
    server.play(
        call("edit_file", path="link", old_text="", new_text="A=1"),
        call("edit_file", path="app.ini", old_text="5432", new_text="5433"),
        call("read_file", path=".env"),
        call("run_command", command="cat .env app.ini"),
    )
    done = cli("run", "go", *flags)
    printed = done.stdout + done.stderr
    assert "COLOUR=[secret:" in printed and "+port = 5433" in printed
    assert not any(secret in printed for secret in ("damson", "plum7", "fig9"))


def test_an_export_holds_no_secret(agent, server, cli, ws):
    (ws / ".env").write_text("DOOR=quince42\nCOLOUR=damson\n")
    server.play(call("read_file", path=".env"), "The door opens with quince42.")
    agent.turn(f"go, with {TOKEN}")
    for flags in ((), ("--json",)):
        text = cli("sessions", "export", agent.app.session, *flags).stdout
        assert "The door opens with [secret:" in text and ("COLOUR=" in text) == bool(flags)
        assert not any(secret in text for secret in ("quince42", "damson", TOKEN))
    assert json.loads(text)[-1]["role"] == "assistant"


def test_an_address_is_no_password(agent, ws):
    (ws / "a.conf").write_text(text := "proxy_pass http://127.0.0.1:8000;\n")
    assert agent.call("read_file", path="a.conf").text == text
