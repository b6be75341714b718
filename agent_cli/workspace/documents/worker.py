"""The process that parses. For each path on its input it writes the text in pieces, then an end mark."""

import json
import resource
import sys
from contextlib import suppress
from pathlib import Path

from agent_cli.core.errors import ToolError
from agent_cli.workspace.documents.convert import pieces

MEMORY = 1_500_000_000


def main() -> None:
    with suppress(ValueError):  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a crash must not write the document anywhere
    for line in sys.stdin:
        path, end = Path(json.loads(line)), {}
        try:
            for piece in pieces(path.name, path.read_bytes()):
                print(json.dumps({"text": piece}), flush=True)
        except ToolError as error:
            end = {"error": str(error)}
        except OSError as error:
            end = {"error": f"cannot be read: {error.strerror}."}
        print(json.dumps(end), flush=True)


if __name__ == "__main__":
    main()
