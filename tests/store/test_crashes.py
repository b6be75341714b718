"""kill -9 at seeded random moments of a turn that writes files."""

import os
import random
import time
from contextlib import closing

import pytest

from agent_cli.disk import data_dir
from agent_cli.store.sessions import Store
from tests.support.processes import forked
from tests.support.server import Reply, call


@pytest.mark.parametrize("seed", range(4))
def test_50_kills_lose_no_committed_message_and_tear_no_file(server, ws, seed):
    rng, issued = random.Random(seed), []

    def model(body):
        issued.append(mark := f"<{len(issued)}>")
        return (
            call("edit_file", path="log.txt", old_text="", new_text=f"{mark}{'x' * 2000}\n")
            if len(issued) % 4
            else Reply("Ok.")
        )

    server.default = model
    (ws / "log.txt").write_text("")
    for run in range(50):
        # Some runs first get through a reply, so that edits land however busy the machine is.
        requests, replies = len(server.seen), len(issued) + (2 if run % 5 == 0 else 0)
        child = forked(["run", "--yes", "--resume", "go"], os.environ)
        while (len(server.seen) == requests or len(issued) < replies) and child.is_alive():
            time.sleep(0.001)
        time.sleep(rng.uniform(0, 0.15))
        child.kill()
        child.join()
        lines = (ws / "log.txt").read_text().splitlines(keepends=True)
        assert all(line.endswith(">" + "x" * 2000 + "\n") for line in lines)
        assert len(set(lines)) == len(lines), "a call ran twice"
        with closing(Store(data_dir())) as store:
            store.check()
            stored = [entry for saved in store.recent() for entry in store.entries(saved.id)]
        # Whatever reached the server or the workspace was committed before.
        calls = {c.id: c for entry in stored for c in entry.calls}
        assert {
            m["tool_call_id"] for chat in server.chats for m in chat["messages"] if m["role"] == "tool"
        } <= {e.call_id for e in stored}
        assert set(lines) <= {c.arguments.get("new_text") for c in calls.values()}
    assert len(lines) > 5
    for chat in server.chats:
        assert [c["id"] for m in chat["messages"] for c in m.get("tool_calls", [])] == [
            m["tool_call_id"] for m in chat["messages"] if m["role"] == "tool"
        ]
