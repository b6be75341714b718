"""The Ollama that this machine has, and the settings with which it is fastest."""

import os
import platform
import shutil
import sys
from pathlib import Path

from agent_cli import disk


def find_ollama() -> str | None:
    places = [
        *os.get_exec_path(),
        str(disk.data_dir() / "ollama" / "bin"),
        "/Applications/Ollama.app/Contents/Resources",
    ]
    return shutil.which("ollama", path=os.pathsep.join(places))


def _has_gpu() -> bool:
    return bool(shutil.which("nvidia-smi")) or (sys.platform, platform.machine()) == ("darwin", "arm64")


def flash_attention_is_slow() -> bool:
    """It is in conda-forge's CPU build. Versions that run llama-server have other code for it."""
    if _has_gpu() or not (program := find_ollama()):
        return False
    prefix = Path(program).resolve().parent.parent
    return any(prefix.glob("conda-meta/ollama-*-cpu*")) and not any(prefix.glob("lib/ollama/llama-server"))


def fastest_variables() -> dict[str, str]:
    if _has_gpu():  # on a CPU, checking the drafts costs more than they save
        return {"LLAMA_ARG_SPEC_TYPE": "ngram-simple"}
    return {"OLLAMA_FLASH_ATTENTION": "0"} if flash_attention_is_slow() else {}
