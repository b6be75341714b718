import os
import socket
import subprocess
import sys
import time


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


def launch(arguments, env, folder):
    """The command line, as the target of a forked process."""
    from agent_cli.cli.main import main

    os.environ.clear()
    os.environ.update(env)
    os.chdir(folder)
    sys.argv = ["agent", *arguments]
    sys.stdout = sys.stderr = open(os.devnull, "w")  # noqa: SIM115
    main()
