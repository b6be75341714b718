import os

import pytest

pytestmark = pytest.mark.confined


@pytest.fixture(autouse=True)
def repository(ws, home, git):
    """On `main`. `side` is a local branch, and `feat` is only on the remote."""
    (home / ".gitconfig").write_text("[user]\nname = Test\nemail = test@example.com\n")
    git("init", "-qb", "main")
    (ws / "sub").mkdir()
    for branch in ("main", "side", "feat"):
        git("checkout", "-qB", branch)
        for name in ("top.txt", "sub/a.txt"):
            (ws / name).write_text(f"{branch}\n")
        git("add", ".")
        git("commit", "-qm", branch)
    git("checkout", "-q", "main")
    git("clone", "-q", "--bare", ".", "../remote")
    git("branch", "-qD", "feat")
    git("remote", "add", "origin", "../remote")
    git("fetch", "-q")
    git("branch", "-u", "origin/main")


@pytest.mark.parametrize(
    ("command", "check", "expected"),
    [
        ("git checkout feat", "config branch.feat.remote", "origin"),
        ("cd sub && git switch -q feat && ls", "config branch.feat.remote", "origin"),
        ("git branch -m trunk", "config branch.trunk.merge", "refs/heads/main"),
        ("git checkout -q side\ngit branch -D main", "branch --format=%(refname:short)", "side"),
        ("git remote rename origin up", "config branch.main.remote", "up"),
        ("git remote add b https://example.com/b.git", "config remote.b.url", "https://example.com/b.git"),
        ("git config user.name Ann", "config --local user.name", "Ann"),
        ("git init", "status -s", ""),
        ("git worktree add wt side", "-C wt branch --show-current", "side"),
        ("echo x > top.txt; git stash && git merge side && git stash drop", "log -1 --format=%s", "side"),
        (
            "echo x > top.txt; git commit -qam mine; git rebase side; git add .; git rebase --continue",
            "log -2 --format=%s",
            "mine\nside",
        ),
        ("git tag v1 && git cherry-pick side && git revert HEAD && git gc -q", "diff v1", ""),
    ],
)
def test_ordinary_work_succeeds(agent, git, command, check, expected):
    result = agent.sh(command)
    assert not result.failed and "config file" not in result.text, result.text
    assert git(*check.split()).strip() == expected


def test_a_worktree_inside_can_be_used_and_removed(agent, ws, git):
    for command in ("git worktree add wt", "git -C wt commit --allow-empty -m x", "git worktree remove wt"):
        assert not (result := agent.sh(command)).failed, result.text
    assert not (ws / "wt").exists() and git("log", "-1", "--format=%s", "wt") == "x\n"


def test_a_worktree_outside_is_not_pruned(agent, git):
    git("worktree", "add", "../other")
    assert not agent.sh("git worktree prune && git gc -q").failed
    assert agent.sh("git worktree remove --force other").failed
    assert git("-C", "../other", "status", "-sb") == "## other\n"


@pytest.mark.parametrize("place", ["sub", "../other"])
def test_a_commit_from_a_subfolder_or_a_worktree(start, ws, git, place):
    git("worktree", "add", "../other")
    agent = start(workspace=[(ws / place).resolve()])
    result = agent.sh(
        "git checkout -b new && echo x > b && git add b && git commit -m 'a; b' && git branch -m n"
    )
    assert not result.failed, result.text
    assert git("log", "-1", "--format=%s", "n") == "a; b\n"
    assert f"{ws}/.git" in str(agent.questions[0].warnings)
    for command in (
        f"touch {ws}/.git/x",
        f"git add .; touch {ws}/.git/hooks/x",
        f"git add .; rm {ws}/top.txt",
    ):
        assert agent.sh(command).failed


def test_a_worktree_can_merge(start, ws, git):
    git("worktree", "add", "../other")
    assert not start(workspace=[ws.with_name("other")]).sh("git merge side").failed
    assert (ws.with_name("other") / "top.txt").read_text() == "side\n"


def test_a_folder_cannot_claim_another_repository(start, ws, git):
    (stray := ws.with_name("stray")).mkdir()
    (stray / ".git").write_text(f"gitdir: {ws}/.git\n")
    assert start(workspace=[stray]).sh("git tag mine").failed and not git("tag")


@pytest.mark.parametrize(
    ("place", "command", "way"),
    [
        ("sub", "git checkout side", "--workspace"),
        ("sub", "touch b; git merge side", "--workspace"),
        ("sub", "git stash", "--workspace"),
        ("sub", "git reset --hard side", "--workspace"),
        (".", "git worktree add -b new ../wt", "inside"),
        (".", "git worktree add /tmp/wt", "inside"),
    ],
)
def test_what_would_half_succeed_is_refused_whole(start, ws, git, place, command, way):
    agent, before = start(workspace=[(ws / place).resolve()]), git("branch", "-vv")
    result = agent.sh(command)
    assert result.failed and way in result.text and way in str(agent.questions[0].warnings)
    assert git("branch", "-vv") == before and not git("status", "-s")


def test_a_checkout_that_changes_a_protected_file_needs_the_user(agent, ws, git):
    git("checkout", "-qb", "rules")
    (ws / ".agent").mkdir()
    (ws / ".agent/config.toml").write_text("page = 900\n")
    git("add", ".")
    git("commit", "-qm", "rules")
    assert ".agent/config.toml, which is protected" in agent.sh("git checkout main").text
    assert git("branch", "--show-current") == "rules\n"
    agent.answers = ["unconfined"]
    assert not agent.sh("git checkout main").failed and not (ws / ".agent").exists()


@pytest.mark.parametrize(
    "change",
    [
        "git config core.fsmonitor x",
        "git config alias.st '!x'",
        "git remote set-url origin $(echo elsewhere | rev)",
        "rm .git/config; ln -s ../top.txt .git/config",
        "rm .git/config; false",
        "touch .git/hooks/pre-commit",
    ],
)
def test_settings_stay_protected_beside_ordinary_work(agent, ws, change):
    before = (ws / ".git/config").read_text()
    assert agent.sh(f"git checkout side; {change}").failed
    assert (ws / ".git/config").read_text() == before and not (ws / ".git/hooks/pre-commit").exists()


def test_the_users_own_ignore_file_holds(agent, ws, home, git):
    (home / ".config/git").mkdir(parents=True)
    (home / ".config/git/ignore").write_text("*.private\n")
    assert not agent.sh("touch a.private b; git add .").failed
    assert git("diff", "--cached", "--name-only") == "b\n"


def test_doctor_tries_the_sandbox(cli, server):
    said = cli("doctor").stdout
    assert all(
        proof in said for proof in ("cannot write outside", "cannot connect", "commits in the sandbox")
    )


def test_doctor_notices_a_sandbox_that_confines_nothing(cli, server, home):
    (fake := home / "bwrap").write_text(
        '#!/bin/sh\nwhile [ $# -gt 1 -a "$1" != -- ]; do shift; done\nshift; "$@"\n'
    )
    fake.chmod(0o755)
    said = cli("doctor", code=1, PATH=f"{home}:{os.environ['PATH']}").stdout
    assert "wrote outside" in said and "connected to a port" in said
