import multiprocessing
import os
import socket
import subprocess
import sys
import tempfile
import time

_LAUNCHER = multiprocessing.get_context("forkserver")
_LAUNCHER.set_forkserver_preload(
    [
        *(f"agent_cli.cli.{name}" for name in ("commands", "run", "each", "doctor", "sessions", "index")),
        *("agent_cli.backend.compatible", "httpcore", "anyio._backends._asyncio", "chardet", "jsonschema"),
        __name__,
    ]
)


def alive(marker, seconds=3):
    """Whether a process with `marker` in its command line is still there after a while."""
    deadline = time.monotonic() + seconds
    while marker in subprocess.run(["ps", "-Aww", "-o", "args"], capture_output=True, text=True).stdout:
        if time.monotonic() > deadline:
            return True
        time.sleep(0.05)
    return False


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def forked(arguments, env, out=os.devnull, err=os.devnull):
    """Starts the command line in a process of its own, which has most of its imports behind it."""
    child = _LAUNCHER.Process(target=_launch, args=([*map(str, arguments)], dict(env), os.getcwd(), out, err))
    child.start()
    return child


def run_forked(arguments, env, timeout):
    with tempfile.NamedTemporaryFile("r") as out, tempfile.NamedTemporaryFile("r") as err:
        child = forked(arguments, env, out.name, err.name)
        child.join(timeout)
        child.kill()
        return subprocess.CompletedProcess(arguments, child.exitcode, out.read(), err.read())


def _launch(arguments, env, folder, out, err):
    from agent_cli.cli.main import main

    os.environ.clear()
    os.environ.update(env)
    os.chdir(folder)
    tempfile.tempdir, sys.argv = None, ["agent", *arguments]
    for number, name in enumerate((os.devnull, out, err)):
        os.dup2(os.open(name, os.O_RDWR), number)
    main()
