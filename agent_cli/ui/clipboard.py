"""Puts text on the user's clipboard."""

import base64
import os
import subprocess
import sys
from contextlib import suppress

_PROGRAMS = (
    ["pbcopy"],
    ["wl-copy"],
    ["xclip", "-selection", "clipboard"],
    ["xsel", "--clipboard", "--input"],
)


def copy(text: str) -> bool:
    """False if only the terminal could be asked, which does not say whether it did."""
    data, quiet = text.encode(errors="replace"), subprocess.DEVNULL
    for argv in () if os.getenv("SSH_TTY") else _PROGRAMS:
        with suppress(OSError, subprocess.SubprocessError):
            subprocess.run(argv, input=data, stdout=quiet, stderr=quiet, timeout=3, check=True)
            return True
    print(f"\x1b]52;c;{base64.b64encode(data).decode()}\x07", end="", file=sys.stdout, flush=True)
    return False
