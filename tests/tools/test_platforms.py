"""What can be checked of other systems from here. None of it runs Apple's sandbox."""

import subprocess
import sys
from pathlib import Path

import pytest

from agent_cli.tools import repos, sandbox, seatbelt

NETSTAT = """Proto Recv-Q Send-Q  Local Address          Foreign Address        (state)
tcp4       0      0  127.0.0.1.50000        127.0.0.1.8080         ESTABLISHED
tcp4       0      0  127.0.0.1.8080         *.*                    LISTEN
tcp46      0      0  *.5432                 *.*                    LISTEN
"""


def test_the_mac_profile_denies_by_default_and_closes_running_services(tmp_path):
    access = seatbelt.Access(writable=[tmp_path / 'a "b"'], frozen=[tmp_path / 'a "b"/.git/hooks'])
    profile = seatbelt.profile(access, tmp_path / "tmp", seatbelt.listening(NETSTAT))
    assert profile.splitlines()[1] == "(deny default)" and profile.count("(") == profile.count(")")
    assert profile.index("(allow file-write* ") < profile.index(
        f'(deny file-write* (subpath "{tmp_path}/a \\"b'
    )
    assert profile.endswith(
        '(deny network-outbound (remote tcp "localhost:5432") (remote tcp "localhost:8080"))'
    )
    assert "localhost" not in seatbelt.profile(access, tmp_path, seatbelt.listening(""))


@pytest.mark.parametrize("arguments", [[], ["-d"], ["-dt", "build"], ["own.XXXXXX"]])
def test_mktemp_stays_in_the_private_folder(tmp_path, arguments):
    env = seatbelt.variables(tmp_path, "/usr/bin:/bin") | {"TMPDIR": str(tmp_path)}
    made = (
        tmp_path / subprocess.check_output(["mktemp", *arguments], env=env, cwd=tmp_path, text=True).strip()
    )
    assert [made] == list(tmp_path.iterdir()) and made.is_dir() == ("-d" in "".join(arguments))


@pytest.mark.skipif(sys.platform == "darwin" or not Path("/usr/bin/git").exists(), reason="simulates a Mac")
def test_apples_git_stub_is_never_run(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "/usr/bin")
    monkeypatch.setattr(sys, "platform", "darwin")
    assert "xcode-select --install" in repos.problem() and repos.git(tmp_path, "--version") == []


def test_ubuntu_gets_the_commands_that_load_the_profile(tmp_path):
    switch = tmp_path / "switch"
    assert "AppArmor" not in sandbox.advice(switch)
    switch.write_text("1\n")
    assert [line.split()[1] for line in sandbox.advice(switch).splitlines()[1:]] == ["cp", "apparmor_parser"]
